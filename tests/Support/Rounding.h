// A host that has left the processor rounding its own way.
#pragma once

#include <cfenv>

namespace swarmline::test
{
class ScopedRounding
{
public:
    explicit ScopedRounding(int direction) { std::fesetround(direction); }
    ~ScopedRounding() { std::fesetround(before); }

    ScopedRounding(const ScopedRounding&) = delete;
    ScopedRounding& operator=(const ScopedRounding&) = delete;

private:
    int before = std::fegetround();
};
} // namespace swarmline::test
