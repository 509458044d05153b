// Lets a control show and set one of the transport's atomics.
#pragma once

#include "Editor/Widgets/Binding.h"

#include <atomic>

namespace swarmline
{
template <typename Value>
Binding bindAtomic(const Parameter& parameter, std::atomic<Value>& value)
{
    return {parameter, [&value] { return static_cast<double>(value.load()); },
            [&value](double newValue) { value = static_cast<Value>(newValue); }};
}
} // namespace swarmline
