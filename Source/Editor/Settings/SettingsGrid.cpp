#include "Editor/Settings/SettingsGrid.h"

#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"

#include <algorithm>
#include <span>

namespace swarmline
{
namespace
{
constexpr int tallestKnob = 124;

juce::Colour tintOf(Group group)
{
    if (group == Group::swarm || group == Group::behaviour)
        return theme::gnat;
    return group == Group::line || group == Group::output ? theme::line : theme::wasp;
}

std::unique_ptr<Control> makeSettingControl(EditorModel& model, ParameterId id)
{
    auto binding = model.bind(id);
    if (id == ParameterId::tempo)
        binding.hasEffect = [&model] { return !model.status().hostGivesTempo; };

    if (id == ParameterId::loopBars)
        binding.describe = [parameter = binding.parameter](double value)
        {
            const double bars = parameter.snapped(value);
            return fromUtf8(parameter.format(bars)) + (bars > 1.0 ? " bars" : " bar");
        };

    auto control = makeControl(std::move(binding));
    if (dynamic_cast<Dropdown*>(control.get()) != nullptr)
        control->setCaption(control->getTitle().fromLastOccurrenceOf(" ", false, false));

    if (id == ParameterId::linesPerSecond)
        control->setCaption("Lines / s");
    return control;
} /** The rows of a list, as even in length as they can be. */
std::vector<std::span<Control* const>> rowsOf(std::span<Control* const> controls, std::size_t longest)
{
    std::vector<std::span<Control* const>> rows;
    for (auto left = (controls.size() + longest - 1) / longest; left > 0; --left)
    {
        rows.push_back(controls.first((controls.size() + left - 1) / left));
        controls = controls.subspan(rows.back().size());
    }
    return rows;
}
} // namespace

ParameterId settingInForce(ParameterId id, const ClockSettings& clock)
{

    if (id == ParameterId::speed && (clock.syncAll || clock.syncSpeed))
        return ParameterId::speedNote;
    if (id == ParameterId::pointDuration && (clock.syncAll || clock.syncPoint))
        return ParameterId::pointNote;
    if (id == ParameterId::linesPerSecond && (clock.syncAll || clock.syncLines))
        return ParameterId::lineNote;
    return id;
}

SettingsGrid::SettingsGrid(EditorModel& editorModel, std::function<ParameterIds()> chooser)
    : model(editorModel), choose(std::move(chooser))
{
}

Control& SettingsGrid::controlOf(ParameterId id)
{
    auto& control = controls[id];
    if (control == nullptr)
    {
        control = makeSettingControl(model, id);
        control->setTint(tintOf(control->parameter().group));
        addChildComponent(*control);
    }
    return *control;
}

void SettingsGrid::poll()
{
    const auto& settings = model.settings();
    ParameterIds wanted;
    for (const auto id : choose())
        if (parameterOf(id).usedBy(settings.flight.behaviour))
            wanted.push_back(settingInForce(id, settings.clock));

    if (!update(shown, wanted))
        return;

    resized();
    for (const auto& [id, control] : controls)
        control->setVisible(std::ranges::find(shown, id) != shown.end());
}

void SettingsGrid::resized()
{
    std::vector<Control*> knobs;
    std::vector<Control*> others;
    for (const auto id : shown)
        (dynamic_cast<Knob*>(&controlOf(id)) != nullptr ? knobs : others).push_back(&controlOf(id));

    auto area = getLocalBounds();
    for (const auto row : rowsOf(others, 2))
        shareRow(takeRow(area, theme::controlHeight, 6), row);

    const auto rows = rowsOf(knobs, knobs.size() > 6 ? 4 : 3);
    for (auto left = static_cast<int>(rows.size()); const auto row : rows)
    {
        constexpr int rowGap = 4;
        const int height = (area.getHeight() + rowGap) / left-- - rowGap;
        const int width = area.getWidth() * static_cast<int>(row.size()) / static_cast<int>(rows.front().size());
        shareRow(takeRow(area, height, rowGap).withSizeKeepingCentre(width, std::min(height, tallestKnob)), row, 0);
    }
}
} // namespace swarmline
