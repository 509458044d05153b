#include "Engine/LineMaker.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/LineRule.h"
#include "Lanes/Sources.h"

namespace swarmline
{
void LineMaker::configure(const LaneSlots& newLanes, const VoiceSettings& voices, const LaneControls& controls,
                          double nominalLinesPerSecond) noexcept
{
    bank.configure(newLanes, voices, controls);
    lineSettings = controls.line;
    conditions.linesPerSecond = nominalLinesPerSecond;
    for (std::size_t slot = 0; slot < newLanes.size(); ++slot)
    {
        const auto& lane = newLanes[slot];
        atRest.values[slot] = lane.used ? static_cast<float>(lane.shaping.rest) : 0.0F;
        atRest.states[slot] = lane.used ? LaneState::resting : LaneState::unused;

        if (const auto& was = laneSlots[slot].source; was != lane.source && sent.states[slot] == LaneState::flying &&
                                                      (usesGnat(was.kind) || usesGnat(lane.source.kind)))
            changingGnat.set(slot);

        // The next line may be ten seconds away.
        if (lane.muted && sent.states[slot] == LaneState::flying)
        {
            sent.values[slot] = atRest.values[slot];
            sent.states[slot] = LaneState::resting;
        }
    }
    laneSlots = newLanes;
}

void LineMaker::forget() noexcept
{
    bank.forget();
    kept.forget();
    changingGnat.reset();
}

void LineMaker::shape(const TakeFollower& follower, const Instant& instant, double secondsSinceLast) noexcept
{
    latest = 1 - latest;
    follower.sample(instant.realSeconds, recentSignals[latest]);
    kept.play(recentSignals[latest], recentSignals[1 - latest], laneSlots, instant.moment.beats, instant.realSeconds);
    conditions.lineSeconds = secondsSinceLast;
    bank.shape(signals(), conditions, shaped);
}

void LineMaker::glide(double nowSeconds, double seconds) noexcept
{
    changingGnat.reset();
    glideEndSeconds = nowSeconds + seconds;
    const auto& held = lanes(false);
    for (std::size_t slot = 0; slot < easings.size(); ++slot)
        easings[slot] = {held.values[slot] - shaped.values[slot], nowSeconds,
                         held.states[slot] == LaneState::unused ? 0.0 : seconds};
}

void LineMaker::release(double nowSeconds) noexcept
{
    sentWidth = toSize(signals().dimensions);
    for (std::size_t d = 0; d < sentWidth; ++d)
        sentLine[d] = lineValue(signals().reading.average[d], lineSettings);

    auto eased = shaped;
    for (std::size_t slot = 0; slot < easings.size(); ++slot)
    {
        if (changingGnat[slot])
            easings[slot] = {sent.values[slot] - shaped.values[slot], *releasedAtSeconds,
                             TakeFollower::editFadeSeconds};
        const auto [gap, fromSeconds, seconds] = easings[slot];
        if (const double left = fromSeconds + seconds - nowSeconds;
            left > 0.0 && eased.states[slot] == LaneState::flying)
            eased.values[slot] = std::clamp(
                eased.values[slot] + static_cast<float>(exact::smoothStep(left / seconds)) * gap, 0.0F, 1.0F);
    }
    sent = eased;
    changingGnat.reset();
    releasedAtSeconds = nowSeconds;
}
} // namespace swarmline
