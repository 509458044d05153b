// How a preset's swarm is shown on the stage.
#pragma once

#include "Patch/Field.h"

namespace swarmline
{
enum class World
{
    studio,
    meadow,
    lake,
    space
};

enum class Palette
{
    neon,
    firefly,
    ember,
    frost,
    orchid
};

struct StageLook
{
    World world = World::studio;
    Palette palette = Palette::neon;
    bool drift = false;

    bool operator==(const StageLook&) const = default;
};

namespace fields
{
extern const Field<StageLook> world, palette, drift;
}

/** The rows of a preset's "look". */
Fields<StageLook> stageLookFields() noexcept;
} // namespace swarmline
