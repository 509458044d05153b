// Waits for the threads that a plugin starts for itself, of which no format tells its host.
#pragma once

#include <functional>

namespace swarmline
{
/** Returns once this process has all but stopped using the processor, or `keepWaiting` is false, or after half a
    minute. Call it on the message thread, which it runs, of a process that has nothing else to do. */
void awaitBackgroundWork(const std::function<bool()>& keepWaiting);
} // namespace swarmline
