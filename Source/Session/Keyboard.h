// Carries the window's keys to the audio thread, and back what is being played.
#pragma once

#include "Core/Fifo.h"
#include "Midi/MidiEvent.h"

#include <atomic>
#include <bitset>
#include <vector>

namespace swarmline
{

class Keyboard
{
public:
    static constexpr int noteCount = 128;

    Keyboard();

    // The message thread.

    /** On channel 1. A key that is already down stays as it is. */
    void press(int note, int velocity) noexcept;
    void release(int note) noexcept;
    void releaseAll() noexcept;

    /** Whether a note has come from anyone since this was last asked. */
    bool takeHasPlayed() noexcept { return hasPlayed.exchange(false); }

    /** Hold. It is not saved, since the keys that it holds are not. */
    std::atomic<bool> holds{false};

    /** Audio thread: the window's keys, and then what came in. Valid until the next call. */
    std::span<const MidiEvent> mergeWith(std::span<const MidiEvent> incoming) noexcept;

private:
    static constexpr std::size_t queueSize = 512;

    std::bitset<noteCount> pressed;
    Fifo<MidiEvent, queueSize> queue;
    std::atomic<bool> hasPlayed{false};
    std::atomic<bool> hasOverflowed{false};

    std::bitset<noteCount> sounding; ///< The audio thread's.
    std::vector<MidiEvent> merged;
};

} // namespace swarmline
