// Decides which knob is being turned, from all that comes in.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Midi/KnobReading.h"
#include "Midi/OwnEchoes.h"
#include "Midi/ParameterSelection.h"

namespace swarmline
{
struct TurnedKnob
{
    MidiKind kind = MidiKind::cc; ///< Or cc14 or nrpn.
    int channel = 1;
    int number = 0;
    std::optional<KnobMode> encoding{}; ///< A guess, if it seems to be an endless encoder.
    int highest = midi::top14;          ///< A guess, for an NRPN that stayed low.
    bool isNote = false;                ///< It is a key or a pad, and the number is its note's.

    bool operator==(const TurnedKnob&) const = default;
};

/** A knob is a control that travels, so a bank select, a pedal, a jittering fader and the values that a host chases are
    all passed over. It never allocates. */
class KnobListener
{
public:
    enum class Wanted
    {
        nothing,
        knob,
        knobOrButton, ///< For a switch: one press of a button or a pedal will do.
        trigger       ///< For an action: a note, or else one press of anything that sends a CC.
    };

    /** Forgets the knobs heard so far. */
    void listenFor(Wanted newWanted) noexcept;

    bool wantsTrigger() const noexcept { return wanted == Wanted::trigger; }

    /** Call it for every block, wanted or not, since a knob may select its NRPN only once. `sent` is all that went
        out. Once it has returned a knob, it wants nothing. */
    std::optional<TurnedKnob> hear(std::span<const MidiEvent> played, std::span<const MidiEvent> sent,
                                   double blockSeconds) noexcept;

private:
    struct Candidate
    {
        MidiKind kind = MidiKind::none;
        int channel = 1;
        int number = 0;
        double firstAt = 0.0;
        double lastAt = 0.0;

        FineValue fine{};
        int moves = 0;
        int lowest = midi::top14;
        int highest = 0;
        bool leftEnds = false; ///< It has sent something other than 0 and 127.

        // Of the values other than 0, which some encoders send between steps.
        int steps = 0;
        int repeats = 0;
        int lastStep = 0;
        unsigned zones = 0;

        void take(int value) noexcept;
        bool travels() const noexcept;
        std::optional<KnobMode> encoding() const noexcept;
    };

    /** The last controller on a channel. */
    struct Previous
    {
        int number = -1;
        int value = 0;
        double at = 0.0;
    };

    bool takesButtons() const noexcept { return wanted == Wanted::knobOrButton || wanted == Wanted::trigger; }
    void hearController(const MidiEvent& event) noexcept;
    void hearDataEntry(const MidiEvent& event, int nrpn) noexcept;
    void joinHalves(const MidiEvent& event, const Previous& before) noexcept;
    Candidate* find(MidiKind kind, int channel, int number) noexcept;
    Candidate& touch(MidiKind kind, int channel, int number) noexcept;
    void drop(MidiKind kind, int channel, int number) noexcept;
    bool isCertain(const Candidate& candidate) const noexcept;
    std::optional<TurnedKnob> decide() noexcept;

    Wanted wanted = Wanted::nothing;
    OwnEchoes echoes;
    std::array<ParameterSelection, midi::channelCount> selections{};
    std::array<Previous, midi::channelCount> previous{};
    std::array<Candidate, 16> candidates{};
    double now = 0.0; ///< The start of the block, in seconds, as all times here.
    double lastBlockSeconds = 0.0;
};
} // namespace swarmline
