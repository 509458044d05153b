// The behaviour, a few large knobs, and the other settings a tab away.
#pragma once

#include "Editor/Settings/FlightBar.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Tabs.h"

namespace swarmline
{
class SettingsPanel final : public juce::Component, public Polled
{
public:
    explicit SettingsPanel(EditorModel& model);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    Button& addPage(const juce::String& name, const juce::String& help, std::unique_ptr<juce::Component> page);

    EditorModel& model;
    Segments behaviour;
    std::vector<std::unique_ptr<juce::Component>> pages;
    Tabs tabs;
    FlightBar flightBar;
    Button* ruleTab = nullptr;
    std::optional<BehaviourKind> shownBehaviour;
};
} // namespace swarmline
