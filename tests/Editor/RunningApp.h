// The real app on a display of its own, worked with xdotool and watched through its control map.
#pragma once

#include "Editor/Screen.h"
#include "Patch/Preset.h"

#include <juce_graphics/juce_graphics.h>

namespace swarmline::test
{
class RunningApp : public Screen
{
public:
    struct Thing
    {
        juce::String value;
        juce::Rectangle<int> area;
        bool hasFocus = false;
    };

    RunningApp();

    /** As if it had been quit with this project. */
    explicit RunningApp(const Project& project);

    /** Another program that shows our window, such as a host. The title of its own window is a regular expression. */
    RunningApp(std::vector<std::string> command, const juce::String& title, const Project* project = nullptr);

    /** In a listing made after this call; the one in front, if several have the name. */
    std::optional<Thing> look(const juce::String& name) const;

    /** Waits for it to appear. */
    Thing find(const juce::String& name) const;
    bool comesToRead(const juce::String& name, const juce::String& value) const;

    /** Words between spaces, as on xdotool's command line. */
    void xdotool(const juce::String& commands) const;

    void click(const juce::String& name, int times = 1) const;
    void drag(juce::Point<int> from, juce::Point<int> by) const;

    /** Quits with the keyboard, and returns what the app saved. */
    Project quit();

private:
    std::vector<std::string> watched(std::vector<std::string> command, const Project* project) const;

    const juce::File map = home.getChildFile("controls.tsv");
    Program app;
};
} // namespace swarmline::test
