// From the clock to lane values and MIDI, in one call for each block.
#pragma once

#include "Engine/Block.h"
#include "Engine/Status.h"
#include "Patch/Scenes.h"
#include "Swarm/LiveInput.h"
#include "Swarm/Snapshot.h"

#include <memory>
#include <span>

namespace swarmline
{
/** One thread at a time may call it, except for keep(). Nothing but the constructor and keep() allocates. */
class Engine
{
public:
    Engine();
    ~Engine();

    /** Before the first block, and when the rate changes. The flight and the clock carry on. */
    void prepare(double sampleRate) noexcept;

    /** An edit or automation: the swarm flies on. Call it between blocks, when something has changed.
        The structure is borrowed, and must live until the next call of update() or load(). */
    void update(const ParameterValues& values, const Structure& structure, const Overrides& overrides = {}) noexcept;

    /** As update(), but for a whole new preset: its own flight takes over at once. */
    void load(const ParameterValues& values, const Structure& structure, const Overrides& overrides = {}) noexcept;

    /** Lets the preset's own chord or notes play, until somebody does. */
    void setAutoPlay(bool on) noexcept;

    /** As the Restart parameter does, at the start of the next block. */
    void restart() noexcept;

    /** Sends MPE's zone and every value again, for a synth that has just begun to listen. */
    void introduce() noexcept;

    /** A click in the view: an enemy or food. */
    void drop(const Place& place) noexcept;

    /** Returns the MIDI to send, the player's included, valid until the next block. */
    std::span<const MidiEvent> process(const Block& block, LineListener& listener) noexcept;

    /** The swarm at the end of the latest block. */
    void capture(Snapshot& snapshot) const noexcept;
    Status status() const noexcept;
    SceneStatus sceneStatus() const noexcept;
    double tempo() const noexcept;

    /** The bars just heard, as a loop that plays them on the same beats; null if too little has been heard.
        Any one other thread may call it while the engine runs. */
    std::shared_ptr<const Recording> keep(double bars, const LaneSlots& lanes) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
