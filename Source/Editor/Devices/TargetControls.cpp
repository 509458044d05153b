#include "Editor/Devices/TargetControls.h"

#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"
#include "Patch/LaneEditing.h"
#include "Patch/MidiRouting.h"

namespace swarmline
{
TargetControls::TargetControls(EditorModel& editorModel, TargetPlace targetPlace)
    : model(editorModel), place(targetPlace)
{
    controller.setCaption({});
    controller.makeMenu = [this] { return controllerMenu(); };
    addAll(*this, {&message, &number, &channel, &controller, &allowRisky, &takeover});
    makeRangeFields();
}

void TargetControls::poll()
{
    if (update(shownKind, target().kind))
        makeRangeFields();
    if (update(shownName, describeTarget(model, place)))
        controller.repaint();

    const auto tint = theme::laneColour(model.preset().lanes[toSize(place.slot)].colour);
    for (auto* control : std::initializer_list<Control*>{&message, &number, &channel, &controller, &allowRisky,
                                                         &takeover, from.get(), to.get()})
        control->setTint(tint);
}

void TargetControls::resized()
{
    constexpr int roomForCaptions = 480;
    const bool isWide = getWidth() >= roomForCaptions;
    message.setCaption(isWide ? message.getTitle() : "");
    takeover.setCaption(isWide ? takeover.getTitle() : "Played");

    auto area = getLocalBounds();
    const int pitch = getHeight() / rows;
    const auto nextRow = [&] { return area.removeFromTop(pitch).withTrimmedBottom(gapBelow(pitch)); };
    shareRow(nextRow(), {&message, &number, &channel});

    auto row = nextRow();
    allowRisky.setBounds(takeRight(row, channel.getWidth()));
    controller.setBounds(row);

    row = nextRow();
    takeover.setBounds(takeLeft(row, getWidth() * (isWide ? 50 : 42) / 100));
    shareRow(row, {from.get(), to.get()});
}

Binding TargetControls::bind(const Field<MidiTarget>& field)
{
    auto binding = model.bindPreset(field, [at = place](auto& preset) -> auto&
                                    { return preset.patch.structure.lanes[toSize(at.slot)].midiTarget(at.index); });
    binding.set = [this, field](double value)
    {
        auto wanted = target();
        field.setShown(wanted, value);
        aim(std::string(field.rule.name), settledTarget(target(), wanted));
    };
    if (field.rule.key == fields::midiNumber.rule.key)
        binding.resetValue = [slot = place.slot] { return offeredController(slot); };
    return binding;
}

Binding TargetControls::bindController()
{
    auto field = fields::midiNumber.when([](const MidiTarget& it)
                                         { return it.kind == MidiKind::cc || it.kind == MidiKind::cc14; });
    field.rule.name = "Controller";
    field.rule.help = "Picks the CC from a list of their standard names.";

    auto binding = bind(field);
    binding.describe = [this](double) { return describeTarget(model, place); };
    return binding;
}

void TargetControls::makeRangeFields()
{
    const auto make = [this](Field<MidiTarget> field)
    {
        const int highest = rangeOf({shownKind}).to;
        field.rule.range.maximum = highest;
        field.rule.control.knee = highest > midi::top7 ? midi::top7 : 0; // many NRPNs use only the lowest values
        return std::make_unique<NumberField>(bind(field));
    };
    from = make(fields::midiFrom);
    to = make(fields::midiTo);
    addAll(*this, {from.get(), to.get()});
    resized();
}

/** A rest that was set by hand stays, even if the target passes one whose default it happens to be. */
void TargetControls::aim(const std::string& stepName, const MidiTarget& wanted)
{
    model.edit(stepName,
               [&](Preset& preset)
               {
                   auto& lane = preset.patch.structure.lanes[toSize(place.slot)];
                   const bool isOwn = lane.shaping.rest != defaultRest(lane.midi) || lane.shaping.rest == ownRest;
                   ownRest = isOwn ? std::optional(lane.shaping.rest) : std::nullopt;
                   aimTarget(preset, place, wanted);
                   lane.shaping.rest = ownRest.value_or(lane.shaping.rest);
               });
}

juce::PopupMenu TargetControls::controllerMenu()
{
    constexpr int groupSize = 16;
    const auto& midi = target();
    juce::PopupMenu menu;
    for (int first = 0; first < highestNumber(midi.kind); first += groupSize)
    {
        juce::PopupMenu sixteen;
        for (int cc = first; cc < first + groupSize; ++cc)
            sixteen.addItem((juce::String(cc) + "  " + fromUtf8(controllerName(cc))).trim() +
                                (isRiskyController(cc) ? " (risky)" : ""),
                            true, cc == midi.number, [this, cc] { chooseController(cc); });
        menu.addSubMenu("CC " + juce::String(first) + " to " + juce::String(first + groupSize - 1), std::move(sixteen),
                        true, nullptr, midi.number / groupSize == first / groupSize);
    }
    return menu;
}

void TargetControls::chooseController(int cc)
{
    if (!isRiskyController(cc))
    {
        controller.change(cc);
        return;
    }

    const auto send = [page = SafePointer(this), cc]
    {
        if (page == nullptr)
            return;

        auto wanted = page->target();
        wanted.number = cc;
        wanted.allowRisky = true;
        page.getComponent()->aim("Controller", wanted);
    };

    Dialogs::of(*this)->confirm(
        "Send to a risky CC?",
        "CC " + juce::String(cc) + " is " + fromUtf8(controllerName(cc)) +
            ". Sweeping it can change a synth's sound bank, overwrite its settings, or hold or cut off its notes.",
        "Send it anyway", send);
}
} // namespace swarmline
