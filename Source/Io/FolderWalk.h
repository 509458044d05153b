// Goes through a folder and those below it, once each, whatever links lead where.
#pragma once

#include <juce_core/juce_core.h>

#include <functional>

namespace swarmline
{
/** Hidden items are left out, and so are links to a folder that holds `top`. A folder is reached by a link only if
    there is no other way. `onFolder` is called before a folder is read, also for a `top` that does not exist. The walk
    stops, and returns false, as soon as either function does. */
bool walkFolder(const juce::File& top, const std::function<bool(const juce::File&)>& onFolder,
                const std::function<bool(const juce::DirectoryEntry&)>& onFile);
} // namespace swarmline
