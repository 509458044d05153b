// Gives each message of an NRPN or RPN a sample of its own, so that it survives the way into a VST3.
#pragma once

#include "Midi/MidiEvent.h"

#include <span>
#include <vector>

namespace swarmline
{
/** A VST3 gets each controller in a queue of its own, where only the sample tells what came before what. Messages
    that are moved go later, into the next block if need be. Others keep their samples, except that they wait for an
    RPN: a note must not sound ahead of its zone or bend range. Only the constructor allocates. */
class EntrySpacer
{
public:
    /** Messages share samples rather than fall further behind than this. */
    static constexpr int longestDelay = 256;

    EntrySpacer();

    /** Both are in order of sample. The result is valid until the next call, and for no longer than `events`. */
    std::span<const MidiEvent> process(std::span<const MidiEvent> events, int samples) noexcept;

private:
    void schedule(MidiEvent event) noexcept;
    void takeDue(int samples, std::size_t most) noexcept;

    std::vector<MidiEvent> waiting; ///< In order. Like those below, their samples count from the block's start.
    std::vector<MidiEvent> due;
    int lastEntry = -1;
    int heldUntil = 0;
    bool inRpn = false;
};
} // namespace swarmline
