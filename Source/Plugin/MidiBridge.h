// Carries a block's MIDI between JUCE's buffer and the engine's events.
#pragma once

#include "Midi/EntrySpacer.h"
#include "Midi/MidiEvent.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <span>
#include <vector>

namespace swarmline
{
/** Only the constructor allocates, provided that the host's buffer has room for what is written to it. */
class MidiBridge
{
public:
    /** Events beyond this many in a block pass through unseen by the engine. */
    static constexpr int mostEventsRead = 4096;

    MidiBridge();

    /** An event that lies outside the block is moved to its nearer end. */
    std::span<const MidiEvent> read(const juce::MidiBuffer& buffer, int samples) noexcept;

    /** Replaces the contents of the buffer that was read, from which the events may borrow their data. */
    void write(std::span<const MidiEvent> events, juce::MidiBuffer& buffer) noexcept;

private:
    std::vector<MidiEvent> played;
    juce::MidiBufferIterator firstUnread;
    juce::MidiBuffer merged;
    EntrySpacer spacer; ///< Whatever our format, the host may route us to a VST3.
    int blockSamples = 0;
};
} // namespace swarmline
