// Knows a controller that comes in for one that has just gone out.
#pragma once

#include "Midi/MidiEvent.h"

#include <span>

namespace swarmline
{
/** Unlike EchoGuard it sends no probes, so it works in a plugin. A value that matches by chance is taken for an echo
    too, which costs a listener nothing: a turned knob sends many. */
class OwnEchoes
{
public:
    /** For each controller that comes in. What went out is an echo only once. */
    bool isEcho(const MidiEvent& controller, double seconds) noexcept;

    /** Ends the block. What was played and merely passed on is not ours, and is not noted. */
    void noteSent(std::span<const MidiEvent> sent, double seconds) noexcept;

private:
    using Bytes = std::array<std::uint8_t, 3>;

    struct Sent
    {
        Bytes bytes{};
        double at = 0.0;
    };

    std::array<Sent, 2048> ring{};
    std::size_t end = 0;
    std::array<Bytes, 128> played{}; ///< In this block, and not echoes.
    std::size_t playedCount = 0;
};
} // namespace swarmline
