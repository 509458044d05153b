// Counts and indices are signed throughout; this is the one place where they meet the standard containers.
#pragma once

#include <cassert>
#include <concepts>
#include <cstddef>

namespace swarmline
{
template <std::signed_integral Integer>
constexpr std::size_t toSize(Integer index) noexcept
{
    assert(index >= 0);
    return static_cast<std::size_t>(index);
}
} // namespace swarmline
