#include "Swarm/Workload.h"

#include "Swarm/Behaviours/Behaviour.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** A group costs the same however few gnats it holds. */
double placesFor(int gnats) noexcept
{
    return (gnats + groupSize - 1) & -groupSize;
}

double operationsPerTurn(const FlightSettings& settings) noexcept
{
    const double places = settings.spread > 0.0F || settings.character > 0.0F ? placesFor(settings.gnats) : 0.0;
    return 20.0 + 6.0 * settings.dimensions + places * (4.0 + 0.7 * settings.dimensions);
}
} // namespace

double operationsPerPass(const FlightSettings& settings) noexcept
{
    // In few dimensions the wasp arrives early, several times a second.
    const double turnsPerPass = std::min(1.0, settings.passSeconds / std::min(settings.pointDuration, 0.25));
    const double wasp = 60.0 + 0.5 * settings.dimensions + (settings.steering.amount > 0.0F ? 60.0 : 0.0);

    const auto cost = typeOf(settings.behaviour).cost(settings);
    const double places = placesFor(settings.gnats);
    const bool isPlain = settings.character <= 0.0F && settings.together <= 0.0F && !settings.autoLevel;
    const double hearing = isPlain ? 0.0 : 80.0 + settings.dimensions * (22.0 + 0.4 * places);
    return wasp + hearing + turnsPerPass * operationsPerTurn(settings) + cost.fixed +
           places * (cost.perGnat + places * cost.perPair);
}

double operationsPerReading(const FlightSettings& settings) noexcept
{
    return 140.0 + settings.dimensions + placesFor(settings.gnats) * (0.6 + 0.3 * settings.dimensions);
}

FlightSettings limitWork(FlightSettings settings, double operations) noexcept
{
    const auto fits = [&] { return operationsPerPass(settings) + operationsPerReading(settings) <= operations; };
    settings.gnats = std::min(settings.gnats, maxLiveCells / settings.dimensions);
    if (fits())
        return settings;

    int affordable = 0;
    int tooMany = settings.gnats;
    while (tooMany - affordable > 1)
    {
        settings.gnats = (affordable + tooMany) / 2;
        (fits() ? affordable : tooMany) = settings.gnats;
    }
    settings.gnats = affordable;
    return settings;
}
} // namespace swarmline
