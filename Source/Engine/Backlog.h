// Holds lines and MIDI until every output has had them, however late each one takes them.
#pragma once

#include "Engine/Block.h"

#include <vector>

namespace swarmline
{
/** Only the constructor allocates, and memory that a latency never needs is never touched. */
class Backlog final : public LineListener
{
public:
    /** How far one output has read. */
    struct Reader
    {
        std::size_t lines = 0;
        std::size_t events = 0;
    };

    Backlog();

    /** Forgets what the slowest reader has had. */
    void beginBlock(int samples, const Reader& slowest) noexcept;

    /** When it is full, as after two seconds at the highest rate, a line takes the place of the one before. */
    void onLine(const Line& line) noexcept override;

    /** With no latency and nothing left over from one, the events are borrowed and not copied. */
    void addMidi(std::span<const MidiEvent> sent, bool hasLatency) noexcept;

    /** What falls due in this block for a reader that is so many samples late. What is overdue comes first.
        The events are valid until the next call. */
    void readLines(Reader& reader, int delay, LineListener& listener) const noexcept;
    std::span<const MidiEvent> readMidi(Reader& reader, int delay) noexcept;

    /** After a break: makes everything due at once, so that no note is left on, but starts no note. */
    void flush() noexcept;

private:
    struct HeldLine
    {
        std::int64_t time;
        std::int64_t number;
        double seconds;
        double beats;
        double lengthSeconds;
        bool onGrid;
        bool afterJump;
        LaneValues lanes;
        std::size_t width;
        std::array<float, maxDimensions> values;
    };

    struct HeldEvent
    {
        std::int64_t time;
        MidiEvent event;
        std::size_t bytesEnd; ///< Among the bytes of long messages.
        bool cancelled;
    };

    /** Items are numbered from the first ever added. */
    template <typename Item>
    struct Queue
    {
        std::size_t end() const noexcept { return dropped + items.size(); }
        const Item& operator[](std::size_t number) const noexcept { return items[number - dropped]; }
        std::size_t room() const noexcept { return items.capacity() - items.size(); }

        /** Waits until at least half can go, so that an item is moved once on average. */
        void dropBefore(std::size_t number) noexcept
        {
            if (2 * (number - dropped) < items.size())
                return;

            items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(number - dropped));
            dropped = number;
        }

        std::vector<Item> items;
        std::size_t dropped = 0;
    };

    std::optional<int> sampleOf(std::int64_t time, int delay) const noexcept;

    Queue<HeldLine> lines;
    Queue<HeldEvent> events;
    Queue<std::uint8_t> bytes;
    std::span<const MidiEvent> borrowed;
    std::vector<MidiEvent> due;
    std::size_t mostDue = 0;
    std::int64_t blockStart = 0;
    int blockSamples = 0;
};
} // namespace swarmline
