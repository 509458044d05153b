#include "Engine/LineMaker.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/LineRule.h"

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
    glideSeconds = seconds;
    glideEndSeconds = nowSeconds + seconds;
    const auto& held = lanes(false);
    for (std::size_t slot = 0; slot < gaps.size(); ++slot)
        gaps[slot] = held.states[slot] == LaneState::unused ? 0.0F : held.values[slot] - shaped.values[slot];
}

void LineMaker::release(double nowSeconds) noexcept
{
    released = true;
    sentWidth = toSize(signals().dimensions);
    for (std::size_t d = 0; d < sentWidth; ++d)
        sentLine[d] = lineValue(signals().reading.average[d], lineSettings);
    sent = shaped;
    if (!glidingAt(nowSeconds))
        return;

    const auto left = static_cast<float>(exact::smoothStep((glideEndSeconds - nowSeconds) / glideSeconds));
    for (std::size_t slot = 0; slot < gaps.size(); ++slot)
        if (sent.states[slot] == LaneState::flying)
            sent.values[slot] = std::clamp(sent.values[slot] + left * gaps[slot], 0.0F, 1.0F);
}
} // namespace swarmline
