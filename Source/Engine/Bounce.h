// Runs the signal path offline along a steady timeline, as a DAW's bounce would.
#pragma once

#include "Engine/SignalPath.h"

#include <functional>

namespace swarmline
{
struct BounceSettings
{
    double sampleRate = 48000.0;
    double tempo = 120.0;
    double beatsPerBar = 4.0;
    double startBeats = 0.0;

    /** On the Note clock, starts the flight at once as if a note had been played, though none is sent. */
    bool startsNoteClock = true;

    int mainChannels = 0;
    int cvChannels = 0;

    std::optional<double> startSeconds{};  ///< For a song that has had other tempos before startBeats.
    std::optional<double> barStartBeats{}; ///< Any bar line, for one that has had other meters.
};

class Bounce
{
public:
    Bounce(const Patch& patch, const BounceSettings& bounceSettings, std::vector<LearnedController> learned = {});
    Bounce(const ParameterValues& values, Configuration playedBy, const BounceSettings& bounceSettings);

    /** Fills the main bus before each block, as an effect's input. */
    std::function<void(std::span<float* const> channels, int samples)> input;

    /** The next block. MIDI holds at most one host block's worth of events, so keep blocks short when it matters. */
    std::span<const MidiEvent> process(int samples, std::span<const MidiEvent> played = {});

    /** From the next block on. */
    void changeTempo(double newTempo) noexcept;

    /** Before the next block. */
    std::int64_t samplesDone() const noexcept { return done; }

    /** Add the outputs before the first block. */
    SignalPath& path() noexcept { return signalPath; }

private:
    HostPosition position() const noexcept;

    Configuration configuration;
    BounceSettings settings;
    SignalPath signalPath;
    std::vector<float> audio;
    std::vector<float*> channels;
    std::int64_t done = 0;

    double tempo = settings.tempo;
    double beatsAtTempoChange = settings.startBeats;
    std::int64_t sampleOfTempoChange = 0;
};
} // namespace swarmline
