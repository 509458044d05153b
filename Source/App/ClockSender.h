// Sends the app's timeline as MIDI clock, start, stop, continue and song position.
#pragma once

#include <juce_audio_basics/juce_audio_basics.h>

#include <cstdint>

namespace swarmline
{
/** The ticks go on while the song is stopped, so that a follower knows the tempo before it starts. A song position
    counts sixteenths, so from between two the follower is started at the next. For the audio thread. */
class ClockSender
{
public:
    /** Whether it is one of the messages that this sends. */
    static bool isClock(const juce::MidiMessageMetadata& message) noexcept;

    /** For a block that begins at `start` in the buffer. A follower that is left running is stopped. */
    void process(bool isOn, const juce::AudioPlayHead::PositionInfo& position, int samples, double sampleRate,
                 juce::MidiBuffer& sent, int start) noexcept;

private:
    enum class Follower
    {
        stopped,
        cued, ///< It starts with `nextTick`.
        running
    };

    Follower follower = Follower::stopped;
    std::int64_t nextTick = 0;  ///< In the song.
    double expectedTicks = 0.0; ///< Where the next block begins, unless the song jumps.
    double ticksToIdleTick = 0.0;
};
} // namespace swarmline
