#include "Engine/ParameterTable.h"

#include "Core/Index.h"
#include "Engine/NoteValues.h"
#include "Engine/Settings.h"

#include <algorithm>
#include <array>
#include <type_traits>

namespace swarmline
{
namespace
{
constexpr ParameterRange linear(double minimum, double maximum)
{
    return {ParameterKind::real, minimum, maximum};
}

constexpr ParameterRange logarithmic(double minimum, double maximum, double knee = 0.0)
{
    return {ParameterKind::real, minimum, maximum, Taper::logarithmic, knee};
}

constexpr ParameterRange bipolar(double maximum, double knee)
{
    return {ParameterKind::real, -maximum, maximum, Taper::bipolar, knee};
}

constexpr ParameterRange count(double minimum, double maximum, double knee)
{
    return {ParameterKind::integer, minimum, maximum, Taper::logarithmic, knee};
}

constexpr ParameterRange oneOf(std::span<const std::string_view> choices, std::size_t spareSlots = 0)
{
    return {ParameterKind::choice, 0.0, static_cast<double>(choices.size() + spareSlots - 1),
            Taper::linear,         0.0, choices};
}

constexpr ParameterRange toggle{ParameterKind::toggle};
constexpr ParameterRange percent = linear(0, 100);
constexpr ParameterRange dimension = count(1, maxDimensions, 4);
constexpr ParameterRange noteValue = oneOf(noteValueNames);

constexpr double note(std::string_view name)
{
    return static_cast<double>(std::ranges::find(noteValueNames, name) - noteValueNames.begin());
}

template <typename Field>
constexpr void assign(Field& field, double value)
{
    if constexpr (std::is_enum_v<Field>)
        field = static_cast<Field>(static_cast<int>(value));
    else
        field = static_cast<Field>(value);
}

constexpr double beats(double noteValueIndex)
{
    return beatsOfNoteValue(static_cast<std::size_t>(noteValueIndex));
}

/** Stores an expression of `value` in a field of Settings. */
#define STORE_AS(field, expression)                                                                                    \
    [](Settings& settings, double value, [[maybe_unused]] int lane) { assign(settings.field, expression); }
#define STORE(field) STORE_AS(field, value)

constexpr auto behaviours = std::to_array<std::string_view>({"Chase", "Follow", "Flock", "Guard", "Forage"});
constexpr auto clocks = std::to_array<std::string_view>({"Song", "Free", "Loop", "Note"});
constexpr auto noteTriggers = std::to_array<std::string_view>({"Every Note", "Legato"});
constexpr auto steerSources = std::to_array<std::string_view>({"Pointer", "Notes", "Audio", "Path"});
constexpr auto guardStates = std::to_array<std::string_view>({"Auto", "Protect", "Attack"});
constexpr auto directions = std::to_array<std::string_view>({"Anticlockwise", "Clockwise"});

constexpr unsigned chase = bitOf(BehaviourKind::chase);
constexpr unsigned follow = bitOf(BehaviourKind::follow);
constexpr unsigned flock = bitOf(BehaviourKind::flock);
constexpr unsigned guard = bitOf(BehaviourKind::guard);
constexpr unsigned forage = bitOf(BehaviourKind::forage);

// Hosts store ids and knob positions: once released, a row's id, range, taper, choices and default never change.
// clang-format off
constexpr auto rows = std::to_array<Parameter>({
    {"behaviour", "Behaviour", "", oneOf(behaviours, 3), 0, Group::swarm, STORE(flight.behaviour),
     "The rule that the gnats fly by."},
    {"dimensions", "Dimensions", "dims", dimension, 32, Group::swarm, STORE(flight.dimensions),
     "How many directions the swarm flies in. Each is one value that a lane can send.", everyBehaviour, "dims"},
    {"gnats", "Gnats", "gnats", count(0, maxGnats, 4), 7, Group::swarm, STORE(flight.gnats),
     "How many gnats fly with the wasp. More make the average smoother.", everyBehaviour, "gnats"},
    {"speed", "Speed", "x", logarithmic(0.01, 64), 1, Group::swarm, STORE(clock.speed),
     "How fast the whole flight plays: swarm seconds in each real second."},
    {"drag", "Drag", "/s", logarithmic(0, 20, 0.1), 0, Group::swarm, STORE(flight.drag),
     "Air resistance. A little calms the swings; a lot stops the overshoot."},
    {"spread", "Spread", "units", logarithmic(0, 100, 4), 0, Group::swarm, STORE(flight.spread),
     "How far from the wasp each gnat aims, so that they keep their own paths.", chase | follow | flock},
    {"gnatSpeed", "Gnat Speed", "units/s", logarithmic(0, 1000, 2), 29, Group::swarm, STORE(flight.gnatSpeed),
     "The gnats' top speed. Each differs a little from it.", chase | flock | guard | forage},
    {"gnatAcceleration", "Gnat Acceleration", "units/s\u00B2", logarithmic(0, 1000, 1), 10, Group::swarm,
     STORE(flight.gnatAcceleration), "How sharply the least agile gnat can turn.", chase | flock | guard | forage},

    {"pointDuration", "Point Duration", "s", logarithmic(0.01, 600), 1.5, Group::wasp, STORE(flight.pointDuration),
     "How long the wasp flies at a destination before it picks the next, in swarm seconds.", everyBehaviour, "pd"},
    {"maxVelocity", "Max Velocity", "units/s", logarithmic(0, 1000, 2), 30, Group::wasp, STORE(flight.maxVelocity),
     "The wasp's top speed.", everyBehaviour, "mv"},
    {"maxAcceleration", "Max Acceleration", "units/s\u00B2", logarithmic(0, 1000, 1), 10, Group::wasp,
     STORE(flight.maxAcceleration), "How sharply the wasp can turn.", everyBehaviour, "ma"},
    {"accelerationFactor", "Acceleration Factor", "/s\u00B2", logarithmic(0, 100, 0.05), 1, Group::wasp,
     STORE(flight.accelerationFactor), "How hard distance pulls. More gives quicker swings.", everyBehaviour, "af"},

    {"followLag", "Lag", "frames", logarithmic(2, 300), 25, Group::behaviour, STORE(flight.follow.lagFrames),
     "How far the gnats trail behind. Each closes about one part in this many of its gap, 30 times a second.", follow},
    {"stage", "Stage", "", toggle, 0, Group::behaviour, STORE(flight.follow.stage),
     "Keeps every gnat's body inside a box.", follow},
    {"stageSize", "Stage Size", "units", logarithmic(5, 100), 25, Group::behaviour, STORE(flight.follow.stageSize),
     "From the middle of the stage to its edge.", follow},
    {"noOverlap", "No Overlap", "", toggle, 0, Group::behaviour, STORE(flight.follow.noOverlap),
     "A gnat waits rather than push into another.", follow},
    {"bodySize", "Body Size", "units", logarithmic(0.1, 5), 1.5, Group::behaviour, STORE(flight.follow.bodyRadius),
     "The radius of a gnat's body.", follow},

    {"neighbourhood", "Neighbourhood", "units", logarithmic(1, 200), 12, Group::behaviour,
     STORE(flight.flock.neighbourhood), "How far a gnat looks for its neighbours.", flock},
    {"alignment", "Alignment", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.alignment),
     "How much a gnat flies the way its neighbours do.", flock},
    {"cohesion", "Cohesion", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.cohesion),
     "How much a gnat heads for the middle of its neighbours.", flock},
    {"separation", "Separation", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.separation),
     "How much a gnat shies from those too close.", flock},
    {"followWasp", "Follow Wasp", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.followWasp),
     "How much the flock heads for the wasp.", flock},

    {"guardState", "Guard State", "", oneOf(guardStates), 0, Group::behaviour, STORE(flight.guard.state),
     "Protect circles the wasp and Attack goes for enemies. Auto attacks while half of the shield is left.", guard},
    {"ringRadius", "Ring Radius", "units", logarithmic(1, 50), 10, Group::behaviour, STORE(flight.guard.ringRadius),
     "How far from the wasp the guard circles.", guard},
    {"ringSpeed", "Ring Speed", "turns/s", logarithmic(0, 2, 0.02), 0.2, Group::behaviour,
     STORE(flight.guard.ringTurnsPerSecond), "How fast the ring turns.", guard},
    {"ringDirection", "Ring Direction", "", oneOf(directions), 0, Group::behaviour, STORE(flight.guard.ringDirection),
     "Which way the ring turns.", guard},
    {"enemyRate", "Enemy Rate", "/s", logarithmic(0, 4, 0.02), 0.1, Group::behaviour,
     STORE(flight.guard.enemiesPerSecond), "How often enemies appear by themselves.", guard},
    {"enemyFire", "Enemy Fire", "/s", logarithmic(0, 8, 0.1), 0.5, Group::behaviour,
     STORE(flight.guard.enemyShotsPerSecond), "How often each enemy shoots.", guard},
    {"waspFire", "Wasp Fire", "/s", logarithmic(0, 8, 0.1), 0.25, Group::behaviour,
     STORE(flight.guard.waspShotsPerSecond), "How often the wasp shoots back. It can hit its own guard.", guard},
    {"knockOut", "Knock-out", "s", logarithmic(0.1, 30), 4, Group::behaviour, STORE(flight.guard.knockOutSeconds),
     "How long a gnat that is hit stays out of the shield.", guard},

    {"leash", "Leash", "units", logarithmic(5, 100), 25, Group::behaviour, STORE(flight.forage.leash),
     "How far an ant strays from the mound before it turns back.", forage},
    {"sight", "Sight", "units", logarithmic(1, 100), 12, Group::behaviour, STORE(flight.forage.sight),
     "From how far an ant sees food.", forage},
    {"personalSpace", "Personal Space", "units", logarithmic(0, 10, 1), 2, Group::behaviour,
     STORE(flight.forage.personalSpace), "How near another ant may come before an ant turns away.", forage},
    {"foodRate", "Food Rate", "/s", logarithmic(0, 4, 0.02), 0.2, Group::behaviour, STORE(flight.forage.foodPerSecond),
     "How often food appears by itself.", forage},
    {"notesSpawn", "Notes Spawn", "", toggle, 1, Group::behaviour, STORE(flight.notesSpawn),
     "Each note that you play becomes an enemy in Guard, or food in Forage.", guard | forage},

    {"steer", "Steer", "%", percent, 0, Group::steering, STORE_AS(flight.steering.amount, value / 100),
     "How much the wasp obeys you rather than wander."},
    {"steerBy", "Steer By", "", oneOf(steerSources, 2), 0, Group::steering, STORE(flight.steering.by),
     "What steers: a drag in the view, the notes that you play, the audio coming in, or a path."},
    {"steerX", "Steer X", "%", linear(-100, 100), 0, Group::steering, STORE_AS(flight.steering.x, value / 100),
     "Where the pointer leads the wasp, across. Dragging the wasp moves it."},
    {"steerY", "Steer Y", "%", linear(-100, 100), 0, Group::steering, STORE_AS(flight.steering.y, value / 100),
     "Where the pointer leads the wasp, up and down. Dragging the wasp moves it."},
    {"steerDimensionX", "X Dimension", "dim", dimension, 1, Group::steering,
     STORE_AS(flight.steering.dimensionX, value - 1), "The dimension that Steer X, pitch and the path's X move."},
    {"steerDimensionY", "Y Dimension", "dim", dimension, 2, Group::steering,
     STORE_AS(flight.steering.dimensionY, value - 1), "The dimension that Steer Y, velocity and the path's Y move."},
    {"audioSensitivity", "Sensitivity", "%", percent, 50, Group::steering,
     STORE_AS(flight.steering.audioSensitivity, value / 100), "How quiet a sound can push and turn the wasp."},

    {"clock", "Clock", "", oneOf(clocks, 2), 0, Group::clock, STORE(clock.mode),
     "Song gives the same take at the same bar, Free flies on, Loop repeats some bars, and Note restarts at a note."},
    {"tempo", "Tempo", "bpm", logarithmic(20, 400), 120, Group::clock, STORE(clock.tempo),
     "The tempo when the host gives none."},
    {"sync", "Sync All", "", toggle, 0, Group::clock, STORE(clock.syncAll),
     "Gives lines, turns and speed all in note values, so that the take holds at any tempo."},
    {"syncLines", "Sync Lines", "", toggle, 0, Group::clock, STORE(clock.syncLines),
     "Gives the time between lines as a note value."},
    {"lineNote", "Line Note", "", noteValue, note("1/64"), Group::clock, STORE_AS(clock.lineBeats, beats(value)),
     "The time between lines when synced. A long one makes a sample-and-hold."},
    {"syncPoint", "Sync Point", "", toggle, 0, Group::clock, STORE(clock.syncPoint),
     "Makes the wasp turn on the beat."},
    {"pointNote", "Point Note", "", noteValue, note("1/4"), Group::clock, STORE_AS(clock.pointBeats, beats(value)),
     "The time between the wasp's turns when synced."},
    {"syncSpeed", "Sync Speed", "", toggle, 0, Group::clock, STORE(clock.syncSpeed),
     "Makes the flight speed up and slow down with the tempo."},
    {"speedNote", "Speed Note", "", oneOf(std::span(noteValueNames).first(21)), note("1/4"), Group::clock,
     STORE_AS(clock.swarmSecondBeats, beats(value)), "How long one swarm second takes when synced. Shorter is faster."},
    {"loopBars", "Loop Bars", "bars", logarithmic(0.25, 64), 4, Group::clock, STORE(clock.loopBars),
     "The length of the loop: a quarter or half of a bar, or the nearest whole number of bars."},
    {"mutate", "Mutate", "%", percent, 0, Group::clock, STORE_AS(clock.mutate, value / 100),
     "How much the loop changes each time round, from not at all to always new."},
    {"noteTrigger", "Note Trigger", "", oneOf(noteTriggers), 0, Group::clock, STORE(clock.noteTrigger),
     "Whether every note restarts the flight, or only the first of a legato run."},
    {"freeze", "Freeze", "", toggle, 0, Group::clock, STORE(clock.freeze), "Holds the swarm where it is."},
    {"restart", "Restart", "", toggle, 0, Group::clock, STORE(clock.restart),
     "Starts the flight again each time that it is switched on."},

    {"gain", "Gain", "x", bipolar(1000, 0.5), 10, Group::line, STORE(lanes.line.gain),
     "Scales the swarm's average into the line, which clips at 0 and 255.", everyBehaviour, "gain"},
    {"abs", "Abs", "", toggle, 0, Group::line, STORE(lanes.line.abs),
     "Folds the negative half of each swing upward, before the gain.", everyBehaviour, "abs"},
    {"offset", "Offset", "steps", linear(-255, 510), 0, Group::line, STORE(lanes.line.offset),
     "Added after the gain. 127.5 puts the middle of the flight in the middle of the line."},
    {"linesPerSecond", "Lines per Second", "/s", logarithmic(0.1, maxLinesPerSecond), 32, Group::line,
     STORE(clock.linesPerSecond), "How often new values are sent.", everyBehaviour, "lps"},
    {"classicPasses", "Classic Passes", "", toggle, 0, Group::line, STORE(clock.classicPasses),
     "Ties the flight's steps to the lines, as the classic stream does, so that the line rate changes the flight."},

    {"amount", "Amount", "%", percent, 100, Group::output, STORE_AS(lanes.amount, value / 100),
     "Fades every lane toward its rest value."},
    {"midiRate", "MIDI Budget", "/s", logarithmic(10, 100000), 900, Group::output, STORE(lanes.midiMessagesPerSecond),
     "The most MIDI messages sent in a second. Up to 1,000 is safe for a DIN cable."},
});

constexpr auto perLaneRows = std::to_array<Parameter>({
    {"Depth", "Depth", "%", linear(0, 200), 100, Group::lane, STORE_AS(lanes.depth[toSize(lane)], value / 100),
     "How far the lane swings."},
    {"Centre", "Centre", "%", percent, 50, Group::lane, STORE_AS(lanes.centre[toSize(lane)], value / 100),
     "Where in its range the lane swings about."},
});
// clang-format on

#undef STORE
#undef STORE_AS
} // namespace

std::span<const Parameter> settingRows() noexcept
{
    return rows;
}

std::span<const Parameter> laneRows() noexcept
{
    return perLaneRows;
}
} // namespace swarmline
