#include "Patch/Scenes.h"

#include <algorithm>

namespace swarmline
{
bool belongsToScene(const Parameter& row) noexcept
{
    constexpr std::array sharedGroups{Group::none, Group::voice, Group::effects, Group::captures, Group::scenes};
    return !row.isShared && std::ranges::count(sharedGroups, row.group) == 0;
}

SceneSet storedScenes(const Scenes& scenes) noexcept
{
    SceneSet stored;
    for (std::size_t scene = 0; scene < scenes.size(); ++scene)
        stored[scene] = scenes[scene] != nullptr;
    return stored;
}

std::optional<int> sceneStandingFor(int asked, SceneSet stored) noexcept
{
    std::optional<int> found;
    for (int scene = 0; scene < maxScenes; ++scene)
        if (stored[toSize(scene)] && (!found || scene <= asked))
            found = scene;
    return found;
}

std::optional<int> chosenScene(const Patch& patch) noexcept
{
    return sceneStandingFor(static_cast<int>(patch.values.get(ParameterId::scene)) - 1,
                            storedScenes(patch.structure.scenes));
}

void takeSceneValues(ParameterValues& values, const Scenes& scenes, int scene, const Overrides& overrides) noexcept
{
    const auto& own = scenes[toSize(scene)]->values;
    for (const auto& row : parameters())
        if (const auto id = *row.id;
            own.get(id) != values.get(id) && belongsToScene(row) && (overrides[toSize(id)] & onlyScene(scene)) == 0)
            values.set(id, own.get(id));
}

void takeSceneLanes(LaneSlots& lanes, const StoredScene& scene) noexcept
{
    for (std::size_t slot = 0; slot < lanes.size(); ++slot)
    {
        auto& lane = lanes[slot];
        if (!lane.used)
            continue;
        const double rest = lane.shaping.rest;
        lane.muted = scene.lanes[slot].muted;
        lane.source = scene.lanes[slot].source;
        lane.shaping = scene.lanes[slot].shaping;
        lane.shaping.rest = rest;
    }
}

Patch inScene(Patch patch, std::optional<int> scene, const Overrides& overrides)
{
    if (!scene)
        return patch;
    auto& structure = patch.structure;
    const auto& own = *structure.scenes[toSize(*scene)];
    takeSceneValues(patch.values, structure.scenes, *scene, overrides);
    takeSceneLanes(structure.lanes, own);
    structure.seed = own.seed;
    structure.path = own.path;
    structure.keptLoop = own.keptLoop;
    return patch;
}

Patch sceneAlone(Patch patch, std::optional<int> scene)
{
    patch = inScene(std::move(patch), scene);
    patch.structure.scenes = {};
    return patch;
}

StoredScene sceneOf(const Patch& patch, std::string name)
{
    const auto& structure = patch.structure;
    StoredScene scene{std::move(name), {}, structure.seed, {}, structure.path, structure.keptLoop};
    for (const auto& row : parameters())
        if (belongsToScene(row))
            scene.values.set(*row.id, patch.values.get(*row.id));

    for (std::size_t slot = 0; slot < structure.lanes.size(); ++slot)
    {
        if (const auto& lane = structure.lanes[slot]; lane.used)
        {
            scene.lanes[slot] = {lane.muted, lane.source, lane.shaping};
            scene.lanes[slot].shaping.rest = Shaping{}.rest;
        }
    }
    return scene;
}

ParameterValues withEveryPart(ParameterValues values, const Scenes& scenes, const Overrides& overrides) noexcept
{
    double parts = 0.0;
    for (int scene = 0; scene < maxScenes; ++scene)
    {
        const auto& own = scenes[toSize(scene)];
        const auto valueOf = [&](ParameterId id)
        { return ((overrides[toSize(id)] & onlyScene(scene)) != 0 ? values : own->values).get(id); };
        if (own != nullptr && valueOf(ParameterId::notesOn) != 0.0)
            parts = std::max(parts, valueOf(ParameterId::notesParts));
    }

    if (storedScenes(scenes).any())
        values.set(ParameterId::notesOn, parts > 0.0);
    if (parts > 0.0)
        values.set(ParameterId::notesParts, parts);
    return values;
}

double highestInScenes(const Patch& patch, ParameterId id) noexcept
{
    std::optional<double> highest;
    for (const auto& scene : patch.structure.scenes)
        if (scene != nullptr && belongsToScene(parameterOf(id)))
            highest = std::max(highest.value_or(scene->values.get(id)), scene->values.get(id));
    return highest.value_or(patch.values.get(id));
}

bool isAlwaysMuted(const Structure& structure, int slot) noexcept
{
    if (storedScenes(structure.scenes).none())
        return structure.lanes[toSize(slot)].muted;
    return std::ranges::all_of(structure.scenes, [slot](const auto& scene)
                               { return scene == nullptr || scene->lanes[toSize(slot)].muted; });
}
} // namespace swarmline
