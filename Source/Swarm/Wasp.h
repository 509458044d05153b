// The wasp: which destination it takes and when, and how it flies there.
#pragma once

#include "Swarm/DrawSchedule.h"
#include "Swarm/FlightSettings.h"
#include "Swarm/Kernels/Kernels.h"
#include "Swarm/LiveInput.h"
#include "Swarm/Point.h"

namespace swarmline
{
/** How far from the origin, in each dimension, destinations are drawn. */
inline constexpr float destinationReach = 25.0F;

/** Nearer than this, the wasp has arrived. */
inline constexpr float arrivalDistance = 10.0F;

class Wasp
{
public:
    /** It keeps all three. Call start or retune after the settings change. */
    Wasp(const FlightSettings& flightSettings, const DrawSchedule& flightStory, const Kernels& kernelsToUse) noexcept;

    /** At rest at the origin. In a phrase, destinations keep to a grid in the schedule's time. */
    void start(bool isPhrase, std::int64_t firstPass) noexcept;
    void retune(const FlightSettings& before) noexcept;

    void fly(const LiveInput& input, float velocityKept) noexcept;
    void turnNow() noexcept;

    Address destinationAddress() const noexcept { return address; }
    const Point& goal() const noexcept { return steered ? steeredGoal : destination; }
    double passesSinceTurn() const noexcept { return turnAge; }
    double pathBeat() const noexcept;

    Point position;
    Point velocity;

private:
    bool keepsToGrid() const noexcept { return inPhrase || settings.turnsOnTheBeat; }
    bool hasArrived() const noexcept;
    bool mayTurnEarly() const noexcept;
    void turnIfDue() noexcept;
    void take(Address next) noexcept;
    void steer(const LiveInput& input) noexcept;

    const FlightSettings& settings;
    const DrawSchedule& schedule;
    const Kernels& kernels;

    Point destination;
    Point steeredGoal;
    bool steered = false;
    Address address;

    bool inPhrase = false;
    bool arrived = false;
    GridClock grid;
    double slotsPerPass = 0.0;
    double secondsAtDestination = 0.0;
    std::int64_t extraCell = 0;
    std::int64_t extrasInCell = 0;
    double turnAge = 0.0;
    double beat = 0.0;
};
} // namespace swarmline
