#include "App/ClockSender.h"

#include "App/ClockMessages.h"
#include "Midi/MidiMessages.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
/** In ticks: far more than rounding, and far less than a sample. */
constexpr double tolerance = 1.0e-5;

std::int64_t nextSixteenth(double ticks) noexcept
{
    return std::llround(std::ceil(std::max(ticks - tolerance, 0.0) / midiClock::ticksPerSixteenth));
}

/** It has fourteen bits, so it comes round again after 1,024 bars of 4/4. */
juce::MidiMessage songPositionOf(std::int64_t sixteenths) noexcept
{
    return juce::MidiMessage::songPositionPointer(static_cast<int>(sixteenths & midi::top14));
}
} // namespace

bool ClockSender::isClock(const juce::MidiMessageMetadata& message) noexcept
{
    const int status = message.numBytes > 0 ? message.data[0] : 0;
    return status == midiClock::songPosition || status == midiClock::tick ||
           (status >= midiClock::start && status <= midiClock::stop);
}

void ClockSender::process(bool isOn, const juce::AudioPlayHead::PositionInfo& position, int samples, double sampleRate,
                          juce::MidiBuffer& sent, int start) noexcept
{
    const bool isPlaying = position.getIsPlaying();
    const double ticks = position.getPpqPosition().orFallback(0.0) * midiClock::ticksPerBeat;
    const double ticksPerSample = position.getBpm().orFallback(120.0) / 60.0 * midiClock::ticksPerBeat / sampleRate;
    const double blockTicks = samples * ticksPerSample;
    const bool hasJumped = std::abs(ticks - expectedTicks) > tolerance;
    expectedTicks = ticks + (isPlaying ? blockTicks : 0.0);

    const auto send = [&](int status, double ticksIn)
    {
        const auto sample = static_cast<int>((ticksIn + tolerance) / ticksPerSample);
        sent.addEvent(juce::MidiMessage(status), start + std::clamp(sample, 0, std::max(samples - 1, 0)));
    };

    if (!isOn || !isPlaying || hasJumped)
        if (std::exchange(follower, Follower::stopped) == Follower::running)
            send(midiClock::stop, 0.0);
    if (!isOn)
        return;

    if (follower == Follower::stopped && (isPlaying || hasJumped))
    {
        nextTick = nextSixteenth(ticks) * midiClock::ticksPerSixteenth;
        if (nextTick > 0 || !isPlaying) // Start says where by itself
            sent.addEvent(songPositionOf(nextSixteenth(ticks)), start);
        follower = isPlaying ? Follower::cued : Follower::stopped;
    }

    const auto ticksToNext = [&] { return static_cast<double>(nextTick) - ticks; };
    if (follower != Follower::running)
    {
        const double idleTicks = follower == Follower::cued ? std::min(blockTicks, ticksToNext()) : blockTicks;
        for (; ticksToIdleTick < idleTicks - tolerance; ticksToIdleTick += 1.0)
            send(midiClock::tick, ticksToIdleTick);
        ticksToIdleTick -= blockTicks;
    }

    for (; follower != Follower::stopped && ticksToNext() < blockTicks - tolerance; ++nextTick)
    {
        if (std::exchange(follower, Follower::running) == Follower::cued)
            send(nextTick == 0 ? midiClock::start : midiClock::resume, ticksToNext());
        send(midiClock::tick, ticksToNext());
    }
    if (follower == Follower::running)
        ticksToIdleTick = ticksToNext() - blockTicks;
}
} // namespace swarmline
