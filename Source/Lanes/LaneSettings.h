// What a lane reads, how it shapes it and where it sends it. Dimensions, gnats and outputs count from 0.
#pragma once

#include "Core/Index.h"
#include "Core/Limits.h"

#include <array>
#include <optional>

namespace swarmline
{
enum class SourceKind
{
    line,
    wasp,
    gnat,
    spread,
    speed,
    lag,
    destinationPulse,
    shield,
    hitPulse,
    carrying,
    deliveryPulse,
    notePulse
};

struct Source
{
    SourceKind kind = SourceKind::line;
    int dimension = 0;
    int gnat = 0;

    bool operator==(const Source&) const = default;
};

inline constexpr double maxSmoothingMilliseconds = 2000.0;

/** With all of these at 0, a pulse is plain: at its top for one line, and then a short straight fall. */
struct PulseShape
{
    double attackMilliseconds = 0.0;
    double lengthMilliseconds = 0.0; ///< Of the fall. 0 for the usual.
    double lengthBeats = 0.0;        ///< Above 0, in place of the milliseconds.
    double curve = 0.0;              ///< -1 to 1. Above 0 it falls quickly at first.

    bool operator==(const PulseShape&) const = default;
};

/** Samples the lane on a grid of beats. */
struct Hold
{
    double beats = 0.0; ///< 0 for none.
    double swing = 0.5; ///< The first step's share of each pair.

    bool operator==(const Hold&) const = default;
};

struct Shaping
{
    bool autoRange = false;
    bool invert = false;
    double curve = 0.0; ///< -1 to 1. Above 0 the lane lingers low.
    int steps = 0;      ///< 0 for none, or 2 to 128.
    double smoothingMilliseconds = 0.0;
    double minimum = 0.0;
    double maximum = 1.0;
    double rest = 0.5;
    PulseShape pulse{};
    Hold hold{};

    bool operator==(const Shaping&) const = default;
};

enum class MidiKind
{
    none,
    cc,
    cc14,
    nrpn,
    pitchBend,
    pressure
};

/** What a lane does when the player sends the lane's own controller. */
enum class Takeover
{
    add,
    replace,
    yield
};

struct MidiTarget
{
    MidiKind kind = MidiKind::none;
    int channel = 1; ///< 1 to 16.
    int number = 74; ///< Of the controller or the NRPN.
    Takeover takeover = Takeover::add;
    bool allowRisky = false; ///< Without it, nothing is sent to a controller that does damage.

    // The values that are sent for 0 and for 1: see rangeOf() and setRange().
    int from = 0;
    std::optional<int> to{}; ///< Empty for the message's highest.

    bool operator==(const MidiTarget&) const = default;
};

inline constexpr int maxMidiTargets = 4; ///< Of one lane.

/** One of the MIDI targets of one lane. */
struct TargetPlace
{
    int slot = 0;
    int index = 0;

    bool operator==(const TargetPlace&) const = default;
};

inline constexpr int cvOutputCount = 8;

struct CvTarget
{
    int output = -1; ///< -1 for none. It sounds only once the project has switched CV on.
    bool bipolar = false;

    bool operator==(const CvTarget&) const = default;
};

struct LaneSettings
{
    bool used = false; ///< Whether the slot holds a lane.
    bool muted = false;
    Source source;
    Shaping shaping;
    MidiTarget midi;
    CvTarget cv;
    bool publish = false; ///< To the lane's host parameter.
    std::array<MidiTarget, maxMidiTargets - 1> moreMidi{};

    /** `midi`, and then `moreMidi`. */
    MidiTarget& midiTarget(int index) noexcept { return index == 0 ? midi : moreMidi[toSize(index - 1)]; }
    const MidiTarget& midiTarget(int index) const noexcept { return index == 0 ? midi : moreMidi[toSize(index - 1)]; }

    bool operator==(const LaneSettings&) const = default;
};

using LaneSlots = std::array<LaneSettings, maxLanes>;

/** How a dimension of a note's own gnat moves that note. */
struct Expression
{
    bool on = false;
    int dimension = 0;
    double depth = 1.0; ///< 0 to 1; for pitch, semitones either way.

    bool operator==(const Expression&) const = default;
};

/** One gnat for each voice, over MPE's lower zone. */
struct VoiceSettings
{
    bool on = false;
    int channels = 15;      ///< Member channels, from channel 2 up.
    int bendSemitones = 48; ///< The synth's bend range on those channels.
    Expression timbre{true, 0, 1.0};
    Expression pressure{false, 1, 1.0};
    Expression pitch{false, 2, 0.25};

    bool operator==(const VoiceSettings&) const = default;
};

/** How the swarm's average becomes the line. */
struct LineSettings
{
    float gain = 10.0F;
    bool abs = false;
    float offset = 0.0F;

    bool operator==(const LineSettings&) const = default;
};

/** The part of the lanes' settings that a host can automate. */
struct LaneControls
{
    LineSettings line;
    float amount = 1.0F;
    double midiMessagesPerSecond = 900.0;
    std::array<float, maxLanes> depth{};  ///< 1 is the source's full swing.
    std::array<float, maxLanes> centre{}; ///< 0.5 is the middle of the lane's range.

    bool operator==(const LaneControls&) const = default;
};
} // namespace swarmline
