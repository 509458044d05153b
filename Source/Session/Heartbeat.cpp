#include "Session/Heartbeat.h"

#include <juce_events/juce_events.h>

#include <mutex>

namespace swarmline
{
struct Heartbeat::Call
{
    explicit Call(std::function<void()> function) : onBeat(std::move(function)) {}

    const std::function<void()> onBeat;
    std::recursive_mutex running; ///< A call may end in its own heartbeat's destruction.
    bool isStopped = false;
};

/** It lives until JUCE shuts down, by when the message thread has stopped. */
class Heartbeat::SharedTimer final : private juce::Timer, private juce::DeletedAtShutdown
{
public:
    ~SharedTimer() override
    {
        stopTimer();
        holder.clear(this);
    }

    void add(const std::shared_ptr<Call>& call)
    {
        const juce::ScopedLock lock(mutex);
        calls.push_back(call);
        if (!isTimerRunning())
            startTimerHz(beatsPerSecond);
    }

    void remove(const std::shared_ptr<Call>& call)
    {
        const juce::ScopedLock lock(mutex);
        std::erase(calls, call);
        if (calls.empty())
            stopTimer();
    }

    static juce::SingletonHolder<SharedTimer, juce::CriticalSection, false> holder;

private:
    std::vector<std::shared_ptr<Call>> present() const
    {
        const juce::ScopedLock lock(mutex);
        return calls;
    }

    void timerCallback() override
    {
        for (const auto& call : present())
            if (const std::scoped_lock lock(call->running); !call->isStopped)
                call->onBeat();
    }

    juce::CriticalSection mutex;
    std::vector<std::shared_ptr<Call>> calls;
};

juce::SingletonHolder<Heartbeat::SharedTimer, juce::CriticalSection, false> Heartbeat::SharedTimer::holder;

Heartbeat::Heartbeat(std::function<void()> onEachBeat) : call(std::make_shared<Call>(std::move(onEachBeat)))
{
    SharedTimer::holder.get()->add(call);
}

Heartbeat::~Heartbeat()
{
    if (SharedTimer* timer = SharedTimer::holder.instance)
        timer->remove(call);

    const std::scoped_lock lock(call->running);
    call->isStopped = true;
}
} // namespace swarmline
