// A cap on messages per second, kept in sample time.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace swarmline
{
/** A token bucket, held as the time at which it will be full again. Times are whole numbers, so a wait is the same
    wherever it falls in a song or a block. */
class MidiBudget
{
public:
    /** A burst lets a line's messages leave together. Notes cannot wait for their turn, so they may overdraw by
        up to `noteMessages`. Both come out of the rate, so that no second exceeds the cap. */
    void setRate(double sampleRate, double messagesPerSecond, int largestGroup, int noteMessages,
                 std::int64_t now) noexcept
    {
        overdraft = std::min(noteMessages, static_cast<int>(messagesPerSecond / 4.0));
        const auto newBurst = std::max(largestGroup, static_cast<int>(std::min(messagesPerSecond / 25.0, 180.0)));
        const double steadyRate = std::max(messagesPerSecond - newBurst - 2 * overdraft, 1.0);
        const auto newCost = static_cast<std::int64_t>(std::ceil(sampleRate / steadyRate * ticksPerSample));
        if (newCost == cost && newBurst == burst)
            return;

        const double spent =
            static_cast<double>(std::max(fullAt - now * ticksPerSample, std::int64_t{0})) / static_cast<double>(cost);
        burst = newBurst;
        cost = newCost;
        fullAt = now * ticksPerSample +
                 static_cast<std::int64_t>(std::min<double>(spent, burst) * static_cast<double>(cost));
    }

    /** The first sample, from `now` on, at which this many messages may go together. */
    std::int64_t earliest(int messages, std::int64_t now) const noexcept
    {
        return std::max(now, (fullAt + (messages - burst) * cost + ticksPerSample - 1) / ticksPerSample);
    }

    /** Notes that end always go, which is what the second overdraft is kept for. */
    bool admitsNote(std::int64_t now) const noexcept { return earliest(1 - overdraft, now) == now; }

    void spend(int messages, std::int64_t now) noexcept
    {
        fullAt = std::max(fullAt, now * ticksPerSample) + messages * cost;
    }

    void refill() noexcept { fullAt = 0; }

private:
    static constexpr std::int64_t ticksPerSample = 4096;

    std::int64_t cost = ticksPerSample;
    std::int64_t fullAt = 0;
    int burst = 1;
    int overdraft = 0;
};
} // namespace swarmline
