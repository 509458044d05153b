#include "Hosting/MessageThread.h"

#include <juce_events/juce_events.h>

#include <atomic>
#include <memory>

namespace swarmline
{
bool tryOnMessageThread(const std::function<void()>& job, std::chrono::milliseconds patience)
{
    if (juce::MessageManager::existsAndIsLockedByCurrentThread())
    {
        job();
        return true;
    }

    struct Request
    {
        std::atomic<bool> claimed{false}; ///< By the message thread to run the job, or by the caller to withdraw it.
        juce::WaitableEvent finished;
    };
    const auto request = std::make_shared<Request>();
    const bool posted = juce::MessageManager::callAsync(
        [request, &job]
        {
            if (request->claimed.exchange(true))
                return;
            job();
            request->finished.signal();
        });

    if (!posted)
        return false;
    if (request->finished.wait(static_cast<int>(patience.count())))
        return true;
    return request->claimed.exchange(true) && request->finished.wait(-1);
}
} // namespace swarmline
