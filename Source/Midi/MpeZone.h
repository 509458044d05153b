// The synth's MPE zone and bend range, which are ours to set while the voices play and the player's otherwise.
#pragma once

#include "Midi/MidiWire.h"
#include "Midi/ParameterSelection.h"

#include <array>
#include <cstdint>
#include <optional>

namespace swarmline
{
class MpeZone
{
public:
    static constexpr int masterChannel = 1;

    explicit MpeZone(MidiWire& output) noexcept : wire(output) {}

    /** Sends the zone unless the synth has it. Like withdraw(), it does nothing in a block that has no room. */
    void announce(int channels, int bendSemitones) noexcept;

    /** Takes back what was announced, and puts in its place what the player's controller has asked for. */
    void withdraw() noexcept;

    /** The synth may have missed the announcement. */
    void forget() noexcept { synthHasOurs = false; }
    std::int64_t samplesSinceAnnounced() const noexcept { return wire.now() - announcedAt; }

    /** Takes each controller of the player's, on the channel where it is to go out. Returns false for one that would
        change the zone or its bend range while we keep them. */
    bool admits(const MidiEvent& controller, bool keepsZone) noexcept;

    /** The bend that moves a note as far in our range as this one does in the player's. */
    int convertBend(int played, int bendSemitones) const noexcept;

private:
    struct Layout
    {
        int channels = 0;
        int bendSemitones = 0;

        bool operator==(const Layout&) const = default;
    };

    /** What the player's controller has said of itself. */
    struct Controller
    {
        int lowerChannels = 0;
        int upperChannels = 0;
        std::optional<int> bendSemitones;
    };

    void noteZone(int channel, int channels) noexcept;
    void putBendRange(int firstChannel, int channels, int semitones) noexcept;

    MidiWire& wire;
    std::array<ParameterSelection, midi::channelCount> selections{};
    Controller player;
    std::optional<Layout> announced;
    std::int64_t announcedAt = 0;
    bool synthHasOurs = false;
};
} // namespace swarmline
