// Previous and Next preset, for a pad or a pedal, whether or not the window is open.
#pragma once

#include "Library/PresetFolder.h"

namespace swarmline
{
class Session;

/** Among the window's saved values: what stays when a preset is loaded, and the browser's shelf. */
inline constexpr std::string_view keepingKey = "keepsRouting";
inline constexpr std::string_view shelfKey = "shelf";

class PresetStepper
{
public:
    /** To the next preset on the shelf that can be loaded, or for -1 the previous, round the ends. */
    void step(Session& session, int direction);

private:
    juce::SharedResourcePointer<PresetFolder> folder;
    std::string currentKey;
};
} // namespace swarmline
