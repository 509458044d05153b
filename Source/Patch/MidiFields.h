// The rows of a lane's MIDI targets. Those of the first are among the lane's own too.
#pragma once

#include "Midi/Controllers.h"
#include "Patch/Field.h"

namespace swarmline::fields
{
// In the order of their enumerations. The names are frozen with the format; labels are only what the window says.
inline constexpr auto messages =
    std::to_array<std::string_view>({"Off", "CC", "CC14", "NRPN", "Pitch Bend", "Pressure"});
inline constexpr auto messageLabels =
    std::to_array<std::string_view>({"None", "CC", "14-bit CC", "NRPN", "Pitch Bend", "Pressure"});
inline constexpr auto takeovers = std::to_array<std::string_view>({"Add", "Replace", "Yield"});
inline constexpr auto takeoverLabels = std::to_array<std::string_view>({"Add to it", "Replace it", "Yield to it"});

using MidiRow = Field<MidiTarget>;

constexpr bool sendsMidi(const MidiTarget& target)
{
    return target.kind != MidiKind::none;
}

// clang-format off
inline constexpr MidiRow midiKind = MidiRow{{"midi", "Message", "", ranges::oneOf(messages), 1,
    "The kind of MIDI message that the lane sends."}, SWARMLINE_MEMBER(kind)}
    .on(Group::laneMidi, {.labels = messageLabels});
inline constexpr MidiRow midiChannel = MidiRow{{"channel", "Channel", "", ranges::whole(1, 16), 1,
    "The MIDI channel that the lane sends on."}, SWARMLINE_MEMBER(channel)}.on(Group::laneMidi).when(sendsMidi);
inline constexpr MidiRow midiNumber = MidiRow{{"number", "Number", "", ranges::whole(0, 16383), 74,
    "The number of the CC or NRPN. A CC is from 0 to 127, and a 14-bit CC from 0 to 31."}, SWARMLINE_MEMBER(number)}
    .on(Group::laneMidi, {.knee = 16}).when([](const MidiTarget& it) { return usesNumber(it.kind); });
inline constexpr MidiRow midiTakeover = MidiRow{{"takeover", "When you play it too", "", ranges::oneOf(takeovers), 0,
    "If the same message comes in, the lane can move its centre with it, ignore it, or fall silent for it."},
    SWARMLINE_MEMBER(takeover)}.on(Group::laneMidi, {.labels = takeoverLabels}).when(sendsMidi);
inline constexpr MidiRow midiAllowRisky = MidiRow{{"allowRisky", "Allow risky", "", ranges::toggle, 0,
    "Lets the lane send bank select, data entry, a pedal or CC 120 to 127, which can upset a synth."},
    SWARMLINE_MEMBER(allowRisky)}.on(Group::laneMidi).when(isRisky);
inline constexpr MidiRow midiFrom = MidiRow{{"from", "From", "", ranges::whole(0, 16383), 0,
    "The value that is sent when the lane is at 0%."},
    [](const MidiTarget& it) -> double { return rangeOf(it).from; },
    [](MidiTarget& it, double from) { setRange(it, {static_cast<int>(from), rangeOf(it).to}); }}
    .on(Group::laneMidi).when(sendsMidi).since(2);
inline constexpr MidiRow midiTo = MidiRow{{"to", "To", "", ranges::whole(0, 16383), 127,
    "The value that is sent when the lane is at 100%: by default the message's highest. Below From, it is inverted."},
    [](const MidiTarget& it) -> double { return rangeOf(it).to; },
    [](MidiTarget& it, double to) { setRange(it, {rangeOf(it).from, static_cast<int>(to)}); }}
    .on(Group::laneMidi).when(sendsMidi).since(2)
    .byDefault([](const MidiTarget& it, int) { return Defaults(rangeOf({it.kind}).to); });
// clang-format on

/** The row as one of a lane's, for its first target. */
template <const MidiRow& Row>
constexpr Field<LaneSettings> ofFirstTarget()
{
    return {Row.rule,
            [](const LaneSettings& lane) { return Row.get(lane.midi); },
            [](LaneSettings& lane, double value) { Row.set(lane.midi, value); },
            Row.scale,
            [](const LaneSettings& lane, int slot) { return Row.defaultsFor(lane.midi, slot); },
            [](const LaneSettings& lane) { return Row.hasEffectIn(lane.midi); }};
}
} // namespace swarmline::fields
