// Ends a program of ours that has been asked to quit and cannot, because a hosted plugin has hung.
#pragma once

#include <juce_core/juce_core.h>

#include <atomic>
#include <functional>

namespace swarmline
{
/** For the app and the command. A plugin must never end its host. */
class QuitDeadline final : private juce::Thread
{
public:
    /** `isAsked` is polled on a thread of its own, so that it can read a flag that a signal handler sets. Ten seconds
        after it is first true, the process ends with status 1, unless this has been destroyed by then. */
    explicit QuitDeadline(std::function<bool()> isAsked);
    ~QuitDeadline() override;

    /** Starts the ten seconds whatever `isAsked` says. */
    void begin() noexcept { hasBegun = true; }

private:
    void run() override;

    const std::function<bool()> isAskedToQuit;
    std::atomic<bool> hasBegun{false};
};
} // namespace swarmline
