// Regular calls on the message thread that are safe to stop from any thread.
#pragma once

#include <functional>
#include <memory>

namespace swarmline
{
/** On Linux a host destroys a plugin on a thread other than JUCE's message thread, where a juce::Timer could be in
    mid-call. This waits for its own call to end, and for no other instance's, though all share one timer. */
class Heartbeat
{
public:
    static constexpr int beatsPerSecond = 30;
    static constexpr int slowBeatsPerSecond = 5;

    /** Each beat wakes two threads, which is most of what an idle instance costs. */
    enum class Pace
    {
        slow,
        brisk
    };

    /** Each call says how soon it wants the next. */
    explicit Heartbeat(std::function<Pace()> onEachBeat);
    ~Heartbeat();

    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;

private:
    class SharedTimer;
    struct Call;

    std::shared_ptr<Call> ownCall;
};
} // namespace swarmline
