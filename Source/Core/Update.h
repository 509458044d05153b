// Keeps a copy up to date, and says when it was not.
#pragma once

namespace swarmline
{
/** Returns whether that changed it. */
template <typename Value>
bool update(Value& copy, const Value& latest)
{
    if (copy == latest)
        return false;

    copy = latest;
    return true;
}
} // namespace swarmline
