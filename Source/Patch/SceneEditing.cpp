#include "Patch/SceneEditing.h"

#include "Lanes/Sources.h"

#include <algorithm>
#include <bit>

namespace swarmline
{
namespace
{
/** Scenes are shared between copies of a patch, so a change makes a new one. */
void changeScene(std::shared_ptr<const StoredScene>& scene, const std::function<void(StoredScene&)>& change)
{
    if (scene == nullptr)
        return;
    auto changed = *scene;
    change(changed);
    if (changed != *scene)
        scene = std::make_shared<const StoredScene>(std::move(changed));
}

/** With half the frames, still evenly spaced. A pulse keeps its height. */
Recording thinned(Recording loop)
{
    for (auto& track : loop.tracks)
    {
        const auto all = track.frames;
        track.frames.resize((all.size() + 1) / 2);
        const auto startOf = [&](std::size_t frame) { return all.data() + frame * all.size() / track.frames.size(); };
        for (std::size_t frame = 0; frame < track.frames.size(); ++frame)
            track.frames[frame] =
                isPulse(track.source.kind) ? *std::max_element(startOf(frame), startOf(frame + 1)) : *startOf(frame);
    }
    return loop;
}

void fitLoops(Structure& structure)
{
    for (;;)
    {
        std::vector<std::shared_ptr<const Recording>> loops;
        std::ptrdiff_t frames = 0;
        for (const auto& scene : structure.scenes)
            if (scene != nullptr && scene->keptLoop != nullptr && std::ranges::count(loops, scene->keptLoop) == 0)
                frames += loops.emplace_back(scene->keptLoop)->frameCount();
        if (frames <= maxFramesInScenes)
            return;

        const auto largest = std::ranges::max(loops, {}, &Recording::frameCount);
        const auto smaller = std::make_shared<const Recording>(thinned(*largest));
        const auto replace = [&](auto& owner)
        { owner.keptLoop = owner.keptLoop == largest ? smaller : owner.keptLoop; };
        replace(structure);
        for (auto& scene : structure.scenes)
            changeScene(scene, replace);
    }
}
} // namespace

std::string sceneName(const Scenes& scenes, int scene)
{
    const auto& stored = scenes[toSize(scene)];
    return stored != nullptr && !stored->name.empty() ? stored->name : "Scene " + std::to_string(scene + 1);
}

std::optional<int> freeSceneAfter(const Scenes& scenes, int scene) noexcept
{
    for (int step = 1; step < maxScenes; ++step)
        if (const int next = (scene + step) % maxScenes; scenes[toSize(next)] == nullptr)
            return next;
    return std::nullopt;
}

void storeScene(Patch& patch, int scene)
{
    auto& scenes = patch.structure.scenes;
    const bool isFirst = storedScenes(scenes).none();
    auto& stored = scenes[toSize(scene)];
    stored = std::make_shared<const StoredScene>(sceneOf(patch, stored != nullptr ? stored->name : std::string()));
    if (isFirst)
        scenes.front() = stored;
    if (scene > 0 && scenes[static_cast<std::size_t>(patch.values.get(ParameterId::morphTo)) - 1] == nullptr)
        patch.values.set(ParameterId::morphTo, scene + 1);
}

void copyScene(Patch& patch, int from, int to)
{
    auto& scenes = patch.structure.scenes;
    const auto name = scenes[toSize(to)] != nullptr ? scenes[toSize(to)]->name : std::string();
    scenes[toSize(to)] = scenes[toSize(from)];
    nameScene(patch, to, name);
}

void nameScene(Patch& patch, int scene, std::string name)
{
    changeScene(patch.structure.scenes[toSize(scene)], [&](StoredScene& named) { named.name = std::move(name); });
}

void clearScene(Patch& patch, int scene)
{
    patch.structure.scenes[toSize(scene)] = nullptr;
}

void editScene(Patch& patch, int scene, const std::function<void(Patch&)>& change)
{
    auto own = inScene(patch, scene);
    change(own);
    changeScene(patch.structure.scenes[toSize(scene)],
                [&](StoredScene& stored) { stored = sceneOf(own, stored.name); });
}

void editEveryScene(Patch& patch, const std::function<void(Patch&)>& change)
{
    for (int scene = 0; scene < maxScenes; ++scene)
        if (patch.structure.scenes[toSize(scene)] != nullptr)
            editScene(patch, scene, change);
    change(patch);
}

Preset remakeWithScenes(const Preset& preset, const std::function<Preset(const Preset&)>& remake)
{
    auto result = remake(preset);
    auto standing = preset;
    for (int scene = 0; scene < maxScenes; ++scene)
    {
        auto& stored = result.patch.structure.scenes[toSize(scene)] = preset.patch.structure.scenes[toSize(scene)];
        if (stored == nullptr)
            continue;
        standing.patch = inScene(preset.patch, scene);
        stored = std::make_shared<const StoredScene>(sceneOf(remake(standing).patch, stored->name));
    }
    return result;
}

void noteEditInScenes(Patch& edited, const Patch& original, int playing)
{
    const auto before = sceneOf(original, {});
    const auto after = sceneOf(edited, {});
    auto& scenes = edited.structure.scenes;

    // Only what has changed: a value that the host is moving is heard in the scene, but is not the scene's.
    const auto takeEdit = [&](StoredScene& scene)
    {
        auto values = scene.values;
        for (const auto id : parameterIds())
            if (after.values.get(id) != before.values.get(id))
                values.set(id, after.values.get(id));
        scene = {scene.name, values, after.seed, after.lanes, after.path, after.keptLoop};
    };
    if (scenes[toSize(playing)] == original.structure.scenes[toSize(playing)])
        changeScene(scenes[toSize(playing)], takeEdit);

    const auto takeNewLanes = [&](StoredScene& scene)
    {
        for (int slot = 0; slot < maxLanes; ++slot)
        {
            if (edited.structure.lanes[toSize(slot)].used == original.structure.lanes[toSize(slot)].used)
                continue;
            scene.lanes[toSize(slot)] = after.lanes[toSize(slot)];
            for (const auto id : {laneDepthId(slot), laneCentreId(slot)})
                scene.values.set(id, after.values.get(id));
        }
    };
    for (auto& scene : scenes)
        changeScene(scene, takeNewLanes);
    fitLoops(edited.structure);
}

void takeInOverrides(Patch& patch, const Overrides& overrides)
{
    for (const auto id : parameterIds())
        if (const auto scenes = overrides[toSize(id)]; std::has_single_bit(scenes))
            changeScene(patch.structure.scenes[toSize(std::countr_zero(scenes))],
                        [&](StoredScene& scene) { scene.values.set(id, patch.values.get(id)); });
}

Scenes scenesAfterStep(const Scenes& from, Scenes to, const Scenes& present)
{
    for (std::size_t place = 0; place < to.size(); ++place)
    {
        const auto keepMoves = [&](StoredScene& scene)
        {
            for (const auto id : parameterIds())
                if (scene.values.get(id) == from[place]->values.get(id))
                    scene.values.set(id, present[place]->values.get(id));
        };
        if (from[place] == to[place] && present[place] != nullptr && to[place] != nullptr)
            to[place] = present[place];
        else if (from[place] != nullptr && present[place] != nullptr && from[place] != present[place])
            changeScene(to[place], keepMoves);
    }
    return to;
}
} // namespace swarmline
