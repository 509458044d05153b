#include "Preset/PresetWriter.h"

#include "Patch/LaneEditing.h"
#include "Preset/Encoding.h"
#include "Preset/Percent.h"
#include "Preset/PresetText.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr auto keysAlwaysShown = std::to_array<std::string_view>(
    {"name",   "author", "description", "tags",   "lanes", "slot", "colour", "source", "dimension",  "depth",
     "centre", "midi",   "channel",     "number", "beats", "beat", "x",      "y",      "controller", "bars"});

/** Builds one object, leaving out the keys that the reader would fill in just the same. */
class ObjectWriter
{
public:
    explicit ObjectWriter(Detail wanted) : detail(wanted) {}

    void add(std::string_view key, Json value, bool isDefault = false)
    {
        if (!isDefault || (detail == Detail::readable && std::ranges::count(keysAlwaysShown, key) != 0))
            json.add(key, std::move(value));
    }

    void addUnlessEmpty(std::string_view key, Json container)
    {
        const bool isEmpty = container.items.empty();
        add(key, std::move(container), isEmpty);
    }

    void addText(std::string_view key, std::string_view text, std::string_view byDefault = {})
    {
        add(key, Json::string(text), text == byDefault);
    }

    template <typename Owner>
    ObjectWriter& addFields(Fields<Owner> fields, const Owner& owner, int slot = 0)
    {
        for (const auto& field : fields)
        {
            const double value = field.get(owner);
            add(field.rule.key, toJson(field.rule, value, field.scale), value == field.defaultsFor(owner, slot).format);
        }
        return *this;
    }

    Json take() { return std::move(json); }

private:
    Detail detail;
    Json json;
};

template <typename Range, typename Convert>
Json listOf(const Range& range, Convert convert)
{
    auto list = Json::array();
    for (const auto& item : range)
        list.items.push_back(convert(item));
    return list;
}

std::string colourText(std::uint32_t colour)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += digits[(colour >> shift) & 0xFU];
    return text;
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

Json settingsJson(const Patch& patch, Detail detail)
{
    Json settings;
    settings.add("seed", Json::string(toString(patch.structure.seed)));
    for (const auto& row : parameters())
    {
        const double value = patch.values.get(*row.id);

        // A host can move the depth and centre of an empty slot, and expects them back.
        const bool isInItsLane = row.lane >= 0 && patch.structure.lanes[toSize(row.lane)].used;
        const bool isShown = row.lane < 0 && detail == Detail::readable;
        if (!isInItsLane && (isShown || value != row.defaults.format))
            settings.add(row.key, toJson(row, value));
    }
    return settings;
}

Json targetJson(const HostedTarget& target)
{
    ObjectWriter out(Detail::least);
    out.addText("id", target.parameterId);
    out.addText("name", target.parameterName);
    return out.addFields(targetFields(), target).take();
}

Json laneJson(const Preset& preset, int slot, bool slotIsImplied, Detail detail)
{
    const auto& details = preset.lanes[toSize(slot)];
    const auto& lane = preset.patch.structure.lanes[toSize(slot)];

    ObjectWriter out(detail);
    out.add("slot", Json::number(slot + 1), slotIsImplied);
    out.addText("name", details.name, defaultLaneName(slot));
    out.addText("colour", colourText(details.colour), colourText(defaultLaneColour(slot)));
    out.addFields(sourceFields(), lane.source, slot);
    for (const auto& rule : laneControls(slot))
    {
        const double value = preset.patch.values.get(*rule.id);
        out.add(rule.key, toJson(rule, value), value == rule.defaults.format);
    }
    out.addFields(laneFields(), lane, slot);
    out.addUnlessEmpty("targets", listOf(details.targets, targetJson));
    return out.take();
}

Json lanesJson(const Preset& preset, Detail detail)
{
    auto lanes = Json::array();
    bool isInSequence = true;
    for (const int slot : usedSlots(preset))
    {
        isInSequence = isInSequence && slot == std::ssize(lanes.items);
        lanes.items.push_back(laneJson(preset, slot, isInSequence, detail));
    }
    return lanes;
}

Json pathJson(const Path& path, Detail detail)
{
    const auto keyframeJson = [&](const Keyframe& keyframe)
    { return ObjectWriter(detail).addFields(keyframeFields(), keyframe).take(); };

    ObjectWriter out(detail);
    out.addFields(pathFields(), path);
    out.addUnlessEmpty("keyframes", listOf(std::span(path.keyframes).first(toSize(path.count)), keyframeJson));
    return out.take();
}

Json learnedJson(const LearnedController& learned)
{
    ObjectWriter out(Detail::readable);
    out.addFields(learnedFields(), learned).addText("setting", parameterOf(learned.parameter).key);
    return out.take();
}

Json trackJson(const Recording::Track& track)
{
    std::vector<std::uint8_t> bytes;
    for (const auto frame : track.frames)
    {
        bytes.push_back(static_cast<std::uint8_t>(frame % 256));
        bytes.push_back(static_cast<std::uint8_t>(frame / 256));
    }

    ObjectWriter out(Detail::readable);
    out.addFields(sourceFields(), track.source).addFields(trackFields(), track).addText("frames", toBase64(bytes));
    return out.take();
}

Json keptLoopJson(const Recording& loop)
{
    ObjectWriter out(Detail::readable);
    out.addFields(keptLoopFields(), loop).add("tracks", listOf(loop.tracks, trackJson));
    return out.take();
}

Json windowJson(const KeyedValues& window)
{
    Json object;
    for (const auto& [key, value] : window)
        object.add(key, Json::number(value));

    return object;
}

ObjectWriter pluginWriter(const PluginName& plugin)
{
    ObjectWriter out(Detail::least);
    out.addText("format", plugin.format);
    out.addText("id", plugin.id);
    out.addText("name", plugin.name);
    return out;
}
} // namespace

Json toJson(const Parameter& rule, double value, Scale scale)
{
    // A value that no reader would take must not cost the user the rest of the file.
    if (!std::isfinite(value))
        value = 0.0;

    switch (rule.range.kind)
    {
        case ParameterKind::toggle: return Json::boolean(value != 0.0);
        case ParameterKind::choice: return Json::string(rule.format(value));
        case ParameterKind::real:
        case ParameterKind::integer: break;
    }
    return scale == Scale::percent ? Json{Json::Kind::number, shareToPercent(value)} : Json::number(value);
}

Json toJson(const Preset& preset, Detail detail)
{
    const auto& structure = preset.patch.structure;

    ObjectWriter out(detail);
    out.add("format", Json::number(presetFormat));
    out.addText("name", preset.name);
    out.addText("author", preset.author);
    out.addText("description", preset.description);
    out.addUnlessEmpty("tags", listOf(preset.tags, Json::string));
    out.add("settings", settingsJson(preset.patch, detail));
    out.addUnlessEmpty("lanes", lanesJson(preset, detail));
    out.addUnlessEmpty("voices", ObjectWriter(detail).addFields(voiceFields(), structure.voices).take());
    out.add("path", pathJson(structure.path, detail), structure.path == Path{});
    out.addUnlessEmpty("learned", listOf(preset.learned, learnedJson));
    out.addUnlessEmpty("plugin", pluginWriter(preset.mappedPlugin).take());
    if (structure.keptLoop)
        out.add("keptLoop", keptLoopJson(*structure.keptLoop));
    return out.take();
}

Json toJson(const Project& project)
{
    const auto& settings = project.settings;

    ObjectWriter osc(Detail::least);
    osc.addFields(oscFields(), settings.osc).addText("host", settings.osc.receiver, OscSettings{}.receiver);

    auto hosted = pluginWriter(settings.hosted.plugin);
    hosted.addText("location", settings.hosted.location);
    hosted.addText("state", toBase64(settings.hosted.state));

    ObjectWriter out(Detail::least);
    out.addFields(projectFields(), settings).addUnlessEmpty("window", windowJson(settings.window));
    out.addUnlessEmpty("osc", osc.take());
    out.addUnlessEmpty("hosted", hosted.take());

    auto document = toJson(project.preset, Detail::readable);
    document.add("project", out.take());
    return document;
}
} // namespace swarmline
