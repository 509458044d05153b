#include "Preset/SceneJson.h"

#include "Patch/SceneFields.h"
#include "Patch/Scenes.h"
#include "Preset/FlightJson.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int scenesFormat = 2;

// The choices of "keptLoopOf".
constexpr int loopOfPreset = 0;
constexpr int noLoop = 1;
constexpr int loopOfFirstScene = 2;

const std::string sharedByAll = "all scenes share it, so it is ignored here; it belongs to the preset";

void readRows(ObjectReader& reader, std::span<const Parameter> rows, ParameterValues& values)
{
    for (const auto& row : rows)
    {
        if (const auto value = reader.number(row); value && belongsToScene(row))
            values.set(*row.id, *value);
        else if (value && *value != values.get(*row.id))
            reader.warn(row.key, sharedByAll);
    }
}

/** Without a slot, the nth is for the nth lane of the preset. */
void readLanes(ObjectReader& scene, const std::vector<int>& order, Patch& patch)
{
    std::size_t place = 0;
    std::bitset<maxLanes> given;
    const auto readLane = [&](ObjectReader& reader)
    {
        const auto number = reader.number(slotRule());
        if (!number && place >= order.size())
            reader.refuse("slot", "it is missing, and the preset has only " + std::to_string(order.size()) + " lanes");
        const int slot = number ? static_cast<int>(*number) - 1 : order[place];
        ++place;

        auto& lane = patch.structure.lanes[toSize(slot)];
        if (!lane.used || given[toSize(slot)])
            reader.refuse("slot", (lane.used ? "an earlier lane has slot " : "the preset has no lane in slot ") +
                                      std::to_string(slot + 1));
        given.set(toSize(slot));

        reader.readGiven(sourceFields(), lane.source);
        reader.readGiven(sceneLaneFields(), lane);
        readRows(reader, laneControls(slot), patch.values);
        if (lane.shaping.steps == 1)
        {
            reader.warn("steps", "1 is not 0 or from 2 to 128, so 0 is used");
            lane.shaping.steps = 0;
        }
        for (const auto& field : laneFields())
            if (const auto key = field.rule.key;
                std::ranges::none_of(sceneLaneFields(), [&](const auto& own) { return own.rule.key == key; }) &&
                reader.find(key) != nullptr)
                reader.warn(key, sharedByAll);
    };
    scene.list("lanes", readLane, maxLanes);
}

void readLoop(ObjectReader& scene, const Scenes& earlier, std::shared_ptr<const Recording>& loop)
{
    const auto& rule = keptLoopOfRule();
    const auto owner = static_cast<int>(scene.number(rule).value_or(loopOfPreset));
    if (owner != loopOfPreset && scene.find("keptLoop") != nullptr)
        scene.refuse(rule.key, "the scene has a \"keptLoop\" too; keep one of the two");

    if (owner == noLoop)
        loop = nullptr;
    else if (owner != loopOfPreset)
    {
        const auto& other = earlier[toSize(owner - loopOfFirstScene)];
        if (other == nullptr)
            scene.refuse(rule.key, "no earlier scene has that number");
        loop = other->keptLoop;
    }
    scene.object("keptLoop", [&](ObjectReader& reader) { loop = readKeptLoop(reader); });
}

StoredScene readScene(ObjectReader& scene, const Preset& preset)
{
    auto patch = preset.patch;
    scene.object("settings",
                 [&](ObjectReader& settings)
                 {
                     readSeed(settings, patch.structure.seed);
                     readRows(settings, parameters(), patch.values);
                 });
    readLanes(scene, preset.laneOrder, patch);
    scene.object("notes", [&](ObjectReader& notes) { readRows(notes, noteRows(), patch.values); });
    scene.object("path", [&](ObjectReader& path) { patch.structure.path = readPath(path); });
    readLoop(scene, preset.patch.structure.scenes, patch.structure.keptLoop);
    return sceneOf(patch, scene.text("name").value_or(""));
}

/** Writes what differs between the preset and one of its scenes. */
class SceneWriter
{
public:
    SceneWriter(const Patch& presetPatch, int sceneNumber, FormatStamp& documentStamp)
        : preset(presetPatch), own(inScene(preset, sceneNumber)), scene(sceneNumber), stamp(documentStamp)
    {
    }

    Json write(bool followsEarlier) const
    {
        ObjectWriter out(Detail::least, stamp);
        out.add("slot", Json::number(scene + 1), followsEarlier);
        out.addText("name", preset.structure.scenes[toSize(scene)]->name);
        out.add("settings", settings());
        out.addUnlessEmpty("lanes", lanes());
        out.addUnlessEmpty("notes", rows({}, noteRows()));
        out.add("path", pathJson(own.structure.path, Detail::least, stamp),
                own.structure.path == preset.structure.path);
        addLoop(out);
        return out.take();
    }

private:
    Json rows(Json object, std::span<const Parameter> candidates) const
    {
        for (const auto& row : candidates)
            if (const double value = own.values.get(*row.id); value != preset.values.get(*row.id))
                object.add(row.key, toJson(row, value));
        return object;
    }

    template <typename Owner>
    static void addFields(Json& object, Fields<Owner> fields, const Owner& inScene, const Owner& inPreset)
    {
        for (const auto& field : fields)
            if (field.get(inScene) != field.get(inPreset))
                object.add(field.rule.key, toJson(field.rule, field.get(inScene), field.scale));
    }

    Json settings() const
    {
        Json object;
        if (own.structure.seed != preset.structure.seed)
            object.add("seed", Json::string(toString(own.structure.seed)));

        std::vector<Parameter> placed;
        std::ranges::copy_if(parameters(), std::back_inserter(placed),
                             [this](const Parameter& row) { return isUnderSettings(row, preset.structure.lanes); });
        return rows(std::move(object), placed);
    }

    Json lanes() const
    {
        auto list = Json::array();
        for (int slot = 0; slot < maxLanes; ++slot)
        {
            const auto& lane = own.structure.lanes[toSize(slot)];
            const auto& presetLane = preset.structure.lanes[toSize(slot)];
            Json object;
            object.add("slot", Json::number(slot + 1));
            addFields(object, sourceFields(), lane.source, presetLane.source);
            object = rows(std::move(object), laneControls(slot));
            addFields(object, sceneLaneFields(), lane, presetLane);
            if (lane.used && object.items.size() > 1)
                list.items.push_back(std::move(object));
        }
        return list;
    }

    /** A loop that several scenes keep is written once. */
    void addLoop(ObjectWriter& out) const
    {
        const auto& loop = own.structure.keptLoop;
        const auto isTheSame = [&](const auto& other) { return loop == other || (loop && other && *loop == *other); };
        const auto earlier = std::span(preset.structure.scenes).first(toSize(scene));
        const auto sharer =
            std::ranges::find_if(earlier, [&](const auto& other) { return other && isTheSame(other->keptLoop); });

        const auto& rule = keptLoopOfRule();
        if (isTheSame(preset.structure.keptLoop))
            return;
        if (loop == nullptr)
            out.add(rule.key, toJson(rule, noLoop));
        else if (sharer != earlier.end())
            out.add(rule.key, toJson(rule, static_cast<double>(loopOfFirstScene + (sharer - earlier.begin()))));
        else
            out.add("keptLoop", keptLoopJson(*loop, stamp));
    }

    const Patch& preset;
    Patch own;
    int scene;
    FormatStamp& stamp;
};
} // namespace

void readScenes(ObjectReader& root, Preset& preset)
{
    int next = 0;
    const auto readInItsSlot = [&](ObjectReader& scene)
    {
        const auto number = scene.number(sceneSlotRule());
        const int slot = number ? static_cast<int>(*number) - 1 : next;
        if (slot >= maxScenes)
            scene.refuse("slot", "it is missing, and the scene before this one is the last");
        auto& stored = preset.patch.structure.scenes[toSize(slot)];
        if (stored != nullptr)
            scene.refuse("slot", "an earlier scene has slot " + std::to_string(slot + 1) + " too");
        stored = std::make_shared<const StoredScene>(readScene(scene, preset));
        next = slot + 1;
    };
    root.list("scenes", readInItsSlot, maxScenes);
}

void addScenes(ObjectWriter& out, const Preset& preset, FormatStamp& stamp)
{
    const auto& scenes = preset.patch.structure.scenes;
    auto list = Json::array();
    for (int scene = 0; scene < maxScenes; ++scene)
    {
        if (scenes[toSize(scene)] == nullptr)
            continue;
        stamp.require(scenesFormat);
        list.items.push_back(
            SceneWriter(preset.patch, scene, stamp).write(scene == 0 || scenes[toSize(scene - 1)] != nullptr));
    }
    out.addUnlessEmpty("scenes", std::move(list));
}

void readSceneProjectKeys(ObjectReader& project, ProjectSettings& settings)
{
    project.list(
        "actions", [&](ObjectReader& action) { action.read(actionFields(), settings.actions.emplace_back()); },
        maxLearnedActions);
    project.object("sceneKeys", [&](ObjectReader& keys) { keys.read(sceneKeyFields(), settings.sceneKeys); });
    for (const auto& key : project.texts("automated", R"(settings, as in ["speed"])"))
    {
        if (const auto id = findParameter(key))
            settings.automated.insert(*id);
        else
            project.warn("automated", inQuotes(key) + " is not a setting, so it is left out");
    }
}

void addSceneProjectKeys(ObjectWriter& out, const ProjectSettings& settings, FormatStamp& stamp)
{
    if (!settings.actions.empty() || !settings.automated.empty())
        stamp.require(scenesFormat);

    const auto actionJson = [&](const LearnedAction& action)
    { return ObjectWriter(Detail::least, stamp).addFields(actionFields(), action).take(); };
    out.addUnlessEmpty("actions", listOf(settings.actions, actionJson));
    out.addUnlessEmpty("sceneKeys",
                       ObjectWriter(Detail::least, stamp).addFields(sceneKeyFields(), settings.sceneKeys).take());
    out.addUnlessEmpty("automated",
                       listOf(settings.automated, [](ParameterId id) { return Json::string(parameterOf(id).key); }));
}
} // namespace swarmline
