// Gets work done on JUCE's message thread without trusting that it is free, or running at all.
#pragma once

#include <chrono>
#include <functional>

namespace swarmline
{
/** Runs the job there and waits for its end. If the thread has not begun it within `patience`, returns false, and the
    job never runs. */
bool tryOnMessageThread(const std::function<void()>& job, std::chrono::milliseconds patience);
} // namespace swarmline
