#include "Editor/Devices/LearnMenu.h"

#include "Midi/Controllers.h"
#include "View/Theme.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr auto modeLabels = std::to_array<std::pair<KnobMode, const char*>>({
    {KnobMode::pickUp, "Wait for the knob (soft takeover)"},
    {KnobMode::jump, "Jump to the knob"},
    {KnobMode::twosComplement, "Endless: up is 1, down is 127"},
    {KnobMode::binaryOffset, "Endless: up is 65, down is 63"},
    {KnobMode::signBit, "Endless: up is 1, down is 65"},
});

const LearnedController* learnedBy(const EditorModel& model, ParameterId id)
{
    const auto& learned = model.preset().learned;
    const auto found = std::ranges::find(learned, id, &LearnedController::parameter);
    return found == learned.end() ? nullptr : &*found;
}

/** An item that gives one member of the binding a value, and is ticked if it has it. */
template <typename Value>
void addChoice(juce::PopupMenu& menu, const juce::String& label, EditorModel& model, const LearnedController& learned,
               Value LearnedController::* member, Value value)
{
    auto changed = learned;
    changed.*member = value;
    menu.addItem(label, true, changed == learned,
                 [&model, learned, changed]
                 {
                     model.edit("Change Controller",
                                [&](Preset& preset) { std::ranges::replace(preset.learned, learned, changed); });
                 });
}

void addOptions(juce::PopupMenu& menu, EditorModel& model, const LearnedController& learned)
{
    for (const auto& [mode, label] : modeLabels)
        if (learned.kind == MidiKind::cc || !isRelative(mode))
            addChoice(menu, label, model, learned, &LearnedController::mode, mode);

    juce::PopupMenu channels;
    for (int channel = LearnedController::anyChannel; channel <= midi::channelCount; ++channel)
        addChoice(channels, channel == LearnedController::anyChannel ? "Any" : juce::String(channel), model, learned,
                  &LearnedController::channel, channel);
    menu.addSubMenu("Knob's channel", std::move(channels));

    if (learned.kind == MidiKind::cc)
        return;

    juce::PopupMenu ranges;
    for (int highest = midi::top7; highest <= midi::top14; highest = 2 * highest + 1)
        addChoice(ranges, "0 to " + juce::String(highest), model, learned, &LearnedController::highest, highest);
    menu.addSubMenu("Knob's range", std::move(ranges));
}
} // namespace

juce::String learnedBadge(const EditorModel& model, ParameterId id)
{
    if (model.session.learning() == id)
        return "CC?";
    const auto* learned = learnedBy(model, id);
    if (learned == nullptr)
        return {};
    return learned->kind == MidiKind::nrpn ? "NRPN" : "CC" + juce::String(learned->controller);
}

void addLearnItems(juce::PopupMenu& menu, EditorModel& model, ParameterId id)
{
    auto& session = model.session;
    menu.addSeparator();
    if (session.learning() == id)
        menu.addItem("Stop learning", [&session] { session.learnController({}); });
    else
        menu.addItem("Learn a MIDI CC", [&session, id] { session.learnController(id); });

    if (const auto* learned = learnedBy(model, id))
    {
        menu.addItem("Forget " + fromUtf8(describeMessage(learned->kind, learned->controller)),
                     [&session, id] { session.forgetController(id); });
        menu.addSeparator();
        addOptions(menu, model, *learned);
    }
}
} // namespace swarmline
