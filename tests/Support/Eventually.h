// Waiting for another thread or program.
#pragma once

#include <juce_core/juce_core.h>

#include <functional>

namespace swarmline::test
{
/** Polls until it is true. The limit only keeps a failure from hanging. */
inline bool eventually(const std::function<bool()>& condition)
{
    for (int tries = 0; tries < 3000; ++tries)
    {
        if (condition())
            return true;
        juce::Thread::sleep(20);
    }
    return false;
}
} // namespace swarmline::test
