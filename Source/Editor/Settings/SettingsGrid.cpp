#include "Editor/Settings/SettingsGrid.h"

#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"

#include <algorithm>
#include <span>

namespace swarmline
{
namespace
{
constexpr int tallestKnob = 124;

/** A long list of choices, such as the note values, is a scale to turn through. */
bool isKnob(const Parameter& parameter)
{
    const auto kind = parameter.range.kind;
    return kind != ParameterKind::toggle && (kind != ParameterKind::choice || parameter.range.choices.size() > 8);
}

/** One that waits on another setting stays in its place, dimmed. */
bool hasEffect(std::string_view id, const Settings& settings, const Status& status)
{
    const auto& follow = settings.flight.follow;
    if (id == "stageSize" || id == "bodySize")
        return follow.stage || (follow.noOverlap && id == "bodySize");
    if (id == "mutate")
        return settings.clock.mode == ClockMode::loop;
    return id != "tempo" || !status.hostGivesTempo;
}

juce::Colour tintOf(Group group)
{
    if (group == Group::swarm || group == Group::behaviour)
        return theme::gnat;
    return group == Group::line || group == Group::output ? theme::line : theme::wasp;
}

std::unique_ptr<Control> makeControl(Binding binding)
{
    if (binding.parameter.id == "loopBars")
        binding.describe = [parameter = binding.parameter](double value)
        {
            const double bars = wholeLoopBars(value);
            return fromUtf8(parameter.format(bars)) + (bars > 1.0 ? " bars" : " bar");
        };

    if (isKnob(binding.parameter))
        return std::make_unique<Knob>(std::move(binding));
    if (binding.parameter.range.kind == ParameterKind::toggle)
        return std::make_unique<Switch>(std::move(binding));

    auto dropdown = std::make_unique<Dropdown>(std::move(binding));
    dropdown->setCaption(dropdown->getTitle().fromLastOccurrenceOf(" ", false, false));
    return dropdown;
}

/** The rows of a list, as even in length as they can be. */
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

int settingInForce(int index, const ClockSettings& clock)
{
    const auto id = parameters()[toSize(index)].id;
    if (id == "speed" && (clock.syncAll || clock.syncSpeed))
        return parameterIndex("speedNote");
    if (id == "pointDuration" && (clock.syncAll || clock.syncPoint))
        return parameterIndex("pointNote");
    if (id == "linesPerSecond" && (clock.syncAll || clock.syncLines))
        return parameterIndex("lineNote");
    return index;
}

std::vector<int> settingsNamed(std::initializer_list<std::string_view> ids)
{
    std::vector<int> indices;
    indices.reserve(ids.size());
    for (const auto id : ids)
        indices.push_back(parameterIndex(id));
    return indices;
}

SettingsGrid::SettingsGrid(EditorModel& editorModel, std::function<std::vector<int>()> chooser)
    : model(editorModel), choose(std::move(chooser))
{
}

Control& SettingsGrid::controlOf(int index)
{
    auto& control = controls[index];
    if (control == nullptr)
    {
        control = makeControl(model.bind(index));
        control->setTint(tintOf(control->parameter().group));
        addChildComponent(*control);
    }
    return *control;
}

void SettingsGrid::poll()
{
    const auto& settings = model.settings();
    std::vector<int> wanted;
    for (const int index : choose())
        if (parameters()[toSize(index)].usedBy(settings.flight.behaviour))
            wanted.push_back(settingInForce(index, settings.clock));
    for (const int index : wanted)
        controlOf(index).setEnabled(hasEffect(parameters()[toSize(index)].id, settings, model.status()));
    if (!update(shown, wanted))
        return;

    resized();
    for (const auto& [index, control] : controls)
        control->setVisible(std::ranges::find(shown, index) != shown.end());
}

void SettingsGrid::resized()
{
    std::vector<Control*> knobs;
    std::vector<Control*> others;
    for (const int index : shown)
        (isKnob(parameters()[toSize(index)]) ? knobs : others).push_back(&controlOf(index));

    auto area = getLocalBounds();
    for (const auto row : rowsOf(others, 2))
        shareRow(takeRow(area, theme::controlHeight, 6), row);

    const auto rows = rowsOf(knobs, 3);
    for (auto left = static_cast<int>(rows.size()); const auto row : rows)
    {
        constexpr int rowGap = 4;
        const int height = (area.getHeight() + rowGap) / left-- - rowGap;
        const int width = area.getWidth() * static_cast<int>(row.size()) / static_cast<int>(rows.front().size());
        shareRow(takeRow(area, height, rowGap).withSizeKeepingCentre(width, std::min(height, tallestKnob)), row, 0);
    }
}
} // namespace swarmline
