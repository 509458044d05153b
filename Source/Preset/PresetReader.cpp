#include "Preset/PresetReader.h"

#include "Core/Text.h"
#include "Midi/Controllers.h"
#include "Patch/LaneEditing.h"
#include "Patch/MidiFields.h"
#include "Preset/CaptureJson.h"
#include "Preset/FlightJson.h"
#include "Preset/SceneJson.h"

#include <algorithm>
#include <bitset>
#include <map>

namespace swarmline
{
namespace
{
void readSettings(ObjectReader& settings, Patch& patch)
{
    readSeed(settings, patch.structure.seed);
    for (const auto& row : parameters())
        if (const auto value = settings.number(row))
            patch.values.set(*row.id, *value);
}

std::uint32_t readColour(ObjectReader& lane, int slot)
{
    const auto text = lane.text("colour");
    if (!text)
        return defaultLaneColour(slot);

    const auto digits = text->substr(text->starts_with('#') ? 1 : 0);
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        lane.refuse("colour", R"(it must be six hexadecimal digits, as in "#ffb347", not )" + inQuotes(*text));
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
}

void readTarget(ObjectReader& reader, std::vector<KnobTarget>& targets)
{
    KnobTarget target;
    reader.read("id", target.parameterId);
    reader.read("name", target.parameterName);
    reader.read(targetFields(), target);
    target.depth = reader.number(fields::targetDepth.rule, Scale::percent);
    if (target.builtIn)
    {
        const auto knob = findParameter(target.parameterId);
        if (!knob || !isSoundKnob(parameterOf(*knob)))
        {
            reader.warn("id", inQuotes(target.parameterId) + " is not a knob of the built-in sound, so it is left out");
            return;
        }
        target.parameterId = parameterOf(*knob).key;
        target.parameterName = parameterOf(*knob).name;
        target.depth = target.depth.value_or(fields::targetDepth.defaultsFor(target, 0).format);
    }
    targets.push_back(std::move(target));
}

/** For rows of the parameter table that have a place of their own outside "settings". */
void readPlacedRows(ObjectReader& reader, std::span<const Parameter> rows, ParameterValues& values)
{
    for (const auto& rule : rows)
    {
        const auto value = reader.number(rule);
        if (!value)
            continue;
        if (values.get(*rule.id) != rule.defaults.format)
            reader.refuse(rule.key, "it is given in \"settings\" too; keep one of the two");
        values.set(*rule.id, *value);
    }
}

void limitNumber(ObjectReader& reader, std::string_view key, int& number, int highest)
{
    if (number <= highest)
        return;

    const auto limit = std::to_string(highest);
    if (reader.find(key) == nullptr)
        reader.refuse(key, "it is missing, and this message needs one from 0 to " + limit);
    reader.warn(key, std::to_string(number) + " is not from 0 to " + limit + ", as this message needs, so " + limit +
                         " is used");
    number = highest;
}

/** Once its rows are read: what goes by its message, and its name. */
void finishMidiTarget(ObjectReader& reader, MidiTarget& target, DeviceLabel& label)
{
    if (usesNumber(target.kind))
        limitNumber(reader, "number", target.number, highestNumber(target.kind));

    // The row has limited the range already, so this only warns.
    for (const auto* key : {"from", "to"})
        if (const auto* given = reader.find(key))
            if (auto value = static_cast<int>(fields::midiTo.rule.constrain(parseNumber(given->text).value_or(0.0))))
                limitNumber(reader, key, value, rangeOf({target.kind}).to);

    reader.read("device", label.device);
    reader.read("control", label.control);
}

void readMoreMidi(ObjectReader& reader, LaneSettings& lane, LaneDetails& details)
{
    int index = 0;
    const auto readNext = [&](ObjectReader& item)
    {
        auto& target = lane.midiTarget(++index);
        target.kind = MidiKind::cc; // a range is read against the message, which may be left out
        item.read(moreMidiFields(), target);
        finishMidiTarget(item, target, details.midiLabels[toSize(index)]);
    };
    reader.list("moreMidi", readNext, maxMidiTargets - 1);
}

void readLane(ObjectReader& reader, int slot, Preset& preset)
{
    auto& details = preset.lanes[toSize(slot)];
    details.name = reader.text("name").value_or(defaultLaneName(slot));
    details.colour = readColour(reader, slot);
    reader.list("targets", [&](ObjectReader& target) { readTarget(target, details.targets); }, maxTargets);

    auto& lane = preset.patch.structure.lanes[toSize(slot)];
    lane = defaultLane(slot);
    reader.read(sourceFields(), lane.source, slot);
    reader.read(laneFields(), lane, slot);
    readPlacedRows(reader, laneControls(slot), preset.patch.values);
    finishMidiTarget(reader, lane.midi, details.midiLabels.front());
    readMoreMidi(reader, lane, details);

    if (reader.find("rest") == nullptr) // the number may have changed since
        lane.shaping.rest = defaultRest(lane.midi);
    if (lane.shaping.steps == 1)
    {
        reader.warn("steps", "1 is not 0 or from 2 to 128, so 0 is used");
        lane.shaping.steps = 0;
    }
    preset.laneOrder.push_back(slot);
}

/** The slots that lanes ask for, wherever they are in the list. Whatever is wrong there is reported when it is read. */
std::bitset<maxLanes> namedSlots(const Json* lanes)
{
    std::bitset<maxLanes> named;
    if (lanes == nullptr)
        return named;
    for (const auto& lane : lanes->items)
        for (const auto& member : lane.items)
            if (equalsIgnoringCase(member.key, slotRule().key))
                named.set(static_cast<std::size_t>(slotRule().constrain(parseNumber(member.text).value_or(1.0))) - 1);
    return named;
}

void readLanes(ObjectReader& root, Preset& preset)
{
    auto reserved = namedSlots(root.find("lanes"));
    const auto slotOf = [&](ObjectReader& lane)
    {
        if (const auto number = lane.number(slotRule()))
            return static_cast<int>(*number) - 1;
        int slot = 0;
        while (slot < maxLanes - 1 && reserved[toSize(slot)])
            ++slot;
        reserved.set(toSize(slot));
        return slot;
    };

    const auto readInItsSlot = [&](ObjectReader& lane)
    {
        const int slot = slotOf(lane);
        if (preset.patch.structure.lanes[toSize(slot)].used)
            lane.refuse("slot", "an earlier lane has slot " + std::to_string(slot + 1) + " too");
        readLane(lane, slot, preset);
    };
    root.list("lanes", readInItsSlot, maxLanes);
}

void readLearned(ObjectReader& reader, std::vector<LearnedController>& list)
{
    LearnedController learned;
    reader.read(learnedFields(), learned);
    const std::string_view numberKey = learned.kind == MidiKind::nrpn ? "nrpn" : "controller";
    if (reader.find(numberKey) == nullptr)
        reader.refuse(numberKey, "it is missing");
    limitNumber(reader, numberKey, learned.controller, highestNumber(learned.kind));

    const auto id = reader.text("setting").value_or("");
    if (const auto index = findParameter(id))
    {
        learned.parameter = *index;
        list.push_back(learned);
    }
    else
        reader.warn("setting", inQuotes(id) + " is not a setting, so this controller is left out");
}

void readPluginName(ObjectReader& reader, PluginName& plugin)
{
    reader.read("format", plugin.format);
    reader.read("id", plugin.id);
    reader.read("name", plugin.name);
}

void readOsc(ObjectReader& reader, OscSettings& osc)
{
    reader.read("host", osc.receiver);
    reader.read(oscFields(), osc);
}

void readDevice(ObjectReader& reader, DeviceChoice& device)
{
    reader.read("name", device.name);
    reader.read(deviceFields(), device);
}

/** Whatever is damaged here costs only a window's size or view, so it is left out without a word. */
void readWindow(ObjectReader& project, KeyedValues& window)
{
    if (const auto* object = project.find("window"))
        for (const auto& member : object->items)
            if (const auto value = parseNumber(member.text))
                window[member.key] = *value;
}

Aim readAim(ObjectReader& reader)
{
    Aim aim;
    reader.read(aimFields(), aim);
    reader.read("id", aim.knob);
    return aim;
}

void readHosted(ObjectReader& reader, HostedState& hosted)
{
    readPluginName(reader, hosted.plugin);
    reader.read("location", hosted.location);
    hosted.state = reader.bytes("state");
}
} // namespace

void readPresetKeys(ObjectReader& root, Preset& preset)
{
    root.read("name", preset.name);
    root.read("author", preset.author);
    root.read("description", preset.description);
    preset.tags = root.texts("tags", R"(words, as in ["pad", "slow"])");

    auto& structure = preset.patch.structure;
    root.object("settings", [&](ObjectReader& settings) { readSettings(settings, preset.patch); });
    readLanes(root, preset);
    root.object("notes", [&](ObjectReader& notes) { readPlacedRows(notes, noteRows(), preset.patch.values); });
    root.object("look", [&](ObjectReader& look) { look.read(stageLookFields(), preset.look); });
    root.object("voices", [&](ObjectReader& voices) { voices.read(voiceFields(), structure.voices); });
    root.object("path", [&](ObjectReader& path) { structure.path = readPath(path); });
    root.list("learned", [&](ObjectReader& learned) { readLearned(learned, preset.learned); }, maxLearned);
    root.object("plugin", [&](ObjectReader& plugin) { readPluginName(plugin, preset.mappedPlugin); });
    readCaptures(root, preset);
    root.object("keptLoop", [&](ObjectReader& loop) { structure.keptLoop = readKeptLoop(loop); });
    readScenes(root, preset);
}

void readProjectKey(ObjectReader& root, ProjectSettings& settings)
{
    root.object("project",
                [&](ObjectReader& project)
                {
                    project.read(projectFields(), settings);
                    readWindow(project, settings.window);
                    readSceneProjectKeys(project, settings);
                    project.list("aims", [&](ObjectReader& aim) { settings.aims.insert(readAim(aim)); });
                    project.object("osc", [&](ObjectReader& osc) { readOsc(osc, settings.osc); });
                    project.object("device", [&](ObjectReader& device) { readDevice(device, settings.device); });
                    project.object("hosted", [&](ObjectReader& hosted) { readHosted(hosted, settings.hosted); });
                });
}
} // namespace swarmline
