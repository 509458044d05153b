#include "Preset/Surprise.h"

#include "Core/ExactMath.h"
#include "Core/Text.h"
#include "Patch/SceneEditing.h"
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
    ParameterId id;
    double low = 1.0;
    double high = 1.0;
};

// Only the settings that the behaviour uses are drawn. The order is that of the draws.
constexpr auto sweetSpots = std::to_array<SweetSpot>({
    {ParameterId::dimensions, 3, 8},        {ParameterId::gnats, 8, 40},
    {ParameterId::speed, 0.8, 5},           {ParameterId::drag, 0.3, 1.5},
    {ParameterId::spread, 4, 16},           {ParameterId::pointDuration, 0.8, 4},
    {ParameterId::maxAcceleration, 10, 50}, {ParameterId::accelerationFactor, 0.7, 3},
    {ParameterId::followLag, 10, 60},       {ParameterId::neighbourhood, 8, 25},
    {ParameterId::alignment, 0.6, 3},       {ParameterId::cohesion, 0.5, 2},
    {ParameterId::separation, 0.6, 2.5},    {ParameterId::followWasp, 0.7, 2},
    {ParameterId::ringRadius, 6, 18},       {ParameterId::ringSpeed, 0.06, 0.4},
    {ParameterId::enemyRate, 0.05, 0.4},    {ParameterId::leash, 18, 40},
    {ParameterId::sight, 10, 25},           {ParameterId::foodRate, 0.15, 0.8},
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
    values.set(ParameterId::behaviour, behaviour);

    const Draws draws(seed, surpriseDraws, 1);
    int count = 0;
    for (const auto& [id, low, high] : sweetSpots)
    {
        const double value = low * exact::pow(high / low, draws.unit(count++));
        if (parameterOf(id).usedBy(behaviour))
            values.set(id, parseNumber(formatRounded(value, 2)).value_or(low));
    }
}

void keepTimingAndSound(ParameterValues& values, const ParameterValues& current)
{
    constexpr std::array kept{Group::clock,   Group::notes,    Group::chord, Group::voice,
                              Group::effects, Group::captures, Group::scenes};
    for (const auto& row : parameters())
        if ((std::ranges::count(kept, row.group) > 0 && row.id != ParameterId::freeze) ||
            row.id == ParameterId::linesPerSecond || row.id == ParameterId::jumpGlide)
            values.set(*row.id, current.get(*row.id));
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
    keepTimingAndSound(values, current.patch.values);
    flight.patch.structure.captures = current.patch.structure.captures;
    flight.mappedPlugin = current.mappedPlugin;
    flight.look = current.look;

    const auto routed = current.laneOrder.empty() && !current.patch.structure.voices.on ? defaultPreset() : current;
    values.set(ParameterId::dimensions,
               std::max(values.get(ParameterId::dimensions), static_cast<double>(routed.laneOrder.size())));

    // The flight has no lanes of its own, so each lane gets a dimension with auto-range, and fills its range.
    auto result = keepRouting(routed, flight);

    // The other scenes are work that a surprise must not undo.
    result.patch.structure.scenes = current.patch.structure.scenes;
    if (const auto scene = chosenScene(result.patch))
    {
        noteEditInScenes(result.patch, current.patch, *scene);
        result.name = current.name;
    }
    return result;
}
} // namespace swarmline
