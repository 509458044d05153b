// Sends the lanes, the line and the agents as OSC over UDP, from a thread of its own.
#pragma once

#include "Engine/Output.h"
#include "Swarm/Snapshot.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

namespace juce
{
class OSCBundle;
}

namespace swarmline
{
/** Until it is first switched on it has no thread, socket or queue. The audio thread only ever copies into a queue,
    so nothing that the network does can hold it up. */
class OscOutput final : public Output
{
public:
    /** Both are called on the sending thread, and may block. An empty Send, or false, is a failure. */
    using Send = std::function<bool(const juce::OSCBundle&)>;
    using Connect = std::function<Send(const std::string& receiver, int port)>;

    /** Sends over UDP. */
    OscOutput();
    explicit OscOutput(Connect transport);
    ~OscOutput() override;

    /** Any thread but the audio thread. Does not wait for the receiver's name to be looked up. */
    void aim(const OscSettings& settings);

    /** Any thread but the audio thread. Why nothing is being sent, as a sentence; empty while all is well or off. */
    std::string error() const;

    void onLine(const Line& line) noexcept override;
    void end(const BlockEnd& result) noexcept override;

    /** What end() does with the engine's snapshot: null unless the agents are due. Otherwise fill it, then call
     * sendSnapshot(). */
    Snapshot* snapshotToFill() noexcept;
    void sendSnapshot() noexcept;

private:
    class Sender;

    Connect connect;
    std::mutex creating;
    std::unique_ptr<Sender> owned;
    std::atomic<Sender*> sender{nullptr}; ///< Set once.
};
} // namespace swarmline
