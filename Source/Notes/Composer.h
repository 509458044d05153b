// Decides what the parts play at one step. It remembers nothing, which is why the notes are the same from any bar.
#pragma once

#include "Core/Draws.h"
#include "Core/Limits.h"
#include "Notes/Scales.h"
#include "Notes/StepGrid.h"

#include <array>
#include <optional>

namespace swarmline
{

/** Where a part's gnat is in its swing, from -1 to 1 along each of its dimensions, and how fast it is going. */
struct Pose
{
    double pitch = 0.0;
    double velocity = 0.0;
    double length = 0.0;
    double pace = 1.0; ///< 1 at the swarm's usual speed.
};

using Poses = std::array<Pose, maxSoloists>;

struct ComposedNote
{
    int pitch = 0;
    int velocity = 0;
    double endBeats = 0.0;
};

using ComposedNotes = std::array<std::optional<ComposedNote>, maxSoloists>;

/** No two of the notes have the same pitch. With the gnats standing still, each bar is the same as the last. */
ComposedNotes compose(const NoteSettings& settings, const Seed& seed, const Step& step, const Poses& poses,
                      PitchClasses chord) noexcept;

} // namespace swarmline
