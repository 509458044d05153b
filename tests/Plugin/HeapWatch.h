// Counts what the calling thread does to the heap.
#pragma once

#include <functional>

namespace swarmline::test
{
/** Every allocation and release that the work makes. */
int countHeapCalls(const std::function<void()>& work);

/** Whether malloc() is counted on this system, as well as operator new. */
bool heapWatchSeesMalloc();
} // namespace swarmline::test
