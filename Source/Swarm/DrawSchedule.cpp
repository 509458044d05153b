#include "Swarm/DrawSchedule.h"

#include "Core/ExactMath.h"

#include <cmath>

namespace swarmline
{
void DrawSchedule::start(const Seed& newSeed, double variation, double startSeconds) noexcept
{
    seed = newSeed;
    now = startSeconds;
    rewound = 0.0;

    const double whole = std::floor(variation);
    const auto number = static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
    firstShift = mix(number) - mix(0);
    secondShift = mix(number + 1) - mix(0);

    const double turns = (variation - whole) / 4.0;
    firstWeight = static_cast<float>(exact::cosTurns(turns));
    secondWeight = static_cast<float>(exact::sinTurns(turns));
}

GridClock GridClock::at(double slots) noexcept
{
    const double whole = std::floor(slots);
    return {static_cast<std::int64_t>(whole), slots - whole};
}

bool GridClock::advance(double slots) noexcept
{
    // Rounding must not bring a slot that starts exactly on a pass forward into the pass before.
    const double margin = slots * 1.0e-4;
    fraction += slots;
    if (fraction - margin < 1.0)
        return false;
    const double whole = std::floor(fraction - margin);
    slot += static_cast<std::int64_t>(whole);
    fraction -= whole;
    return true;
}

void Arrivals::start(const DrawSchedule& schedule, double perSecond) noexcept
{
    const auto clock = GridClock::at(schedule.seconds() * perSecond);
    next = momentOf(schedule, clock.slot) < clock.fraction ? clock.slot + 1 : clock.slot;
    slotsToWait = static_cast<double>(next - clock.slot) + momentOf(schedule, next) - clock.fraction;
}

bool Arrivals::advance(const DrawSchedule& schedule, double perPass) noexcept
{
    slotsToWait -= perPass;
    if (slotsToWait >= 0.0)
        return false;
    slotsToWait += 1.0 + momentOf(schedule, next + 1) - momentOf(schedule, next);
    ++next;
    return true;
}

double Arrivals::momentOf(const DrawSchedule& schedule, std::int64_t number) const noexcept
{
    return 0.5 + schedule.draws({kind, number}).within(0.35F, 0);
}
} // namespace swarmline
