// Carries the window's keys to the audio thread.
#pragma once

#include "Core/Fifo.h"
#include "Midi/MidiEvent.h"

#include <array>
#include <atomic>
#include <vector>

namespace swarmline
{

class Keyboard
{
public:
    static constexpr int noteCount = 128;

    Keyboard();

    // The message thread.

    /** A key that is already down stays as it is. */
    void press(int note, int velocity, int channel = 1) noexcept;
    void release(int note) noexcept;
    void releaseAll() noexcept;

    /** Hold. It is not saved, since the keys that it holds are not. */
    std::atomic<bool> holds{false};

    /** Audio thread: the window's keys, and then what came in. Valid until the next call. */
    std::span<const MidiEvent> mergeWith(std::span<const MidiEvent> incoming) noexcept;

private:
    static constexpr std::size_t queueSize = 512;

    // The channel of each key that is down, or 0.
    std::array<int, noteCount> pressed{};
    Fifo<MidiEvent, queueSize> queue;

    std::atomic<bool> hasOverflowed{false};

    std::array<int, noteCount> sounding{}; ///< The audio thread's.
    std::vector<MidiEvent> merged;
};

} // namespace swarmline
