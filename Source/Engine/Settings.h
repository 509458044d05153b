// The plain structs that the parameter table fills.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Swarm/FlightSettings.h"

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
    bool freeze = false;
    bool restart = false;

    bool operator==(const ClockSettings&) const = default;
};

struct Settings
{
    FlightSettings flight;
    ClockSettings clock;
    LaneControls lanes;
};
} // namespace swarmline
