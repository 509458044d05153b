#include "Hosting/BackgroundWork.h"

#include <juce_events/juce_events.h>

#include <ctime>

#if JUCE_WINDOWS
#include <windows.h>
#endif

namespace swarmline
{
namespace
{
double processorSeconds()
{
#if JUCE_WINDOWS
    // There std::clock gives the time that has passed.
    FILETIME created{}, ended{}, kernel{}, user{};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    const auto seconds = [](FILETIME time)
    { return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1.0e7; };
    return seconds(kernel) + seconds(user);
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}
} // namespace

void awaitBackgroundWork(const std::function<bool()>& keepWaiting)
{
    constexpr int watchMilliseconds = 100;
    constexpr int mostWatches = 300;
    constexpr double idleSeconds = 0.005; // Threads that only poll use less than this in one watch.

    for (int watch = 0; watch < mostWatches && keepWaiting(); ++watch)
    {
        juce::MessageManager::getInstance()->runDispatchLoopUntil(5);
        const double before = processorSeconds();
        juce::Thread::sleep(watchMilliseconds);
        if (processorSeconds() - before < idleSeconds)
            return;
    }
}
} // namespace swarmline
