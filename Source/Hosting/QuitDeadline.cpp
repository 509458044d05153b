#include "Hosting/QuitDeadline.h"

#include <cstdio>
#include <cstdlib>

namespace swarmline
{
QuitDeadline::QuitDeadline(std::function<bool()> isAsked) : Thread("Quit deadline"), isAskedToQuit(std::move(isAsked))
{
    startThread();
}

QuitDeadline::~QuitDeadline()
{
    stopThread(-1);
}

void QuitDeadline::run()
{
    // Counting steps leaves out any time for which the process is stopped.
    constexpr int stepMilliseconds = 200;
    for (int stepsLeft = 10'000 / stepMilliseconds; stepsLeft > 0; stepsLeft -= hasBegun ? 1 : 0)
    {
        wait(stepMilliseconds);
        if (threadShouldExit())
            return;
        if (isAskedToQuit())
            begin();
    }
    std::fputs("Swarmline has quit without waiting any longer. A hosted plugin may have hung.\n", stderr);
    std::_Exit(1);
}
} // namespace swarmline
