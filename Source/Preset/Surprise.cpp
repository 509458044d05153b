#include "Preset/Surprise.h"

#include "Core/ExactMath.h"
#include "Core/Text.h"
#include "Preset/FactoryBank.h"
#include "Preset/KeepRouting.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** Far from the kinds that a flight draws. */
constexpr std::uint16_t surpriseDraws = 0x5000;

struct SweetSpot
{
    std::string_view id;
    double low = 1.0;
    double high = 1.0;
};

// Only the settings that the behaviour uses are drawn. The order is that of the draws.
constexpr auto sweetSpots = std::to_array<SweetSpot>({
    {"dimensions", 3, 8},     {"gnats", 8, 40},          {"speed", 0.8, 5},           {"drag", 0.3, 1.5},
    {"spread", 4, 16},        {"pointDuration", 0.8, 4}, {"maxAcceleration", 10, 50}, {"accelerationFactor", 0.7, 3},
    {"followLag", 10, 60},    {"neighbourhood", 8, 25},  {"alignment", 0.6, 3},       {"cohesion", 0.5, 2},
    {"separation", 0.6, 2.5}, {"followWasp", 0.7, 2},    {"ringRadius", 6, 18},       {"ringSpeed", 0.06, 0.4},
    {"enemyRate", 0.05, 0.4}, {"leash", 18, 40},         {"sight", 10, 25},           {"foodRate", 0.15, 0.8},
});

constexpr auto moods = std::to_array<std::string_view>({"Amber", "Drowsy", "Electric", "Hidden", "Hollow", "Idle",
                                                        "Midnight", "Paper", "Restless", "Silver", "Stray", "Velvet"});
constexpr auto things = std::to_array<std::string_view>({"Cloud", "Current", "Eddy", "Errand", "Hive", "Lantern",
                                                         "Meadow", "Orchard", "Spiral", "Thicket", "Tide", "Wing"});

int below(std::ptrdiff_t count, float unit) noexcept
{
    return static_cast<int>(static_cast<double>(count) * unit);
}

void drawFlight(ParameterValues& values, const Seed& seed)
{
    const auto behaviour = static_cast<BehaviourKind>(below(behaviourCount, Draws(seed, surpriseDraws, 0).unit(0)));
    values.set("behaviour", static_cast<double>(behaviour));

    const Draws draws(seed, surpriseDraws, 1);
    int count = 0;
    for (const auto& [id, low, high] : sweetSpots)
    {
        const double value = low * exact::pow(high / low, draws.unit(count++));
        if (parameters()[toSize(parameterIndex(id))].usedBy(behaviour))
            values.set(id, parseNumber(formatRounded(value, 2)).value_or(low));
    }
}

void keepTiming(ParameterValues& values, const ParameterValues& current)
{
    for (int index = 0; index < std::ssize(parameters()); ++index)
    {
        const auto& row = parameters()[toSize(index)];
        if ((row.group == Group::clock && row.id != "freeze") || row.id == "linesPerSecond")
            values.set(index, current.get(index));
    }
}

std::string drawName(const Seed& seed)
{
    const Draws draws(seed, surpriseDraws, 2);
    return std::string(moods[toSize(below(std::ssize(moods), draws.unit(0)))]) + " " +
           std::string(things[toSize(below(std::ssize(things), draws.unit(1)))]);
}
} // namespace

Preset surprise(const Preset& current, const Seed& seed)
{
    Preset flight;
    flight.name = drawName(seed);
    flight.patch.structure.seed = seed;

    auto& values = flight.patch.values;
    values = defaultPatch().values;
    drawFlight(values, seed);
    keepTiming(values, current.patch.values);

    const auto routed = current.laneOrder.empty() && !current.patch.structure.voices.on ? defaultPreset() : current;
    values.set("dimensions", std::max(values.get("dimensions"), static_cast<double>(routed.laneOrder.size())));

    // The flight has no lanes of its own, so each lane gets a dimension with auto-range, and fills its range.
    return keepRouting(routed, flight);
}
} // namespace swarmline
