#include "Editor/Hosted/LaneTargets.h"

#include "Editor/Hosted/SearchList.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/NumberControls.h"
#include "Patch/Fields.h"
#include "Session/Session.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int rowHeight = 36;

} // namespace

/** The target at one place in the lane's list. Rows are kept while targets change, so that a drag survives. */
class LaneTargets::Row final : public juce::Component
{
public:
    Row(LaneTargets& targets, std::size_t place)
        : owner(targets), index(place), from(bind(fields::targetFrom)), to(bind(fields::targetTo))
    {
        unmap.onClick = [this]
        {
            if (const auto* shown = target())
                owner.session.document.edit("Unmap " + shown->parameterName,
                                            [this, id = shown->parameterId](Preset& preset)
                                            { removeTarget(preset, owner.lane, id); });
        };
        for (auto* child : std::initializer_list<Component*>{&name, &range, &from, &to, &unmap})
            addAndMakeVisible(child);
    }

    void refresh()
    {
        const auto& shown = *target();
        const auto textAt = [&](double value)
        { return owner.targetsApply() ? owner.pluginSlot.valueText(shown.parameterId, value) : std::nullopt; };
        const auto low = textAt(shown.minimum);
        const auto high = textAt(shown.maximum);

        setTitle(fromUtf8(shown.parameterName.empty() ? shown.parameterId : shown.parameterName));
        name.setText(getTitle());
        name.setTooltip(getTitle());
        name.setTextColour(low ? theme::text : theme::dimText);
        range.setText(low && high ? fromUtf8(*low + " to " + *high) : "Not available");
        range.setTextColour(low ? theme::faintText : theme::warning);
        for (auto* field : {&from, &to})
            field->setTint(theme::laneColour(owner.details.colour));
    }

    void resized() override
    {
        constexpr int fieldWidth = 96;
        auto area = getLocalBounds();
        auto controls =
            area.removeFromRight(2 * (fieldWidth + theme::gap / 2) + theme::controlHeight)
                .withSizeKeepingCentre(2 * (fieldWidth + theme::gap / 2) + theme::controlHeight, theme::controlHeight);
        for (auto* field : {&from, &to})
            field->setBounds(controls.removeFromLeft(fieldWidth + theme::gap / 2).withWidth(fieldWidth));
        unmap.setBounds(controls);
        area = area.withTrimmedRight(theme::gap).reduced(0, 2);
        name.setBounds(area.removeFromTop(area.getHeight() / 2 + 1));
        range.setBounds(area);
    }

private:
    const KnobTarget* target() const
    {
        return index < owner.details.targets.size() ? &owner.details.targets[index] : nullptr;
    }

    Binding bind(const Field<KnobTarget>& end)
    {
        const auto set = [this, &end](double value)
        {
            owner.session.document.edit("Change a target's range",
                                        [&](Preset& preset)
                                        {
                                            if (auto& targets = preset.lanes[toSize(owner.lane)].targets;
                                                index < targets.size())
                                                end.setShown(targets[index], value);
                                        });
            owner.details = owner.session.document.preset().lanes[toSize(owner.lane)];
        };
        Binding binding{end.rule, [this, &end] { return target() != nullptr ? end.shown(*target()) : 0.0; }, set};
        binding.beginGesture = [this] { owner.session.document.beginStep("Change a target's range"); };
        binding.endGesture = [this] { owner.session.document.endStep(); };
        binding.describe = [](double value) { return juce::String(juce::roundToInt(value)) + " %"; };
        return binding;
    }

    LaneTargets& owner;
    const std::size_t index;
    Label name;
    Label range{{}, theme::Type::caption};
    NumberField from;
    NumberField to;
    Button unmap{"Unmap", "Lets go of this parameter, and puts its knob back.", Icon::close, Button::Look::icon};
};

LaneTargets::LaneTargets(Session& newSession) : session(newSession), pluginSlot(*session.pluginSlot)
{
    setTitle("Targets in the hosted plugin");
    hint.wrap();
    map.onClick = [this] { toggleLearning(); };
    find.onClick = [this] { search(); };
    open.onClick = [this] { pluginSlot.openWindow(this); };
    viewport.setViewedComponent(&rowHolder, false);
    viewport.setScrollBarsShown(true, false);
    viewport.setWantsKeyboardFocus(false);
    for (auto* child : std::initializer_list<Component*>{&map, &find, &open, &hint, &viewport})
        addAndMakeVisible(child);
    refresh();
}

LaneTargets::~LaneTargets()
{
    stopLearning();
}

void LaneTargets::setLane(int slot)
{
    if (slot == lane || slot < 0 || slot >= maxLanes)
        return;
    stopLearning();
    rows.clear();
    lane = slot;
    refresh();
}

void LaneTargets::poll()
{
    if (revision != session.revision() || learning != (pluginSlot.learningLane() == lane) ||
        status != pluginSlot.status())
        refresh();
}

void LaneTargets::refresh()
{
    const auto preset = session.document.preset();
    revision = session.revision();
    status = pluginSlot.status();
    learning = pluginSlot.learningLane() == lane;
    mappedPlugin = preset.mappedPlugin;
    details = preset.lanes[toSize(lane)];

    rows.resize(std::min(rows.size(), details.targets.size()));
    while (rows.size() < details.targets.size())
        rowHolder.addAndMakeVisible(*rows.emplace_back(std::make_unique<Row>(*this, rows.size())));
    for (const auto& row : rows)
        row->refresh();

    for (auto* button : {&map, &find, &open})
        button->setEnabled(status.loaded);
    map.setToggleState(learning, juce::dontSendNotification);
    showHint();
    resized();
}

bool LaneTargets::targetsApply() const noexcept
{
    return status.loaded && isSamePlugin(mappedPlugin, status.plugin);
}

void LaneTargets::showHint()
{
    const auto plugin = fromUtf8(status.plugin.name);
    const bool waiting = !mappedPlugin.id.empty() && !targetsApply();
    juce::String words;
    if (learning)
        words = "Move a knob in " + plugin + ". Press Map again to cancel.";
    else if (waiting)
        words = "The preset's targets wait for " + fromUtf8(mappedPlugin.name) + "." +
                (status.loaded ? " Mapping a knob of " + plugin + " replaces them all." : "");
    else if (!status.loaded)
        words = juce::String("Load ") + (pluginSlot.acceptedKind() == PluginKind::synth ? "a synth" : "an effect") +
                " from the top bar, and this lane can move its knobs directly.";
    else if (rows.empty())
        words = "Press Map and move a knob in " + plugin + ", or find one by name.";
    hint.setText(words);
    hint.setTextColour(learning ? theme::accent : theme::dimText);
    hint.setVisible(words.isNotEmpty());
}

void LaneTargets::toggleLearning()
{
    if (pluginSlot.learningLane() == lane)
    {
        stopLearning();
        return;
    }
    pluginSlot.learn(lane);
    pluginSlot.openWindow(this);
}

void LaneTargets::stopLearning()
{
    if (pluginSlot.learningLane() == lane)
        pluginSlot.learn(std::nullopt);
}

void LaneTargets::search()
{
    auto* dialogs = Dialogs::of(*this);
    if (dialogs == nullptr)
        return;
    stopLearning();

    auto parameters = pluginSlot.parameters();
    std::vector<SearchList::Item> items;
    for (const auto& parameter : parameters)
    {
        const bool taken =
            targetsApply() && std::ranges::count(details.targets, parameter.id, &KnobTarget::parameterId) > 0;
        items.push_back({parameter.name, taken ? "mapped" : ""});
    }

    auto list = std::make_unique<SearchList>("Search parameters", "The plugin's parameters that a lane can move.");
    list->setTitle("Choose a parameter of " + fromUtf8(status.plugin.name));
    list->setSize(420, 420);
    list->setItems(std::move(items), "This plugin has no parameters that a host can move.");
    list->onChoose = [&edited = session, dialogs, slot = lane, plugin = status.plugin,
                      offered = std::move(parameters)](std::size_t index)
    {
        edited.document.edit("Map " + offered[index].name,
                             [&](Preset& preset) { addTarget(preset, slot, plugin, offered[index]); });
        dialogs->closeSheet();
    };
    dialogs->showSheet(std::move(list));
}

void LaneTargets::resized()
{
    auto area = getLocalBounds();
    auto top = area.removeFromTop(theme::controlHeight);
    for (auto* button : {&map, &find})
    {
        button->setBounds(top.removeFromLeft(button->idealWidth()));
        top.removeFromLeft(theme::gap);
    }
    open.setBounds(top.removeFromRight(open.idealWidth()));

    area.removeFromTop(theme::gap);
    if (hint.isVisible())
        hint.setBounds(area.removeFromTop(hint.idealHeight(area.getWidth()) + theme::gap / 2));
    viewport.setBounds(area);

    const int height = static_cast<int>(rows.size()) * rowHeight;
    rowHolder.setSize(area.getWidth() - (height > area.getHeight() ? viewport.getScrollBarThickness() : 0), height);
    auto rowsArea = rowHolder.getLocalBounds();
    for (const auto& row : rows)
        row->setBounds(rowsArea.removeFromTop(rowHeight));
}
} // namespace swarmline
