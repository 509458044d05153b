#include "Swarm/Flight.h"

#include "Core/ExactMath.h"
#include "Swarm/Behaviours/Behaviour.h"
#include "Swarm/Steering.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace swarmline
{
namespace
{
const Kernels& kernelsOrPortable(InstructionSet set) noexcept
{
    const auto* kernels = kernelsFor(set);
    return kernels != nullptr ? *kernels : portableKernels;
}

/** The reach of uniform draws that have this standard deviation. */
float reachOf(float deviation) noexcept
{
    return deviation * std::numbers::sqrt3_v<float>;
}

void measure(const Swarm& swarm, Reading& reading) noexcept
{
    static constexpr Point origin;
    const auto dimensions = static_cast<float>(swarm.dimensions());
    const auto gnats = static_cast<float>(swarm.gnats.count());
    const auto sums = swarm.kernels.sumSquares(swarm.gnats.cells(), reading.average.data());
    const float waspSpeed =
        swarm.kernels.distanceSquared(origin.data(), swarm.wasp.velocity.data(), swarm.dimensions());
    const auto set = [&](Measure which, float value) { reading.measures[static_cast<std::size_t>(which)] = value; };

    reading.measures = {};
    set(Measure::speed, std::sqrt((sums.velocities + waspSpeed) / ((gnats + 1.0F) * dimensions)));
    if (swarm.gnats.count() == 0)
        return;
    set(Measure::spread, std::sqrt(sums.offsets / (gnats * dimensions)));

    // The average counts the wasp, so it lies gnats / (gnats + 1) of the way from there to the gnats' centre.
    const float lag =
        swarm.kernels.distanceSquared(reading.average.data(), swarm.wasp.position.data(), swarm.dimensions());
    set(Measure::lag, std::sqrt(lag / dimensions) * ((gnats + 1.0F) / gnats));
}

/** Calls place(shown, own) for each coordinate in the scene and this flight's value of it. */
template <typename Place>
void placeAgents(const Swarm& swarm, Scene& scene, float passesAgo, Place place) noexcept
{
    const float rewind = passesAgo * swarm.passSeconds();
    const int dimensions = std::min(scene.dimensions, swarm.dimensions());
    const auto placeAll = [&](std::span<float> shown, const auto& position, const auto& velocity)
    {
        for (int dimension = 0; dimension < dimensions; ++dimension)
            place(shown[toSize(dimension)], position[dimension] - velocity[dimension] * rewind);
    };

    placeAll(scene.position(0), swarm.wasp.position, swarm.wasp.velocity);
    for (int gnat = 0; gnat < std::min(scene.agents - 1, swarm.gnats.count()); ++gnat)
        placeAll(scene.position(gnat + 1), swarm.gnats.position(gnat), swarm.gnats.velocity(gnat));

    Point average;
    Point drift;
    swarm.gnats.averageWith(swarm.gnats.cells().positions, swarm.wasp.position, average.data());
    swarm.gnats.averageWith(swarm.gnats.cells().velocities, swarm.wasp.velocity, drift.data());
    placeAll(scene.average, average, drift);
}
} // namespace

struct Flight::State
{
    State(int maxCells, InstructionSet set) : swarm(maxCells, kernelsOrPortable(set))
    {
        for (std::size_t kind = 0; kind < behaviours.size(); ++kind)
            behaviours[kind] = typeOf(static_cast<BehaviourKind>(kind)).make(swarm);
    }

    void adopt(const FlightSettings& settings) noexcept
    {
        auto& own = swarm.settings;
        own = settings;
        own.dimensions = std::clamp(own.dimensions, 1, maxDimensions);
        own.gnats = std::clamp(own.gnats, 0, swarm.gnats.mostThatFit(own.dimensions));
        swarm.velocityKept = static_cast<float>(exact::exp(-own.drag * own.passSeconds));
        behaviour = behaviours[static_cast<std::size_t>(own.behaviour)].get();
    }

    /** Fills in all that cannot be blended between two flights. */
    void describe(Scene& scene) const noexcept
    {
        scene.behaviour = swarm.settings.behaviour;
        std::copy_n(swarm.wasp.goal().data(), scene.dimensions, scene.destination.begin());
        std::fill_n(scene.states.begin(), scene.agents, AgentState::flying);
        scene.neighbourhoodRadius = 0.0F;
        scene.pathBeat = swarm.wasp.pathBeat();
        scene.propCount = 0;
        behaviour->draw(scene);
    }

    Swarm swarm;
    std::array<std::unique_ptr<Behaviour>, behaviourCount> behaviours;
    Behaviour* behaviour = nullptr;
    Point scratch;
};

Flight::Flight(int maxCells, InstructionSet set) : state(std::make_unique<State>(maxCells, set))
{
    start({});
}

Flight::~Flight() = default;

void Flight::start(const FlightSettings& settings) noexcept
{
    auto& swarm = state->swarm;
    state->adopt(settings);
    swarm.schedule.start(settings.seed, 0.0, 0.0);
    swarm.wasp.start(false, 0);
    swarm.gnats.startAtRest(settings.seed, swarm.settings.gnats, swarm.dimensions());
    state->behaviour->enter();
}

void Flight::start(const FlightSettings& settings, const Departure& departure) noexcept
{
    auto& swarm = state->swarm;
    state->adopt(settings);
    swarm.schedule.start(settings.seed, departure.variation,
                         static_cast<double>(departure.firstPass) * settings.passSeconds);
    swarm.wasp.start(true, departure.firstPass);

    const auto wasp = typicalWasp(swarm.settings);
    const auto positions = swarm.schedule.draws({DrawKind::waspPosition, departure.phrase});
    const auto velocities = swarm.schedule.draws({DrawKind::waspVelocity, departure.phrase});
    for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
    {
        swarm.wasp.position[dimension] = positions.within(reachOf(wasp.position), dimension);
        swarm.wasp.velocity[dimension] = velocities.within(reachOf(wasp.velocity), dimension);
    }

    const auto gnats = state->behaviour->typicalScatter();
    swarm.gnats.clear(settings.seed, swarm.settings.gnats, swarm.dimensions());
    swarm.gnats.startAround(swarm.schedule, departure.phrase, swarm.wasp.position, reachOf(gnats.position),
                            swarm.wasp.velocity, reachOf(gnats.velocity));
    state->behaviour->enter();
}

void Flight::retune(const FlightSettings& settings) noexcept
{
    auto& swarm = state->swarm;
    const auto before = swarm.settings;
    state->adopt(settings);
    const auto& now = swarm.settings;
    swarm.schedule.reseed(now.seed);

    if (now.gnats != before.gnats || now.dimensions != before.dimensions || now.seed != before.seed)
    {
        Point average;
        Point drift;
        swarm.gnats.averageWith(swarm.gnats.cells().positions, swarm.wasp.position, average.data());
        swarm.gnats.averageWith(swarm.gnats.cells().velocities, swarm.wasp.velocity, drift.data());
        swarm.gnats.reshape(now.seed, now.gnats, now.dimensions, average, drift);
    }
    swarm.wasp.retune(before);

    if (now.behaviour == before.behaviour)
        state->behaviour->retune(before);
    else
        state->behaviour->enter();
}

void Flight::fly(const LiveInput& input) noexcept
{
    auto& swarm = state->swarm;
    swarm.wasp.fly(input, swarm.velocityKept);
    state->behaviour->fly();
    swarm.schedule.advance(swarm.settings.passSeconds);
}

void Flight::playNote(int pitch, int velocity) noexcept
{
    const auto& settings = state->swarm.settings;
    if (!settings.notesSpawn)
        return;
    const auto [x, y] = pointOfNote(pitch, velocity);
    drop({{settings.steering.dimensionY, settings.steering.dimensionX, -1}, {y * steeringReach, x * steeringReach}});
}

void Flight::drop(const Place& place) noexcept
{
    // Beyond the reach of any view, and near enough that squared distances stay finite.
    constexpr float farthest = 1.0e4F;

    auto point = state->swarm.wasp.position;
    for (std::size_t axis = 0; axis < place.dimensions.size(); ++axis)
    {
        const int dimension = place.dimensions[axis];
        if (dimension >= 0 && dimension < state->swarm.dimensions() && std::isfinite(place.coordinates[axis]))
            point[dimension] = std::clamp(place.coordinates[axis], -farthest, farthest);
    }
    state->behaviour->drop(point);
}

void Flight::turnNow() noexcept
{
    state->swarm.wasp.turnNow();
}

void Flight::readAverage(std::span<float> average) const noexcept
{
    const auto& swarm = state->swarm;
    const auto dimensions = toSize(swarm.dimensions());
    const bool holdsPadding = average.size() >= dimensions && dimensions % groupSize == 0;
    swarm.gnats.averageWith(swarm.gnats.cells().positions, swarm.wasp.position,
                            holdsPadding ? average.data() : state->scratch.data());
    if (!holdsPadding)
        std::copy_n(state->scratch.data(), std::min(average.size(), dimensions), average.begin());
}

void Flight::read(const Probes& probes, Reading& reading) const noexcept
{
    const auto& swarm = state->swarm;
    swarm.gnats.averageWith(swarm.gnats.cells().positions, swarm.wasp.position, reading.average.data());
    std::copy_n(swarm.wasp.position.data(), swarm.dimensions(), reading.wasp.begin());
    measure(swarm, reading);

    reading.probes = {};
    for (std::size_t index = 0; index < probes.size(); ++index)
    {
        const auto [gnat, dimension] = probes[index];
        if (gnat >= 0 && gnat < swarm.gnats.count() && dimension >= 0 && dimension < swarm.dimensions())
            reading.probes[index] = swarm.gnats.position(gnat)[dimension];
    }

    reading.passesSincePulse = {static_cast<float>(swarm.wasp.passesSinceTurn()), neverPulsed, neverPulsed};
    state->behaviour->read(reading);
}

void Flight::capture(Scene& scene, float passesAgo) const noexcept
{
    const auto& swarm = state->swarm;
    scene.dimensions = swarm.dimensions();
    scene.agents = 1 + std::min(swarm.gnats.count(), maxLiveCells / scene.dimensions);
    placeAgents(swarm, scene, passesAgo, [](float& shown, float own) { shown = own; });
    state->describe(scene);
}

void Flight::blendInto(Scene& scene, float share, float passesAgo) const noexcept
{
    placeAgents(state->swarm, scene, passesAgo,
                [=](float& shown, float own) { shown = exact::lerp(shown, own, share); });
    if (share >= 0.5F)
        state->describe(scene);
}

bool heedsNotes(const FlightSettings& settings) noexcept
{
    return (settings.steering.amount > 0.0F && settings.steering.by == SteerBy::notes) ||
           (settings.notesSpawn && typeOf(settings.behaviour).takesDrops);
}

bool heedsAudio(const FlightSettings& settings) noexcept
{
    return settings.steering.amount > 0.0F && settings.steering.by == SteerBy::audio;
}
} // namespace swarmline
