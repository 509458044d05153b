#include "Preset/Fields.h"

#include "Core/Text.h"

#include <array>
#include <limits>
#include <locale>
#include <sstream>
#include <type_traits>

namespace swarmline
{
namespace
{
constexpr Parameter rule(std::string_view key, std::string_view unit, ParameterRange range, std::string_view help)
{
    return {key, key, unit, range, range.minimum, Group::lane, nullptr, help};
}

constexpr Parameter real(std::string_view key, double low, double high, std::string_view unit, std::string_view help)
{
    return rule(key, unit, {ParameterKind::real, low, high}, help);
}

constexpr Parameter whole(std::string_view key, double low, double high, std::string_view help)
{
    return rule(key, "", {ParameterKind::integer, low, high}, help);
}

constexpr Parameter toggle(std::string_view key, std::string_view help)
{
    return rule(key, "", {ParameterKind::toggle}, help);
}

constexpr Parameter oneOf(std::string_view key, std::span<const std::string_view> choices, std::string_view help)
{
    const auto last = static_cast<double>(choices.size() - 1);
    return rule(key, "", {ParameterKind::choice, 0.0, last, Taper::linear, 0.0, choices}, help);
}

/** The shortest decimal that narrows to this value: 0.1 and not 0.10000000149. */
double widen(float value)
{
    for (int digits = std::numeric_limits<float>::digits10; digits <= std::numeric_limits<float>::max_digits10;
         ++digits)
    {
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text.precision(digits);
        text << value;
        if (const auto wide = parseNumber(text.str()); wide && static_cast<float>(*wide) == value)
            return *wide;
    }
    return value;
}

template <typename Member>
double toNumber(Member member)
{
    if constexpr (std::is_same_v<Member, float>)
        return widen(member);
    else
        return static_cast<double>(member);
}

template <typename Member>
void assign(Member& member, double value)
{
    if constexpr (std::is_enum_v<Member>)
        member = static_cast<Member>(static_cast<int>(value));
    else
        member = static_cast<Member>(value);
}

#define MEMBER(member)                                                                                                 \
    [](const auto& owner) { return toNumber(owner.member); },                                                          \
        [](auto& owner, double value) { assign(owner.member, value); }
#define PERCENT(member) MEMBER(member), Scale::percent
#define FROM_ONE(member)                                                                                               \
    [](const auto& owner) { return owner.member + 1.0; },                                                              \
        [](auto& owner, double value) { assign(owner.member, value - 1.0); }

// In the order of their enumerations. Like every key, range and choice below, they are frozen with the format.
constexpr auto sources =
    std::to_array<std::string_view>({"Line", "Wasp", "Gnat", "Spread", "Mean Speed", "Lag", "Destination Pulse",
                                     "Shield", "Hit Pulse", "Carrying", "Delivery Pulse"});
constexpr auto messages = std::to_array<std::string_view>({"Off", "CC", "CC14", "NRPN", "Pitch Bend", "Pressure"});
constexpr auto takeovers = std::to_array<std::string_view>({"Add", "Replace", "Yield"});
constexpr auto parts = std::to_array<std::string_view>({"Value", "Centre", "Deviation"});

constexpr double longestPathBeats = 4096;
constexpr double widestTrack = 1.0e9;

// clang-format off
constexpr auto sourceRows = std::to_array<Field<Source>>({
    {oneOf("source", sources, "What is read from the swarm."), MEMBER(kind)},
    {whole("dimension", 1, maxDimensions, "Of the line, the wasp or the gnat."), FROM_ONE(dimension)},
    {whole("gnat", 1, maxGnats, "Which gnat, when the source is Gnat."), FROM_ONE(gnat)},
});

constexpr auto laneFieldRows = std::to_array<Field<LaneSettings>>({
    {toggle("muted", "Holds the lane at its rest value."), MEMBER(muted)},
    {toggle("autoRange", "Keeps the lane filling its range however widely the swarm flies."), MEMBER(shaping.autoRange)},
    {toggle("invert", "Turns the lane upside down."), MEMBER(shaping.invert)},
    {real("curve", -100, 100, "%", "Above 0 the lane lingers low; below 0, high."), PERCENT(shaping.curve)},
    {whole("steps", 0, 128, "How many levels the lane keeps to, from 2 up; 0 for no steps."), MEMBER(shaping.steps)},
    {real("smoothing", 0, maxSmoothingMilliseconds, "ms", "How long a sudden change takes."),
     MEMBER(shaping.smoothingMilliseconds)},
    {real("minimum", 0, 100, "%", "The bottom of the lane's range."), PERCENT(shaping.minimum)},
    {real("maximum", 0, 100, "%", "The top of the lane's range."), PERCENT(shaping.maximum)},
    {real("rest", 0, 100, "%", "What the lane sends when it is muted, bypassed or waiting. The default is 0 for "
                               "pressure, a pedal and CC 1, 79 for CC 7, and 100 for CC 11."),
     PERCENT(shaping.rest)},
    {oneOf("midi", messages, "The MIDI message that the lane sends. CC14 is a 14-bit pair."), MEMBER(midi.kind)},
    {whole("channel", 1, 16, "The MIDI channel."), MEMBER(midi.channel)},
    {whole("number", 0, 16383, "Of the controller, up to 127 (31 for CC14), or of the NRPN."), MEMBER(midi.number)},
    {oneOf("takeover", takeovers, "What the lane does when the player sends the same controller."),
     MEMBER(midi.takeover)},
    {toggle("allowRisky", "Lets the lane send a controller that can do damage, such as bank select."),
     MEMBER(midi.allowRisky)},
    {whole("cv", 0, cvOutputCount, "The CV output, or 0 for none. Only a project can switch CV on."),
     FROM_ONE(cv.output)},
    {toggle("bipolar", "CV swings from -1 to 1 rather than from 0 to 1."), MEMBER(cv.bipolar)},
    {toggle("publish", "Shows the lane to the host as an output parameter."), MEMBER(publish)},
});

constexpr auto targetRows = std::to_array<Field<HostedTarget>>({
    {real("minimum", -50, 150, "%", "Where the knob is when the lane is at 0."), PERCENT(minimum)},
    {real("maximum", -50, 150, "%", "Where the knob is when the lane is at 1."), PERCENT(maximum)},
});

constexpr auto voiceRows = std::to_array<Field<VoiceSettings>>({
    {toggle("on", "Gives each note its own gnat and its own MPE channel."), MEMBER(on)},
    {whole("channels", 1, 15, "How many member channels, from channel 2 up."), MEMBER(channels)},
    {whole("bendRange", 1, 96, "The synth's bend range on those channels, in semitones."), MEMBER(bendSemitones)},
    {toggle("timbre", "The gnat moves its note's timbre, CC 74."), MEMBER(timbre.on)},
    {whole("timbreDimension", 1, maxDimensions, "The dimension that does so."), FROM_ONE(timbre.dimension)},
    {real("timbreDepth", 0, 100, "%", "How far."), PERCENT(timbre.depth)},
    {toggle("pressure", "The gnat moves its note's pressure."), MEMBER(pressure.on)},
    {whole("pressureDimension", 1, maxDimensions, "The dimension that does so."), FROM_ONE(pressure.dimension)},
    {real("pressureDepth", 0, 100, "%", "How far."), PERCENT(pressure.depth)},
    {toggle("pitch", "The gnat bends its note."), MEMBER(pitch.on)},
    {whole("pitchDimension", 1, maxDimensions, "The dimension that does so."), FROM_ONE(pitch.dimension)},
    {real("pitchDepth", 0, 96, "semitones", "How far, either way."), MEMBER(pitch.depth)},
});

constexpr auto pathRows = std::to_array<Field<Path>>({
    {real("beats", 0.25, longestPathBeats, "beats", "The length of the path, which then repeats."), MEMBER(lengthBeats)},
});

constexpr auto keyframeRows = std::to_array<Field<Keyframe>>({
    {real("beat", 0, longestPathBeats, "beats", "When the wasp is led here, counting from 0."), MEMBER(beat)},
    {real("x", -100, 100, "%", "Along the X Dimension."), PERCENT(x)},
    {real("y", -100, 100, "%", "Along the Y Dimension."), PERCENT(y)},
});

constexpr auto learnedRows = std::to_array<Field<LearnedController>>({
    {whole("controller", 0, 119, "The incoming CC, on any channel."), MEMBER(controller)},
});

constexpr auto keptLoopRows = std::to_array<Field<Recording>>({
    {real("bars", 0.25, 64, "bars", "The length of the recording."), MEMBER(bars)},
});

constexpr auto trackRows = std::to_array<Field<Recording::Track>>({
    {oneOf("part", parts, "The source itself, or the swing that auto-range measures it against."), MEMBER(part)},
    {real("low", -widestTrack, widestTrack, "", "The value of a frame of 0."), MEMBER(low)},
    {real("high", -widestTrack, widestTrack, "", "The value of a frame of 65535."), MEMBER(high)},
});

constexpr auto oscRows = std::to_array<Field<OscSettings>>({
    {toggle("on", "Sends OSC."), MEMBER(on)},
    {whole("port", 1, 65535, "The receiver's UDP port."), MEMBER(port)},
    {toggle("agents", "Sends every agent's position too."), MEMBER(sendsAgents)},
});

constexpr auto projectRows = std::to_array<Field<ProjectSettings>>({
    {toggle("cv", "Lets lanes sound on the CV outputs."), MEMBER(cvOn)},
    {toggle("audition", "Plays the audition voice."), MEMBER(audition)},
    {toggle("bypassed", "The plugin is bypassed."), MEMBER(bypassed)},
    {toggle("edited", "The preset has unsaved changes."), MEMBER(presetEdited)},
});
// clang-format on

#undef MEMBER
#undef PERCENT
#undef FROM_ONE

constexpr auto slotRow =
    whole("slot", 1, maxLanes, "The lane's number, which its host parameters and OSC address go by.");
} // namespace

// clang-format off
Fields<Source> sourceFields() noexcept { return sourceRows; }
Fields<LaneSettings> laneFields() noexcept { return laneFieldRows; }
Fields<HostedTarget> targetFields() noexcept { return targetRows; }
Fields<VoiceSettings> voiceFields() noexcept { return voiceRows; }
Fields<Path> pathFields() noexcept { return pathRows; }
Fields<Keyframe> keyframeFields() noexcept { return keyframeRows; }
Fields<LearnedController> learnedFields() noexcept { return learnedRows; }
Fields<Recording> keptLoopFields() noexcept { return keptLoopRows; }
Fields<Recording::Track> trackFields() noexcept { return trackRows; }
Fields<OscSettings> oscFields() noexcept { return oscRows; }
Fields<ProjectSettings> projectFields() noexcept { return projectRows; }
const Parameter& slotRule() noexcept { return slotRow; }
// clang-format on

std::array<LaneControl, 2> laneControls(int slot)
{
    const auto control = [](std::string_view key, int index)
    {
        auto row = parameters()[toSize(index)];
        row.id = key;
        return LaneControl{row, index};
    };
    return {control("depth", laneDepthIndex(slot)), control("centre", laneCentreIndex(slot))};
}
} // namespace swarmline
