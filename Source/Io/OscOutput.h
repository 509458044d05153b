// Sends the lanes, the line and the agents as OSC over UDP, from a thread of its own.
#pragma once

#include "Engine/Block.h"
#include "Preset/Preset.h"
#include "Swarm/Scene.h"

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
class OscOutput final : public LineListener
{
public:
    /** Both are called on the sending thread, and may block. An empty Send, or false, is a failure. */
    using Send = std::function<bool(const juce::OSCBundle&)>;
    using Connect = std::function<Send(const std::string& host, int port)>;

    /** Sends over UDP. */
    OscOutput();
    explicit OscOutput(Connect transport);
    ~OscOutput() override;

    /** Any thread but the audio thread. Does not wait for the host's name to be looked up. */
    void configure(const OscSettings& settings);

    /** Any thread but the audio thread. Why nothing is being sent, as a sentence; empty while all is well or off. */
    std::string error() const;

    /** Audio thread. */
    void onLine(const Line& line) noexcept override;

    /** Audio thread, after a block: null unless the agents are due. Otherwise fill it, then call sendScene(). */
    Scene* sceneToFill() noexcept;
    void sendScene() noexcept;

private:
    class Sender;

    Connect connect;
    std::mutex creating;
    std::unique_ptr<Sender> owned;
    std::atomic<Sender*> sender{nullptr}; ///< Set once.
};
} // namespace swarmline
