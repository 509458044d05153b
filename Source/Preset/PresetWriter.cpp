#include "Preset/PresetWriter.h"

#include "Patch/Fields.h"
#include "Patch/LaneEditing.h"
#include "Preset/CaptureJson.h"
#include "Preset/Encoding.h"
#include "Preset/FlightJson.h"
#include "Preset/SceneJson.h"

#include <fmt/format.h>

#include <algorithm>

namespace swarmline
{
namespace
{
/** The format that added further MIDI targets, and devices. */
constexpr int hardwareFormat = 2;

std::string colourText(std::uint32_t colour)
{
    return fmt::format("#{:06x}", colour & 0xFFFFFFU);
}

/** The engine plays every used slot, so one that the order has lost is written all the same. */
std::vector<int> usedSlots(const Preset& preset)
{
    auto candidates = preset.laneOrder;
    for (int slot = 0; slot < maxLanes; ++slot)
        candidates.push_back(slot);

    std::vector<int> slots;
    for (const int slot : candidates)
        if (preset.patch.structure.lanes[toSize(slot)].used && std::ranges::count(slots, slot) == 0)
            slots.push_back(slot);
    return slots;
}

Json settingsJson(const Patch& patch, Detail detail, FormatStamp& stamp)
{
    ObjectWriter out(detail, stamp);
    out.addText("seed", toString(patch.structure.seed));

    for (const auto& row : parameters())
        if (isUnderSettings(row, patch.structure.lanes))
            out.addSetting(row, patch.values.get(*row.id));
    return out.take();
}

Json notesJson(const ParameterValues& values, Detail detail, FormatStamp& stamp)
{
    ObjectWriter out(values.get(ParameterId::notesOn) != 0.0 ? detail : Detail::least, stamp);
    for (const auto& row : noteRows())
        out.addSetting(row, values.get(*row.id));
    return out.take();
}

Json targetJson(const KnobTarget& target, FormatStamp& stamp)
{
    ObjectWriter out(Detail::least, stamp);
    out.addText("id", target.parameterId);
    if (!target.builtIn)
        out.addText("name", target.parameterName);
    out.addFields(targetFields(), target);
    if (const auto& depth = fields::targetDepth; target.depth)
    {
        stamp.require(depth.rule.versionAdded);
        out.add(depth.rule.key, toJson(depth.rule, *target.depth, depth.scale));
    }
    return out.take();
}

void addLabel(ObjectWriter& out, const DeviceLabel& label, FormatStamp& stamp)
{
    if (label != DeviceLabel{})
        stamp.require(hardwareFormat);
    out.addText("device", label.device);
    out.addText("control", label.control);
}

Json moreMidiJson(const LaneSettings& lane, const LaneDetails& details, Detail detail, FormatStamp& stamp)
{
    int last = maxMidiTargets - 1;
    while (last > 0 && lane.midiTarget(last) == MidiTarget{} && details.midiLabels[toSize(last)] == DeviceLabel{})
        --last;

    auto list = Json::array();
    for (int index = 1; index <= last; ++index)
    {
        stamp.require(hardwareFormat);
        ObjectWriter out(detail, stamp);
        out.addFields(moreMidiFields(), lane.midiTarget(index));
        addLabel(out, details.midiLabels[toSize(index)], stamp);
        list.items.push_back(out.take());
    }
    return list;
}

Json laneJson(const Preset& preset, int slot, bool slotIsImplied, Detail detail, FormatStamp& stamp)
{
    const auto& details = preset.lanes[toSize(slot)];
    const auto& lane = preset.patch.structure.lanes[toSize(slot)];

    ObjectWriter out(detail, stamp);
    out.add("slot", Json::number(slot + 1), slotIsImplied);
    out.addText("name", details.name, defaultLaneName(slot));
    out.addText("colour", colourText(details.colour), colourText(defaultLaneColour(slot)));
    out.addFields(sourceFields(), lane.source, slot);
    for (const auto& rule : laneControls(slot))
        out.addSetting(rule, preset.patch.values.get(*rule.id));
    out.addFields(laneFields(), lane, slot);
    addLabel(out, details.midiLabels.front(), stamp);
    out.addUnlessEmpty("moreMidi", moreMidiJson(lane, details, detail, stamp));
    out.addUnlessEmpty("targets", listOf(details.targets, targetJson, stamp));
    return out.take();
}

Json lanesJson(const Preset& preset, Detail detail, FormatStamp& stamp)
{
    auto lanes = Json::array();
    bool isInSequence = true;
    for (const int slot : usedSlots(preset))
    {
        isInSequence = isInSequence && slot == std::ssize(lanes.items);
        lanes.items.push_back(laneJson(preset, slot, isInSequence, detail, stamp));
    }
    return lanes;
}

Json learnedJson(const LearnedController& learned, FormatStamp& stamp)
{
    const auto& setting = parameterOf(learned.parameter);
    stamp.require(setting.versionAdded);

    auto json = ObjectWriter(Detail::least, stamp).addFields(learnedFields(), learned).take();
    if (learned.controller == 0) // the number is required, so it is written even at its default
        json.add(learned.kind == MidiKind::nrpn ? "nrpn" : "controller", Json::number(0));
    json.add("setting", Json::string(setting.key));
    return json;
}

Json aimJson(const Aim& aim, FormatStamp& stamp)
{
    stamp.require(aimFields().front().rule.versionAdded);
    ObjectWriter out(Detail::readable, stamp);
    out.addFields(aimFields(), aim).addText("id", aim.knob);
    return out.take();
}

Json windowJson(const KeyedValues& window)
{
    Json object;
    for (const auto& [key, value] : window)
        object.add(key, Json::number(value));
    return object;
}

ObjectWriter pluginWriter(const PluginName& plugin, FormatStamp& stamp)
{
    ObjectWriter out(Detail::least, stamp);
    out.addText("format", plugin.format);
    out.addText("id", plugin.id);
    out.addText("name", plugin.name);
    return out;
}

Json presetJson(const Preset& preset, Detail detail, FormatStamp& stamp)
{
    const auto& structure = preset.patch.structure;

    ObjectWriter out(detail, stamp);
    out.add("format", Json::number(stamp.written));
    out.addText("name", preset.name);
    out.addText("author", preset.author);
    out.addText("description", preset.description);
    out.addUnlessEmpty("tags", listOf(preset.tags, Json::string));
    out.add("settings", settingsJson(preset.patch, detail, stamp));
    out.addUnlessEmpty("lanes", lanesJson(preset, detail, stamp));
    out.addUnlessEmpty("notes", notesJson(preset.patch.values, detail, stamp));
    out.addUnlessEmpty("look", ObjectWriter(detail, stamp).addFields(stageLookFields(), preset.look).take());
    out.addUnlessEmpty("voices", ObjectWriter(detail, stamp).addFields(voiceFields(), structure.voices).take());
    out.add("path", pathJson(structure.path, detail, stamp), structure.path == Path{});
    out.addUnlessEmpty("learned", listOf(preset.learned, learnedJson, stamp));
    out.addUnlessEmpty("plugin", pluginWriter(preset.mappedPlugin, stamp).take());
    addCaptures(out, preset, stamp);
    if (structure.keptLoop)
        out.add("keptLoop", keptLoopJson(*structure.keptLoop, stamp));
    addScenes(out, preset, stamp);
    return out.take();
}

Json projectJson(const Project& project, FormatStamp& stamp)
{
    const auto& settings = project.settings;

    ObjectWriter osc(Detail::least, stamp);
    osc.addFields(oscFields(), settings.osc).addText("host", settings.osc.receiver, OscSettings{}.receiver);

    auto hosted = pluginWriter(settings.hosted.plugin, stamp);
    hosted.addText("location", settings.hosted.location);
    hosted.addText("state", toBase64(settings.hosted.state));

    ObjectWriter device(Detail::least, stamp);
    device.addFields(deviceFields(), settings.device).addText("name", settings.device.name);
    if (!settings.device.name.empty())
        stamp.require(hardwareFormat);

    ObjectWriter out(Detail::least, stamp);
    out.addFields(projectFields(), settings).addUnlessEmpty("window", windowJson(settings.window));
    out.addUnlessEmpty("aims", listOf(settings.aims, aimJson, stamp));
    addSceneProjectKeys(out, settings, stamp);
    out.addUnlessEmpty("osc", osc.take());
    out.addUnlessEmpty("device", device.take());
    out.addUnlessEmpty("hosted", hosted.take());

    auto document = presetJson(project.preset, Detail::readable, stamp);
    document.add("project", out.take());
    return document;
}
} // namespace

Json toJson(const Preset& preset, Detail detail)
{
    return inLowestFormat([&](FormatStamp& stamp) { return presetJson(preset, detail, stamp); });
}

Json toJson(const Project& project)
{
    return inLowestFormat([&](FormatStamp& stamp) { return projectJson(project, stamp); });
}
} // namespace swarmline
