// Lays out settings of the parameter table in places that are the same on every tab.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Control.h"

#include <map>

namespace swarmline
{
using ParameterIds = std::vector<ParameterId>;

/** The setting that is in force for a rate: its note value while it is synced. Any other stands for itself. */
ParameterId settingInForce(ParameterId id, const ClockSettings& clock);

std::unique_ptr<Control> makeSettingControl(EditorModel& model, ParameterId id);

/** Two rows of three knobs, between a strip above and one below. A knob that the Main tab shows has the place that
    it has there. Menus go in the upper strip and switches in the lower, and the owner may use a strip that is free. */
class SettingsGrid final : public juce::Component, public Polled
{
public:
    /** `choose` is asked, once a frame, which settings there are. Those that the behaviour has no use for are left
        out. */
    SettingsGrid(EditorModel& model, std::function<ParameterIds()> choose);

    static juce::Rectangle<int> upperStrip(juce::Rectangle<int> page) { return page.removeFromTop(stripHeight); }
    static juce::Rectangle<int> lowerStrip(juce::Rectangle<int> page) { return page.removeFromBottom(stripHeight); }
    /** One control high, at the strip's outer edge. */
    static juce::Rectangle<int> upperRow(juce::Rectangle<int> page) { return page.removeFromTop(theme::controlHeight); }
    static juce::Rectangle<int> lowerRow(juce::Rectangle<int> page)
    {
        return page.removeFromBottom(theme::controlHeight);
    }

    void poll() override;
    void resized() override;

private:
    static constexpr int stripHeight = 33;

    Control& controlOf(ParameterId id);
    void placeKnobs(ParameterIds knobs);

    EditorModel& model;
    std::function<ParameterIds()> choose;
    ParameterIds shown;
    ParameterIds onMainTabs; ///< This behaviour's, and then Chase's, whose places are the second choice.
    std::map<ParameterId, std::unique_ptr<Control>> controls;
};
} // namespace swarmline
