// Keeps what was sent out from being played again when a synth or a loopback port sends it back.
#pragma once

#include "Midi/MidiMessages.h"
#include "Midi/SoundingNotes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

namespace swarmline
{
/** A sequencer repeats itself too, so messages that match what was sent only raise a suspicion. The guard then sends
    a probe on that channel, three note-offs for keys that are up, and drops nothing unless they come back. It goes on
    probing to learn when the echo ends. Only the constructor allocates.

    For each block, call in the order of the declarations. */
class EchoGuard
{
public:
    /** The seed chooses the probes' keys, so that one guard does not take another's for its own. */
    explicit EchoGuard(std::uint32_t seed);

    void beginBlock(int samples, double sampleRate) noexcept;

    /** For each message that comes in. False for an echo. */
    bool admitsIn(const MidiEvent& event) noexcept;

    /** If an echo has just been found or lost, plays what ends the notes that it may have left, and returns true. */
    bool recover(const auto& play)
    {
        if (!hasChanged)
            return false;
        hasChanged = false;
        heard.letGo(play);
        return true;
    }

    /** For each message that is to go out. False for clock and SysEx during an echo: they cannot be told from their
        echoes, so they are heard but go no further. */
    bool admitsOut(const MidiEvent& event) noexcept;

    /** Sends the probes that are due. */
    void probe(const auto& send)
    {
        for (int channel = 1; channel <= midi::channelCount; ++channel)
            if (const auto* started = startProbe(channel))
                for (const auto& key : *started)
                    send(midi::message(midi::noteOff, channel, key.number, 64));
    }

    bool hearsEcho() const noexcept
    {
        return std::ranges::any_of(channels, [](const Channel& channel) { return channel.copies > 0; });
    }

private:
    struct Sent
    {
        double at = 0.0;
        std::uint32_t message = 0;
        int returns = 0;
    };

    struct ProbeKey
    {
        int number = 0;
        int returns = 0;
    };
    using Probe = std::array<ProbeKey, 3>;

    struct Channel
    {
        std::vector<Sent> ring;
        std::uint64_t oldest = 0;
        std::uint64_t end = 0;

        int copies = 0; ///< How many times each message comes back.
        double copiesSince = 0.0;
        int matchesInARow = 0;
        std::optional<int> lastKey; ///< Of the last message that was let in, if that was a note's.
        bool suspected = false;
        bool probing = false;
        Probe probe{};
        double probedAt = 0.0;
        double nextProbeAt = 0.0;

        Sent& at(std::uint64_t index) noexcept;
        int probeReturns() const noexcept;
    };

    Channel& channelOf(const MidiEvent& event) noexcept;
    bool takeProbeKey(Channel& channel, const MidiEvent& event) noexcept;
    static bool takeMatch(Channel& channel, const MidiEvent& event) noexcept;
    void setCopies(Channel& channel, int copies) noexcept;
    const Probe* startProbe(int channelNumber) noexcept;

    std::array<Channel, midi::channelCount> channels;
    SoundingNotes heard;
    SoundingNotes sounding;
    std::minstd_rand random;
    double now = 0.0; ///< In seconds, as all times here.
    double blockSeconds = 0.0;
    double ticksSince = 0.0;
    int ticks = 0;
    bool hasChanged = false;
};
} // namespace swarmline
