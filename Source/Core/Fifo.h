// A fixed-size queue between two threads, neither of which ever waits.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>

namespace swarmline
{
/** One thread may push and one may pop. */
template <typename Item, std::size_t Capacity>
class Fifo
{
    static_assert(std::has_single_bit(Capacity), "the counters wrap, so the capacity must be a power of two");

public:
    /** Returns false, and drops the item, when the queue is full. */
    bool push(const Item& item) noexcept
    {
        const auto count = pushed.load(std::memory_order_relaxed);
        if (count - popped.load(std::memory_order_acquire) == Capacity)
            return false;
        items[count % Capacity] = item;
        pushed.store(count + 1, std::memory_order_release);
        return true;
    }

    /** Returns false when the queue is empty. */
    bool pop(Item& item) noexcept
    {
        const auto count = popped.load(std::memory_order_relaxed);
        if (count == pushed.load(std::memory_order_acquire))
            return false;
        item = items[count % Capacity];
        popped.store(count + 1, std::memory_order_release);
        return true;
    }

private:
    std::atomic<std::size_t> pushed{0};
    std::array<Item, Capacity> items{};
    std::atomic<std::size_t> popped{0};
};
} // namespace swarmline
