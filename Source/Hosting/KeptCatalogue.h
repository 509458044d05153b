// The list of installed plugins, kept between runs and brought up to date in the background.
#pragma once

#include "Hosting/Catalogue.h"

#include <atomic>
#include <memory>
#include <mutex>

namespace swarmline
{
/** Share one through juce::SharedResourcePointer. Only its destructor waits, for one plugin's Turtle at most. */
class KeptCatalogue final : private juce::Thread
{
public:
    using Listing = std::shared_ptr<const std::vector<ListedPlugin>>;

    KeptCatalogue();
    ~KeptCatalogue() override;

    /** Starts a refresh, which is abandoned when nobody is watching any longer. */
    void watch();
    void stopWatching() noexcept { --watchers; }

    /** Null until something is known, and another pointer whenever the list has changed. */
    Listing listing() const;

private:
    void run() override;
    void publish(std::vector<ListedPlugin> plugins);

    std::atomic<int> watchers{0};
    mutable std::mutex mutex;
    Listing latest;
};
} // namespace swarmline
