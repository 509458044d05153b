#include "Notes/Ensemble.h"

#include "Lanes/Shaper.h"
#include "Lanes/Soloists.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace swarmline
{

namespace
{

constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

SourceKind eventOf(NoteRhythm rhythm) noexcept
{
    if (rhythm == NoteRhythm::hits)
        return SourceKind::hitPulse;
    return rhythm == NoteRhythm::deliveries ? SourceKind::deliveryPulse : SourceKind::destinationPulse;
}

void Ensemble::configure(const NoteSettings& newSettings, const Seed& newSeed, const StepGrid& newGrid) noexcept
{
    if (!settings.on)
        forget();
    settings = newSettings;
    seed = newSeed;
    grid = newGrid;
    for (auto part = toSize(settings.on ? settings.parts : 0); part < sounding.size(); ++part)
    {
        waiting[part].reset();
        endBeats[part] = -never;
    }
}

void Ensemble::allow(bool mayPlay) noexcept
{
    if (std::exchange(isAllowed, mayPlay) && !mayPlay)
        endAll();
}

int Ensemble::historyLines(double linesPerBeat) const noexcept
{
    constexpr double linesToSeeMotion = 2.0;
    constexpr double lateBeats = 0.25; // so that a step which falls while the swarm catches up is late, and not lost
    constexpr double mostLines = 20000.0;
    const bool waits = settings.rhythm != NoteRhythm::grid && settings.eventsWait;
    const double beats = lateBeats + (waits ? grid.longestStepBeats() : 0.0);
    return settings.on ? static_cast<int>(std::min(linesToSeeMotion + std::ceil(beats * linesPerBeat), mostLines)) : 0;
}

void Ensemble::endAll() noexcept
{
    waiting = {};
    endBeats.fill(-never);
}

void Ensemble::jumpTo(double beats) noexcept
{
    endAll();
    eventBeats.reset();
    composedBeats = beats;
}

void Ensemble::forget() noexcept
{
    hasHeard = false;
    events = {};
    eventBeats.reset();
}

void Ensemble::readPoses(const Signals& signals, double swarmSecondsSinceLast) noexcept
{
    const bool hasGnats = signals.gnats > 0;
    const auto& swing = signals.swings[static_cast<std::size_t>(hasGnats ? SwingOf::gnat : SwingOf::wasp)];
    const double usualStep = swarmSecondsSinceLast * signals.swings[static_cast<std::size_t>(SwingOf::speed)].centre;

    for (int part = 0; part < maxSoloists; ++part)
    {
        auto& place = places[toSize(part)];
        double squares = 0.0;
        for (int axis = 0; axis < soloistAxes; ++axis)
        {
            const auto source = soloistSource(part, axis, settings.dimension, signals.gnats, signals.dimensions);
            const float now = signalOf(signals, source, soloistProbe(part, axis));
            const double step = now - std::exchange(place[toSize(axis)], now);
            squares += step * step;
        }
        const double pace = hasHeard ? std::sqrt(squares / soloistAxes) / std::max(usualStep, 1.0e-9) : 1.0;
        poses[toSize(part)] = {placeInSwing(place[0], swing), placeInSwing(place[1], swing),
                               placeInSwing(place[2], swing), pace};
    }
    hasHeard = true;
}

void Ensemble::hear(const Signals& signals, double beats, double swarmSecondsSinceLast) noexcept
{
    if (!settings.on)
        return;

    composeUpTo(beats - 2.0 * sameBeats);
    readPoses(signals, swarmSecondsSinceLast);
    if (settings.rhythm == NoteRhythm::grid)
        return;

    events.push(signalOf(signals, {eventOf(settings.rhythm)}, 0));
    if (!events.hasJustStarted())
        return;
    if (settings.eventsWait)
        eventBeats = beats;
    else if (beats > composedBeats)
        composeAt(grid.at(beats));
}

void Ensemble::composeUpTo(double beats) noexcept
{
    // Whatever is overdue by more than a step or two would only be cut off by the next.
    const double from = std::max(composedBeats, beats - 2.0 * grid.longestStepBeats());
    composedBeats = std::max(composedBeats, beats);
    if (!settings.on || !playsOnSteps())
        return;

    for (auto step = grid.firstAfter(from); step.beats <= beats + sameBeats; step = grid.firstAfter(step.beats))
        if (settings.rhythm == NoteRhythm::grid ||
            (eventBeats && std::abs(grid.firstAfter(*eventBeats - 2.0 * sameBeats).beats - step.beats) < sameBeats))
            composeAt(step);
}

void Ensemble::composeAt(const Step& step) noexcept
{
    if (!isAllowed || !hasHeard)
        return;
    const auto notes = compose(settings, seed, step, poses, settings.keys == KeyRole::none ? PitchClasses{} : chord);
    for (std::size_t part = 0; part < notes.size(); ++part)
        if (notes[part])
            waiting[part] = notes[part];
}

/** A part that comes to a pitch that another is holding takes it over. */
void Ensemble::strike(int part, const ComposedNote& note) noexcept
{
    constexpr int channels = 16;
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    for (auto& other : sounding)
        if (other.pitch == note.pitch)
            other.velocity = 0;

    auto& own = sounding[toSize(part)];
    const int channel = (settings.channel - 1 + (settings.channelEach ? part : 0)) % channels + 1;
    own = {byte(note.pitch), byte(note.velocity), byte(channel), byte(own.strikes + 1)};
    endBeats[toSize(part)] = note.endBeats;
}

bool Ensemble::moveTo(double beats) noexcept
{
    composeUpTo(beats);
    bool hasStruck = false;
    for (int part = 0; part < maxSoloists; ++part)
    {
        if (endBeats[toSize(part)] <= beats + sameBeats)
            sounding[toSize(part)].velocity = 0;
        if (const auto note = std::exchange(waiting[toSize(part)], std::nullopt);
            note && note->endBeats > beats + sameBeats)
        {
            strike(part, *note);
            hasStruck = true;
        }
    }
    return hasStruck;
}

double Ensemble::nextChangeBeats() const noexcept
{
    double soonest = settings.on && isAllowed && playsOnSteps() ? grid.firstAfter(composedBeats).beats : never;
    for (std::size_t part = 0; part < sounding.size(); ++part)
    {
        if (waiting[part])
            return -never;
        if (sounding[part].sounds())
            soonest = std::min(soonest, endBeats[part]);
    }
    return soonest;
}

} // namespace swarmline
