// An instance's signal path, kept up to date from other threads without a lock.
#pragma once

#include "Core/Fifo.h"
#include "Core/TripleBuffer.h"
#include "Engine/SignalPath.h"
#include "Midi/KnobListener.h"
#include "Session/ParameterBank.h"

namespace swarmline
{
class LivePath
{
public:
    explicit LivePath(ParameterBank& hostParameters) : bank(hostParameters) {}

    // One other thread at a time.

    /** Between these two the path takes up no change, so values and a configuration that belong together arrive
        together. `loads` goes up when a whole new preset takes over. */
    void beginChange() noexcept { ++changeEdges; }
    void endChange(const Configuration& configuration, std::uint32_t loads);

    /** A click in the view: an enemy or food. */
    void drop(const Place& place) noexcept { drops.push(place); }
    void restart() noexcept { restartWanted = true; }

    /** -1 for none. It is not saved. */
    int soloLane() const noexcept { return solo; }
    void setSoloLane(int lane) noexcept { solo = lane >= 0 && lane < maxLanes ? lane : -1; }

    /** Starts afresh: a knob that was turned before is never reported. */
    void listenFor(KnobListener::Wanted wanted) noexcept;
    std::optional<TurnedKnob> takeTurnedKnob() noexcept;

    /** What MIDI has set off, in order. */
    std::optional<Action> takeAction() noexcept;

    /** Whether anyone has played a note since this was last asked. */
    bool takeWasPlayed() noexcept { return wasPlayed.exchange(false); }

    /** Whether a block has been played since this was last asked. */
    bool takeHasRun() noexcept { return hasRun.exchange(false); }

    /** Empty if the preset has no scenes, or the path has yet to take up the latest change. */
    std::optional<int> playingScene() const noexcept;

    /** Any thread: Engine::introduce() in the next block. */
    void introduce() noexcept { introductionWanted = true; }

    /** Audio thread: takes up edits and automation, and runs the path. */
    std::span<const MidiEvent> process(Block block) noexcept;

    SignalPath& path() noexcept { return signalPath; }
    const SignalPath& path() const noexcept { return signalPath; }

private:
    struct Question
    {
        std::uint32_t number = 0;
        KnobListener::Wanted wanted{};
    };

    struct Answer
    {
        std::uint32_t question = 0;
        TurnedKnob knob;
    };

    struct Handover
    {
        Configuration configuration;
        std::uint32_t loads = 0;

        bool operator==(const Handover&) const = default;
    };

    struct alignas(std::uint64_t) SceneReport
    {
        std::uint32_t changeEdges = 0; ///< Those that the path had taken up.
        std::int32_t playing = -1;
    };

    void takeChanges() noexcept;
    void reportBlock() noexcept;
    void listen(const Block& block, std::span<const MidiEvent> sent) noexcept;

    ParameterBank& bank;
    TripleBuffer<Handover> handovers;
    Handover lastSent;
    Fifo<Place, 64> drops;
    std::atomic<std::uint32_t> changeEdges{0}; ///< Odd during a change.
    std::atomic<bool> restartWanted{false};
    std::atomic<bool> introductionWanted{false};
    std::atomic<int> solo{-1};
    TripleBuffer<Question> questions;
    TripleBuffer<Answer> answers;
    std::uint32_t questionsAsked = 0;
    Fifo<Action, 64> actions;
    std::atomic<SceneReport> sceneReport{SceneReport{}};
    std::atomic<bool> wasPlayed{false};
    std::atomic<bool> hasRun{false};

    SignalPath signalPath;
    KnobListener listener;
    ParameterValues values;
    std::uint32_t changesSeen = 0;
    std::uint32_t edgesSeen = 0;
    std::uint32_t loadsSeen = 0;
};
} // namespace swarmline
