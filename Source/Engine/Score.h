// All that one flight and its lanes play by: a patch, or one scene of it.
#pragma once

#include "Engine/Timing.h"
#include "Patch/Scenes.h"

namespace swarmline
{
struct Score
{
    Settings settings; ///< With the seed, the path and the captured sounds in its flight.
    LaneSlots lanes{};
    VoiceSettings voices;
    const Recording* keptLoop = nullptr; ///< Borrowed. Null unless it is to be played.
    Allowance allowance;
};

/** It never allocates. */
Score scoreOf(ParameterValues values, const Structure& structure, std::optional<int> scene,
              const Overrides& overrides) noexcept;
} // namespace swarmline
