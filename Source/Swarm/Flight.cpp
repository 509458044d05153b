#include "Swarm/Flight.h"

#include "Core/ExactMath.h"
#include "Swarm/Behaviours/Behaviour.h"
#include "Swarm/HeardAverage.h"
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

/** Calls place(shown, own) for each coordinate in the snapshot and this flight's value of it, in heard space if asked.
 */
template <typename Place>
void placeAgents(const Swarm& swarm, const HeardAverage& heard, bool inHeardSpace, Snapshot& snapshot, float passesAgo,
                 Place place) noexcept
{
    const float rewind = passesAgo * swarm.passSeconds();
    const int dimensions = std::min(snapshot.dimensions, swarm.dimensions());
    Point own;
    const auto placeAll = [&](std::span<float> shown, const auto& position, const auto& velocity)
    {
        for (int dimension = 0; dimension < dimensions; ++dimension)
            own[dimension] = position[dimension] - velocity[dimension] * rewind;

        if (inHeardSpace)
            heard.toHeardSpace({own.data(), toSize(dimensions)});

        for (int dimension = 0; dimension < dimensions; ++dimension)
            place(shown[toSize(dimension)], own[dimension]);
    };

    placeAll(snapshot.position(0), swarm.wasp.position, swarm.wasp.velocity);
    for (int gnat = 0; gnat < std::min(snapshot.agents - 1, swarm.gnats.count()); ++gnat)
        placeAll(snapshot.position(gnat + 1), swarm.gnats.position(gnat), swarm.gnats.velocity(gnat));

    if (!heard.isPlain())
    {
        for (int dimension = 0; dimension < dimensions; ++dimension)
            place(snapshot.average[toSize(dimension)], heard.at(dimension, passesAgo));

        return;
    }

    Point average;
    Point drift;
    swarm.gnats.averageWith(swarm.gnats.cells().positions, swarm.wasp.position, average.data());
    swarm.gnats.averageWith(swarm.gnats.cells().velocities, swarm.wasp.velocity, drift.data());
    placeAll(snapshot.average, average, drift);
}
} // namespace

struct Flight::State
{
    State(SwarmRoom room, InstructionSet set) : swarm(room, kernelsOrPortable(set))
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

        const auto asked = own;
        swarm.waspPart = waspInCharacter(
            asked, asked.character > 0.0F ? typeOf(own.behaviour).characterise(asked, swarm) : WaspPart{});
        swarm.velocityKept = static_cast<float>(exact::exp(-own.drag * own.passSeconds));
        behaviour = behaviours[static_cast<std::size_t>(own.behaviour)].get();
    }

    /** Fills in all that cannot be blended between two flights. */
    void describe(Snapshot& snapshot) const noexcept
    {
        snapshot.behaviour = swarm.settings.behaviour;
        std::copy_n(swarm.wasp.goal().data(), snapshot.dimensions, snapshot.destination.begin());
        std::fill_n(snapshot.states.begin(), snapshot.agents, AgentState::flying);
        snapshot.favouredGnats = favouredAmong(swarm.gnats.count());
        snapshot.favour = heard.favour();
        snapshot.neighbourhoodRadius = 0.0F;
        snapshot.pathBeat = swarm.wasp.pathBeat();
        snapshot.propCount = 0;
        behaviour->draw(snapshot);
    }

    Swarm swarm;
    HeardAverage heard{swarm};
    std::int64_t passInLoop = 0;
    std::array<std::unique_ptr<Behaviour>, behaviourCount> behaviours;
    Behaviour* behaviour = nullptr;
    Point scratch;
};

Flight::Flight(SwarmRoom room, InstructionSet set) : state(std::make_unique<State>(room, set))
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
    state->heard.start();
    state->passInLoop = 0;
}

void Flight::start(const FlightSettings& settings, const Departure& departure) noexcept
{
    auto& swarm = state->swarm;
    state->adopt(settings);
    const auto firstPass =
        settings.loopPasses > 0 ? exact::floorModulo(departure.firstPass, settings.loopPasses) : departure.firstPass;
    state->passInLoop = settings.loopPasses > 0 ? firstPass : 0;
    swarm.schedule.start(settings.seed, departure.variation, static_cast<double>(firstPass) * settings.passSeconds);
    swarm.wasp.start(true, firstPass);

    // In character a flight soon forgets its start, and a wide one would only mislead Auto Level.
    const auto reachOf = [&](float deviation)
    { return deviation * std::numbers::sqrt3_v<float> * (1.0F - settings.character); };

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
    state->heard.start();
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

    state->heard.retune(before);
}

void Flight::fly(const LiveInput& input) noexcept
{
    auto& swarm = state->swarm;
    swarm.wasp.fly(input);
    state->behaviour->fly();
    swarm.schedule.advance(swarm.settings.passSeconds);

    if (swarm.settings.loopPasses > 0 && ++state->passInLoop >= swarm.settings.loopPasses)
    {
        state->passInLoop = 0;
        swarm.schedule.rewind();
        swarm.wasp.rewind();
        state->behaviour->rewind();
    }

    state->heard.advance();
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
    // The first dimension goes first, since with Together the others are seen to lean on it.
    for (const bool isFirst : {true, false})
    {
        for (std::size_t axis = 0; axis < place.dimensions.size(); ++axis)
        {
            const int dimension = place.dimensions[axis];
            if (dimension < 0 || dimension >= state->swarm.dimensions() || (dimension == 0) != isFirst ||
                !std::isfinite(place.coordinates[axis]))
                continue;

            const float seen = std::clamp(place.coordinates[axis], -farthest, farthest);
            point[dimension] = state->heard.isPlain() ? seen : state->heard.fromHeardSpace(dimension, seen, point[0]);
        }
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
    if (!state->heard.isPlain())
    {
        for (std::size_t dimension = 0; dimension < std::min(average.size(), dimensions); ++dimension)
            average[dimension] = state->heard.at(static_cast<int>(dimension));

        return;
    }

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

    reading.evenSquare.reset();
    if (!state->heard.isPlain())
    {
        static constexpr Point origin;
        reading.evenSquare = swarm.kernels.distanceSquared(origin.data(), reading.average.data(), swarm.dimensions()) /
                             static_cast<float>(swarm.dimensions());
        readAverage(reading.average);
    }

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

void Flight::capture(Snapshot& snapshot, float passesAgo) const noexcept
{
    const auto& swarm = state->swarm;
    snapshot.dimensions = swarm.dimensions();
    snapshot.agents = 1 + std::min(swarm.gnats.count(), maxLiveCells / snapshot.dimensions);
    placeAgents(swarm, state->heard, false, snapshot, passesAgo, [](float& shown, float own) { shown = own; });
    state->describe(snapshot);
    if (state->heard.isPlain())
        return;

    // Only now, because props are placed by the agents.
    for (int agent = 0; agent < snapshot.agents; ++agent)
        state->heard.toHeardSpace(snapshot.position(agent));

    for (auto& prop : std::span(snapshot.props).first(toSize(snapshot.propCount)))
        state->heard.toHeardSpace(std::span(prop.position).first(toSize(snapshot.dimensions)));

    state->heard.toHeardSpace(std::span(snapshot.destination).first(toSize(snapshot.dimensions)));
}

void Flight::blendInto(Snapshot& snapshot, float share, float passesAgo) const noexcept
{
    placeAgents(state->swarm, state->heard, !state->heard.isPlain(), snapshot, passesAgo,
                [=](float& shown, float own) { shown = exact::lerp(shown, own, share); });
    if (share >= 0.5F && state->heard.isPlain())
        state->describe(snapshot);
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
