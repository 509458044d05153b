// Edits of a patch's scenes. The patch is as it stands in the scene that is playing.
#pragma once

#include "Patch/Preset.h"
#include "Patch/Scenes.h"

#include <functional>

namespace swarmline
{
/** Of all the different loops that a preset's scenes keep, so that it stays under its size limit. */
inline constexpr int maxFramesInScenes = 260000;

/** Its own, or "Scene 3". */
std::string sceneName(const Scenes& scenes, int scene);

/** The first empty one after this, going round. */
std::optional<int> freeSceneAfter(const Scenes& scenes, int scene) noexcept;

/** Stores the patch there, in place of any scene that is, whose name stays. A patch's first scene is stored in scene 1
    as well, so that there is something to go back to. Morph To moves to it if it named an empty scene. */
void storeScene(Patch& patch, int scene);

void copyScene(Patch& patch, int from, int to);
void nameScene(Patch& patch, int scene, std::string name);

/** With the last one gone, the patch goes on playing as it stood. */
void clearScene(Patch& patch, int scene);

/** Changes one scene by way of the patch as it stands there. */
void editScene(Patch& patch, int scene, const std::function<void(Patch&)>& change);

/** Changes the patch, and each of its scenes likewise. */
void editEveryScene(Patch& patch, const std::function<void(Patch&)>& change);

/** For a change that may move lanes to other slots: each scene becomes what the preset would, if it stood there. */
Preset remakeWithScenes(const Preset& preset, const std::function<Preset(const Preset&)>& remake);

/** After an edit of the patch: writes what has changed into the playing scene, and gives a new lane to every scene. If
    the kept loops have grown too large together, the largest are given fewer frames. */
void noteEditInScenes(Patch& edited, const Patch& original, int playing);

/** Writes into each scene the values that a learned controller has moved there. */
void takeInOverrides(Patch& patch, const Overrides& overrides);

/** For undoing or redoing a step that leads from `from` to `to`: what a controller has moved since, and the step
    leaves alone, stays as it is in `present`. */
Scenes scenesAfterStep(const Scenes& from, Scenes to, const Scenes& present);
} // namespace swarmline
