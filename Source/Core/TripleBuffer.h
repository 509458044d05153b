// Hands the newest version of a value from one thread to another, neither of which ever waits.
#pragma once

#include <array>
#include <atomic>

namespace swarmline
{
/** One thread may write and one may read. Only the writer ever assigns to a slot, so a value that owns memory is never
    freed on the reader's thread. */
template <typename Value>
class TripleBuffer
{
public:
    /** Writer: the slot to fill. It holds some older version. */
    Value& draft() noexcept { return slots[writing]; }

    /** Writer: makes the draft the newest version. */
    void publish() noexcept { writing = between.exchange(writing | unread, std::memory_order_acq_rel) & slotMask; }

    /** Reader: moves on to the newest version, and returns whether there was one. */
    bool fetch() noexcept
    {
        if ((between.load(std::memory_order_relaxed) & unread) == 0)
            return false;
        reading = between.exchange(reading, std::memory_order_acq_rel) & slotMask;
        return true;
    }

    /** Reader: stays valid and unchanged until the next fetch. */
    const Value& current() const noexcept { return slots[reading]; }

private:
    static constexpr unsigned slotMask = 3;
    static constexpr unsigned unread = 4;

    std::array<Value, 3> slots{};
    unsigned writing = 0;
    std::atomic<unsigned> between{1};
    unsigned reading = 2;
};
} // namespace swarmline
