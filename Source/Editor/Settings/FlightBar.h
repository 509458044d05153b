// The clock, and the acts that a player reaches for while the swarm flies.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Scenes/ActionButton.h"
#include "Editor/Widgets/ChoiceControls.h"

namespace swarmline
{

class FlightBar final : public juce::Component, public Polled
{
public:
    explicit FlightBar(EditorModel& model);

    void poll() override;
    void resized() override;

private:
    void keepLoop();

    EditorModel& model;
    Dropdown clock;
    ActionButton keep{
        model,
        {ActionKind::keep},
        "Keep",
        "Makes the bars that you have just heard into a loop. Loop Bars, on the Clock tab, says how many."};
    Switch freeze;
    ActionButton restart{model,         {ActionKind::restart}, "Restart", "Starts the flight again.",
                         Icon::restart, Button::Look::icon};
    ActionButton newSeed{
        model, {ActionKind::newSeed}, "New seed", "Draws another flight with the same settings. It can be undone."};
    Dimmer newSeedDimmer;
};

} // namespace swarmline
