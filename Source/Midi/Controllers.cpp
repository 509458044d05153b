#include "Midi/Controllers.h"

#include "Core/Index.h"
#include "Midi/MidiWire.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace swarmline
{
namespace
{
struct Named
{
    int number;
    std::string_view name;
};

// clang-format off
constexpr auto names = std::to_array<Named>({
    {0, "Bank Select"}, {1, "Mod Wheel"}, {2, "Breath"}, {4, "Foot Pedal"}, {5, "Portamento Time"}, {6, "Data Entry"},
    {7, "Volume"}, {8, "Balance"}, {10, "Pan"}, {11, "Expression"}, {12, "Effect Control 1"}, {13, "Effect Control 2"},
    {16, "General Purpose 1"}, {17, "General Purpose 2"}, {18, "General Purpose 3"}, {19, "General Purpose 4"},
    {64, "Sustain"}, {65, "Portamento"}, {66, "Sostenuto"}, {67, "Soft Pedal"}, {68, "Legato"}, {69, "Hold 2"},
    {70, "Sound Variation"}, {71, "Resonance"}, {72, "Release Time"}, {73, "Attack Time"}, {74, "Brightness"},
    {75, "Decay Time"}, {76, "Vibrato Rate"}, {77, "Vibrato Depth"}, {78, "Vibrato Delay"}, {79, "Sound Controller 10"},
    {80, "General Purpose 5"}, {81, "General Purpose 6"}, {82, "General Purpose 7"}, {83, "General Purpose 8"},
    {84, "Portamento Control"}, {88, "Velocity Prefix"}, {91, "Reverb Send"}, {92, "Tremolo Depth"},
    {93, "Chorus Send"}, {94, "Detune Depth"}, {95, "Phaser Depth"}, {96, "Data Increment"}, {97, "Data Decrement"},
    {98, "NRPN LSB"}, {99, "NRPN MSB"}, {100, "RPN LSB"}, {101, "RPN MSB"}, {120, "All Sound Off"},
    {121, "Reset All Controllers"}, {122, "Local Control"}, {123, "All Notes Off"}, {124, "Omni Off"}, {125, "Omni On"},
    {126, "Mono Mode"}, {127, "Poly Mode"},
});
// clang-format on

bool touchesController(const MidiTarget& target, int number) noexcept
{
    switch (target.kind)
    {
        case MidiKind::cc: return number == target.number;
        case MidiKind::cc14: return number == target.number || number == target.number + midi::lsbOffset;
        case MidiKind::nrpn: return midi::belongsToDataEntry(number);
        default: return false;
    }
}

bool touchesControllersOf(const MidiTarget& target, const MidiTarget& other) noexcept
{
    return (other.kind == MidiKind::cc || other.kind == MidiKind::cc14) && touchesController(target, other.number);
}

bool goesBefore(const LaneSlots& lanes, int slot, int other) noexcept
{
    return std::pair(lanes[toSize(slot)].muted, slot) < std::pair(lanes[toSize(other)].muted, other);
}

template <typename Predicate>
int firstLaneThat(const LaneSlots& lanes, Predicate matches) noexcept
{
    int first = -1;
    for (int slot = 0; slot < maxLanes; ++slot)
        if (lanes[toSize(slot)].used && matches(slot) && (first < 0 || goesBefore(lanes, slot, first)))
            first = slot;
    return first;
}

bool maySend(const MidiTarget& target) noexcept
{
    return obstacleTo(target, VoiceSettings{}) == MidiObstacle::none;
}

auto rankOf(const LaneSlots& lanes, TargetPlace place) noexcept
{
    return std::tuple(lanes[toSize(place.slot)].muted, place.slot, place.index);
}

std::optional<TargetPlace> firstRival(const LaneSlots& lanes, TargetPlace place) noexcept
{
    const auto& wanted = lanes[toSize(place.slot)].midiTarget(place.index);
    if (!lanes[toSize(place.slot)].used || !maySend(wanted))
        return std::nullopt;

    std::optional<TargetPlace> first;
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        const auto& lane = lanes[toSize(slot)];
        for (TargetPlace other{slot, 0}; lane.used && other.index < maxMidiTargets; ++other.index)
            if (const auto& target = lane.midiTarget(other.index);
                other != place && overlap(wanted, target) && maySend(target) &&
                (!first || rankOf(lanes, other) < rankOf(lanes, *first)))
                first = other;
    }
    return first;
}
} // namespace

int ValueRange::at(float unit) const noexcept
{
    const int steps = midi::quantise(unit, std::abs(to - from));
    return to < from ? from - steps : from + steps;
}

ValueRange rangeOf(const MidiTarget& target) noexcept
{
    const int top = topValue(target.kind);
    return {std::clamp(target.from, 0, top), std::clamp(target.to.value_or(top), 0, top)};
}

void setRange(MidiTarget& target, ValueRange range) noexcept
{
    const int top = topValue(target.kind);
    target.from = std::clamp(range.from, 0, top);
    target.to = range.to < top ? std::optional(std::max(range.to, 0)) : std::nullopt;
}

std::string controllerName(int number)
{
    const bool isLsb = number >= midi::lsbOffset && number < 2 * midi::lsbOffset;
    const auto found = std::ranges::find(names, isLsb ? number - midi::lsbOffset : number, &Named::number);
    return found == names.end() ? std::string() : std::string(found->name).append(isLsb ? " LSB" : "");
}

std::string describeMessage(MidiKind kind, int number)
{
    switch (kind)
    {
        case MidiKind::none: break;
        case MidiKind::cc: return "CC " + std::to_string(number);
        case MidiKind::cc14: return "14-bit CC " + std::to_string(number);
        case MidiKind::nrpn: return "NRPN " + std::to_string(number);
        case MidiKind::pitchBend: return "Pitch Bend";
        case MidiKind::pressure: return "Channel Pressure";
    }
    return "None";
}

std::string describeMidiTarget(const MidiTarget& target)
{
    const bool isController = target.kind == MidiKind::cc || target.kind == MidiKind::cc14;
    const auto name = isController ? controllerName(target.number) : std::string();
    return describeMessage(target.kind, target.number) + (name.empty() ? "" : " ") + name;
}

bool overlap(const MidiTarget& a, const MidiTarget& b) noexcept
{
    if (a.kind == MidiKind::none || b.kind == MidiKind::none || a.channel != b.channel)
        return false;
    if (a.kind == b.kind)
        return !usesNumber(a.kind) || a.number == b.number;
    return touchesControllersOf(a, b) || touchesControllersOf(b, a);
}

MidiObstacle obstacleTo(const MidiTarget& target, const VoiceSettings& voices) noexcept
{
    if (target.kind == MidiKind::none)
        return MidiObstacle::none;
    if (target.channel < 1 || target.channel > midi::channelCount ||
        (usesNumber(target.kind) && (target.number < 0 || target.number > highestNumber(target.kind))))
        return MidiObstacle::outOfRange;
    if (isRisky(target) && !target.allowRisky)
        return MidiObstacle::risky;

    const bool onMemberChannel = voices.on && target.channel > 1 && target.channel <= 1 + voices.channels;
    const bool isExpression = touchesController(target, midi::timbre) || target.kind == MidiKind::pressure ||
                              target.kind == MidiKind::pitchBend;
    return onMemberChannel && isExpression ? MidiObstacle::voices : MidiObstacle::none;
}

MidiObstacle midiObstacle(const LaneSlots& lanes, const VoiceSettings& voices, int slot, int index) noexcept
{
    if (const auto obstacle = obstacleTo(lanes[toSize(slot)].midiTarget(index), voices); obstacle != MidiObstacle::none)
        return obstacle;
    const auto rival = firstRival(lanes, {slot, index});
    return rival && rankOf(lanes, *rival) < rankOf(lanes, {slot, index}) ? MidiObstacle::otherLane : MidiObstacle::none;
}

int midiRival(const LaneSlots& lanes, int slot, int index) noexcept
{
    const auto rival = firstRival(lanes, {slot, index});
    return rival ? rival->slot : -1;
}

int cvRival(const LaneSlots& lanes, int slot) noexcept
{
    const auto& lane = lanes[toSize(slot)];
    if (!lane.used || lane.cv.output < 0)
        return -1;
    return firstLaneThat(lanes,
                         [&](int other) { return other != slot && lanes[toSize(other)].cv.output == lane.cv.output; });
}

int cvOwner(const LaneSlots& lanes, int output) noexcept
{
    return firstLaneThat(lanes, [&](int slot) { return lanes[toSize(slot)].cv.output == output; });
}

std::string_view explain(MidiObstacle obstacle) noexcept
{
    switch (obstacle)
    {
        case MidiObstacle::none: break;
        case MidiObstacle::outOfRange: return "There is no such target. A 14-bit CC needs a number from 0 to 31.";
        case MidiObstacle::risky:
            return "This controller can change sounds, or hold or cut notes, so it has to be allowed.";
        case MidiObstacle::otherLane: return "Another lane has this target, so this one does not send to it.";
        case MidiObstacle::voices: return "On this channel the target belongs to a voice. Use channel 1.";
    }
    return {};
}
} // namespace swarmline
