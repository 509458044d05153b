#include "Patch/Fields.h"

#include "Lanes/LaneValues.h"
#include "Lanes/Sources.h"
#include "Patch/LaneEditing.h"
#include "Patch/MidiFields.h"
#include "Patch/NoteValues.h"

#include <algorithm>

namespace swarmline
{
using namespace ranges;

namespace
{
// Every key, range, name of a choice and first default below is frozen with the format. Labels are only what the
// window says.
constexpr std::array laterSources{2};
constexpr auto parts = std::to_array<std::string_view>({"Value", "Centre", "Deviation"});
constexpr auto cvLabels = std::to_array<std::string_view>({"None", "1", "2", "3", "4", "5", "6", "7", "8"});
static_assert(cvLabels.size() == cvOutputCount + 1);

constexpr double longestPathBeats = 4096;
constexpr double widestTrack = 1.0e9;
constexpr auto dimension = whole(1, maxDimensions);
constexpr auto targetEnd = linear(-100 * targetOverhang, 100 + 100 * targetOverhang);

constexpr auto sources = []
{
    auto range = oneOf(sourceKindNames);
    range.laterChoices = laterSources;
    return range;
}();

/** "Off", and then the note values from two bars of 4/4 down to a 64th. */
constexpr std::size_t firstLaneNote = 3;
constexpr auto laneNotes = []
{
    std::array<std::string_view, 22> names{"Off"};
    std::copy_n(noteValueNames.begin() + firstLaneNote, names.size() - 1, names.begin() + 1);
    return names;
}();

constexpr double beatsOfLaneNote(double choice)
{
    return choice > 0.0 ? beatsOfNoteValue(firstLaneNote + static_cast<std::size_t>(choice) - 1) : 0.0;
}

constexpr double laneNoteOf(double beats)
{
    std::size_t choice = laneNotes.size() - 1;
    while (choice > 0 && beatsOfLaneNote(static_cast<double>(choice)) != beats)
        --choice;

    return static_cast<double>(choice);
}

#define NOTE(member)                                                                                                   \
    [](const auto& it) { return laneNoteOf(it.member); },                                                              \
        [](auto& it, double choice) { it.member = beatsOfLaneNote(choice); }

using LaneRow = Field<LaneSettings>;
using VoiceRow = Field<VoiceSettings>;

#define IF(condition) [](const auto& it) { return condition; }
#define DEFAULT(...) []([[maybe_unused]] const auto& it, [[maybe_unused]] int slot) { return Defaults(__VA_ARGS__); }
} // namespace

// A row is {{key, name, unit, range, defaults, help}, member}, and then where and how the window offers it.
// clang-format off
namespace fields
{
constexpr LaneRow muted{{"muted", "Mute", "", toggle, 0, "Sends the lane's rest value once, and then nothing."},
    SWARMLINE_MEMBER(muted)};

constexpr Field<KnobTarget> targetFrom{{"minimum", "From", "%", targetEnd, 0,
    "Where the knob is when the lane is lowest, as a share of its travel."}, SWARMLINE_PERCENT(minimum)};
constexpr Field<KnobTarget> targetTo{{"maximum", "To", "%", targetEnd, 100,
    "Where the knob is when the lane is highest. Below From, the lane is inverted."}, SWARMLINE_PERCENT(maximum)};

constexpr Field<KnobTarget> targetDepth = Field<KnobTarget>{{"depth", "Depth", "%", linear(-100, 100), 25,
    "In place of From and To: how far the lane moves the knob from where it stands, as a share of its travel."},
    [](const auto& it) { return it.depth.value_or(0.0); }, [](auto& it, double depth) { it.depth = depth; },
    Scale::percent}.since(2);

constexpr Field<Path> pathBeats = Field<Path>{{"beats", "Length", "beats", linear(0.25, longestPathBeats), 16,
    "The length of the path, which then repeats."}, SWARMLINE_MEMBER(lengthBeats)}.shownAs({.knee = 8});
constexpr Field<Keyframe> keyframeBeat = Field<Keyframe>{{"beat", "Beat", "", linear(0, longestPathBeats), 0,
    "When the wasp is led to this keyframe, in beats from the path's start."}, SWARMLINE_MEMBER(beat)}
    .shownAs({.knee = 8});

constexpr Field<OscSettings> oscOn{{"on", "Send OSC", "", toggle, 0,
    "Sends over the network. No preset can switch this on."}, SWARMLINE_MEMBER(on)};
constexpr Field<OscSettings> oscPort{{"port", "Port", "", whole(1, 65535), 9000,
    "The UDP port that the receiver listens on."}, SWARMLINE_MEMBER(port)};
constexpr Field<OscSettings> oscAgents{{"agents", "With every agent", "", toggle, 0,
    "Also sends where the wasp and each gnat are."}, SWARMLINE_MEMBER(sendsAgents)};

constexpr Field<ProjectSettings> cvOn{{"cv", "Send CV", "", toggle, 0,
    "Lets lanes drive the eight extra outputs. No preset can switch this on."}, SWARMLINE_MEMBER(cvOn)};
constexpr Field<ProjectSettings> sound = Field<ProjectSettings>{{"sound", "Sound", "", toggle, 0,
    "Switches on the built-in voice and effects, so that you hear the preset with no routing."},
    SWARMLINE_MEMBER(sound)}.since(2);
constexpr Field<ProjectSettings> autoPlay = Field<ProjectSettings>{{"autoPlay", "Auto-play", "", toggle, 1,
    "With Sound on, plays the preset's own chord or notes. The first note that you play switches it off."},
    SWARMLINE_MEMBER(autoPlay)}.since(2);
} // namespace fields

Fields<Source> sourceFields() noexcept
{
    static constexpr std::array rows{
        Field<Source>{{"source", "Source", "", sources, 0, "What the lane reads from the swarm."},
            SWARMLINE_MEMBER(kind)}.on(Group::laneSource, {6}),
        Field<Source>{{"dimension", "Dimension", "", dimension, 1, "Which of the swarm's directions the lane reads."},
            SWARMLINE_FROM_ONE(dimension)}.on(Group::laneSource, {3, 4}).when(IF(usesDimension(it.kind)))
            .byDefault(DEFAULT(slot + 1)),
        Field<Source>{{"gnat", "Gnat", "", whole(1, maxGnats), 1, "Which gnat the lane reads, when the source is Gnat."},
            SWARMLINE_FROM_ONE(gnat)}.on(Group::laneSource, {3, 4}).when(IF(usesGnat(it.kind))),
    };
    return rows;
}

Fields<LaneSettings> laneFields() noexcept
{
    static constexpr std::array rows{
        fields::muted,
        LaneRow{{"autoRange", "Auto-range", "", toggle, 0,
            "Keeps the lane filling its range, whatever the swarm is set to."}, SWARMLINE_MEMBER(shaping.autoRange)}
            .on(Group::laneSource, {3}).when(IF(swingOf(it.source.kind).has_value())),
        LaneRow{{"invert", "Invert", "", toggle, 0, "Turns the lane upside down."}, SWARMLINE_MEMBER(shaping.invert)}
            .on(Group::laneSource, {3}),
        LaneRow{{"curve", "Curve", "%", linear(-100, 100), 0,
            "Above 0 the lane lingers low, and below 0 it lingers high."}, SWARMLINE_PERCENT(shaping.curve)}
            .on(Group::laneShape),
        LaneRow{{"steps", "Steps", "steps", whole(0, 128), 0, "Rounds the lane to this many levels, from 2 up. 0 is off."},
            SWARMLINE_MEMBER(shaping.steps)}.on(Group::laneShape, {.knee = 3, .atZero = "Off"})
            .snappedBy([](double steps) { return steps < 2.0 ? 0.0 : steps; }),
        LaneRow{{"smoothing", "Smoothing", "ms", linear(0, maxSmoothingMilliseconds), 0,
            "Rounds off jumps and steps over this long."}, SWARMLINE_MEMBER(shaping.smoothingMilliseconds)}
            .on(Group::laneShape, {.knee = 20}),
        LaneRow{{"minimum", "Minimum", "%", percent, 0, "The lowest value that the lane sends."},
            SWARMLINE_PERCENT(shaping.minimum)}.on(Group::laneShape, {.sixths = 2, .caption = "Min"}),
        LaneRow{{"maximum", "Maximum", "%", percent, 100, "The highest value that the lane sends."},
            SWARMLINE_PERCENT(shaping.maximum)}.on(Group::laneShape, {.sixths = 2, .caption = "Max"}),
        LaneRow{{"rest", "Rest", "%", percent, 50,
            "Where the lane goes when it is muted, bypassed or waiting, or Amount is down. The default is 0 for "
            "pressure, a pedal and CC 1, 79 for CC 7, and 100 for CC 11."}, SWARMLINE_PERCENT(shaping.rest)}
            .on(Group::laneShape, {2}).byDefault(DEFAULT(defaultRest(it.midi))),
        fields::ofFirstTarget<fields::midiKind>(),
        fields::ofFirstTarget<fields::midiChannel>(),
        fields::ofFirstTarget<fields::midiNumber>().byDefault(DEFAULT(defaultController(slot), offeredController(slot))),
        fields::ofFirstTarget<fields::midiTakeover>(),
        fields::ofFirstTarget<fields::midiAllowRisky>(),
        fields::ofFirstTarget<fields::midiFrom>(),
        fields::ofFirstTarget<fields::midiTo>(),
        LaneRow{{"cv", "CV Output", "", whole(0, cvOutputCount), 0,
            "The extra audio output that carries the lane as a control voltage, once CV is on in Setup."},
            SWARMLINE_FROM_ONE(cv.output)}.on(Group::laneOutputs, {.sixths = 3, .labels = cvLabels}),
        LaneRow{{"bipolar", "Bipolar", "", toggle, 0, "Makes the CV swing from -1 to 1 rather than from 0 to 1."},
            SWARMLINE_MEMBER(cv.bipolar)}.on(Group::laneOutputs, {3}).when(IF(it.cv.output >= 0)),
        LaneRow{{"publish", "Publish to the host", "", toggle, 0,
            "Moves a parameter that the DAW can see. In Live this can fill the undo history."}, SWARMLINE_MEMBER(publish)}
            .on(Group::laneOutputs, {6}),
        LaneRow{{"hold", "Hold", "", oneOf(laneNotes), 0, "Keeps each value for this long, in steps on the beat."},
            NOTE(shaping.hold.beats)}.on(Group::laneRhythm, {3}).since(2),
        LaneRow{{"swing", "Swing", "%", linear(50, 75), 50, "Makes every other step late. 67% is a triplet feel."},
            SWARMLINE_PERCENT(shaping.hold.swing)}.on(Group::laneRhythm, {3}).when(IF(it.shaping.hold.beats > 0.0))
            .since(2),
        LaneRow{{"pulseAttack", "Pulse Attack", "ms", linear(0, 4000), 0, "How long each pulse takes to rise. Except on a Note Pulse, a short one needs a high Update Rate."},
            SWARMLINE_MEMBER(shaping.pulse.attackMilliseconds)}
            .on(Group::laneRhythm, {.sixths = 3, .knee = 10, .caption = "Attack"}).when(IF(isPulse(it.source.kind)))
            .since(2),
        LaneRow{{"pulseCurve", "Pulse Curve", "%", linear(-100, 100), 0,
            "Above 0 a pulse falls quickly at first, like a pluck. Below 0 it holds, and then drops."},
            SWARMLINE_PERCENT(shaping.pulse.curve)}
            .on(Group::laneRhythm, {.sixths = 3, .caption = "Curve"}).when(IF(isPulse(it.source.kind))).since(2),
        LaneRow{{"pulseLength", "Pulse Length", "ms", linear(0, 8000), 0,
            "How long each pulse takes to fall. 0 is the usual 150 ms or so."},
            SWARMLINE_MEMBER(shaping.pulse.lengthMilliseconds)}
            .on(Group::laneRhythm, {.sixths = 3, .knee = 40, .caption = "Length", .atZero = "Usual"})
            .when(IF(isPulse(it.source.kind) && it.shaping.pulse.lengthBeats <= 0.0)).since(2),
        LaneRow{{"pulseNote", "Pulse Note", "", oneOf(laneNotes), 0, "Gives the pulse's fall as a note value instead."},
            NOTE(shaping.pulse.lengthBeats)}
            .on(Group::laneRhythm, {.sixths = 3, .caption = "Synced"}).when(IF(isPulse(it.source.kind))).since(2),
    };
    return rows;
}

Fields<VoiceSettings> voiceFields() noexcept
{
    constexpr std::string_view whichDimension = "The dimension of the note's own gnat that moves it.";
    constexpr ControlStyle dimensionField{.sixths = 2, .caption = "Dimension"};
    constexpr ControlStyle depthField{.sixths = 2, .caption = "Depth"};

    static constexpr std::array rows{
        VoiceRow{{"on", "Voices", "", toggle, 0, "Sends notes over MPE, each moved by its own gnat."},
            SWARMLINE_MEMBER(on)}.shownAs({2}),
        VoiceRow{{"channels", "Channels", "", whole(1, maxVoices), maxVoices,
            "How many channels the notes share, from channel 2 up."}, SWARMLINE_MEMBER(channels)}
            .shownAs({2}).when(IF(it.on)),
        VoiceRow{{"bendRange", "Bend Range", "semitones", whole(1, 96), 48,
            "The synth's pitch bend range on those channels."}, SWARMLINE_MEMBER(bendSemitones)}
            .shownAs({2}).when(IF(it.on)),
        VoiceRow{{"timbre", "Timbre", "", toggle, 1, "Moves each note's CC 74, often its filter."},
            SWARMLINE_MEMBER(timbre.on)}.shownAs({2}).when(IF(it.on)),
        VoiceRow{{"timbreDimension", "Timbre Dimension", "", dimension, 1, whichDimension},
            SWARMLINE_FROM_ONE(timbre.dimension)}.shownAs(dimensionField).when(IF(it.on)),
        VoiceRow{{"timbreDepth", "Timbre Depth", "%", percent, 100, "How far the gnat moves it."},
            SWARMLINE_PERCENT(timbre.depth)}.shownAs(depthField).when(IF(it.on)),
        VoiceRow{{"pressure", "Pressure", "", toggle, 0, "Moves each note's pressure, often its level."},
            SWARMLINE_MEMBER(pressure.on)}.shownAs({2}).when(IF(it.on)),
        VoiceRow{{"pressureDimension", "Pressure Dimension", "", dimension, 2, whichDimension},
            SWARMLINE_FROM_ONE(pressure.dimension)}.shownAs(dimensionField).when(IF(it.on)),
        VoiceRow{{"pressureDepth", "Pressure Depth", "%", percent, 100, "How far the gnat moves it."},
            SWARMLINE_PERCENT(pressure.depth)}.shownAs(depthField).when(IF(it.on)),
        VoiceRow{{"pitch", "Pitch", "", toggle, 0, "Bends each note."},
            SWARMLINE_MEMBER(pitch.on)}.shownAs({2}).when(IF(it.on)),
        VoiceRow{{"pitchDimension", "Pitch Dimension", "", dimension, 3, whichDimension},
            SWARMLINE_FROM_ONE(pitch.dimension)}.shownAs(dimensionField).when(IF(it.on)),
        VoiceRow{{"pitchDepth", "Pitch Depth", "semitones", linear(0, 96), 0.25, "How far the note bends, either way."},
            SWARMLINE_MEMBER(pitch.depth)}.shownAs({.sixths = 2, .knee = 0.1, .caption = "Depth"}).when(IF(it.on)),
    };
    return rows;
}

Fields<KnobTarget> targetFields() noexcept
{
    static constexpr std::array rows{
        fields::targetFrom, fields::targetTo,
        Field<KnobTarget>{{"builtIn", "", "", toggle, 0, "The id is that of a knob of the built-in sound."},
            SWARMLINE_MEMBER(builtIn)}.since(2)};
    return rows;
}

Fields<Path> pathFields() noexcept
{
    return {&fields::pathBeats, 1};
}

Fields<Keyframe> keyframeFields() noexcept
{
    static constexpr auto rows = std::to_array<Field<Keyframe>>({
        fields::keyframeBeat,
        {{"x", "X", "%", linear(-100, 100), 0, "Along the X Dimension."}, SWARMLINE_PERCENT(x)},
        {{"y", "Y", "%", linear(-100, 100), 0, "Along the Y Dimension."}, SWARMLINE_PERCENT(y)},
    });
    return rows;
}

Fields<Recording> keptLoopFields() noexcept
{
    static constexpr Field<Recording> row{
        {"bars", "", "bars", linear(0.25, 64), 4, "The length of the recording."}, SWARMLINE_MEMBER(bars)};
    return {&row, 1};
}

Fields<Recording::Track> trackFields() noexcept
{
    static constexpr auto rows = std::to_array<Field<Recording::Track>>({
        {{"part", "", "", oneOf(parts), 0, "The source itself, or the swing that auto-range measures it against."},
            SWARMLINE_MEMBER(part)},
        {{"low", "", "", linear(-widestTrack, widestTrack), 0, "The value of a frame of 0."}, SWARMLINE_MEMBER(low)},
        {{"high", "", "", linear(-widestTrack, widestTrack), 0, "The value of a frame of 65535."}, SWARMLINE_MEMBER(high)},
    });
    return rows;
}

Fields<Aim> aimFields() noexcept
{
    static constexpr std::array rows{
        Field<Aim>{{"slot", "", "", whole(1, maxLanes), 1, "The lane that was aimed."}, SWARMLINE_FROM_ONE(slot)}.since(2),
        Field<Aim>{{"builtIn", "", "", toggle, 0, "The id is that of a knob of the built-in sound."},
            SWARMLINE_MEMBER(builtIn)}.since(2)};
    return rows;
}

Fields<OscSettings> oscFields() noexcept
{
    static constexpr std::array rows{fields::oscOn, fields::oscPort, fields::oscAgents};
    return rows;
}

Fields<ProjectSettings> projectFields() noexcept
{
    static constexpr auto rows = std::to_array<Field<ProjectSettings>>({
        fields::cvOn,
        fields::sound,
        fields::autoPlay,
        {{"audition", "", "", toggle, 0,
          "While Sound is off, plays the first release's tones: each dimension of the line sets the level of one."},
         SWARMLINE_MEMBER(audition)},
        {{"bypassed", "", "", toggle, 0, "The plugin is bypassed."}, SWARMLINE_MEMBER(bypassed)},
        {{"edited", "", "", toggle, 0, "The preset has unsaved changes."}, SWARMLINE_MEMBER(presetEdited)},
    });
    return rows;
}

const Parameter& slotRule() noexcept
{
    static constexpr Parameter row{"slot", "", "", whole(1, maxLanes), 1,
        "The lane's number, which its host parameters and OSC address go by."};
    return row;
}
// clang-format on

#undef NOTE
#undef IF
#undef DEFAULT

std::vector<Parameter> noteRows()
{
    constexpr std::string_view prefix = "notes";
    static const auto keys = [prefix]
    {
        std::map<ParameterId, std::string> shortened;
        for (const auto& row : parameters())
            if (row.group == Group::notes)
                shortened[*row.id] =
                    lowerCase(row.key.substr(prefix.size(), 1)).append(row.key.substr(prefix.size() + 1));
        return shortened;
    }();

    std::vector<Parameter> rows;
    for (const auto& [id, key] : keys)
        rows.emplace_back(parameterOf(id)).key = key;
    return rows;
}

std::array<Parameter, 2> laneControls(int slot)
{
    std::array rows{parameterOf(laneDepthId(slot)), parameterOf(laneCentreId(slot))};
    rows[0].key = "depth";
    rows[1].key = "centre";
    return rows;
}
} // namespace swarmline
