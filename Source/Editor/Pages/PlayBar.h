// What is always in sight beside the pages' tabs: something to play with, and Map.
#pragma once

#include "Editor/Pages/Keys.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"

namespace swarmline
{

class PlayBar final : public juce::Component, public Polled
{
public:
    explicit PlayBar(EditorModel& model);

    Keys& keyboard() noexcept { return keys; }

    /** Called when Map has come on with no plugin to touch. */
    std::function<void()> onMapBuiltIn;

    void poll() override;
    void resized() override;

private:
    Binding bindMap();
    Binding bindPickedLane();
    juce::PopupMenu laneMenu();

    EditorModel& model;
    Switch autoPlay;
    Switch hold;
    Button lower{"Octave down", "Moves the keyboard down an octave.", Icon::left, Button::Look::icon};
    Keys keys;
    Button higher{"Octave up", "Moves the keyboard up an octave.", Icon::right, Button::Look::icon};
    Dropdown pickedLane;
    Switch map;
};

} // namespace swarmline
