// Works out from the settings how lines and passes fall on a timeline, and how many gnats there is time for.
#pragma once

#include "Engine/Moment.h"
#include "Patch/Settings.h"
#include "Swarm/Reading.h"
#include "Swarm/SwarmRoom.h"

#include <cstdint>

namespace swarmline
{
/** The cap on a flight's work, in Swarm/Workload.h's operations: about a tenth of a core. */
inline constexpr double maxOperationsPerSecond = 1.0e8;

/** Few enough that every flight's pass can fall in the same short block. */
inline constexpr double maxOperationsPerPass = 2.5e5;

struct LineTiming
{
    bool inBeats = false;
    bool synced = false;
    double linesPerUnit = 32.0; ///< A unit is a beat or a second.
    double loopBeats = 0.0;     ///< On the Loop clock the lines start afresh this often, counted from `origin`.
    double origin = 0.0;

    bool operator==(const LineTiming&) const = default;
};

/** How swarm time is cut into phrases. Each is flown from runInPasses before its start, and takes over from the one
    before it during its first blendPasses. These lengths decide how every preset sounds, and must never change. */
struct PhrasePlan
{
    std::int64_t phrasePasses = 0; ///< 0 for one endless flight from the classic start.
    std::int64_t runInPasses = 0;
    std::int64_t blendPasses = 0;
    std::int64_t phrasesPerLoop = 0; ///< 0 unless they repeat.

    bool operator==(const PhrasePlan&) const = default;
};

struct FlightTiming
{
    FlightSettings flight;
    Probes probes{};
    PhrasePlan plan;
    double swingPasses = 512.0;    ///< About how long the flight takes to swing to and fro.
    double variationPerLoop = 0.0; ///< From Mutate.
    bool inBeats = false;
    double passesPerUnit = 32.0;
    double origin = 0.0;

    bool followsSong() const noexcept { return plan.phrasePasses > 0; }
    bool loops() const noexcept { return plan.phrasesPerLoop > 0; }

    /** Probes only read the swarm, so they make no difference to how it flies. */
    bool fliesLike(FlightTiming other) const noexcept
    {
        other.probes = probes;
        return other == *this;
    }

    bool operator==(const FlightTiming&) const = default;
};

struct PulseTiming
{
    double passesPerLine = 1.0;
    double fallPasses = 1.0;
};

struct Timing
{
    double tempo = 120.0;
    Meter meter;
    LineTiming lines;
    FlightTiming flight;
    PulseTiming pulses;

    /** Synced rates are counted at the Tempo setting here, so that the host's tempo cannot change the take. */
    double nominalLinesPerSecond = 32.0;
    double nominalPassesPerSecond = 32.0;

    double peakPassesPerSecond = 32.0; ///< Of all the flights together.
};

/** With every gnat that the settings ask for, and no probes. */
Timing timingFor(const Settings& settings, double tempo, const Meter& meter) noexcept;

/** What one flight may use. */
struct Allowance
{
    double shareOfCap = 1.0;
    SwarmRoom room;
};

/** Morph flies two scenes at once, and a third may be waiting. Each has this whether Morph is up or not, so that Morph
 * cannot change a take. */
inline constexpr Allowance sceneAllowance{0.5, {.cells = 8192, .gnats = 512}};

/** Drops the gnats that would take the work over what is allowed. */
void capWork(Timing& timing, const Allowance& allowance) noexcept;
} // namespace swarmline
