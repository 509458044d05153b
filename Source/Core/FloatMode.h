// Keeps the host's floating-point mode out of the flight.
#pragma once

#include <cstdint>

namespace swarmline
{
/** While it lives, this thread flushes denormals to zero, rounds to nearest and traps nothing. */
class ScopedFloatMode
{
public:
    ScopedFloatMode() noexcept;
    ~ScopedFloatMode();

    ScopedFloatMode(const ScopedFloatMode&) = delete;
    ScopedFloatMode& operator=(const ScopedFloatMode&) = delete;

private:
    std::uint64_t callersMode;
};
} // namespace swarmline
