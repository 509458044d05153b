// The standard names of MIDI's controllers, those that do damage, and which lane gets a target that several want.
#pragma once

#include "Lanes/LaneSettings.h"

#include <optional>
#include <string>
#include <string_view>

namespace swarmline
{
/** MIDI's own name, such as "Brightness" for 74; empty if it has none. */
std::string controllerName(int number);

/** "CC 74", "14-bit CC 1", "NRPN 300", "Pitch Bend". */
std::string describeMessage(MidiKind kind, int number);

/** "CC 74 Brightness", "14-bit CC 1 Mod Wheel", "NRPN 300", "Pitch Bend"; without the channel. */
std::string describeMidiTarget(const MidiTarget& target);

/** Sustain, portamento, sostenuto and the other pedals that are either up or down. */
constexpr bool isPedal(int number) noexcept
{
    return number >= 64 && number <= 69;
}

/** Bank select, data entry with its parameter numbers, the pedals, and the channel mode messages. */
constexpr bool isRiskyController(int number) noexcept
{
    return number == 0 || number == 32 || number == 6 || number == 38 || isPedal(number) ||
           (number >= 96 && number <= 101) || number >= 120;
}

constexpr bool isRisky(const MidiTarget& target) noexcept
{
    return (target.kind == MidiKind::cc || target.kind == MidiKind::cc14) && isRiskyController(target.number);
}

/** Where a synth has this target until someone moves it, from 0 to 1, if MIDI says. Frozen with the format. */
constexpr std::optional<double> neutralValue(const MidiTarget& target) noexcept
{
    constexpr int modWheel = 1;
    constexpr int volume = 7;
    constexpr int expression = 11;

    switch (target.kind)
    {
        case MidiKind::pitchBend: return 0.5;
        case MidiKind::pressure: return 0.0;
        case MidiKind::cc:
        case MidiKind::cc14: break;
        case MidiKind::none:
        case MidiKind::nrpn: return std::nullopt;
    }
    if (target.number == modWheel || isPedal(target.number))
        return 0.0;
    if (target.number == volume)
        return 0.79; // General MIDI's 100, as a whole percentage
    return target.number == expression ? std::optional(1.0) : std::nullopt;
}

constexpr bool usesNumber(MidiKind kind) noexcept
{
    return kind == MidiKind::cc || kind == MidiKind::cc14 || kind == MidiKind::nrpn;
}

/** Only the first 32 controllers have a partner to carry seven more bits. */
constexpr int highestNumber(MidiKind kind) noexcept
{
    if (kind == MidiKind::cc14)
        return 31;
    return kind == MidiKind::nrpn ? 16383 : 127;
}

/** The values that a target is sent for a lane's 0 and 1. */
struct ValueRange
{
    int from = 0;
    int to = 0;

    /** The nearest whole value. */
    int at(float unit) const noexcept;

    bool operator==(const ValueRange&) const = default;
};

/** Both keep the range within what the target's message can carry. */
ValueRange rangeOf(const MidiTarget& target) noexcept;
void setRange(MidiTarget& target, ValueRange range) noexcept;

/** Why a lane's MIDI target gets nothing. */
enum class MidiObstacle
{
    none,
    outOfRange, ///< There is no such channel or number.
    risky,      ///< It does damage, and has not been allowed.
    otherLane,  ///< Another lane has it, or an earlier target of this one: see midiRival().
    voices      ///< The voices move it on that channel.
};

MidiObstacle midiObstacle(const LaneSlots& lanes, const VoiceSettings& voices, int slot, int index = 0) noexcept;

/** The lane of another target that wants the same as this one, or -1. If one of them has it, it is that one.
    A lane that is not muted goes before one that is, then a lower slot before a higher, and then a lower index. */
int midiRival(const LaneSlots& lanes, int slot, int index = 0) noexcept;
int cvRival(const LaneSlots& lanes, int slot) noexcept;

/** The lane that has this CV output, or -1. */
int cvOwner(const LaneSlots& lanes, int output) noexcept;

/** Whether any message for one of these targets would disturb the other. */
bool overlap(const MidiTarget& a, const MidiTarget& b) noexcept;

/** The obstacles that a lane would meet even if it were the only one. */
MidiObstacle obstacleTo(const MidiTarget& target, const VoiceSettings& voices) noexcept;

/** One sentence for the user; empty for none. */
std::string_view explain(MidiObstacle obstacle) noexcept;
} // namespace swarmline
