// Sends each lane to its MIDI targets, and settles who has a target when the player moves it too.
#pragma once

#include "Midi/Controllers.h"
#include "Midi/MidiWire.h"
#include "Midi/ParameterSelection.h"

#include <array>
#include <cstdint>

namespace swarmline
{
class MidiLanes
{
public:
    explicit MidiLanes(MidiWire& output) noexcept : wire(output) {}

    void prepare(double sampleRate) noexcept;

    /** Makes the next forget() take in the muted lanes too. */
    void expectNewListener() noexcept { listenerIsNew = true; }

    /** A target that no lane has any more is put to rest. */
    void configure(const LaneSlots& lanes, const VoiceSettings& voices) noexcept;

    /** The most messages that any one value takes. */
    int largestGroup() const noexcept { return largest; }

    void play(const MidiEvent& event, bool bypassed) noexcept;
    void send(const LaneValues& values) noexcept;
    void forget() noexcept;

private:
    static constexpr int unknown = MidiControl::unknown;

    /** From a lane to one of its targets. */
    struct Route
    {
        MidiTarget target; ///< Of no kind while the lane may not send.
        ValueRange range;
        int rest = 0;
        bool muted = false;
        MidiControl control;
        MidiControl abandoned;

        LaneState state = LaneState::unused;
        int own = unknown;     ///< The lane's value, without the player's.
        int offered = unknown; ///< With it.
        int played = unknown;
        std::int64_t playedAt = 0;

        bool isFlying() const noexcept { return state == LaneState::flying || state == LaneState::sourceGone; }
        int sum() const noexcept;
        bool isHeldByPlayer() const noexcept;
    };

    void retarget(Route& route, const MidiTarget& target) noexcept;
    int valueToSend(Route& route) const noexcept;

    /** Notes the player's new value in the route whose target the event moves, and returns that route or null. */
    Route* hear(const MidiEvent& event) noexcept;
    int valueFor(const Route& route, const MidiEvent& event) const noexcept;
    void pass(const MidiEvent& event) noexcept;

    MidiWire& wire;
    LaneSlots configuredLanes{};
    VoiceSettings configuredVoices;
    std::array<Route, toSize(maxLanes) * maxMidiTargets> bank{};     ///< Lane by lane.
    std::array<ParameterSelection, midi::channelCount> selections{}; ///< The player's.
    int routesInUse = 0;                                             ///< One past the last that sends.
    int largest = 1;
    double rate = 48000.0;
    bool listenerIsNew = false;
};
} // namespace swarmline
