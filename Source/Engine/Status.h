// What the engine is doing, for the editor to show.
#pragma once

#include "Midi/MidiMerger.h"

#include <bitset>
#include <cstdint>
#include <optional>

namespace swarmline
{
enum class Lock
{
    freeFlight,     ///< The Free or Note clock, or Song with the transport stopped.
    locked,         ///< Sending exactly the take that belongs to this position.
    catchingUp,     ///< Holding the lanes after a jump.
    returning,      ///< Off the take after automation or live input, or gliding back to it.
    waitingForNote, ///< The Note clock before its first note.
    frozen
};

struct SceneStatus
{
    int chosen = 0;             ///< By the Scene setting or by MIDI, whether or not it is stored.
    std::optional<int> playing; ///< Empty in a preset with no scenes.
    std::optional<int> waiting;

    bool operator==(const SceneStatus&) const = default;
};

struct Status
{
    Lock lock = Lock::freeFlight;
    bool playing = false;
    bool hostGivesTempo = false;
    double tempo = 120.0;
    double seconds = 0.0;
    double beats = 0.0;
    double beatsPerBar = 4.0;
    double loopPhase = 0.0; ///< 0 to 1 through the Loop clock's bars.
    double linesPerSecond = 0.0;
    int gnatsWanted = 0;
    int gnatsFlown = 0;          ///< Fewer than wanted when the cap on work bites.
    std::uint32_t handovers = 0; ///< Counts the moments when the agents are swapped for another flight's.
    bool notesWaitForPlay = false;
    std::bitset<128> notesSounding; ///< By pitch: the player's, and those of Hold, the parts and Auto-play.
    std::bitset<128> keysDown;      ///< Only the player's and those of Hold.
    LaneValues lanes;               ///< As last sent.
    MidiTraffic midi;
};
} // namespace swarmline
