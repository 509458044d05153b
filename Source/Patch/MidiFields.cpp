// The rows of further MIDI targets, learned controllers and the project's device.
#include "Patch/MidiFields.h"

#include "Patch/Fields.h"

namespace swarmline
{
using namespace ranges;

namespace
{
constexpr auto knobMessages = std::span(fields::messages).subspan(1, 3);
constexpr auto knobModes =
    std::to_array<std::string_view>({"Jump", "Pick Up", "Two's Complement", "Binary Offset", "Sign Bit"});

using LearnedRow = Field<LearnedController>;

/** A CC and an NRPN have a key each for their number, since format 1 froze the range of the CC's. */
template <bool IsNrpn>
constexpr LearnedRow numberRow(const Parameter& rule)
{
    return {rule, [](const LearnedController& it) -> double
            { return (it.kind == MidiKind::nrpn) == IsNrpn ? it.controller : 0; },
            [](LearnedController& it, double number)
            {
                if ((it.kind == MidiKind::nrpn) == IsNrpn)
                    assignValue(it.controller, number);
            }};
}
} // namespace

// clang-format off
constexpr Field<DeviceChoice> fields::deviceChannel = Field<DeviceChoice>{{"channel", "Device Channel", "", whole(1, 16), 1,
    "The channel that the synth listens on. Changing it moves every target that is aimed at the synth."},
    SWARMLINE_MEMBER(channel)}.since(2);

Fields<MidiTarget> moreMidiFields() noexcept
{
    using namespace fields;
    static constexpr std::array rows{midiKind.since(2), midiChannel.since(2), midiNumber.since(2),
        midiTakeover.since(2), midiAllowRisky.since(2), midiFrom, midiTo};
    return rows;
}

Fields<LearnedController> learnedFields() noexcept
{
    static constexpr std::array rows{
        LearnedRow{{"midi", "", "", oneOf(knobMessages), 0, "The kind of message that the knob sends."},
            [](const auto& it) { return valueOfMember(it.kind) - 1.0; },
            [](auto& it, double choice) { assignValue(it.kind, choice + 1.0); }}.since(2),
        numberRow<false>({"controller", "", "", whole(0, 119), 0,
            "The incoming CC, from 0 to 31 if it has 14 bits. An NRPN has `nrpn` instead."}),
        numberRow<true>({"nrpn", "", "", whole(0, 16383), 0, "The incoming NRPN."}).since(2),
        LearnedRow{{"channel", "", "", whole(0, 16), 0, "The knob's channel, or 0 for any."},
            SWARMLINE_MEMBER(channel)}.since(2),
        LearnedRow{{"mode", "", "", oneOf(knobModes), 0,
            "Whether the setting jumps to the knob or waits for it, or how an endless encoder on a CC counts."},
            SWARMLINE_MEMBER(mode)}.since(2),
        LearnedRow{{"highest", "", "", whole(1, 16383), 16383, "What a 14-bit CC or an NRPN sends when fully up."},
            SWARMLINE_MEMBER(highest)}.since(2),
    };
    return rows;
}
// clang-format on

Fields<DeviceChoice> deviceFields() noexcept
{
    return {&fields::deviceChannel, 1};
}
} // namespace swarmline
