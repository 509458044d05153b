// The threads that a plugin starts for itself, as Linux lists them. Elsewhere none is ever found.
#pragma once

#include <set>
#include <string>

namespace swarmline
{
using ThreadIds = std::set<std::string>;

ThreadIds runningThreads();

/** Returns once none of them is computing or waiting for a disk, or after ten seconds. */
void awaitIdleThreads(const ThreadIds& threads);
} // namespace swarmline
