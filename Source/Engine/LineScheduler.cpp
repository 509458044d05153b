#include "Engine/LineScheduler.h"

#include "Lanes/Soloists.h"
#include "Swarm/Workload.h"

#include <limits>
#include <utility>

namespace swarmline
{
namespace
{
constexpr double gridMemorySeconds = 0.5;
constexpr double soloLineSeconds = 1.0 / 30.0;
constexpr double chordSeconds = 0.002;

/** More than this in a block is a change of timeline, and not a host's jitter or a change of tempo. */
constexpr double largestDriftBeats = 0.25;

bool mutesAnother(const LaneSlots& before, const LaneSlots& after) noexcept
{
    return !std::ranges::equal(before, after, [](const auto& was, const auto& is) { return was.muted || !is.muted; });
}
} // namespace

LineScheduler::LineScheduler(Timeline& sharedTimeline, SwarmRoom reserved)
    : timeline(sharedTimeline), room(reserved), follower(reserved)
{
}

void LineScheduler::followSampleRate() noexcept
{
    sinceRestart.setSampleRate(timeline.sampleRate);
    grid.setSampleRate(timeline.sampleRate);
}

void LineScheduler::configure(const Score& score, bool newPreset) noexcept
{
    const auto& newSettings = score.settings;
    const bool enteringNoteClock = newSettings.clock.mode == ClockMode::note && current.clock.mode != ClockMode::note;
    presetIsNew = presetIsNew || newPreset || newSettings.flight.seed != current.flight.seed;
    restartPressed = !newPreset && (restartPressed || (newSettings.clock.restart && !current.clock.restart));
    updateIsDue = updateIsDue || (!newPreset && mutesAnother(laneSlots, score.lanes));
    settingsChanged = true;

    current = newSettings;
    const auto& allowed = score.allowance;
    allowance = {allowed.shareOfCap,
                 {std::min(allowed.room.cells, room.cells), std::min(allowed.room.gnats, room.gnats)}};
    laneSlots = score.lanes;
    voiceSettings = score.voices;
    recording = score.keptLoop;
    configureKeptLoop();

    lineMaker.setWaitingForNote(current.clock.mode == ClockMode::note &&
                                (lineMaker.waitingForNote() || enteringNoteClock || newPreset));
}

void LineScheduler::configureKeptLoop() noexcept
{
    lineMaker.keptLoop().configure({recording, timing.lines.loopBeats, timing.lines.origin, current.clock.freeze,
                                    current.notes.dimension, current.notes.on},
                                   current.clock.mutate);
}

void LineScheduler::setRole(Role newRole) noexcept
{
    const bool comesToBeHeard = role == Role::unheard && newRole != Role::unheard;
    if (comesToBeHeard && current.clock.mode == ClockMode::free)
        beginPreset();
    role = newRole;
    catchUp.setHeard(role != Role::unheard);
    if (comesToBeHeard && current.clock.mode == ClockMode::note && (playing.keysDown.any() || playing.autoPlays))
        restart();
    else if (role == Role::unheard)
        lineMaker.setWaitingForNote(current.clock.mode == ClockMode::note);
}

Transport::Needs LineScheduler::needs() const noexcept
{
    return {.seconds = !timing.lines.inBeats || !timing.flight.inBeats,
            .beats = timing.lines.inBeats || timing.flight.inBeats || current.notes.on,
            .fallbackTempo = current.clock.tempo};
}

void LineScheduler::beginBlock(const Block& block, Transport::Change change, const Players& players) noexcept
{
    const double tempo = transport.clock().now().tempo;
    sinceRestart.setTempo(tempo);
    const bool started = change == Transport::Change::started;

    const int solo = block.bypassed ? -1 : block.soloLane;
    updateIsDue = updateIsDue || block.bypassed != bypassed;
    bypassed = block.bypassed;
    soloHasEnded = soloHasEnded || (lineMaker.soloing() && solo < 0);
    lineMaker.setSolo(solo);

    if (std::exchange(settingsChanged, false) || tempo != timing.tempo || transport.meter() != timing.meter)
        retime();
    catchUp.earn(block.samples / timeline.sampleRate, block.offline);

    playing = players;
    lineMaker.ensemble().setChord(players.keysDown);
    songIsStopped = block.position && !transport.playing();
    lineMaker.setPartsLead(partsBeats() - clock().now().beats);
    if (presetIsNew || std::abs(partsBeats() - expectedPartsBeats) > largestDriftBeats)
        jumpParts();

    lateBeats = 0.0;
    if (std::exchange(presetIsNew, false))
        beginPreset();
    else if (change != Transport::Change::none)
        songJumped(started, !started && transport.samplesUntilWrap());
    else if (followsSong() && !grid.aligned() && timeline.realSeconds() >= alignGridAtSeconds)
        grid.align(clock().now());

    // Each play or bounce of a song begins as the first did, with the lanes at rest.
    if (started && playing.keysDown.none() && current.clock.mode == ClockMode::note)
        lineMaker.setWaitingForNote(true);
    restartPressed = restartPressed || (playing.autoPlays && current.notes.on && lineMaker.waitingForNote());
    allowParts();
    if (playing.keysDown.any() && current.flight.steering.by == SteerBy::notes && heedsNotes(current.flight))
        follower.prolongLiveInput(now());

    updateIsDue = catchUp.advance(now()) || updateIsDue;
    if (std::exchange(restartPressed, false) && role != Role::unheard)
    {
        lineMaker.glideNextLine(lineMaker.hasReleased() ? current.clock.jumpGlideSeconds : 0.0);
        restart();
    }
}

void LineScheduler::retime() noexcept
{
    const bool followedSong = followsSong();
    const auto oldLines = timing.lines;
    timing = timingFor(current, transport.clock().now().tempo, transport.meter());
    capWork(timing, allowance);
    const auto& flight = timing.flight.flight;
    timing.flight.probes = probesFor(laneSlots, voiceSettings, flight.gnats, flight.dimensions);
    addSoloistProbes(timing.flight.probes, current.notes.dimension, flight.gnats, flight.dimensions);

    lineMaker.configure(laneSlots, voiceSettings, current, timing);
    configureKeptLoop();
    configureParts();
    catchUp.price(timing, laneSlots, allowance.shareOfCap);

    const auto instant = now();
    grid.retime(timing.lines, instant.moment);
    follower.configure(timing, current.clock.freeze, instant);
    if (timing.lines != oldLines)
    {
        alignGridAtSeconds = instant.realSeconds + gridMemorySeconds;
        catchUp.renumberLines();
    }
    if (followedSong == followsSong())
        return;

    grid.align(instant.moment);
    if (catchUp.underWay())
        startOver();
    else
        follower.carryOnFrom(instant);
}

/** Returns how long the lanes take to ease over a jump. A bounce starts exact, but plays a DAW's loop as it is heard.
 */
double LineScheduler::beginJumpGlide(bool wraps) noexcept
{
    const double seconds =
        role != Role::unheard && (wraps || !catchUp.offline()) ? current.clock.jumpGlideSeconds : 0.0;
    afterJump = seconds <= 0.0 || !lineMaker.hasReleased();
    if (afterJump)
        lineMaker.endJumpGlide();

    return seconds;
}

void LineScheduler::beginPreset() noexcept
{
    const double jumpGlide = beginJumpGlide(false);
    if (followsSong())
    {
        catchUp.begin(now(), true, jumpGlide);
        return;
    }
    startOver();
    lineMaker.forget();
    lineMaker.glideNextLine(lineMaker.hasReleased() ? jumpGlide : 0.0);
    if (role != Role::unheard)
        return;

    // Whoever glides over to it needs its first line beforehand.
    lineMaker.shape(follower, now(), 0.0);
    lineMaker.release(timeline.realSeconds());
    lineMaker.forget();
}

void LineScheduler::songJumped(bool glides, bool wraps) noexcept
{
    const double jumpGlide = beginJumpGlide(wraps);
    updateIsDue = true;
    lineMaker.setPartsLead(partsBeats() - clock().now().beats);
    if (current.clock.mode != ClockMode::note)
        jumpParts();
    if (!followsSong())
        return;
    if (!current.clock.freeze || catchUp.offline() || catchUp.underWay())
        catchUp.begin(now(), glides, jumpGlide);
    else
    {
        grid.align(clock().now());
        follower.carryOnFrom(now());
    }
}

void LineScheduler::startOver() noexcept
{
    if (!followsSong())
    {
        sinceRestart.set({0.0, 0.0, timing.tempo});
        grid.align(sinceRestart.now());
    }
    follower.restart(now());
    lineMaker.keptLoop().restart(clock().now().beats);

    lineMaker.setPartsLead(partsBeats() - clock().now().beats);
    if (current.clock.mode == ClockMode::note)
    {
        lineMaker.ensemble().forget();
        jumpParts();
    }
}

void LineScheduler::restart() noexcept
{
    lineMaker.setWaitingForNote(false);
    allowParts();
    startOver();
}

void LineScheduler::noteOn(TakeFollower::Note note, bool legato, bool live) noexcept
{
    const double seconds = timeline.realSeconds();
    lineMaker.playNote(seconds);
    noteIsNew = lineMaker.hurriesAt(seconds);

    const bool triggers = current.clock.noteTrigger == NoteTrigger::everyNote || !legato || lineMaker.waitingForNote();
    if (current.clock.mode == ClockMode::note && triggers && seconds >= nextNoteRestartSeconds)
    {
        // The notes of a chord count as one, and a heavy swarm restarts no more often than the cap on work allows.
        constexpr double passesInARestart = 8.0;
        const double cost = passesInARestart * operationsPerPass(timing.flight.flight);
        nextNoteRestartSeconds = seconds + std::max(chordSeconds, cost / maxOperationsPerSecond);
        follower.expectNote(note);
        restart();
    }
    const auto& steering = current.flight.steering;
    if (live ? heedsNotes(current.flight) : steering.amount > 0.0F && steering.by == SteerBy::notes)
        follower.playNote(note, now());
}

double LineScheduler::samplesUntilTouchUp() const noexcept
{
    if (catchUp.underWay() || !lineMaker.hasReleased())
        return std::numeric_limits<double>::infinity();

    const auto instant = now();
    double seconds = (lineMaker.nextStepBeats() - instant.moment.beats) / instant.moment.beatsPerSecond();
    if (noteIsNew || lineMaker.hurriesAt(lastLineSeconds))
        seconds = std::min(seconds, noteIsNew ? 0.0 : lastLineSeconds + touchUpSeconds - instant.realSeconds);

    return timeline.samplesInSeconds(seconds);
}

double LineScheduler::samplesUntilDue() const noexcept
{
    return std::min({grid.samplesUntilNext(clock().now()), samplesUntilTouchUp(), samplesUntilParts()});
}

double LineScheduler::secondsUntilGrid() const noexcept
{
    return grid.samplesUntilNext(clock().now()) / timeline.sampleRate;
}

void LineScheduler::run(int samples, bool hasWrapped) noexcept
{
    sinceRestart.run(samples);
    if (!hasWrapped)
        return;
    songJumped(false, true);
    catchUp.advance(now());
}

std::optional<Line> LineScheduler::takeLine(int sample, bool isWanted) noexcept
{
    const auto instant = now();
    const double sinceLast = instant.realSeconds - lastShapedSeconds;
    const bool onGrid = grid.samplesUntilNext(instant.moment) == 0.0;
    const bool soloIsDue =
        std::exchange(soloHasEnded, false) || (lineMaker.soloing() && sinceLast > 1.5 * soloLineSeconds);
    const bool touchUpIsDue = samplesUntilTouchUp() == 0.0;
    const bool isDue = onGrid || updateIsDue || soloIsDue || touchUpIsDue || samplesUntilParts() <= 0.0;
    if (!isDue && !isWanted)
        return std::nullopt;

    const auto number = onGrid ? grid.next() : grid.next() - 1;
    const auto moment = onGrid ? grid.momentOf(number, instant.moment) : instant.moment;
    if (onGrid)
        grid.step();
    if (!catchUp.underWay() && (onGrid || soloIsDue || (updateIsDue && !followsSong() && lineMaker.waitingForNote())))
    {
        follower.flyTo(moment);
        lineMaker.shape(follower, {moment, instant.realSeconds}, sinceLast);
        lineMaker.release(instant.realSeconds);
        if (role == Role::playing)
            record(moment);
    }
    else if (touchUpIsDue)
    {
        // A step that rounding puts just ahead of this sample is taken now.
        auto present = instant;
        const double sampleBeats = instant.moment.beatsPerSecond() / timeline.sampleRate;
        if (const double step = lineMaker.nextStepBeats(); step < instant.moment.beats + sampleBeats)
            present.moment.beats = std::max(step, instant.moment.beats);

        lineMaker.touchUp(present);
    }

    moveParts();
    if (onGrid || updateIsDue || soloIsDue)
        lastShapedSeconds = instant.realSeconds;

    updateIsDue = noteIsNew = false;
    if (isDue)
        lastLineSeconds = instant.realSeconds;

    double length = onGrid ? grid.secondsAfter(number, moment.tempo) : secondsUntilGrid();
    if (!onGrid && lineMaker.hurriesAt(instant.realSeconds))
        length = std::min(length, touchUpSeconds);

    return Line{sample,
                number,
                moment.seconds,
                moment.beats,
                length,
                onGrid,
                std::exchange(afterJump, false),
                lineMaker.line(),
                lineMaker.lanes(bypassed)};
}

void LineScheduler::record(const Moment& line) noexcept
{
    // A line is due up to a sample before it is sent, and on any clock a kept loop will follow the song's bars.
    const double earlyBars = (clock().now().beats - line.beats) / timing.meter.beatsPerBar;
    const double bar = (transport.clock().now().beats - timing.meter.barOrigin) / timing.meter.beatsPerBar;
    timeline.history.record(lineMaker.signals(), laneSlots, current.notes, timeline.barsHeard - earlyBars,
                            bar - earlyBars);
}

void LineScheduler::endBlock() noexcept
{
    expectedPartsBeats = partsBeats();
    if (catchUp.underWay())
        return;

    // Flying on between lines spreads the passes over the blocks. It stops short of a line that is still to be sent.
    auto instant = now();
    const auto nextLine = grid.momentOf(grid.next(), instant.moment);
    instant.moment = instant.moment.movedTo(
        std::min(instant.moment.along(timing.lines.inBeats), nextLine.along(timing.lines.inBeats)),
        timing.lines.inBeats);
    follower.flyTo(instant.moment);
    if (!followsSong())
        return;

    const auto handovers = follower.handovers();
    follower.returnIfDue(instant, transport.playing(), catchUp.budget());
    if (follower.handovers() != handovers)
        lineMaker.keptLoop().rejoin();
    else
        catchUp.prepareFor(transport.likelyLanding(), instant, transport.playing());
}
} // namespace swarmline
