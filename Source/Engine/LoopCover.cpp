#include "Engine/LoopCover.h"

#include "Engine/LoopTracks.h"
#include "Lanes/Soloists.h"
#include "Notes/Ensemble.h"

#include <algorithm>

namespace swarmline
{
namespace
{
bool holds(const Recording& loop, const Source& source, bool withSwing) noexcept
{
    return findTrack(loop, source) != nullptr && (!withSwing || holdsSwing(loop, source));
}

bool isHeard(const LaneSettings& lane) noexcept
{
    return lane.used && !lane.muted && lane.source.kind != SourceKind::notePulse;
}

bool holdsLanes(const Recording& loop, const LaneSlots& lanes, const FlightSettings& flight) noexcept
{
    return std::ranges::all_of(lanes,
                               [&](const LaneSettings& lane)
                               {
                                   return !isHeard(lane) || !isFlown(lane.source, flight.dimensions, flight.gnats) ||
                                          holds(loop, lane.source, lane.shaping.autoRange);
                               });
}

bool holdsNotes(const Recording& loop, const NoteSettings& notes, const FlightSettings& flight) noexcept
{
    for (int part = 0; part < notes.parts; ++part)
        for (int axis = 0; axis < soloistAxes; ++axis)
            if (!holds(loop, soloistSource(part, axis, notes.dimension, flight.gnats, flight.dimensions), true))
                return false;
    return notes.rhythm == NoteRhythm::grid ? holdsSwing(loop, {SourceKind::speed})
                                            : holds(loop, {eventOf(notes.rhythm)}, false);
}

/** The mix reads two dimensions of the line, and with Wander one more for each drift. */
bool holdsCaptureMix(const Recording& loop, const Settings& settings) noexcept
{
    const int drifts = settings.captures.wander > 0.0F ? static_cast<int>(CaptureMix{}.drifts.size()) : 0;
    for (int dimension = 0; dimension < std::clamp(settings.flight.dimensions, 2, 2 + drifts); ++dimension)
        if (!holds(loop, {SourceKind::line, dimension}, true))
            return false;
    return true;
}
} // namespace

LoopCover::LoopCover(const Structure& structure, const Settings& settings) noexcept
    : isPlaying(structure.keptLoop != nullptr && settings.clock.mode == ClockMode::loop), playsNotes(settings.notes.on),
      heedsPace(playsNotes && settings.notes.rhythm == NoteRhythm::grid && settings.notes.rests > 0.0),
      readsGnats(playsNotes || std::ranges::any_of(structure.lanes, [](const LaneSettings& lane)
                                                   { return isHeard(lane) && usesGnat(lane.source.kind); }))
{
    // No loop holds the voices' gnats.
    if (!isPlaying || settings.clock.mutate > 0.0 || structure.voices.on)
        return;

    const auto& loop = *structure.keptLoop;
    const bool fliesCaptures = structure.captures && structure.captures->flownCount() > 0 && settings.captures.flies;
    isWhole = holdsLanes(loop, structure.lanes, settings.flight) &&
              (!playsNotes || holdsNotes(loop, settings.notes, settings.flight)) &&
              (!fliesCaptures || holdsCaptureMix(loop, settings));
}

bool LoopCover::idles(ParameterId id) const
{
    using enum ParameterId;
    if (id == loopBars)
        return isPlaying;
    if (!isWhole || id == dimensions) // a lane rests if its dimension goes, kept or not
        return false;
    if (id == gnats)
        return !readsGnats;

    // Rests measures a gnat's step against the swarm time that a line takes.
    if (id == speed || id == speedNote || id == syncSpeed)
        return !heedsPace;
    if (id == pointNote || id == syncPoint || id == autoLevel || id == classicPasses)
        return true;

    const auto group = parameterOf(id).group;
    return group == Group::character || group == Group::swarm || group == Group::wasp || group == Group::behaviour ||
           group == Group::steering;
}
} // namespace swarmline
