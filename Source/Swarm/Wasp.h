// The wasp: which destination it takes and when, and how it flies there.
#pragma once

#include "Swarm/Character.h"
#include "Swarm/DrawSchedule.h"
#include "Swarm/FlightSettings.h"
#include "Swarm/Kernels/Kernels.h"
#include "Swarm/LiveInput.h"
#include "Swarm/Point.h"

namespace swarmline
{

class Wasp
{
public:
    /** It keeps all four. Call start or retune after the settings change. */
    Wasp(const FlightSettings& flightSettings, const WaspPart& partToPlay, const DrawSchedule& draws,
         const Kernels& kernelsToUse) noexcept;

    /** At rest at the origin. In a phrase, destinations keep to a grid in the schedule's time. */
    void start(bool isPhrase, std::int64_t firstPass) noexcept;
    void retune(const FlightSettings& before) noexcept;

    void fly(const LiveInput& input) noexcept;

    /** A closed loop has come round. */
    void rewind() noexcept;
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
    bool lingersAt(std::int64_t slot) const noexcept;
    void takeSlot(std::int64_t slot, double age) noexcept;
    void take(Address next) noexcept;
    void placeDestination() noexcept;
    void mixInOwnDestination() noexcept;
    void headForCapture() noexcept;
    void tune() noexcept;
    void steer(const LiveInput& input) noexcept;

    const FlightSettings& settings;
    const WaspPart& part;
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
    std::int64_t turnSlot = 0; ///< Off the grid: the slot whose time is running, lingered in or not.
    float velocityKept = 1.0F;
    double beat = 0.0;
};
} // namespace swarmline
