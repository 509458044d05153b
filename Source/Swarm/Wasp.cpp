#include "Swarm/Wasp.h"

#include "Core/ExactMath.h"
#include "Swarm/CapturePlaces.h"
#include "Swarm/Steering.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
/** Phrases that arrive early within the same stretch of this length take the same extra destination. */
constexpr double extraCellSeconds = 2.0;
constexpr std::int64_t extrasPerCell = 1 << 20;

/** Of the critically damped spring by which full steering holds the wasp, in radians a second. */
constexpr float steeringRate = 7.0F;
} // namespace

Wasp::Wasp(const FlightSettings& flightSettings, const WaspPart& partToPlay, const DrawSchedule& draws,
           const Kernels& kernelsToUse) noexcept
    : settings(flightSettings), part(partToPlay), schedule(draws), kernels(kernelsToUse)
{
}

void Wasp::start(bool isPhrase, std::int64_t firstPass) noexcept
{
    position = velocity = destination = steeredGoal = {};
    steered = false;
    inPhrase = isPhrase;
    tune();
    grid = GridClock::at(static_cast<double>(firstPass) * slotsPerPass);
    secondsAtDestination = 0.0;
    extraCell = extrasInCell = 0;
    beat = static_cast<double>(firstPass) * settings.beatsPerPass;
    auto slot = turnSlot = grid.slot;
    while (lingersAt(slot))
        --slot;

    take({DrawKind::destination, slot});
    turnAge = (static_cast<double>(grid.slot - slot) + grid.fraction) / slotsPerPass;
}

void Wasp::tune() noexcept
{
    slotsPerPass = settings.passSeconds / part.pointDuration;
    velocityKept = static_cast<float>(exact::exp(-part.drag * settings.passSeconds));
}

void Wasp::retune(const FlightSettings& before) noexcept
{
    tune();
    if (settings.dimensions != before.dimensions || settings.seed != before.seed)
    {
        for (auto* point : {&position, &velocity, &destination, &steeredGoal})
            point->clearFrom(settings.dimensions);

        arrived = false;
    }
    else if (settings.character == 0.0F && before.character == 0.0F)
        return;

    placeDestination();
}

void Wasp::rewind() noexcept
{
    grid = {-1, 1.0};
    beat = 0.0;
}

void Wasp::fly(const LiveInput& input) noexcept
{
    turnIfDue();
    steered = settings.steering.amount > 0.0F;
    if (steered)
        steer(input);
    beat += settings.beatsPerPass;

    const Motion motion{part.pull, part.maxAcceleration, part.maxSpeed, velocityKept,
                        static_cast<float>(settings.passSeconds)};
    kernels.flyAlone(position.data(), velocity.data(), goal().data(), settings.dimensions, motion);
}

void Wasp::turnNow() noexcept
{
    secondsAtDestination = 0.0;
    if (!keepsToGrid())
    {
        turnSlot = (part.linger > 0.0F ? turnSlot : address.index) + 1;
        take({DrawKind::destination, turnSlot});
        return;
    }
    const auto cell = GridClock::at(schedule.seconds() / extraCellSeconds).slot;
    if (cell != extraCell)
        extrasInCell = 0;
    extraCell = cell;
    take({DrawKind::extraDestination, cell * extrasPerCell + extrasInCell++});
}

double Wasp::pathBeat() const noexcept
{
    const double length = settings.steering.path.lengthBeats;
    return beat - std::floor(beat / length) * length;
}

/** Steering is left out: a wasp that is held in place would otherwise arrive on every pass. */
bool Wasp::hasArrived() const noexcept
{
    // The first dimension or two nearly always settle it.
    float distanceSquared = 0.0F;
    for (int dimension = 0; dimension < settings.dimensions; ++dimension)
    {
        const float gap = destination[dimension] - position[dimension];
        distanceSquared += gap * gap;
        if (distanceSquared >= part.arrivalDistance * part.arrivalDistance)
            return false;
    }
    return true;
}

/** Two phrases that arrived a moment apart would stay that far apart for ever, so in a phrase the turn waits for a tick
    of the schedule's time. A harder pull makes for shorter journeys, and so for quicker ticks. */
bool Wasp::mayTurnEarly() const noexcept
{
    if (!inPhrase)
        return true;
    const double ticksPerSecond = 2.0 * std::sqrt(std::max<double>(settings.accelerationFactor, 1.0));
    const auto tickAfter = [&](double passes)
    { return GridClock::at((schedule.seconds() + passes * settings.passSeconds) * ticksPerSecond).slot; };
    return tickAfter(-0.4) != tickAfter(0.6);
}

void Wasp::turnIfDue() noexcept
{
    // The grid runs even while it is not used, so that it has kept its phase when it is switched in.
    if (grid.advance(slotsPerPass) && keepsToGrid())
    {
        takeSlot(grid.slot, grid.fraction / slotsPerPass);
        secondsAtDestination = settings.passSeconds;
        return;
    }
    const bool timeIsUp = !keepsToGrid() && secondsAtDestination >= part.pointDuration - 1.0e-9;
    arrived = !settings.turnsOnTheBeat && (arrived || hasArrived());
    if (timeIsUp && lingersAt(turnSlot + 1))
    {
        ++turnSlot;
        secondsAtDestination = 0.0;
    }
    else if (timeIsUp || (arrived && mayTurnEarly()))
        turnNow();
    secondsAtDestination += settings.passSeconds;
    turnAge += 1.0;
}

/** Every fourth slot has a turn, so that a start never looks far back, and a short loop has two at least. */
bool Wasp::lingersAt(std::int64_t slot) const noexcept
{
    if (part.linger <= 0.0F)
        return false;

    const double slotsInHalfALoop = settings.loopPasses > 0 ? settings.loopSeconds() / part.pointDuration / 2.0 : 4.0;
    const auto longestStay = static_cast<std::int64_t>(std::clamp(slotsInHalfALoop, 1.0, 4.0));
    return slot % longestStay != 0 &&
           schedule.draws({DrawKind::linger, slot}).first.unit(static_cast<int>(settings.behaviour)) < part.linger;
}

void Wasp::takeSlot(std::int64_t slot, double age) noexcept
{
    turnSlot = slot;
    if (lingersAt(slot))
    {
        turnAge += 1.0;
        return;
    }

    take({DrawKind::destination, slot});
    turnAge = age;
}

void Wasp::take(Address next) noexcept
{
    address = next;
    arrived = false;
    turnAge = 0.0;
    placeDestination();
}

void Wasp::placeDestination() noexcept
{
    const auto shared = schedule.draws(address);
    for (int dimension = 0; dimension < settings.dimensions; ++dimension)
        destination[dimension] = shared.within(part.reach, dimension);

    if (part.ownness > 0.0F)
        mixInOwnDestination();
    if (settings.captures > 0 && settings.dimensions > 1)
        headForCapture();
}

void Wasp::headForCapture() noexcept
{
    const float draw = schedule.draws(address).within(0.5F, 0) + 0.5F;
    const int capture =
        std::clamp(static_cast<int>(draw * static_cast<float>(settings.captures)), 0, settings.captures - 1);
    for (int dimension = 0; const float along : directionOfCapture(capture, settings.captures))
    {
        destination[dimension] = exact::lerp(along * part.reach, destination[dimension], settings.wander);
        ++dimension;
    }
}

void Wasp::mixInOwnDestination() noexcept
{

    // Complementing the index keeps an extra destination apart from the slot with its number.
    const auto index = address.kind == DrawKind::extraDestination ? ~address.index : address.index;
    constexpr int ownStreams = 5; // saved songs depend on it, however many behaviours there come to be
    const auto own =
        schedule.draws({DrawKind::ownDestination, index * ownStreams + static_cast<int>(settings.behaviour)});
    const float sharedWeight = std::sqrt(1.0F - part.ownness * part.ownness);
    for (int dimension = 0; dimension < settings.dimensions; ++dimension)
        destination[dimension] =
            sharedWeight * destination[dimension] + part.ownness * own.within(part.reach, dimension);
}

void Wasp::steer(const LiveInput& input) noexcept
{
    std::copy_n(destination.data(), settings.dimensions, steeredGoal.data());
    const auto leads = leadsFor(settings, input, beat);
    const auto leadAlong = [&](int dimension, const Lead& lead)
    {
        if (dimension < 0 || dimension >= settings.dimensions)
            return;
        steeredGoal[dimension] = exact::lerp(destination[dimension], lead.position, lead.amount);

        // The wasp's own pull never settles without drag, so a spring with its own damping takes hold as well.
        const float rate = steeringRate * lead.amount;
        const float gap = steeredGoal[dimension] - position[dimension];
        const float slip = lead.velocity * lead.amount - velocity[dimension];
        velocity[dimension] += (rate * rate * gap + 2.0F * rate * slip) * static_cast<float>(settings.passSeconds);
    };
    leadAlong(settings.steering.dimensionX, leads[0]);
    if (settings.steering.dimensionY != settings.steering.dimensionX)
        leadAlong(settings.steering.dimensionY, leads[1]);
}
} // namespace swarmline
