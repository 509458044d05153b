// The audio thread's side of a session: the engine, kept up to date without a lock.
#pragma once

#include "Core/Fifo.h"
#include "Core/TripleBuffer.h"
#include "Engine/Engine.h"
#include "Preset/Preset.h"
#include "Session/Monitor.h"
#include "Session/ParameterBank.h"

#include <atomic>
#include <optional>
#include <vector>

namespace swarmline
{
/** What the audio thread needs to know besides the host parameters. */
struct Setup
{
    Structure structure;
    std::vector<LearnedController> learned;
    bool cvOn = false;
    bool audition = false;
    std::uint32_t loads = 0; ///< Goes up when a whole new preset takes over.

    bool operator==(const Setup&) const = default;
};

class Player final : private LineListener
{
public:
    explicit Player(ParameterBank& hostParameters);

    // One other thread at a time.

    /** Between these two the engine takes up no change, so values and setup that belong together arrive together. */
    void beginChange() noexcept { ++changeEdges; }
    void endChange(const Setup& newSetup);

    void drop(const Place& place) noexcept { drops.push(place); }
    void restart() noexcept { restartWanted = true; }
    std::shared_ptr<const Recording> keep(double bars, const LaneSlots& lanes) const;

    int soloLane() const noexcept { return solo; }
    void setSoloLane(int lane) noexcept { solo = lane; }

    /** The first controller to come in since this was last asked. */
    std::optional<int> takeHeardController() noexcept;

    Monitor& monitor() noexcept { return watched; }

    /** Any thread: Engine::introduce() in the next block. */
    void introduce() noexcept { introductionWanted = true; }

    // The audio thread.

    void prepare(double sampleRate) noexcept;

    /** First in every block: takes up edits, automation and learned controllers. Returns whether setup() is new. */
    bool takeChanges(std::span<const MidiEvent> played) noexcept;
    const Setup& setup() const noexcept { return setups.current(); }

    /** As Engine::process(), with the solo lane filled in. It also feeds the monitor and the output parameters. */
    std::span<const MidiEvent> process(Block block, LineListener& destinations) noexcept;
    const Engine& engine() const noexcept { return flyer; }

private:
    static constexpr int noController = -1;

    void onLine(const Line& line) noexcept override;
    void followControllers(std::span<const MidiEvent> played) noexcept;
    void publishOutputs() noexcept;

    ParameterBank& bank;

    TripleBuffer<Setup> setups;
    Setup lastSent;
    Fifo<Place, 64> drops;
    std::atomic<std::uint32_t> changeEdges{0}; ///< Odd during a change.
    std::atomic<bool> restartWanted{false};
    std::atomic<bool> introductionWanted{false};
    std::atomic<int> solo{-1};
    std::atomic<int> heardController{noController};

    Engine flyer;
    Monitor watched;
    ParameterValues values;
    std::uint32_t changesSeen = 0;
    std::uint32_t loadsSeen = 0;
    LineListener* listener = nullptr;
    std::optional<std::array<float, maxLanes>> unpublished;
};
} // namespace swarmline
