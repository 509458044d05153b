// Sync, the loop and the seed.
#pragma once

#include "Editor/Settings/SettingsGrid.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
class ClockPage final : public juce::Component, public Polled
{
public:
    explicit ClockPage(EditorModel& model);
    ~ClockPage() override;

    void poll() override;
    void resized() override;

private:
    void takeSeed();

    EditorModel& model;

    Switch syncAll;
    Switch syncSpeed;
    Switch syncPoint;
    Switch syncLines;
    SettingsGrid grid;
    Label seedName{"Seed", theme::Type::caption};
    TextField seed{"Seed", ""};
    std::optional<Seed> seedInTooltip;
    Dimmer seedDimmer;
    Dropdown trigger;
    Button release{"Release", "Drops the kept loop, so that the settings decide the loop again."};
};
} // namespace swarmline
