// The plain structs that the parameter table fills.
#pragma once

#include "Lanes/CaptureSettings.h"
#include "Lanes/LaneSettings.h"
#include "Notes/NoteSettings.h"
#include "Patch/SoundSettings.h"
#include "Swarm/FlightSettings.h"

#include <cmath>

namespace swarmline
{
enum class ClockMode
{
    song,
    free,
    loop,
    note
};
enum class NoteTrigger
{
    everyNote,
    legato
};

/** The length that a Loop Bars value stands for. */
inline double wholeLoopBars(double loopBars) noexcept
{
    if (loopBars < 0.75)
        return loopBars < 0.375 ? 0.25 : 0.5;

    return std::floor(loopBars + 0.5);
}

struct ClockSettings
{
    ClockMode mode = ClockMode::song;
    double linesPerSecond = 32.0;
    double speed = 1.0;
    bool classicPasses = false;
    double tempo = 120.0;

    bool syncAll = false;
    bool syncLines = false;
    bool syncPoint = false;
    bool syncSpeed = false;
    double lineBeats = 0.0625;
    double pointBeats = 1.0;
    double swarmSecondBeats = 1.0;

    double loopBars = 4.0;
    double mutate = 0.0;
    NoteTrigger noteTrigger = NoteTrigger::everyNote;
    double jumpGlideSeconds = 0.0;
    bool freeze = false;
    bool restart = false;

    bool operator==(const ClockSettings&) const = default;
};

inline constexpr int maxScenes = 8;

/** When a scene that has been asked for takes over. */
enum class SwitchOn
{
    bar,
    beat,
    atOnce
};

/** Scenes count from 0. */
struct SceneSettings
{
    int scene = 0;
    int morphTo = 1;
    float morph = 0.0F; ///< 0 to 1.
    SwitchOn switchOn = SwitchOn::bar;

    bool operator==(const SceneSettings&) const = default;
};

struct Settings
{
    FlightSettings flight;
    ClockSettings clock;
    LaneControls lanes;
    NoteSettings notes;
    ChordSettings chord;
    SoundSettings sound;
    CaptureSettings captures;
    SceneSettings scenes;

    bool operator==(const Settings&) const = default;
};
} // namespace swarmline
