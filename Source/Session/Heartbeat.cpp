#include "Session/Heartbeat.h"

#include <juce_events/juce_events.h>

#include <mutex>

namespace swarmline
{
struct Heartbeat::Call
{
    explicit Call(std::function<Pace()> function) : onBeat(std::move(function)) {}

    const std::function<Pace()> onBeat;
    std::recursive_mutex running; ///< A call may end in its own heartbeat's destruction.
    bool isStopped = false;
    Pace pace = Pace::brisk;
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
        beatAt(Pace::brisk);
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

    void beatAt(Pace pace)
    {
        const juce::ScopedLock lock(mutex);
        const int interval = pace == Pace::brisk ? briskMilliseconds : slowMilliseconds;
        if (!calls.empty() && interval != getTimerInterval())
            startTimer(interval);
    }

    void timerCallback() override
    {
        sinceSlowBeat += getTimerInterval();
        const bool isSlowBeat = sinceSlowBeat >= slowMilliseconds;
        if (isSlowBeat)
            sinceSlowBeat = 0;

        auto quickest = Pace::slow;
        for (const auto& call : present())
        {
            const std::scoped_lock lock(call->running);
            if (call->isStopped)
                continue;

            if (isSlowBeat || call->pace == Pace::brisk)
                call->pace = call->onBeat();
            quickest = std::max(quickest, call->pace);
        }
        beatAt(quickest);
    }

    static constexpr int briskMilliseconds = 1000 / beatsPerSecond;
    static constexpr int slowMilliseconds = briskMilliseconds * beatsPerSecond / slowBeatsPerSecond;

    juce::CriticalSection mutex;
    std::vector<std::shared_ptr<Call>> calls;
    int sinceSlowBeat = 0;
};

juce::SingletonHolder<Heartbeat::SharedTimer, juce::CriticalSection, false> Heartbeat::SharedTimer::holder;

Heartbeat::Heartbeat(std::function<Pace()> onEachBeat) : ownCall(std::make_shared<Call>(std::move(onEachBeat)))
{
    SharedTimer::holder.get()->add(ownCall);
}

Heartbeat::~Heartbeat()
{
    if (SharedTimer* timer = SharedTimer::holder.instance)
        timer->remove(ownCall);

    const std::scoped_lock lock(ownCall->running);
    ownCall->isStopped = true;
}
} // namespace swarmline
