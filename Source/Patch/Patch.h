// Everything that decides what the engine sends.
#pragma once

#include "Patch/Captures.h"
#include "Patch/Parameters.h"
#include "Patch/Recording.h"

#include <memory>

namespace swarmline
{
/** The part that is not made of host parameters. */
struct Structure
{
    Seed seed;
    LaneSlots lanes{};
    VoiceSettings voices;
    Path path;
    std::shared_ptr<const Recording> keptLoop;
    std::shared_ptr<const Captures> captures; ///< Null for none.

    /** Compares kept loops and captures by their contents. */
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
