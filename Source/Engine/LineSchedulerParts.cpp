// Keeps the parts in time: their notes start and end on extra lines.
#include "Engine/LineScheduler.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace swarmline
{

void LineScheduler::configureParts() noexcept
{
    const auto& notes = current.notes;
    const double origin = current.clock.mode == ClockMode::note ? 0.0 : timing.meter.barOrigin;
    lineMaker.ensemble().configure(
        notes, current.flight.seed,
        {notes.stepBeats, notes.swing, origin, timing.meter.beatsPerBar, timing.lines.loopBeats});
}

void LineScheduler::jumpParts() noexcept
{
    // A host may land a little after the bar line that it was sent to.
    constexpr double landingSeconds = 0.003;
    lineMaker.ensemble().jumpTo(partsBeats() - lateBeats - landingSeconds * timing.tempo / 60.0);
}

/** Stopping the song stops the notes, unless somebody wants to hear them. */
void LineScheduler::allowParts() noexcept
{
    const bool isWanted = !songIsStopped || playing.keysDown.any() || playing.autoPlays;
    lineMaker.ensemble().allow(isWanted && !bypassed && !lineMaker.waitingForNote());
}

void LineScheduler::setKeysDown(PitchClasses keys) noexcept
{
    playing.keysDown = keys;
    lineMaker.ensemble().setChord(keys);
    allowParts();
}

double LineScheduler::beatsUntilNextLine() const noexcept
{
    const auto moment = clock().now();
    return grid.momentOf(grid.next(), moment).beats - moment.beats;
}

double LineScheduler::samplesUntilParts() const noexcept
{
    constexpr double never = std::numeric_limits<double>::infinity();
    const double change = lineMaker.ensemble().nextChangeBeats();
    if (change == never)
        return never;

    // A step on the next line, or after it, needs that line first. While the swarm catches up, notes only end.
    const double beats = change - partsBeats();
    if (change != -never && (catchUp.underWay() || beats >= beatsUntilNextLine() - 2.0 * sameBeats))
        return never;
    return timeline.samplesInBeats(beats);
}

void LineScheduler::moveParts() noexcept
{
    const auto before = lineMaker.ensemble().notes();
    const double slackBeats = Timeline::slackSamples / timeline.sampleRate * timing.tempo / 60.0;
    const double reached = catchUp.underWay()
                               ? std::numeric_limits<double>::lowest()
                               : partsBeats() + std::min(slackBeats, beatsUntilNextLine() - 2.0 * sameBeats);
    if (!lineMaker.moveParts(reached))
        return;

    const auto instant = now();
    lineMaker.playNote(instant.realSeconds);
    if (lineMaker.hurriesAt(instant.realSeconds))
        lineMaker.touchUp(instant);

    for (std::size_t part = 0; part < before.size(); ++part)
    {
        if (const auto& note = lineMaker.ensemble().notes()[part]; note.strikes != before[part].strikes)
        {
            struckNotes[part] = {note.pitch, static_cast<float>(note.velocity) / 127.0F};
            struckSeconds[part] = instant.realSeconds;
        }
    }
}

} // namespace swarmline
