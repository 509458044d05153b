// The lanes, under the actions that add to them or take them out as MIDI.
#pragma once

#include "Editor/Lanes/ClipHandle.h"
#include "Editor/Lanes/LaneRow.h"

#include <array>

namespace swarmline
{
class LaneList final : public juce::Component, public Polled
{
public:
    LaneList(EditorModel& model, Dialogs& dialogs);

    const LaneActions& actions() const noexcept { return laneActions; }

    /** The slot under the mouse, or -1. */
    int pointedLane() const;

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    void layOutRows();
    void reveal(int slot);

    EditorModel& model;
    LaneActions laneActions;
    std::vector<int> order;
    int revealed = -1;

    Button add{"Add lane", "Adds a lane on a free CC. Clicking a row on the Line page does too.", Icon::add};
    Button spread{"Spread over CCs", "Makes a lane for each of a run of dimensions, on a run of CCs."};
    Button voices{"MPE voices", "Gives each note that you play a gnat of its own."};
    Dropdown clipLength;
    ClipHandle clip;

    juce::Component page;
    juce::Viewport viewport;
    std::array<std::unique_ptr<LaneRow>, maxLanes> rows; ///< By slot.
};
} // namespace swarmline
