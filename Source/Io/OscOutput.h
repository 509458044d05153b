// Sends the lanes, the line and the agents as OSC over UDP, from a thread of its own.
#pragma once

#include "Engine/Block.h"
#include "Preset/Preset.h"
#include "Swarm/Scene.h"

#include <atomic>
#include <memory>
#include <string>

namespace swarmline
{
/** Until it is first switched on it has no thread, socket or queue. The audio thread only ever copies into a queue,
    so nothing that the network does can hold it up. */
class OscOutput final : public LineListener
{
public:
    OscOutput();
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
    struct Control;

    std::unique_ptr<Control> control;
    std::atomic<Sender*> active{nullptr};
};
} // namespace swarmline
