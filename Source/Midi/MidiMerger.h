// Merges what the player plays with what the lanes and voices send.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Lanes/LaneValues.h"
#include "Midi/MidiEvent.h"

#include <memory>
#include <span>

namespace swarmline
{
struct MidiTraffic
{
    float messagesPerSecond = 0.0F; ///< All that go out, played ones too.
    bool thinned = false;           ///< The budget has lately held values back.
};

/** A note of Swarmline's own. */
enum class OwnNote
{
    budgeted, ///< It counts within the budget, ahead of the lanes.
    asPlayed  ///< It stands in for the player, who is outside the budget.
};

/** Between beginBlock and endBlock, calls come in order of sample. Only the constructor allocates. */
class MidiMerger
{
public:
    /** Hosts lose events past about this many in a block, so lanes and voices add none beyond it. */
    static constexpr int eventsPerBlock = 340;

    MidiMerger();
    ~MidiMerger();

    /** Sounding notes are kept track of across this call. */
    void prepare(double sampleRate) noexcept;

    /** Called between blocks, and only when something has changed. */
    void configure(const LaneSlots& lanes, const VoiceSettings& voices, double messagesPerSecond,
                   int playingParts = 0) noexcept;

    /** `played` is all that the player sends in this block, so that room can be kept for it, and for the parts'
        notes at so many steps. */
    void beginBlock(int samples, std::span<const MidiEvent> played, bool bypassed, int steps = 0) noexcept;

    void play(const MidiEvent& event) noexcept;

    /** Ask before starting a note. One that ends always goes. */
    bool admitsOwnNote(int sample, OwnNote kind) noexcept;
    void playOwn(const MidiEvent& event, OwnNote kind) noexcept;

    void send(int sample, const LaneValues& values) noexcept;

    /** Makes the next line send every value, changed or not, as after a fresh start. Where the player's controllers
        stood before this sample is forgotten too, so call it at the jump itself, before the host chases them. */
    void resend(int sample) noexcept;

    /** Between blocks, for a receiver that has just begun to listen: a resend, after MPE's zone. */
    void introduce() noexcept;

    /** The block's events in order. Valid until the next block begins. */
    std::span<const MidiEvent> endBlock() noexcept;

    MidiTraffic traffic() const noexcept;

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
