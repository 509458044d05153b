// The outcome of reading something that a person or a host handed over.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace swarmline
{
/** Each message is a whole sentence in UTF-8 that names the input, the line or key, and the cause. */
template <typename Value>
struct Loaded
{
    std::optional<Value> value; ///< Empty if the input was refused.
    std::string error;          ///< Why it was refused.
    std::vector<std::string> warnings;
    bool isNewer = false; ///< It was refused because a later version wrote it.

    explicit operator bool() const noexcept { return value.has_value(); }
};
} // namespace swarmline
