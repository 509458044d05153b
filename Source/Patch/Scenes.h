// Reading a patch through its scenes.
#pragma once

#include "Patch/Patch.h"

#include <bitset>
#include <optional>

namespace swarmline
{
using SceneSet = std::bitset<maxScenes>;

/** For each setting, the scenes in which its host parameter counts in place of their own value: all of them once the
    host has moved it, and the one that was playing when a learned controller did. */
using Overrides = std::array<std::uint8_t, parameterCount>;

inline constexpr std::uint8_t everyScene = 0xFF;

constexpr std::uint8_t onlyScene(int scene) noexcept
{
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(scene));
}

/** Whether each scene has a value of its own. The sound, the routing and the transport's switches are shared. */
bool belongsToScene(const Parameter& row) noexcept;

SceneSet storedScenes(const Scenes& scenes) noexcept;

/** The scene that plays when this one is asked for: itself, or the stored one before it, or else the first. */
std::optional<int> sceneStandingFor(int asked, SceneSet stored) noexcept;

/** The same for the patch's Scene setting. */
std::optional<int> chosenScene(const Patch& patch) noexcept;

/** These put a scene's own in place of the preset's, and never allocate. */
void takeSceneValues(ParameterValues& values, const Scenes& scenes, int scene,
                     const Overrides& overrides = {}) noexcept;
void takeSceneLanes(LaneSlots& lanes, const StoredScene& scene) noexcept;

/** The patch as it stands in a stored scene, or as it is in none. It keeps its scenes. */
Patch inScene(Patch patch, std::optional<int> scene, const Overrides& overrides = {});

/** The same with no scenes, for whatever flies just one. */
Patch sceneAlone(Patch patch, std::optional<int> scene);

StoredScene sceneOf(const Patch& patch, std::string name);

/** With Notes on if any scene has them on, and as many parts as any plays: what the outputs must keep room for. */
ParameterValues withEveryPart(ParameterValues values, const Scenes& scenes, const Overrides& overrides = {}) noexcept;

/** The highest value that a setting has in any scene, or the patch's if it has none. */
double highestInScenes(const Patch& patch, ParameterId id) noexcept;

/** Muted in every scene, or in the patch if it has none. */
bool isAlwaysMuted(const Structure& structure, int slot) noexcept;
} // namespace swarmline
