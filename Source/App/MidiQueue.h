// Timed MIDI messages of any length, from one thread to another, neither of which ever waits.
#pragma once

#include <juce_core/juce_core.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace swarmline
{
class MidiQueue
{
public:
    /** The most that juce::MidiBuffer can hold in one event. */
    static constexpr std::size_t longestMessage = 65535;

    struct Message
    {
        double seconds = 0.0;
        std::span<const std::uint8_t> bytes;
    };

    /** Drops a message that does not fit. */
    void push(const Message& message) noexcept
    {
        const auto length = static_cast<int>(sizeof(Header) + message.bytes.size());
        if (message.bytes.empty() || message.bytes.size() > longestMessage || fifo.getFreeSpace() < length)
            return;
        const auto header = std::bit_cast<HeaderBytes>(Header{message.seconds, message.bytes.size()});
        std::size_t done = 0;
        fifo.write(length).forEach(
            [&](int index)
            {
                ring[static_cast<std::size_t>(index)] =
                    done < header.size() ? header[done] : message.bytes[done - header.size()];
                ++done;
            });
    }

    /** The oldest message, or null. It stays the same, and valid, until pop(). */
    const Message* front() noexcept
    {
        if (oldest.bytes.empty() && fifo.getNumReady() > 0)
        {
            HeaderBytes headerBytes{};
            take(headerBytes);
            const auto header = std::bit_cast<Header>(headerBytes);
            oldest = {header.seconds, take(std::span(whole).first(static_cast<std::size_t>(header.size)))};
        }
        return oldest.bytes.empty() ? nullptr : &oldest;
    }

    void pop() noexcept { oldest = {}; }

private:
    static constexpr int capacity = 1 << 18;

    struct Header
    {
        double seconds;
        std::uint64_t size;
    };
    using HeaderBytes = std::array<std::uint8_t, sizeof(Header)>;

    std::span<std::uint8_t> take(std::span<std::uint8_t> bytes) noexcept
    {
        auto next = bytes.begin();
        fifo.read(static_cast<int>(bytes.size()))
            .forEach([&](int index) { *next++ = ring[static_cast<std::size_t>(index)]; });
        return bytes;
    }

    juce::AbstractFifo fifo{capacity};
    std::vector<std::uint8_t> ring = std::vector<std::uint8_t>(capacity);
    std::vector<std::uint8_t> whole = std::vector<std::uint8_t>(longestMessage);
    Message oldest;
};
} // namespace swarmline
