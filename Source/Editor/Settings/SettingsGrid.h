// Lays out any settings of the parameter table: switches and menus in rows, and then knobs.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Control.h"

#include <map>
#include <vector>

namespace swarmline
{
/** The setting that is in force for a rate: its note value while it is synced. Any other stands for itself. */
int settingInForce(int index, const ClockSettings& clock);

class SettingsGrid final : public juce::Component, public Polled
{
public:
    /** `choose` is asked, once a frame, which settings there are. Those that the behaviour has no use for are left out.
     */
    SettingsGrid(EditorModel& model, std::function<std::vector<int>()> choose);

    void poll() override;
    void resized() override;

private:
    Control& controlOf(int index);

    EditorModel& model;
    std::function<std::vector<int>()> choose;

    std::vector<int> shown;
    std::map<int, std::unique_ptr<Control>> controls;
};

std::vector<int> settingsNamed(std::initializer_list<std::string_view> ids);
} // namespace swarmline
