#include "Lanes/LaneBank.h"

#include "Lanes/SourceLevel.h"
#include "Lanes/Sources.h"

#include <cmath>
#include <limits>
#include <span>

namespace swarmline
{
namespace
{
constexpr double fadeSeconds = 0.1;
constexpr double wiggleHertz = 1.5;

static_assert(Smoother::maxLines >= maxSmoothingMilliseconds * maxLinesPerSecond / 1000.0);
static_assert(voiceProbe(maxVoices - 1, 2) < maxProbes);

double linesOf(double milliseconds, double linesPerSecond) noexcept
{
    return std::clamp(milliseconds * linesPerSecond / 1000.0, 0.0, double{Smoother::maxLines});
}

std::array<Expression, 3> expressionsOf(const VoiceSettings& voices) noexcept
{
    return {voices.timbre, voices.pressure, voices.pitch};
}

const Swing& swingIn(const Signals& signals, SwingOf signal) noexcept
{
    return signals.swings[static_cast<std::size_t>(signal)];
}

/** Exact at both ends, which a lerp is not. */
double towardRest(double value, double rest, double share) noexcept
{
    return value * share + rest * (1.0 - share);
}

/** Across the middle half of the lane's range, and always far enough for a synth to notice. */
double wiggle(const Shaping& shaping, double phase) noexcept
{
    const double reach = std::max(0.25 * std::abs(shaping.maximum - shaping.minimum), 0.05);
    const double middle = std::clamp(0.5 * (shaping.minimum + shaping.maximum), reach, 1.0 - reach);
    return middle + reach * exact::sinTurns(phase);
}
} // namespace

Probes probesFor(const LaneSlots& lanes, const VoiceSettings& voices, int gnats, int dimensions) noexcept
{
    Probes probes{};
    for (std::size_t slot = 0; slot < lanes.size(); ++slot)
        if (const auto& lane = lanes[slot]; lane.used && usesGnat(lane.source.kind))
            probes[slot] = {lane.source.gnat, lane.source.dimension};

    if (!voices.on || gnats <= 0)
        return probes;
    const auto expressions = expressionsOf(voices);
    for (int voice = 0; voice < std::min(voices.channels, maxVoices); ++voice)
        for (int index = 0; index < std::ssize(expressions); ++index)
            if (const auto& expression = expressions[toSize(index)]; expression.on)
                probes[toSize(voiceProbe(voice, index))] = {voice % gnats, expression.dimension % dimensions};
    return probes;
}

void LaneBank::configure(const LaneSlots& lanes, const VoiceSettings& voices, const LaneControls& controls) noexcept
{
    voiceSettings = voices;
    line = controls.line;
    amount = controls.amount;
    usedCount = 0;

    for (std::size_t slot = 0; slot < lanes.size(); ++slot)
    {
        auto& lane = bank[slot];
        lane.fresh = lane.fresh || !lane.settings.used;
        lane.settings = lanes[slot];
        if (!lane.settings.used)
            continue;
        lane.shaper = Shaper(lane.settings.shaping, controls.depth[slot], controls.centre[slot]);
        usedSlots[toSize(usedCount++)] = static_cast<int>(slot);
    }
}

int LaneBank::historyLines(const LineConditions& conditions) const noexcept
{
    constexpr double mostGestureLines = 20000.0;
    constexpr double linesToSeeAStart = 2.0;
    const double linesPerSecond = conditions.linesPerSecond;

    double longest = 0.0;
    for (const int slot : std::span(usedSlots).first(toSize(usedCount)))
    {
        const auto& settings = bank[toSize(slot)].settings;
        const auto& shaping = settings.shaping;
        double gestures = 0.0;
        if (shaping.hold.beats > 0.0)
            gestures += linesToSeeAStart + 2.0 * shaping.hold.beats * shaping.hold.swing * conditions.linesPerBeat;

        if (isPulse(settings.source.kind) && shaping.pulse != PulseShape{})
            gestures += linesToSeeAStart +
                        pulseSeconds(shaping.pulse, conditions.linesPerBeat / linesPerSecond) * linesPerSecond;

        longest = std::max(longest, linesOf(shaping.smoothingMilliseconds, linesPerSecond) +
                                        std::min(gestures, mostGestureLines));
    }

    return static_cast<int>(std::ceil(longest));
}

bool LaneBank::Lane::movesBetweenLines() const noexcept
{
    return !fresh && settings.shaping.smoothingMilliseconds <= 0.0 &&
           (settings.shaping.hold.beats > 0.0 || settings.source.kind == SourceKind::notePulse);
}

double LaneBank::nextStepBeats() const noexcept
{
    double soonest = std::numeric_limits<double>::infinity();
    for (const int slot : std::span(usedSlots).first(toSize(usedCount)))
        if (const auto& lane = bank[toSize(slot)]; lane.settings.shaping.hold.beats > 0.0 && lane.movesBetweenLines())
            soonest = std::min(soonest, lane.hold.nextStepBeats(lane.settings.shaping.hold));

    return soonest;
}

double LaneBank::noteSeconds(double secondsPerBeat) const noexcept
{
    double longest = 0.0;
    for (const int slot : std::span(usedSlots).first(toSize(usedCount)))
        if (const auto& lane = bank[toSize(slot)];
            lane.settings.source.kind == SourceKind::notePulse && lane.movesBetweenLines())
            longest = std::max(longest, pulseSeconds(lane.settings.shaping.pulse, secondsPerBeat));

    return longest;
}

void LaneBank::touchUp(const LineConditions& conditions, LaneValues& values) noexcept
{
    for (const int slot : std::span(usedSlots).first(toSize(usedCount)))
    {
        auto& lane = bank[toSize(slot)];
        const auto& shaping = lane.settings.shaping;
        if (!lane.movesBetweenLines())
            continue;

        if (shaping.hold.beats > 0.0)
            lane.hold.moveTo(shaping.hold, conditions.beats);
        else
            lane.hold.push({}, 0.0,
                           lane.shaper(pulseEnvelope(shaping.pulse, conditions.sinceNotes, conditions.secondsPerBeat)));

        if (values.states[toSize(slot)] == LaneState::flying)
            values.values[toSize(slot)] = lane.sent = static_cast<float>(clipToUnit(placed(lane, lane.hold.value())));
    }
}

void LaneBank::forget() noexcept
{
    for (auto& lane : bank)
        lane.fresh = true;
}

void LaneBank::shape(const Signals& signals, const LineConditions& conditions, LaneValues& values) noexcept
{
    const int solo = conditions.soloLane;
    const bool soloing = solo >= 0 && solo < maxLanes && bank[toSize(solo)].settings.used;

    // Capping the step keeps slow lines from meeting the wiggle at the same point every time.
    wigglePhase = soloing ? wigglePhase + std::min(wiggleHertz * conditions.lineSeconds, 0.25) : 0.0;

    values = {};
    for (const int slot : std::span(usedSlots).first(toSize(usedCount)))
    {
        auto& lane = bank[toSize(slot)];
        const auto& settings = lane.settings;
        const bool hasSent = !lane.fresh;
        double value = fly(signals, slot, conditions);
        auto state =
            isFlown(settings.source, signals.dimensions, signals.gnats) ? LaneState::flying : LaneState::sourceGone;
        if (settings.muted || conditions.resting)
        {
            state = LaneState::resting;
            value = settings.shaping.rest;
        }
        if (soloing && slot == solo)
        {
            state = LaneState::soloed;
            value = wiggle(settings.shaping, wigglePhase);
        }
        else if (soloing)
        {
            state = LaneState::silenced;
            value = hasSent ? lane.sent : value;
        }
        lane.sent = static_cast<float>(clipToUnit(value));
        values.values[toSize(slot)] = lane.sent;
        values.states[toSize(slot)] = state;
        values.gaits[toSize(slot)] = gaitOf(settings);
    }

    if (voiceSettings.on && !conditions.resting)
        shapeVoices(signals, values);
}

double LaneBank::readSource(const Signals& signals, int slot, const LineConditions& conditions) noexcept
{
    auto& lane = bank[toSize(slot)];
    const auto& settings = lane.settings;
    const auto& pulse = settings.shaping.pulse;
    if (settings.source.kind == SourceKind::notePulse)
        return pulseEnvelope(pulse, conditions.sinceNotes, conditions.secondsPerBeat);

    const float signal = signalOf(signals, settings.source, slot);
    if (isPulse(settings.source.kind))
    {
        lane.pulses.push(signal);
        if (pulse != PulseShape{})
            return pulseEnvelope(pulse, lane.pulses.ages(conditions.linesPerSecond),
                                 conditions.linesPerBeat / conditions.linesPerSecond);
    }

    const auto swing = swingOf(settings.source.kind);
    return swing ? sourceLevel(signal, swingIn(signals, *swing), settings, line) : signal;
}

LaneSpan LaneBank::spanOf(int slot, const Signals& signals) const noexcept
{
    const auto& lane = bank[toSize(slot)];
    const auto which = swingOf(lane.settings.source.kind);
    if (!which)
        return LaneSpan::standingAt(lane.sent);

    const auto& swing = swingIn(signals, *which);
    const auto valueAt = [&](float signal)
    { return placed(lane, lane.shaper(clipToUnit(sourceLevel(signal, swing, lane.settings, line)))); };
    return LaneSpan::of(valueAt, swing, static_cast<float>(placed(lane, 0.0)), static_cast<float>(placed(lane, 1.0)));
}

double LaneBank::placed(const Lane& lane, double value) const noexcept
{
    const auto& shaping = lane.settings.shaping;
    return towardRest(exact::lerp(shaping.minimum, shaping.maximum, value), shaping.rest,
                      amount * exact::smoothStep(lane.presence));
}

double LaneBank::fly(const Signals& signals, int slot, const LineConditions& conditions) noexcept
{
    const double linesPerSecond = conditions.linesPerSecond;
    const double fadeStep = conditions.lineSeconds / fadeSeconds;
    auto& lane = bank[toSize(slot)];
    const auto& shaping = lane.settings.shaping;
    const bool flown = isFlown(lane.settings.source, signals.dimensions, signals.gnats);

    if (lane.fresh)
    {
        lane.fresh = false;
        lane.smoother.forget();
        lane.pulses = {};
        lane.hold = {};
        lane.shaped = 0.5;
        lane.presence = flown ? 1.0 : 0.0;
        lane.smoothingLines = linesOf(shaping.smoothingMilliseconds, linesPerSecond);
        lane.leapLeft = 0.0;
    }
    if (flown)
        lane.shaped = lane.shaper(clipToUnit(readSource(signals, slot, conditions)));

    lane.hold.push(shaping.hold, conditions.beats, lane.shaped);
    lane.presence = clipToUnit(lane.presence + (flown ? fadeStep : -fadeStep));

    return placed(lane, lane.smooth(linesPerSecond, fadeStep));
}

double LaneBank::Lane::smooth(double linesPerSecond, double fadeStep) noexcept
{
    const double lines = linesOf(settings.shaping.smoothingMilliseconds, linesPerSecond);
    smoother.push(hold.value());
    const double smoothed = smoother.read(lines);

    // A length that creeps, as in a tempo ramp, is followed as it is and leaves nothing to remember.
    if (std::abs(lines - smoothingLines) > 0.5)
    {
        leap = smoother.read(smoothingLines) + leap * leapLeft - smoothed;
        leapLeft = 1.0;
    }
    smoothingLines = lines;
    leapLeft = std::max(leapLeft - fadeStep, 0.0);
    return clipToUnit(smoothed + leap * leapLeft);
}

void LaneBank::shapeVoices(const Signals& signals, LaneValues& values) const noexcept
{
    const auto expressions = expressionsOf(voiceSettings);
    const auto read = [&](int voice, int index)
    {
        const auto& expression = expressions[toSize(index)];
        if (!expression.on || expression.dimension < 0)
            return 0.0F;
        const Source source{signals.gnats > 0 ? SourceKind::gnat : SourceKind::wasp,
                            expression.dimension % signals.dimensions};
        const float signal = signalOf(signals, source, voiceProbe(voice, index));
        return static_cast<float>(amount * placeInSwing(signal, swingIn(signals, *swingOf(source.kind))));
    };
    for (int voice = 0; voice < std::min(voiceSettings.channels, maxVoices); ++voice)
        values.voices[toSize(voice)] = {read(voice, 0), read(voice, 1), read(voice, 2)};
}
} // namespace swarmline
