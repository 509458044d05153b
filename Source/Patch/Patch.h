// Everything that decides what the engine sends.
#pragma once

#include "Patch/Captures.h"
#include "Patch/Parameters.h"
#include "Patch/Recording.h"

#include <memory>
#include <string>

namespace swarmline
{
/** What a scene has of its own in a lane. Its rest value goes with its target, and so is not the scene's. */
struct SceneLane
{
    bool muted = false;
    Source source;
    Shaping shaping;

    bool operator==(const SceneLane&) const = default;
};

/** Make one with sceneOf(), which leaves whatever is not a scene's own at its default. */
struct StoredScene
{
    std::string name;
    ParameterValues values;
    Seed seed;
    std::array<SceneLane, maxLanes> lanes{};
    Path path;
    std::shared_ptr<const Recording> keptLoop;

    bool operator==(const StoredScene& other) const noexcept;
};

using Scenes = std::array<std::shared_ptr<const StoredScene>, maxScenes>; ///< Null where none is stored.

/** The part that is not made of host parameters. */
struct Structure
{
    Seed seed;
    LaneSlots lanes{};
    VoiceSettings voices;
    Path path;
    std::shared_ptr<const Recording> keptLoop;
    std::shared_ptr<const Captures> captures; ///< Null for none.
    Scenes scenes{};                          ///< Once there is one, it is a scene that is played.

    /** Compares kept loops, captures and scenes by their contents. */
    bool operator==(const Structure& other) const noexcept;
};

struct Patch
{
    ParameterValues values;
    Structure structure;

    bool operator==(const Patch&) const = default;
};

/** What a new instance plays, but for its seed: a lively swarm on CC 74, 71 and 1. */
Patch defaultPatch();

/** The original program's defaults, on the Free clock, with no lanes. */
Patch classicPatch();

} // namespace swarmline
