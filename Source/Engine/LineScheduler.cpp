#include "Engine/LineScheduler.h"

#include "Swarm/Workload.h"

#include <utility>

namespace swarmline
{
namespace
{
/** Catching up aims to take this long, at a rate between 2% and 16% of a core. */
constexpr double catchUpSeconds = 0.025;
constexpr double leastCatchUpRate = 2.0e7;
constexpr double mostCatchUpRate = 1.6e8;

/** What may be saved up, so that a jump that was seen coming can be finished within its own block. */
constexpr double leastSavedOperations = 1.0e5;
constexpr double mostSavedOperations = 3.0e5;

/** A new instance whose jump costs no more than this makes it at once, and so is exact from its first sample. */
constexpr double firstBlockOperations = 1.2e6;

constexpr double lockSeconds = 0.09;
constexpr double longestGlideSeconds = 0.5;
constexpr double gridMemorySeconds = 0.5;
constexpr double soloLineSeconds = 1.0 / 30.0;
constexpr double chordSeconds = 0.002;

double lineOperations(const FlightSettings& flight, const LaneSlots& lanes) noexcept
{
    return 200.0 + 4.0 * flight.dimensions +
           100.0 * static_cast<double>(std::ranges::count(lanes, true, &LaneSettings::used));
}

bool mutesAnother(const LaneSlots& before, const LaneSlots& after) noexcept
{
    return !std::ranges::equal(before, after, [](const auto& was, const auto& is) { return was.muted || !is.muted; });
}
} // namespace

void LineScheduler::setSampleRate(double rate) noexcept
{
    sampleRate = rate;
    transport.setSampleRate(rate);
    sinceRestart.setSampleRate(rate);
    realTime.setSampleRate(rate);
    grid.setSampleRate(rate);
}

void LineScheduler::configure(const Settings& newSettings, const Structure& structure, bool newPreset) noexcept
{
    const bool enteringNoteClock = newSettings.clock.mode == ClockMode::note && current.clock.mode != ClockMode::note;
    presetIsNew = presetIsNew || newPreset || structure.seed != current.flight.seed;
    restartPressed = !newPreset && (restartPressed || (newSettings.clock.restart && !current.clock.restart));
    updateIsDue = updateIsDue || (!newPreset && mutesAnother(laneSlots, structure.lanes));
    settingsChanged = true;

    current = newSettings;
    current.flight.seed = structure.seed;
    current.flight.steering.path = structure.path;
    laneSlots = structure.lanes;
    voiceSettings = structure.voices;
    recording = current.clock.mode == ClockMode::loop ? structure.keptLoop.get() : nullptr;
    if (recording != nullptr)
        current.clock.loopBars = recording->bars;
    configureKeptLoop();

    waitingForNote = current.clock.mode == ClockMode::note && (waitingForNote || enteringNoteClock || newPreset);
}

void LineScheduler::configureKeptLoop() noexcept
{
    keptLoop.configure({recording, timing.lines.loopBeats, timing.lines.origin, current.clock.freeze},
                       current.clock.mutate);
}

bool LineScheduler::beginBlock(const Block& block, bool notesHeld) noexcept
{
    const bool usesBeats = timing.lines.inBeats || timing.flight.inBeats;
    const bool usesSeconds = !timing.lines.inBeats || !timing.flight.inBeats;
    const auto change = transport.beginBlock(block, {usesSeconds, usesBeats, current.clock.tempo});
    const double tempo = transport.clock().now().tempo;
    sinceRestart.setTempo(tempo);
    const bool started = change == Transport::Change::started;
    offline = block.offline;

    const int solo = block.bypassed ? -1 : block.soloLane;
    updateIsDue = updateIsDue || block.bypassed != bypassed;
    bypassed = block.bypassed;
    soloHasEnded = soloHasEnded || (soloLane >= 0 && solo < 0);
    soloLane = solo;
    lineMaker.setSolo(solo);

    if (std::exchange(settingsChanged, false) || tempo != timedTempo || transport.meter() != timedMeter)
        retime();
    earnBudget(block);

    const bool resends = presetIsNew || change != Transport::Change::none;
    if (std::exchange(presetIsNew, false))
        beginPreset();
    else if (change != Transport::Change::none)
        songJumped(started);
    else if (followsSong() && !grid.aligned() && realTime.now().seconds >= alignGridAtSeconds)
        grid.align(clock().now());

    // Each play or bounce of a song begins as the first did, with the lanes at rest.
    if (started && !notesHeld && current.clock.mode == ClockMode::note)
        waitingForNote = true;
    if (notesHeld && current.flight.steering.by == SteerBy::notes && heedsNotes(current.flight))
        follower.prolongLiveInput(now());

    if (catchUp)
        continueCatchUp();
    if (std::exchange(restartPressed, false))
        restart();
    return resends;
}

void LineScheduler::retime() noexcept
{
    const bool followedSong = followsSong();
    const auto oldLines = timing.lines;
    timedTempo = transport.clock().now().tempo;
    timedMeter = transport.meter();
    timing = timingFor(current, timedTempo, timedMeter);
    capWork(timing);
    timing.flight.probes =
        probesFor(laneSlots, voiceSettings, timing.flight.flight.gnats, timing.flight.flight.dimensions);

    lineMaker.configure(laneSlots, voiceSettings, current.lanes, timing.nominalLinesPerSecond);
    configureKeptLoop();
    priceCatchingUp();

    const auto instant = now();
    grid.retime(timing.lines, instant.moment);
    follower.configure(timing, current.clock.freeze, instant);
    if (timing.lines != oldLines)
    {
        alignGridAtSeconds = instant.realSeconds + gridMemorySeconds;
        if (catchUp && catchUp->nextLine)
            catchUp->nextLine = grid.next() - 1; // the old numbers mean nothing on the new grid
    }
    if (followedSong == followsSong())
        return;

    grid.align(instant.moment);
    if (catchUp)
        startOver();
    else
        follower.carryOnFrom(instant);
}

void LineScheduler::priceCatchingUp() noexcept
{
    const auto& flight = timing.flight.flight;
    const double passOperations = operationsPerPass(flight) + operationsPerReading(flight);
    const double flightsInAJoin = 3.0;
    const double historyOperations =
        lineMaker.historyLines() *
        (lineOperations(flight, laneSlots) + flightsInAJoin * passOperations * timing.pulses.passesPerLine);
    savedOperations = std::min(leastSavedOperations + historyOperations, mostSavedOperations);

    // Whatever the jump costs, catching up must also outrun the flight that it is chasing.
    const double jumpRate = std::max(Take::jumpOperations(timing.flight) / catchUpSeconds, leastCatchUpRate);
    catchUpOperationsPerSecond =
        std::min(jumpRate + 2.0 * timing.peakPassesPerSecond * passOperations, mostCatchUpRate);
}

void LineScheduler::earnBudget(const Block& block) noexcept
{
    if (offline)
    {
        budget = WorkBudget::unlimited();
        return;
    }
    double operations = catchUpOperationsPerSecond * block.samples / sampleRate;
    if (!lineMaker.hasReleased() && !catchUp)
        if (const double jump = Take::jumpOperations(timing.flight); jump <= firstBlockOperations)
            operations += jump;
    budget.earn(operations, savedOperations);
}

void LineScheduler::beginPreset() noexcept
{
    afterJump = true;
    if (followsSong())
    {
        beginCatchUp(true);
        return;
    }
    startOver();
    lineMaker.forget();
    keptLoop.forget();
}

void LineScheduler::songJumped(bool glides) noexcept
{
    afterJump = true;
    updateIsDue = true;
    if (!followsSong())
        return;
    if (!current.clock.freeze || offline || catchUp)
        beginCatchUp(glides);
    else
    {
        grid.align(clock().now());
        follower.carryOnFrom(now());
    }
}

void LineScheduler::beginCatchUp(bool glides) noexcept
{
    grid.align(clock().now());
    follower.beginJump();
    catchUp = CatchUp{realTime.now().seconds, glides || catchUp.has_value(), std::nullopt};
}

Moment LineScheduler::firstMomentNeededAt(const Moment& landing) const noexcept
{
    // One line before the first that will be sent, for a landing between two.
    return grid.momentOf(grid.firstLineFrom(landing) - 1 - lineMaker.historyLines(), landing);
}

void LineScheduler::continueCatchUp() noexcept
{
    const auto instant = now();
    auto& line = catchUp->nextLine;
    if (!line)
    {
        const auto first = grid.next() - 1 - lineMaker.historyLines();
        if (!follower.land({grid.momentOf(first, instant.moment), instant.realSeconds}, budget))
            return;
        line = first;
        lineMaker.forget();
        keptLoop.forget();
    }

    const double operationsPerLine = lineOperations(timing.flight.flight, laneSlots);
    for (; *line < grid.next(); ++*line)
    {
        const auto moment = grid.momentOf(*line, instant.moment);
        if (!follower.flyTo(moment, budget) || !budget.spend(operationsPerLine))
            return;
        shapeLine(moment, grid.secondsAfter(*line, moment.tempo));
    }
    if (grid.samplesUntilNext(instant.moment) > 0.0 && !follower.flyTo(instant.moment, budget))
        return;

    // A glide needs lines to be heard on, and something to start from.
    const double waited = instant.realSeconds - catchUp->sinceSeconds;
    const double seconds = waited < lockSeconds / 2.0 ? lockSeconds - waited : std::min(waited, longestGlideSeconds);
    const bool glides = !offline && (waited > 0.0 || (catchUp->glides && lineMaker.hasReleased())) &&
                        grid.secondsAfter(grid.next(), instant.moment.tempo) < seconds;
    lineMaker.glide(instant.realSeconds, glides ? seconds : 0.0);
    lineMaker.release(instant.realSeconds);
    updateIsDue = true;
    catchUp.reset();
    follower.endJump(instant);
}

void LineScheduler::startOver() noexcept
{
    catchUp.reset();
    if (!followsSong())
    {
        sinceRestart.set({0.0, 0.0, timedTempo});
        grid.align(sinceRestart.now());
    }
    follower.restart(now());
    keptLoop.restart(clock().now().beats);
}

void LineScheduler::restart() noexcept
{
    waitingForNote = false;
    startOver();
}

void LineScheduler::noteOn(int pitch, int velocity, bool legato) noexcept
{
    const double seconds = realTime.now().seconds;
    const bool triggers = current.clock.noteTrigger == NoteTrigger::everyNote || !legato || waitingForNote;
    if (current.clock.mode == ClockMode::note && triggers && seconds >= nextNoteRestartSeconds)
    {
        // The notes of a chord count as one, and a heavy swarm restarts no more often than the cap on work allows.
        constexpr double passesInARestart = 8.0;
        const double cost = passesInARestart * operationsPerPass(timing.flight.flight);
        nextNoteRestartSeconds = seconds + std::max(chordSeconds, cost / maxOperationsPerSecond);
        follower.expectNote({pitch, velocity});
        restart();
    }
    if (heedsNotes(current.flight))
        follower.playNote({pitch, velocity}, now());
}

int LineScheduler::samplesUntilDue(int most) const noexcept
{
    const int limit = std::min(most, transport.samplesUntilWrap().value_or(most));
    return static_cast<int>(std::min(grid.samplesUntilNext(clock().now()), static_cast<double>(limit)));
}

bool LineScheduler::run(int samples) noexcept
{
    const bool wraps = transport.samplesUntilWrap() == samples;
    transport.run(samples);
    sinceRestart.run(samples);
    realTime.run(samples);
    barsHeard += samples / sampleRate * timedTempo / 60.0 / timedMeter.beatsPerBar;
    if (!wraps)
        return false;

    transport.wrap();
    songJumped(false);
    if (catchUp)
        continueCatchUp();
    return true;
}

void LineScheduler::shapeLine(const Moment& moment, double secondsSinceLast) noexcept
{
    const double realSeconds = realTime.now().seconds;
    const auto& previous = signals[latestSignals];
    latestSignals = 1 - latestSignals;
    follower.sample(realSeconds, signals[latestSignals]);
    keptLoop.play(signals[latestSignals], previous, laneSlots, moment.beats, realSeconds);
    lineMaker.setWaitingForNote(waitingForNote);
    lineMaker.shape(signals[latestSignals], secondsSinceLast);
}

std::optional<Line> LineScheduler::takeLine(int sample) noexcept
{
    const auto instant = now();
    const double sinceLast = instant.realSeconds - lastLineSeconds;
    const bool onGrid = grid.samplesUntilNext(instant.moment) == 0.0;
    const bool soloIsDue = std::exchange(soloHasEnded, false) || (soloLane >= 0 && sinceLast > 1.5 * soloLineSeconds);
    if (!onGrid && !updateIsDue && !soloIsDue)
        return std::nullopt;

    const auto number = onGrid ? grid.next() : grid.next() - 1;
    const auto moment = onGrid ? grid.momentOf(number, instant.moment) : instant.moment;
    if (onGrid)
        grid.step();
    if (!catchUp && (onGrid || soloIsDue || (!followsSong() && waitingForNote)))
    {
        follower.flyTo(moment);
        shapeLine(moment, sinceLast);
        lineMaker.release(instant.realSeconds);
        record(moment);
    }
    updateIsDue = false;
    lastLineSeconds = instant.realSeconds;

    const double length =
        onGrid ? grid.secondsAfter(number, moment.tempo) : grid.samplesUntilNext(instant.moment) / sampleRate;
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
    const double earlyBars = (clock().now().beats - line.beats) / timedMeter.beatsPerBar;
    const double bar = (transport.clock().now().beats - timedMeter.barOrigin) / timedMeter.beatsPerBar;
    history.record(signals[latestSignals], laneSlots, barsHeard - earlyBars, bar - earlyBars);
}

void LineScheduler::endBlock() noexcept
{
    if (catchUp)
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
    follower.returnIfDue(instant, transport.playing(), budget);
    if (follower.handovers() != handovers)
        keptLoop.rejoin();
    else if (!offline)
        follower.park(instant, transport.playing(), firstMomentNeededAt(transport.likelyLanding()), budget);
}
} // namespace swarmline
