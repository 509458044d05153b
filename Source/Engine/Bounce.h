// Plays a patch offline along a steady timeline, as a DAW's bounce would.
#pragma once

#include "Engine/Engine.h"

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
};

class Bounce
{
public:
    Bounce(Patch patchToPlay, const BounceSettings& bounceSettings);

    /** The next block. MIDI holds at most one host block's worth of events, so keep blocks short when it matters. */
    std::span<const MidiEvent> process(int samples, LineListener& listener, std::span<const MidiEvent> played = {});

    /** Of the next block. */
    std::int64_t samplesDone() const noexcept { return done; }
    HostPosition position() const noexcept;

    const Engine& engine() const noexcept { return player; }

private:
    Patch patch;
    BounceSettings settings;
    Engine player;
    std::int64_t done = 0;
};
} // namespace swarmline
