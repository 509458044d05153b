// The built-in instrument: gives each key a note, and mixes them.
#pragma once

#include "Sound/Voice/SwarmNote.h"

namespace swarmline
{

/** Only the constructor allocates. */
class SwarmVoice
{
public:
    static constexpr int mostNotes = 16;

    SwarmVoice();

    /** Takes every message, even while it is not playing. */
    void hear(const MidiEvent& event) noexcept;

    /** On starting it strikes the keys that are held, and on stopping it fades its notes out. */
    void setPlaying(bool shouldPlay) noexcept;

    /** Stops playing at once, for when it can no longer be heard. */
    void silence() noexcept;

    /** The same, and forgets the keys. */
    void reset() noexcept;

    void update(const SoundSettings& newSettings, const LaneValues& lanes, const Tick& newTick) noexcept;

    /** Adds to the run. */
    void render(Run& run) noexcept;

private:
    void strike(int channel, int key, int velocity) noexcept;
    void makeRoom() noexcept;
    void update(SwarmNote& note) noexcept;

    MidiChannels channels;
    bool isPlaying = false;

    /** A note that has been stolen fades out in a slot of its own, so the new one need not wait. */
    std::array<SwarmNote, 2 * mostNotes> notes{};
    std::uint64_t strikes = 0;

    SoundSettings settings;
    Tick tick;
    Formation formation;
    Envelope::Rates rates;
    Run scratch;
};

} // namespace swarmline
