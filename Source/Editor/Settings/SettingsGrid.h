// Lays out any settings of the parameter table: switches and menus in rows, and then knobs.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Control.h"

#include <map>
#include <vector>

namespace swarmline
{
using ParameterIds = std::vector<ParameterId>;

/** The setting that is in force for a rate: its note value while it is synced. Any other stands for itself. */
ParameterId settingInForce(ParameterId id, const ClockSettings& clock);

class SettingsGrid final : public juce::Component, public Polled
{
public:
    /** `choose` is asked, once a frame, which settings there are. Those that the behaviour has no use for are left out.
     */
    SettingsGrid(EditorModel& model, std::function<ParameterIds()> choose);

    void poll() override;
    void resized() override;

private:
    Control& controlOf(ParameterId id);

    EditorModel& model;
    std::function<ParameterIds()> choose;

    ParameterIds shown;
    std::map<ParameterId, std::unique_ptr<Control>> controls;
};

} // namespace swarmline
