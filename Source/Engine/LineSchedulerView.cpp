// What the scheduler shows of itself.
#include "Engine/LineScheduler.h"
#include "Swarm/CapturePlaces.h"
#include "Swarm/Workload.h"

#include <functional>

namespace swarmline
{
void LineScheduler::capture(Snapshot& snapshot) const noexcept
{
    follower.capture(snapshot);

    // Glides, joins and kept loops act on the signals. Moving the agents with them keeps the picture true to the sound.
    const auto instant = now();
    Signals sent;
    follower.sample(instant.realSeconds, sent);
    lineMaker.keptLoop().preview(sent, laneSlots, instant.moment.beats, instant.realSeconds);

    std::array<float, maxDimensions> shift{};

    for (std::size_t d = 0; d < toSize(snapshot.dimensions); ++d)
        shift[d] = sent.reading.average[d] - snapshot.average[d];
    for (int agent = 0; agent < snapshot.agents; ++agent)
        std::ranges::transform(snapshot.position(agent), shift, snapshot.position(agent).begin(), std::plus{});
    snapshot.average = sent.reading.average;

    snapshot.captureCount = current.flight.captures;
    const float radius = CaptureMixer::placeRadius * sent.swings[static_cast<std::size_t>(SwingOf::average)].deviation;
    for (int capture = 0; capture < snapshot.captureCount; ++capture)
    {
        const auto [x, y] = directionOfCapture(capture, snapshot.captureCount);
        snapshot.captures[toSize(capture)] = {{radius * x, radius * y},
                                              lineMaker.lanes(bypassed).captures.lagged[1][toSize(capture)]};
    }

    snapshot.notes = struckNotes;
    for (std::size_t part = 0; part < snapshot.notes.size(); ++part)
    {
        auto& note = snapshot.notes[part];
        note.sounds = lineMaker.ensemble().notes()[part].sounds();
        if (note.velocity > 0.0F)
            note.ageSeconds = static_cast<float>(instant.realSeconds - struckSeconds[part]);
    }
}

double LineScheduler::workShare() const noexcept
{
    return timing.peakPassesPerSecond * operationsPerPass(timing.flight.flight) / maxOperationsPerSecond;
}

Lock LineScheduler::lock() const noexcept
{
    const double realSeconds = timeline.realSeconds();
    if (catchUp.underWay())
        return Lock::catchingUp;
    if (current.clock.freeze)
        return Lock::frozen;
    if (lineMaker.waitingForNote())
        return Lock::waitingForNote;
    if (!followsSong() || (!transport.playing() && !timing.flight.loops()))
        return Lock::freeFlight;
    const bool exact = follower.onTake(realSeconds) && grid.aligned() && !lineMaker.glidingAt(realSeconds);
    return exact ? Lock::locked : Lock::returning;
}

Status LineScheduler::status() const noexcept
{
    const auto song = transport.playing() ? transport.clock().now() : transport.likelyLanding();
    Status status;
    status.lock = lock();
    status.playing = transport.playing();
    status.hostGivesTempo = transport.hostGivesTempo();
    status.tempo = transport.clock().now().tempo;
    status.seconds = song.seconds;
    status.beats = song.beats;
    status.beatsPerBar = timing.meter.beatsPerBar;
    if (timing.lines.loopBeats > 0.0)
    {
        const double loops = (clock().now().beats - timing.lines.origin) / timing.lines.loopBeats;
        status.loopPhase =
            recording != nullptr ? lineMaker.keptLoop().phaseAt(clock().now().beats) : loops - std::floor(loops);
    }
    status.linesPerSecond = timing.lines.linesPerUnit * (timing.lines.inBeats ? status.tempo / 60.0 : 1.0);
    status.gnatsWanted = current.flight.gnats;
    status.gnatsFlown = timing.flight.flight.gnats;
    status.handovers = follower.handovers();
    status.lanes = lineMaker.lanes(bypassed);
    status.notesWaitForPlay = songIsStopped && playing.keysDown.none() && !playing.autoPlays;
    return status;
}
} // namespace swarmline
