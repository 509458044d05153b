// Every device that can be chosen: those in the user's folder, and those that are built in.
#pragma once

#include "Library/Devices/DeviceCollector.h"

#include <juce_core/juce_core.h>

#include <memory>
#include <mutex>

namespace swarmline
{
struct DeviceListing
{
    std::vector<DeviceMap> devices;    ///< By name. Of two with one name, the newer file's, and last the built-in one.
    std::vector<std::string> refusals; ///< Why each file that gave no device did not.
    bool isComplete = false;           ///< The folder has been read.

    /** Null if there is none. */
    const DeviceMap* find(std::string_view name) const noexcept;
};

/** Reads on a thread of its own, since a folder may hold a whole database. Any thread may call it. */
class DeviceFolder final : private juce::Thread
{
public:
    static constexpr std::size_t maxFiles = 2000;

    explicit DeviceFolder(juce::File folderToRead);
    ~DeviceFolder() override;

    /** Until that has finished, the listing stays as it is. */
    void readAgain() { notify(); }

    /** Never null. A new listing has a new address. */
    std::shared_ptr<const DeviceListing> listing() const;

    const juce::File folder;

private:
    void run() override;
    DeviceListing read() const;

    mutable std::mutex mutex;
    std::shared_ptr<const DeviceListing> latest;
};
} // namespace swarmline
