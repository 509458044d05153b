// Lets a later run know that a plugin took this one down while it was loading.
#pragma once

#include <juce_core/juce_core.h>

#include <string>

namespace swarmline
{
/** A file that exists for as long as this object does, and so for good if the process dies first. It is locked
    meanwhile, which tells it from one that was left behind. Where nothing can be written, it does nothing. */
class LoadMarker
{
public:
    explicit LoadMarker(const std::string& location);
    ~LoadMarker();

    static bool wasLeftBehind(const std::string& location);
    static void clearLeftBehind(const std::string& location);

private:
    const juce::File file;
    juce::InterProcessLock lock;
};
} // namespace swarmline
