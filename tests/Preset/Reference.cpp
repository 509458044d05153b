#include "Reference.h"

#include "Core/Text.h"
#include "Patch/Fields.h"
#include "Patch/LaneEditing.h"
#include "Patch/SceneFields.h"
#include "Patch/Scenes.h"
#include "Patch/Wording.h"
#include "Preset/PresetText.h"
#include "Preset/PresetWriter.h"

namespace swarmline::test
{
namespace
{
struct Key
{
    Parameter rule;
    Json byDefault;
    bool goesBySlot = false; ///< Each lane has a default of its own; this is the first's.

    /** One of those that an object has must be given. */
    bool isRequired() const { return rule.key == "controller" || rule.key == "nrpn"; }
};

using Keys = std::vector<Key>;

Key keyOf(const Parameter& rule)
{
    return {rule, toJson(rule, rule.defaults.format)};
}

template <typename Owner>
Keys keysOf(Fields<Owner> fields, Keys keys = {}, const Owner& owner = {}, int slots = 1)
{
    for (const auto& field : fields)
    {
        const double first = field.defaultsFor(owner, 0).format;
        keys.push_back(
            {field.rule, toJson(field.rule, first, field.scale), first != field.defaultsFor(owner, slots - 1).format});
    }

    return keys;
}

Keys settingKeys(std::optional<Group> group = {})
{
    Keys keys;
    for (const auto& row : parameters())
        if (!group || row.group == group)
            keys.push_back(keyOf(row));
    return keys;
}

Keys noteKeys()
{
    Keys keys;
    std::ranges::transform(noteRows(), std::back_inserter(keys), keyOf);
    return keys;
}

Keys targetKeys()
{
    auto keys = keysOf(targetFields());
    keys.push_back(keyOf(fields::targetDepth.rule));
    return keys;
}

Keys moreMidiKeys()
{
    return keysOf(moreMidiFields(), {}, MidiTarget{MidiKind::cc});
}

Keys laneKeys(Fields<LaneSettings> rows = laneFields())
{
    auto keys = keysOf(sourceFields(), {{slotRule(), Json::number(1), true}}, {}, maxLanes);
    for (const auto& control : laneControls(0))
        keys.push_back(keyOf(control));
    return keysOf(rows, keys, defaultLane(0), maxLanes);
}

Keys sceneKeys()
{
    return {{sceneSlotRule(), Json::number(1), true}, keyOf(keptLoopOfRule())};
}

/** What a scene leaves out is the preset's, so these have no default of their own. */
Keys inScene(Keys keys)
{
    std::erase_if(keys, [](const Key& key) { return key.rule.id && !belongsToScene(key.rule); });
    for (auto& key : keys)
        key.goesBySlot = true;
    return keys;
}

std::vector<std::pair<std::string, Keys>> nestedKeys()
{
    return {{"lanes[]", laneKeys()},
            {"lanes[].moreMidi[]", moreMidiKeys()},
            {"lanes[].targets[]", targetKeys()},
            {"look", keysOf(stageLookFields())},
            {"voices", keysOf(voiceFields())},
            {"path", keysOf(pathFields())},
            {"path.keyframes[]", keysOf(keyframeFields())},
            {"learned[]", keysOf(learnedFields())},
            {"keptLoop", keysOf(keptLoopFields())},
            {"keptLoop.tracks[]", keysOf(trackFields(), keysOf(sourceFields()))},
            {"scenes[]", sceneKeys()},
            {"project", keysOf(projectFields())},
            {"project.actions[]", keysOf(actionFields())},
            {"project.sceneKeys", keysOf(sceneKeyFields())},
            {"project.aims[]", keysOf(aimFields())},
            {"project.osc", keysOf(oscFields())},
            {"project.device", keysOf(deviceFields())}};
}

std::string joined(std::span<const std::string_view> words)
{
    std::string text;
    for (const auto word : words)
        text.append(text.empty() ? "" : ", ").append(word);
    return text;
}

std::string allowed(const Parameter& rule)
{
    if (rule.range.kind == ParameterKind::toggle)
        return "true or false";
    if (rule.range.kind == ParameterKind::choice)
        return joined(rule.range.choices);
    return std::string(trim(formatNumber(rule.range.minimum) + " to " + formatNumber(rule.range.maximum) + " " +
                            std::string(rule.unit)));
}

std::string meaning(const Parameter& rule)
{
    std::string text(rule.help);
    if (rule.behaviours != everyBehaviour)
    {
        std::vector<std::string_view> users;
        for (int kind = 0; kind < behaviourCount; ++kind)
            if (rule.usedBy(static_cast<BehaviourKind>(kind)))
                users.push_back(parameterOf(ParameterId::behaviour).range.choices[toSize(kind)]);
        text += " In " + joined(users) + ".";
    }
    if (const Wording wording(rule); !rule.id && wording.label() != rule.name)
        text.append(" The window calls it ").append(wording.label()).append(".");
    if (!rule.classicFlag.empty())
        text.append(" Classic flag: `-").append(rule.classicFlag).append("`.");
    return text;
}

std::string inTheWindow(const Parameter& rule)
{
    const Wording wording(rule);
    std::string label(wording.label());
    if (wording.isShareOfTravel())
        return label + ", as % of the knob";
    if (wording.unit() == rule.unit || wording.unit().empty())
        return label;
    return label + ", " + wording.number(rule.range.minimum) + " to " + wording.text(rule.range.maximum);
}

std::string table(const Keys& keys, bool hasNames)
{
    std::string text =
        hasNames ? "| Id | In the window | In the DAW | Range | Default | Meaning |\n|---|---|---|---|---|---|\n"
                 : "| Key | Range | Default | Meaning |\n|---|---|---|---|\n";
    for (const auto& key : keys)
    {
        const auto& rule = key.rule;
        const auto byDefault = key.goesBySlot ? "by slot" : key.byDefault.text;
        text.append("| `").append(rule.key).append("` | ");
        if (hasNames)
            text.append(inTheWindow(rule)).append(" | ").append(rule.name).append(" | ");
        text += allowed(rule) + " | " + (key.isRequired() ? "required" : byDefault) + " | " + meaning(rule) + " |\n";
    }
    return text;
}

Json typed(std::string_view type)
{
    return Json().add("type", Json::string(type));
}

Json choices(const ParameterRange& range)
{
    auto list = Json::array();
    for (const auto name : range.choices)
        list.items.push_back(Json::string(name));
    for (const auto name : range.aliases)
        if (std::ranges::count(range.choices, name) == 0)
            list.items.push_back(Json::string(name));
    return Json().add("enum", list);
}

Json schemaOf(const Key& key)
{
    const auto& range = key.rule.range;
    auto schema = range.kind == ParameterKind::choice ? choices(range) : typed("boolean");
    if (range.kind == ParameterKind::real || range.kind == ParameterKind::integer)
    {
        schema = typed(range.kind == ParameterKind::real ? "number" : "integer");
        schema.add("minimum", Json::number(range.minimum)).add("maximum", Json::number(range.maximum));
    }
    if (!key.goesBySlot && !key.isRequired())
        schema.add("default", key.byDefault);
    const auto unit = key.rule.unit.empty() ? "" : " Unit: " + std::string(key.rule.unit) + ".";
    return schema.add("description", Json::string(std::string(key.rule.help) + unit));
}

Json objectOf(const Keys& keys, const std::vector<std::pair<std::string_view, Json>>& others = {})
{
    Json properties;
    for (const auto& [name, schema] : others)
        properties.add(name, schema);
    auto required = Json::array();
    for (const auto& key : keys)
    {
        properties.add(key.rule.key, schemaOf(key));
        if (key.isRequired())
            required.items.push_back(Json().add("required", {Json::Kind::array, {}, {Json::string(key.rule.key)}}));
    }
    auto object = typed("object").add("additionalProperties", Json::boolean(false)).add("properties", properties);
    return required.items.empty() ? object : object.add("anyOf", required);
}

Json arrayOf(const Json& item, std::optional<int> most = {})
{
    auto list = typed("array").add("items", item);
    return most ? list.add("maxItems", Json::number(*most)) : list;
}

Json matching(std::string_view pattern)
{
    return typed("string").add("pattern", Json::string(pattern));
}

std::string frozenLine(const std::string& place, const Key& key)
{
    constexpr std::array kinds{"real", "integer", "toggle", "choice"};
    constexpr std::array tapers{"linear", "logarithmic", "bipolar"};

    // A choice that came later than its row has a line of its own, so that the row's line stays as it was released.
    auto range = key.rule.range;
    range.choices = range.choices.first(range.choices.size() - range.laterChoices.size());
    range.maximum -= static_cast<double>(range.laterChoices.size());
    std::string later;
    for (auto choice = range.choices.size(); const int format : range.laterChoices)
        later += place + "." + std::string(key.rule.key) + " adds since " + std::to_string(format) + " " +
                 std::string(key.rule.range.choices[choice++]) + "\n";

    const auto line = place + "." + std::string(key.rule.key) + " " + kinds[static_cast<std::size_t>(range.kind)] +
                      " " + formatNumber(range.minimum) + " to " + formatNumber(range.maximum) + " " +
                      tapers[static_cast<std::size_t>(range.taper)] + " knee " + formatNumber(range.knee) + " since " +
                      std::to_string(key.rule.versionAdded) + " default " + key.byDefault.text + " " +
                      joined(range.choices);
    return std::string(trim(line)) + "\n" + later;
}
} // namespace

std::string settingsReference()
{
    std::string text = R"(# Settings

<!-- Generated by `cmake --build build --target update_reference`. Edit ParameterRows.inc or Fields.cpp instead. -->

A setting's id is its key under `settings` in a [preset](preset-format.md), its name for `--set` on the
[command line](command-line.md), and its host parameter's id. The default is what a preset without that key means; a
new instance starts from the `Default` preset.

Ranges and defaults are in the unit of presets, the command and the DAW. Where the window has another name or unit, the
control's tooltip gives the DAW's, and a value can be typed in either unit: `40` or `29 units/s`.

A preset keeps the settings of Notes under `notes` instead, without the first word of their ids: `notesRoot` is
`"notes": { "root": "D" }`.

`seed` is three hexadecimal words, `"1 2 3"` by default. It is saved, but it is not a host parameter. The window shows
it as one number, with the first word lowest, and takes either form. Each lane's depth and
centre are the host parameters `lane1Depth` and `lane1Centre` up to `lane32Depth` and `lane32Centre`.
)";
    const std::vector<std::pair<Group, std::string>> groups{{Group::character, "Character"},
                                                            {Group::swarm, "Swarm"},
                                                            {Group::wasp, "Wasp"},
                                                            {Group::behaviour, "Behaviours"},
                                                            {Group::steering, "Steering"},
                                                            {Group::clock, "Clock"},
                                                            {Group::line, "Line"},
                                                            {Group::output, "Output"},
                                                            {Group::notes, "Notes"},
                                                            {Group::chord, "Auto-play"},
                                                            {Group::voice, "Voice"},
                                                            {Group::effects, "Effects"},
                                                            {Group::captures, "Captured sounds"},
                                                            {Group::scenes, "Scenes"}};
    for (const auto& [group, title] : groups)
        text += "\n## " + title + "\n\n" + table(settingKeys(group), true);

    text += "\n## Other keys of a preset\n\nThe [format](preset-format.md) gives the keys that hold text or lists.\n";
    for (const auto& [place, keys] : nestedKeys())
        text += "\n### `" + place + "`\n\n" + table(keys, false);
    return text;
}

std::string presetSchema()
{
    const auto text = typed("string");
    const auto target = objectOf(targetKeys(), {{"id", text}, {"name", text}});
    const auto moreMidi = objectOf(moreMidiKeys(), {{"device", text}, {"control", text}});
    const auto lane = objectOf(laneKeys(), {{"name", text},
                                            {"colour", matching("^#[0-9a-fA-F]{6}$")},
                                            {"device", text},
                                            {"control", text},
                                            {"moreMidi", arrayOf(moreMidi, maxMidiTargets - 1)},
                                            {"targets", arrayOf(target, maxTargets)}});
    const auto place = typed("number").add("minimum", Json::number(0)).add("maximum", Json::number(100));
    const auto knobs =
        typed("object").add("additionalProperties", place).add("maxProperties", Json::number(Captures::maxKnobs));
    const auto sound = objectOf({}, {{"name", text}, {"builtIn", typed("boolean")}, {"knobs", knobs}});
    const auto keyframes = arrayOf(objectOf(keysOf(keyframeFields())), Path::maxKeyframes);
    const auto track =
        objectOf(keysOf(trackFields(), keysOf(sourceFields())), {{"frames", matching("^[A-Za-z0-9+/]+={0,2}$")}});

    const auto seed = matching("^[0-9a-fA-F]{1,4}( [0-9a-fA-F]{1,4}){2}$");
    const auto path = objectOf(keysOf(pathFields()), {{"keyframes", keyframes}});
    const auto keptLoop = objectOf(keysOf(keptLoopFields()), {{"tracks", arrayOf(track, Recording::maxTracks)}});
    const auto scene =
        objectOf(sceneKeys(), {{"name", text},
                               {"settings", objectOf(inScene(settingKeys()), {{"seed", seed}})},
                               {"lanes", arrayOf(objectOf(inScene(laneKeys(sceneLaneFields()))), maxLanes)},
                               {"notes", objectOf(inScene(noteKeys()))},
                               {"path", path},
                               {"keptLoop", keptLoop}});

    auto schema = objectOf(
        {}, {{"format", typed("integer").add("minimum", Json::number(1)).add("maximum", Json::number(presetFormat))},
             {"name", text},
             {"author", text},
             {"description", text},
             {"tags", arrayOf(text)},
             {"settings", objectOf(settingKeys(), {{"seed", seed}})},
             {"lanes", arrayOf(lane, maxLanes)},
             {"notes", objectOf(noteKeys())},
             {"look", objectOf(keysOf(stageLookFields()))},
             {"voices", objectOf(keysOf(voiceFields()))},
             {"path", path},
             {"learned", arrayOf(objectOf(keysOf(learnedFields()), {{"setting", text}}), maxLearned)},
             {"plugin", objectOf({}, {{"format", text}, {"id", text}, {"name", text}})},
             {"sounds", arrayOf(sound, maxCaptures)},
             {"leftOut", arrayOf(text)},
             {"keptLoop", keptLoop},
             {"scenes", arrayOf(scene, maxScenes)}});

    Json document;
    document.add("$schema", Json::string("http://json-schema.org/draft-07/schema#"));
    document.add("title", Json::string("Swarmline preset"));
    document.add("required", {Json::Kind::array, {}, {Json::string("format")}});
    document.items.insert(document.items.end(), schema.items.begin(), schema.items.end());
    return printJson(document);
}

std::string frozenRanges()
{
    std::string text;
    for (const auto& key : settingKeys())
        text += frozenLine("settings", key);
    for (const auto& [place, keys] : nestedKeys())
        for (const auto& key : keys)
            text += frozenLine(place, key);
    return text;
}
} // namespace swarmline::test
