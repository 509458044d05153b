#include "Editor/Settings/SettingsGrid.h"

#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Patch/MainKnobs.h"

#include <algorithm>
#include <span>

namespace swarmline
{
namespace
{
constexpr int columns = 3;
constexpr std::size_t mainCount = mainKnobsOf({}).size();

juce::Colour tintOf(Group group)
{
    if (group == Group::swarm || group == Group::behaviour)
        return theme::gnat;
    return group == Group::line || group == Group::output ? theme::line : theme::wasp;
}
} // namespace

std::unique_ptr<Control> makeSettingControl(EditorModel& model, ParameterId id)
{
    auto binding = model.bind(id);
    if (id == ParameterId::loopBars)
        binding.describe = [parameter = binding.parameter](double value)
        {
            const double bars = parameter.snapped(value);
            return fromUtf8(parameter.format(bars)) + (bars > 1.0 ? " bars" : " bar");
        };
    return makeControl(std::move(binding));
}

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
    setInterceptsMouseClicks(false, true);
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

    ParameterIds main;
    for (const auto behaviour : {settings.flight.behaviour, BehaviourKind::chase})
        for (const auto id : mainKnobsOf(behaviour))
            main.push_back(settingInForce(id, settings.clock));
    const bool haveMoved = update(onMainTabs, main);
    if (!update(shown, wanted) && !haveMoved)
        return;

    resized();
    for (const auto& [id, control] : controls)
        control->setVisible(std::ranges::find(shown, id) != shown.end());
}

void SettingsGrid::placeKnobs(ParameterIds knobs)
{
    // Beyond six, the rows grow in number.
    std::vector<std::optional<ParameterId>> cells(std::max(knobs.size(), mainCount));
    for (std::size_t place = 0; place < onMainTabs.size(); ++place)
        if (auto& cell = cells[place % mainCount]; !cell && std::erase(knobs, onMainTabs[place]) > 0)
            cell = onMainTabs[place];
    for (const auto id : knobs)
        *std::ranges::find(cells, std::optional<ParameterId>()) = id;

    const auto area = getLocalBounds().reduced(0, stripHeight);
    const int rows = (static_cast<int>(cells.size()) + columns - 1) / columns;
    const juce::Rectangle first = area.withSize(area.getWidth() / columns, area.getHeight() / std::max(rows, 1));
    for (int cell = 0; const auto id : cells)
    {
        if (id)
            controlOf(*id).setBounds(
                first.translated(cell % columns * first.getWidth(), cell / columns * first.getHeight())
                    .withSizeKeepingCentre(first.getWidth(), std::min(first.getHeight() - 2, Knob::usualHeight)));
        ++cell;
    }
}

void SettingsGrid::resized()
{
    ParameterIds knobs;
    std::vector<Control*> menus;
    std::vector<Control*> switches;
    for (const auto id : shown)
    {
        auto* control = &controlOf(id);
        if (dynamic_cast<Knob*>(control) != nullptr)
            knobs.push_back(id);
        else
            (dynamic_cast<Switch*>(control) != nullptr ? switches : menus).push_back(control);
    }
    shareRow(upperRow(getLocalBounds()), menus);
    shareRow(lowerRow(getLocalBounds()), switches);
    placeKnobs(std::move(knobs));
}
} // namespace swarmline
