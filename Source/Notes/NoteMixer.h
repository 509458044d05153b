// Puts the player's notes, Hold, the parts and Auto-play's chord on one wire, so that none cuts off or strands another.
#pragma once

#include "Midi/MidiMerger.h"
#include "Midi/MidiMessages.h"
#include "Notes/Scales.h"

namespace swarmline
{

/** A pitch that two want on one channel is struck again for the second, and ends when both have let go. While only
    the player plays, with no Hold, every event passes as it came. */
class NoteMixer
{
public:
    explicit NoteMixer(MidiMerger& output) noexcept : merger(output) {}

    /** After the merger's. With `mutesKeys`, keys that go down are followed but not sent. */
    void beginBlock(bool holdsKeys, bool mutesKeys) noexcept;

    void play(const MidiEvent& event) noexcept;

    /** Each sends whatever turns what was last given into this. */
    void playParts(const PartNotes& notes, int sample) noexcept { follow(parts, notes, sample); }
    void playChord(const PartNotes& notes, int sample) noexcept { follow(chord, notes, sample); }

    /** A host that starts afresh sends no note-offs. What Hold has kept ends in the next block. */
    void forgetKeys() noexcept;

    bool anyKeyIsPressed() const noexcept { return keysDown > 0; }

    /** These count the keys that Hold has kept. */
    bool anyKeyIsDown() const noexcept { return keysDown + keysHeld > 0; }
    PitchClasses pitchClassesDown() const noexcept;

    /** On any channel. */
    struct Pitches
    {
        std::bitset<128> played; ///< By anyone.
        std::bitset<128> down;   ///< By the player, or by Hold.
    };
    Pitches pitches() const noexcept;

private:
    enum class KeyState : std::uint8_t
    {
        up,
        down,
        held ///< By Hold.
    };

    /** One pitch on one channel. */
    struct Cell
    {
        KeyState key = KeyState::up;
        bool keySounds = false;
        std::uint8_t ownSources = 0; ///< The bits of those that are sounding it.
    };

    struct OwnSource
    {
        std::uint8_t bit = 0;
        OwnNote kind = OwnNote::budgeted;
        PartNotes sent{};
    };

    void follow(OwnSource& source, const PartNotes& notes, int sample) noexcept;
    void pressKey(const MidiEvent& event) noexcept;
    void releaseKey(const MidiEvent& event) noexcept;
    void releaseHeldKeys(int sample) noexcept;
    void clearChannel(int channel) noexcept;
    void setKey(int channel, int pitch, KeyState state) noexcept;
    void sendEnd(int channel, int pitch, int sample, OwnNote kind) noexcept;
    Cell& cellOf(int channel, int pitch) noexcept;

    MidiMerger& merger;
    std::array<std::array<Cell, 128>, midi::channelCount> cells{};
    std::array<int, semitonesInOctave> keysOfClass{};
    int keysDown = 0;
    int keysHeld = 0;
    bool holds = false;
    bool mutes = false;
    bool releaseIsDue = false;

    OwnSource parts{1, OwnNote::budgeted};
    OwnSource chord{2, OwnNote::asPlayed};
};

} // namespace swarmline
