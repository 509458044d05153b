// The one way out for MIDI: a block's events, and the values that wait their turn under the budget.
#pragma once

#include "Lanes/LaneValues.h"
#include "Midi/MidiBudget.h"
#include "Midi/MidiMerger.h"
#include "Midi/MidiMessages.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace swarmline
{
constexpr int messagesPerValue(MidiKind kind) noexcept
{
    if (kind == MidiKind::nrpn)
        return 4;
    return kind == MidiKind::cc14 ? 2 : 1;
}

constexpr int topValue(MidiKind kind) noexcept
{
    return kind == MidiKind::cc || kind == MidiKind::pressure ? midi::top7 : midi::top14;
}

/** One control of the synth that we move. It must outlive the wire, and stay where it is. */
struct MidiControl
{
    static constexpr int unknown = -1;

    MidiKind kind = MidiKind::none;
    int channel = 1;
    int number = 0;
    int wanted = unknown;
    int sent = unknown; ///< What the synth has.
    bool queued = false;

    /** The synth has this value by other means, and nothing is waiting. */
    void assume(int value) noexcept { wanted = sent = value; }
};

/** Room in a block that is kept for what the player is still to play. */
struct MidiRoom
{
    int needed = 0; ///< Without it a note or a setting would go astray.
    int wished = 0; ///< With what a note takes along, too.
};

/** Controls are served in the order in which they changed, each with its newest value, so all get equal turns.
    Events are stamped with the sample that the wire has advanced to. Only the constructor allocates. */
class MidiWire
{
public:
    MidiWire();

    void setRate(double sampleRate, double messagesPerSecond, int largestGroup, int noteMessages) noexcept;

    void beginBlock(int samples, const MidiRoom& forPlayer) noexcept;
    void release(const MidiRoom& room) noexcept;

    /** Sends what the budget lets through before this sample of the block. */
    void advanceTo(int sample) noexcept;

    /** Sends what the budget lets through at the present sample. */
    void flush() noexcept;
    std::span<const MidiEvent> endBlock() noexcept;

    /** Sends the value when its turn comes, unless the synth has it by then. */
    void offer(MidiControl& control, int value) noexcept;

    /** For the player's events and what goes with them: at once, and outside the budget. */
    void put(MidiEvent event) noexcept;
    void put(MidiControl& control, int value) noexcept;
    bool hasRoomFor(int events) const noexcept;

    /** For the parts' notes, which go at once but count within the budget: whatever `send` puts is charged. */
    bool budgetAdmitsNote() const noexcept { return budget.admitsNote(time); }
    void charge(const auto& send) noexcept
    {
        const auto before = events.size();
        send();
        budget.spend(static_cast<int>(events.size() - before), time);
    }

    /** Sets a registered parameter in three messages. */
    void putRegistered(int channel, int parameter, int value) noexcept;

    /** Which halves of the parameter number that the player chose on a channel we have since overwritten. */
    struct Overwritten
    {
        bool msb = false;
        bool lsb = false;
    };
    Overwritten& overwritten(int channel) noexcept;

    /** Drops the turns of controls with nothing to send, and gives back a whole burst. */
    void startAfresh() noexcept;

    /** Samples since the wire was made. */
    std::int64_t now() const noexcept { return time; }
    MidiTraffic traffic() const noexcept;

private:
    /** A lane's own control, the one that it last left, and the voices'. */
    static constexpr std::size_t maxControls = 2 * maxMidiTargets * maxLanes + 3 * maxVoices;

    void drainBefore(std::int64_t end) noexcept;
    void enqueue(MidiControl& control) noexcept;
    MidiControl& dequeue() noexcept;

    std::vector<MidiEvent> events;
    std::array<MidiControl*, maxControls> queue{};
    std::size_t head = 0;
    std::size_t waiting = 0;
    std::array<Overwritten, midi::channelCount> selections{};
    MidiBudget budget;
    MidiRoom kept;

    double rate = 48000.0;
    std::int64_t time = 0;
    std::int64_t blockStart = 0;
    std::int64_t blockEnd = 0;
    std::int64_t nextRefill = 0;

    std::int64_t countedSince = 0;
    int counted = 0;
    bool heldBack = false;
    MidiTraffic lately;
};
} // namespace swarmline
