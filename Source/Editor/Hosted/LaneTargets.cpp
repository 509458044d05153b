#include "Editor/Hosted/LaneTargets.h"

#include "Editor/Hosted/SearchList.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"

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
        : owner(targets), index(place), depth(bind(fields::targetDepth)), from(bind(fields::targetFrom)),
          to(bind(fields::targetTo))
    {
        depth.setTitle("Knob depth");
        unmap.onClick = [this]
        {
            owner.model.edit("Unmap " + getTitle().toStdString(),
                             [this](Preset& preset) { removeTarget(preset, owner.lane, index); });
        };
        addAll(*this, {&name, &range, &depth, &from, &to, &unmap});
    }

    void refresh(std::span<const KnobInfo> pluginKnobs)
    {
        const auto& target = owner.targets()[index];
        const auto swing = owner.describeSwing(target, pluginKnobs);
        setTitle(fromUtf8(target.parameterName.empty() ? target.parameterId : target.parameterName));
        name.setText(getTitle() + (target.builtIn ? " (built in)" : ""));
        name.setTooltip(name.getTitle());
        name.setTextColour(swing ? theme::text : theme::dimText);
        range.setText(swing.value_or("Not available"));
        range.setTextColour(swing ? theme::faintText : theme::warning);

        for (auto* field : {&depth, &from, &to})
        {
            field->setVisible((field == &depth) == target.depth.has_value());
            field->setTint(theme::laneColour(owner.model.preset().lanes[toSize(owner.lane)].colour));
        }
    }

    void resized() override
    {
        auto area = getLocalBounds();
        const auto take = [&](int width)
        { return takeRight(area, width, 4).withSizeKeepingCentre(width, theme::controlHeight); };
        unmap.setBounds(take(theme::controlHeight));
        depth.setBounds(take(196));
        shareRow(depth.getBounds(), {&from, &to}, 4);

        area.reduce(0, 2);
        name.setBounds(area.removeFromTop(area.getHeight() / 2 + 1));
        range.setBounds(area);
    }

private:
    Binding bind(const Field<KnobTarget>& field)
    {
        const auto get = [this, &field]
        { return index < owner.targets().size() ? field.shown(owner.targets()[index]) : 0.0; };
        const auto set = [this, &field](double value)
        {
            owner.model.edit("Knob's Swing",
                             [&](Preset& preset)
                             {
                                 if (auto& targets = preset.lanes[toSize(owner.lane)].targets; index < targets.size())
                                     field.setShown(targets[index], value);
                             });
        };
        Binding binding{field.rule, get, set};
        binding.beginGesture = [&document = owner.model.session.document] { document.beginStep("Knob's Swing"); };
        binding.endGesture = [&document = owner.model.session.document] { document.endStep(); };
        return binding;
    }

    LaneTargets& owner;
    const std::size_t index;
    Label name;
    Label range{{}, theme::Type::caption};
    NumberField depth;
    NumberField from;
    NumberField to;
    Button unmap{"Unmap", "Lets go of this knob, and puts it back.", Icon::close, Button::Look::icon};
};

LaneTargets::LaneTargets(EditorModel& editorModel, int slot)
    : model(editorModel), pluginSlot(*model.session.pluginSlot), lane(slot)
{
    setTitle("The lane's knobs");
    hint.wrap();
    map.setTint(theme::good);
    map.onClick = [this] { toggleMapping(); };
    find.onClick = [this] { search(); };
    open.onClick = [this] { pluginSlot.openWindow(this); };
    viewport.setViewedComponent(&rowHolder, false);
    viewport.setScrollBarsShown(true, false);
    viewport.setWantsKeyboardFocus(false);
    addAll(*this, {&map, &find, &open, &hint, &viewport});
}

LaneTargets::~LaneTargets() = default;

void LaneTargets::poll()
{
    status = pluginSlot.status();
    isMapping = pluginSlot.mapMode() == MapMode{lane};
    if (update(shown, {{model.revision(), status, isMapping}}))
        refresh();
}

void LaneTargets::refresh()
{
    rows.resize(std::min(rows.size(), targets().size()));
    while (rows.size() < targets().size())
        rowHolder.addAndMakeVisible(*rows.emplace_back(std::make_unique<Row>(*this, rows.size())));
    const auto pluginKnobs = pluginTargetsApply() ? pluginSlot.parameters() : std::vector<KnobInfo>{};
    for (const auto& row : rows)
        row->refresh(pluginKnobs);

    open.setVisible(status.loaded);
    map.setToggleState(isMapping, juce::dontSendNotification);
    showHint();
    resized();
}

bool LaneTargets::pluginTargetsApply() const noexcept
{
    return status.loaded && isSamePlugin(model.preset().mappedPlugin, status.plugin);
}

/** From where the knob is with the lane at its lowest, to where it is at its highest, in the knob's own words. */
std::optional<juce::String> LaneTargets::describeSwing(const KnobTarget& target,
                                                       std::span<const KnobInfo> pluginKnobs) const
{
    const auto builtIn = builtInKnobs(model.session.bank.values());
    const auto knobs = target.builtIn ? std::span<const KnobInfo>(builtIn) : pluginKnobs;
    const auto knob = std::ranges::find(knobs, target.parameterId, &KnobInfo::id);
    if (knob == knobs.end())
        return std::nullopt;

    const auto& shaping = model.lane(lane).shaping;
    const auto textAt = [&](double laneValue)
    {
        const auto swing = KnobSwing::aboutRest(0, shaping.rest, target.depth.value_or(0.0));
        const double travel = std::clamp(knob->ownTravel() + (laneValue - swing.pivot) * swing.width, 0.0, 1.0);
        if (!target.builtIn)
            return pluginSlot
                .valueText(knob->id, target.depth ? knob->taper.valueAt(travel)
                                                  : std::lerp(target.minimum, target.maximum, laneValue))
                .value_or("");
        const auto& row = parameterOf(*findParameter(knob->id));
        return row.format(row.denormalise(travel)) + " " + std::string(row.unit);
    };
    return fromUtf8(textAt(shaping.minimum) + " to " + textAt(shaping.maximum));
}

void LaneTargets::showHint()
{
    const bool hasPluginTargets = !std::ranges::all_of(targets(), &KnobTarget::builtIn);
    juce::String words;
    if (isMapping)
        words = "Touch knobs " + (status.loaded ? "in " + fromUtf8(status.plugin.name) + " or " : "") +
                "on the Sound page.";
    else if (hasPluginTargets && !pluginTargetsApply())
        words = "These wait for " + fromUtf8(model.preset().mappedPlugin.name) + "." +
                (status.loaded ? " Mapping a knob of " + fromUtf8(status.plugin.name) + " replaces them all." : "");
    else if (rows.empty())
        words = "This lane can move knobs of the Sound page, or of a plugin that you load from the top bar.";

    hint.setText(words);
    hint.setTextColour(isMapping ? theme::good : theme::dimText);
    hint.setVisible(words.isNotEmpty());
}

void LaneTargets::toggleMapping()
{
    pluginSlot.setMapMode(isMapping ? std::nullopt : std::optional(MapMode{lane}));
    if (!isMapping)
        pluginSlot.openWindow(this);
}

void LaneTargets::search()
{
    auto* dialogs = Dialogs::of(*this);
    if (dialogs == nullptr)
        return;

    std::vector<std::pair<KnobOwner, KnobInfo>> offered;
    for (const auto& knob : pluginSlot.parameters())
        offered.emplace_back(status.plugin, knob);
    const bool hasVoice = model.session.variant == Variant::instrument && !status.loaded;
    for (const auto& row : parameters())
        if (isSoundKnob(row) && (hasVoice || row.group == Group::effects))
            offered.emplace_back(std::nullopt, builtInKnob(*row.id, model.session.bank.values()));

    std::vector<SearchList::Item> items;
    items.reserve(offered.size());
    for (const auto& [owner, knob] : offered)
        items.push_back({knob.name, (owner ? owner->name : "built in") +
                                        (laneMoving(model.preset(), owner, knob.id) ? ", mapped" : "")});

    auto list = std::make_unique<SearchList>("Search parameters", "The knobs that a lane can move.");
    list->setTitle("Choose a knob for this lane");
    list->setSize(420, 420);
    list->setItems(std::move(items), {});
    list->onChoose = [&edited = model, dialogs, slot = lane, knobs = std::move(offered)](std::size_t index)
    {
        const auto& chosen = knobs[index];
        edited.edit("Map " + chosen.second.name,
                    [&](Preset& preset) { mapKnob(preset, chosen.first, chosen.second, slot); });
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
