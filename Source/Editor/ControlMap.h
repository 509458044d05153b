// Lists what a screen reader would see in a file, for scripts and tests: JUCE has no accessibility bridge on Linux.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <memory>

namespace swarmline
{
/** The first line counts the listings. Each further one is a thing in sight, back to front, as fields between tabs:
    name, value, x, y, width and height on the screen, and 1 if it has the focus. */
class ControlMap final : private juce::Timer
{
public:
    /** Null unless SWARMLINE_CONTROL_MAP holds the absolute path of the file to keep up to date. */
    static std::unique_ptr<ControlMap> ifAskedFor(juce::Component& editor);

    ControlMap(juce::Component& editor, juce::File file);

private:
    void timerCallback() override;

    juce::Component& editor;
    juce::File file;
    int listings = 0;
};
} // namespace swarmline
