#include "Session/Heartbeat.h"

#include <juce_events/juce_events.h>

namespace swarmline
{
/** It lives until JUCE shuts down, by when the message thread has stopped. */
class Heartbeat::SharedTimer final : private juce::Timer, private juce::DeletedAtShutdown
{
public:
    ~SharedTimer() override
    {
        stopTimer();
        holder.clear(this);
    }

    void add(Heartbeat& heartbeat)
    {
        const juce::ScopedLock lock(mutex);
        heartbeats.add(&heartbeat);
        if (!isTimerRunning())
            startTimerHz(beatsPerSecond);
    }

    void remove(Heartbeat& heartbeat)
    {
        const juce::ScopedLock lock(mutex);
        heartbeats.remove(&heartbeat);
        if (heartbeats.isEmpty())
            stopTimer();
    }

    static juce::SingletonHolder<SharedTimer, juce::CriticalSection, false> holder;

private:
    void timerCallback() override
    {
        const juce::ScopedLock lock(mutex);
        heartbeats.call([](Heartbeat& heartbeat) { heartbeat.onBeat(); });
    }

    juce::CriticalSection mutex;
    juce::ListenerList<Heartbeat> heartbeats;
};

juce::SingletonHolder<Heartbeat::SharedTimer, juce::CriticalSection, false> Heartbeat::SharedTimer::holder;

Heartbeat::Heartbeat(std::function<void()> onEachBeat) : onBeat(std::move(onEachBeat))
{
    SharedTimer::holder.get()->add(*this);
}

Heartbeat::~Heartbeat()
{
    if (SharedTimer* timer = SharedTimer::holder.instance)
        timer->remove(*this);
}
} // namespace swarmline
