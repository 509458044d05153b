// The app's own timeline: a playhead that runs at a set tempo, or follows MIDI clock.
#pragma once

#include "App/ClockMessages.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

namespace swarmline
{
/** Any thread may use the atomics. The rest belongs to the audio thread. */
class AppPlayhead final : public juce::AudioPlayHead
{
public:
    static constexpr double slowestTempo = 20.0;
    static constexpr double fastestTempo = 400.0;
    static constexpr int mostBeatsPerBar = 16;

    std::atomic<bool> playing{false};
    std::atomic<double> tempo{120.0}; ///< MIDI clock sets it while it is followed.
    std::atomic<int> beatsPerBar{4};
    std::atomic<bool> followsClock{false};
    std::atomic<bool> sendsClock{false}; ///< A clock that is being followed is passed on instead.

    void rewind() noexcept { rewindWanted = true; }
    double beats() const noexcept { return shownBeats; }
    bool hearsClock() const noexcept { return clockHeard; }

    /** Fixes the position of a block, in which this MIDI arrives. */
    void beginBlock(const juce::MidiBuffer& midi, int samples, double sampleRate) noexcept;
    /** Where the block begins. */
    double secondsIntoBar() const noexcept;

    juce::Optional<PositionInfo> getPosition() const override { return position; }

private:
    static constexpr int ticksPerBeat = midiClock::ticksPerBeat;

    void hear(const juce::MidiMessageMetadata& message, double offsetSeconds) noexcept;
    void tick(double offsetSeconds) noexcept;
    void locate(double toBeats) noexcept;
    double runningTempo() const noexcept;

    std::atomic<bool> rewindWanted{false};
    std::atomic<double> shownBeats{0.0};
    std::atomic<bool> clockHeard{false};

    PositionInfo position;
    double uptimeSeconds = 0.0;
    double songSeconds = 0.0;
    double songBeats = 0.0;

    std::array<double, 2 * ticksPerBeat + 1> tickTimes{}; ///< A ring, in uptime.
    std::size_t ticksHeard = 0;                           ///< Since the clock was last silent.
    double lastTickSeconds = 0.0;
    std::optional<std::int64_t> nextTick; ///< Its place in the song, once that is known.
    bool startsAtNextTick = false;
    double beatsBehind = 0.0;
};
} // namespace swarmline
