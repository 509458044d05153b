#include "Engine/LineMaker.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/LineRule.h"
#include "Lanes/Soloists.h"
#include "Lanes/Sources.h"

namespace swarmline
{
void LineMaker::configure(const LaneSlots& newLanes, const VoiceSettings& voices, const Settings& settings,
                          const Timing& timing) noexcept
{
    const auto& controls = settings.lanes;
    bank.configure(newLanes, voices, controls);
    captures.configure(settings.flight.captures, settings.captures, controls.amount);
    lineSettings = controls.line;
    swarmSecondsPerLine = timing.pulses.passesPerLine * timing.flight.flight.passSeconds;
    conditions.linesPerSecond = timing.nominalLinesPerSecond;
    conditions.secondsPerBeat = 60.0 / timing.tempo;
    conditions.linesPerBeat = timing.lines.linesPerUnit * (timing.lines.inBeats ? 1.0 : conditions.secondsPerBeat);
    for (std::size_t slot = 0; slot < newLanes.size(); ++slot)
    {
        const auto& lane = newLanes[slot];
        atRest.values[slot] = lane.used ? static_cast<float>(lane.shaping.rest) : 0.0F;
        atRest.states[slot] = lane.used ? LaneState::resting : LaneState::unused;
        atRest.gaits[slot] = gaitOf(lane);

        if (const auto& was = laneSlots[slot].source; was != lane.source && sent.states[slot] == LaneState::flying &&
                                                      (usesGnat(was.kind) || usesGnat(lane.source.kind)))
            changingGnat.set(slot);

        // The next line may be ten seconds away.
        if (lane.muted && sent.states[slot] == LaneState::flying)
        {
            shaped.values[slot] = sent.values[slot] = atRest.values[slot];
            shaped.states[slot] = sent.states[slot] = LaneState::resting;
        }
    }
    laneSlots = newLanes;
}

void LineMaker::forget() noexcept
{
    bank.forget();
    captures.forget();
    kept.forget();
    parts.forget();
    changingGnat.reset();
}

void LineMaker::shape(const TakeFollower& follower, const Instant& instant, double secondsSinceLast) noexcept
{
    latest = 1 - latest;
    follower.sample(instant.realSeconds, recentSignals[latest]);
    kept.play(recentSignals[latest], recentSignals[1 - latest], laneSlots, instant.moment.beats, instant.realSeconds);
    setInstant(instant);
    conditions.lineSeconds = secondsSinceLast;
    bank.shape(signals(), conditions, shaped);
    readStrays(signals(), shaped);
    captures.shape(signals(), conditions, shaped.captures);
    parts.hear(signals(), instant.moment.beats + partsLeadBeats, swarmSecondsPerLine);
}

LaneSpan LineMaker::spanOf(int slot) const noexcept
{
    const auto& held = lanes(false);
    return held.states[toSize(slot)] == LaneState::flying ? bank.spanOf(slot, signals())
                                                          : LaneSpan::standingAt(held.values[toSize(slot)]);
}

LaneSpan LineMaker::lineSpan() const noexcept
{
    return LaneSpan::of([this](float average) { return lineValue(average, lineSettings); },
                        signals().swings[static_cast<std::size_t>(SwingOf::average)], 0.0F, lineTop);
}

bool LineMaker::moveParts(double beats) noexcept
{
    const bool hasStruck = parts.moveTo(beats);
    sent.parts = parts.notes();
    return hasStruck;
}

void LineMaker::setInstant(const Instant& instant) noexcept
{
    conditions.beats = instant.moment.beats;
    conditions.sinceNotes = {instant.realSeconds - noteSeconds[0], instant.realSeconds - noteSeconds[1]};
}

void LineMaker::playNote(double nowSeconds) noexcept
{
    // The notes of a chord count as one.
    constexpr double chordSeconds = 0.01;
    if (nowSeconds - noteSeconds[0] > chordSeconds)
        noteSeconds = {nowSeconds, noteSeconds[0]};

    if (const double seconds = bank.noteSeconds(conditions.secondsPerBeat); seconds > 0.0)
        hurryEndSeconds = std::max(hurryEndSeconds, nowSeconds + seconds);
}

void LineMaker::touchUp(const Instant& instant) noexcept
{
    setInstant(instant);
    bank.touchUp(conditions, shaped);
    easeAndSend(instant.realSeconds);
}

void LineMaker::glide(double nowSeconds, double seconds, double jumpSeconds) noexcept
{
    changingGnat.reset();
    nextJumpSeconds = 0.0;
    glideEndSeconds = nowSeconds + std::max(seconds, jumpSeconds);
    if (jumpSeconds > 0.0)
        hurryEndSeconds = std::max(hurryEndSeconds, glideEndSeconds);

    const auto& held = lanes(false);
    capturesLeft = held.captures;
    captureEasing = {1.0F, nowSeconds, std::max(seconds, jumpSeconds), true};
    for (std::size_t slot = 0; slot < easings.size(); ++slot)
    {
        const bool isJump = jumpSeconds > 0.0 && !gaitOf(laneSlots[slot]).isAbrupt();
        const double length = isJump ? std::max(seconds, jumpSeconds) : seconds;
        easings[slot] = {held.values[slot] - shaped.values[slot], nowSeconds,
                         held.states[slot] == LaneState::unused ? 0.0 : length, isJump};
    }
}

void LineMaker::endJumpGlide() noexcept
{
    nextJumpSeconds = hurryEndSeconds = 0.0;
    captureEasing = {};
    for (auto& easing : easings)
        if (easing.isJump)
            easing = {};
}

void LineMaker::release(double nowSeconds) noexcept
{
    sentWidth = toSize(signals().dimensions);
    for (std::size_t d = 0; d < sentWidth; ++d)
        sentLine[d] = lineValue(signals().reading.average[d], lineSettings);

    if (nextJumpSeconds > 0.0)
        glide(nowSeconds, 0.0, nextJumpSeconds);

    for (std::size_t slot = 0; slot < easings.size(); ++slot)
        if (changingGnat[slot])
            easings[slot] = {sent.values[slot] - shaped.values[slot], *releasedAtSeconds,
                             TakeFollower::editFadeSeconds};

    easeAndSend(nowSeconds);
    changingGnat.reset();
    releasedAtSeconds = nowSeconds;
}

void LineMaker::easeAndSend(double nowSeconds) noexcept
{
    sent = shaped;
    sent.parts = parts.notes();
    if (const double left = captureEasing.fromSeconds + captureEasing.seconds - nowSeconds; left > 0.0)
        leanBack(sent.captures, capturesLeft, static_cast<float>(exact::smoothStep(left / captureEasing.seconds)));
    for (std::size_t slot = 0; slot < easings.size(); ++slot)
    {
        const auto [gap, fromSeconds, seconds, isJump] = easings[slot];
        const double left = fromSeconds + seconds - nowSeconds;
        const bool waits = isJump && sent.states[slot] == LaneState::resting && !laneSlots[slot].muted;
        if (left > 0.0 && (sent.states[slot] == LaneState::flying || waits))
            sent.values[slot] =
                std::clamp(sent.values[slot] + static_cast<float>(exact::smoothStep(left / seconds)) * gap, 0.0F, 1.0F);
    }
}
} // namespace swarmline
