// Flock: Reynolds' boids. Each gnat aligns with its neighbours, joins them, avoids them and heads for the wasp.
#include "Swarm/Behaviours/Behaviour.h"
#include "Swarm/Behaviours/NeighbourSums.h"
#include "Swarm/Lanewise.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace swarmline
{
namespace
{
/** Each rule's strength at a weight of 1. */
constexpr float alignmentRate = 2.0F;
constexpr float cohesionPull = 0.5F;
constexpr float separationPull = 20.0F;
constexpr float waspPull = 0.5F;

/** Of the neighbourhood's radius: nearer than this is too close. */
constexpr float crowdedShare = 0.3F;

/** A boid cannot hover. It works toward this share of its top speed, at this rate. */
constexpr float cruisingShare = 0.4F;
constexpr float cruisingRate = 1.0F;

/** A flock that ignores the wasp turns back beyond this, so that it stays within the range of the line. */
constexpr float fence = 20.0F;
constexpr float fencePull = 1.0F;

/** Bounds the work in a crush. The pairs that are left out have their turn once the others have parted. */
constexpr std::size_t maxPairsInGroup = 128;

class Flock final : public Behaviour
{
public:
    using Behaviour::Behaviour;

    static PassCost cost(const FlightSettings& settings) noexcept
    {
        const double dimensions = settings.dimensions;
        const double repelled = std::min(settings.gnats / 2.0, static_cast<double>(maxPairsInGroup) / groupSize);
        return {100.0, 12.0 + 3.5 * dimensions + repelled * (4.0 + 1.8 * dimensions), 0.3 + 0.06 * dimensions};
    }

    /** The wasp sweeps at one speed toward places that it never reaches, and the flock keeps station on it. */
    static WaspPart characterise(const FlightSettings& asked, Swarm& swarm) noexcept
    {
        const auto& flock = asked.flock;
        auto& flown = swarm.settings;
        flown.flock.followWasp = inCharacter(asked, flock.followWasp, 1.0);
        flown.accelerationFactor =
            inCharacter(asked, asked.accelerationFactor, 8.0 * tamed(flock.followWasp + 0.1, 1.1, 0.9));
        flown.gnatAcceleration = inCharacter(asked, asked.gnatAcceleration,
                                             60.0 * tamed(asked.gnatAcceleration, 10.0, 0.6) * spanOfSpace(asked));
        flown.gnatSpeed = inCharacter(asked, asked.gnatSpeed,
                                      40.0 * tamed(asked.gnatSpeed, classicGnatSpeed, 0.6) * spanOfSpace(asked));
        flown.flock.alignment = inCharacter(asked, flock.alignment, 0.2 * flock.alignment);
        flown.flock.cohesion = inCharacter(asked, flock.cohesion, 0.3 * flock.cohesion);
        flown.flock.separation = inCharacter(asked, flock.separation, 0.03 * flock.separation);

        // Gnats that shy from each other jostle, and those that do not align go their own ways.
        const float ownWay = 26.0F / (1.0F + 50.0F * flock.alignment * flock.alignment * flock.alignment);
        characteriseSpread(asked, swarm, 0.7F * flock.separation * flock.separation + ownWay);

        // A flock that holds together tightly wheels sooner.
        const double sweep = tamed(1.1, flock.cohesion + 0.1, 0.6);
        auto part = hoppingWasp(asked, 2.0F);
        part.maxAcceleration *= static_cast<float>(0.3 * tamed(flock.followWasp + 0.1, 1.1, 1.0));
        part.maxSpeed *= static_cast<float>(0.15 / std::sqrt(sweep));
        part.drag = asked.drag;
        part.pointDuration *= sweep;
        part.reach = static_cast<float>(32.0 * std::sqrt(sweep));
        part.arrivalDistance = 0.4F * plainArrivalDistance;
        return part;
    }

    Scatter typicalScatter() const noexcept override { return {swarm.settings.flock.neighbourhood / 4.0F, 1.0F}; }

    void fly() noexcept override
    {
        const float crowded = crowdedShare * radius();
        const Reach neighbourhood{radius() * radius(), neighbourBlocks.data()};
        const Reach crowd{crowded * crowded, crowdBlocks.data()};
        swarm.kernels.findWithin(swarm.gnats.cells(), neighbourhood, crowd);

        setOwnUrges();
        if (swarm.settings.character > 0.0F)
            alignWithWasp();

        cohereAndAlign(neighbourhood);
        if (swarm.settings.flock.separation > 0.0F)
            separate(crowd);
        swarm.kernels.flyPushed(swarm.gnats.cells(), swarm.gnats.pushes(), swarm.gnatMotion(1.0F));
    }

    void draw(Snapshot& snapshot) const noexcept override { snapshot.neighbourhoodRadius = radius(); }

private:
    struct Pair
    {
        int first = 0; ///< Each gnat's first cell.
        int second = 0;
        float distanceSquared = 0.0F;
        float repulsion = 0.0F;
    };

    /** Distances grow with the root of the dimensions, so the radius does too. The setting is the radius in a plane. */
    float radius() const noexcept
    {
        return swarm.settings.flock.neighbourhood * std::sqrt(static_cast<float>(swarm.dimensions()) / 2.0F);
    }

    /** Starts the pushes with what each gnat wants whatever its neighbours do. */
    void setOwnUrges() noexcept
    {
        const auto& settings = swarm.settings;
        const auto cells = swarm.gnats.cells();
        const float* const aims = swarm.aims();
        const float toWasp = waspPull * settings.flock.followWasp * settings.accelerationFactor;
        const float toFence = fencePull * std::max(1.0F - settings.flock.followWasp, 0.0F);
        const float cruising = cruisingRate * (1.0F - settings.character);

        swarm.kernels.squareLengths(cells, cells.velocities, speedSquares.data());
        for (int first = 0, cell = 0; first < cells.count; first += groupSize)
        {
            const auto thrust = eachLane(
                [&](int lane)
                {
                    const float speed = std::sqrt(speedSquares[first + lane] + 1.0e-6F);
                    return cruising * (cruisingShare * swarm.topSpeed(first + lane) / speed - 1.0F);
                });
            for (int dimension = 0; dimension < cells.dimensions; ++dimension, cell += groupSize)
            {
                const auto urges = eachLane(
                    [&](int lane)
                    {
                        const float here = cells.positions[cell + lane];
                        const float goal = swarm.wasp.position[dimension] + aims[cell + lane] * settings.spread;
                        return thrust[lane] * cells.velocities[cell + lane] +
                               toWasp * cells.agilities[first + lane] * (goal - here) +
                               toFence * (within(here, fence) - here);
                    });
                urges.store(swarm.gnats.pushes() + cell);
            }
        }
    }

    /** In character the wasp counts as everyone's neighbour. A gnat that does not align with it weaves about its line.
     */
    void alignWithWasp() noexcept
    {
        const auto cells = swarm.gnats.cells();
        const float rate = swarm.settings.character *
                           std::min(0.4F + 20.0F * swarm.settings.flock.alignment, 0.5F / swarm.passSeconds());
        float* const pushes = swarm.gnats.pushes();

        for (int first = 0, cell = 0; first < cells.count; first += groupSize)
            for (int dimension = 0; dimension < cells.dimensions; ++dimension, cell += groupSize)
                eachLane(
                    [&](int lane)
                    {
                        return pushes[cell + lane] +
                               rate * (swarm.wasp.velocity[dimension] - cells.velocities[cell + lane]);
                    })
                    .store(pushes + cell);
    }

    /** Cohesion and alignment both steer a gnat's own value toward its neighbours' mean, so one sum serves both. */
    void cohereAndAlign(const Reach& neighbourhood) noexcept
    {
        const auto& flock = swarm.settings.flock;
        const Quantity quantity{cohesionPull * flock.cohesion, alignmentRate * flock.alignment};
        const auto cells = swarm.gnats.cells();
        float* const pushes = swarm.gnats.pushes();
        for (int firstTerm = 0; firstTerm <= cells.dimensions; firstTerm += NeighbourSums::termsAtOnce)
        {
            sums.tabulate(cells, quantity, firstTerm);
            const int endTerm = std::min(firstTerm + NeighbourSums::termsAtOnce, cells.dimensions + 1);
            for (int first = 0; first < cells.count; first += groupSize)
            {
                const auto totals = sums.sum(neighbourhood, first / groupSize);
                if (firstTerm == 0)
                    eachLane([&](int lane) { return totals[toSize(lane)][0]; }).store(inReach.data() + first);
                const auto perNeighbour =
                    eachLane([&](int lane) { return 1.0F / std::max(inReach[first + lane] - 1.0F, 1.0F); });

                for (int term = std::max(firstTerm, 1); term < endTerm; ++term)
                {
                    const int cell = first * cells.dimensions + (term - 1) * groupSize;
                    const auto steered = eachLane(
                        [&](int lane)
                        {
                            const float total = totals[toSize(lane)][toSize(term - firstTerm)];
                            const float gaps = total - inReach[first + lane] * quantity.at(cells, cell + lane);
                            return pushes[cell + lane] + gaps * perNeighbour[lane];
                        });
                    steered.store(pushes + cell);
                }
            }
        }
    }

    /** Few pairs are too close at once, so they are listed and then taken one by one. */
    void separate(const Reach& crowd) noexcept
    {
        // The bits of a group's block with itself that name each pair once.
        constexpr std::uint64_t laterLanes = 0x0080C0E0F0F8FCFEU;

        const auto cells = swarm.gnats.cells();
        const auto spareLanes = static_cast<unsigned>(cells.groups * groupSize - cells.count);
        const std::uint64_t lastGroupsLanes = (0xFFU >> spareLanes) * 0x0101010101010101U;
        for (int group = 0; group < cells.groups; ++group)
        {
            std::size_t found = 0;
            for (int other = group; other < cells.groups && found < maxPairsInGroup; ++other)
            {
                auto bits = crowd.blocks[group * cells.groups + other];
                bits &= other == group ? laterLanes : ~std::uint64_t{0};
                bits &= other == cells.groups - 1 ? lastGroupsLanes : ~std::uint64_t{0};
                for (; bits != 0; bits &= bits - 1)
                {
                    const int bit = std::countr_zero(bits);
                    pairs[found++] = {group * groupSize * cells.dimensions + (bit >> 3),
                                      other * groupSize * cells.dimensions + (bit & 7)};
                }
            }
            repel(found, crowd.radiusSquared);
        }
    }

    /** The push falls as 1 / distance, to nothing at the crowding distance. A small core keeps it finite at contact. */
    void repel(std::size_t pairCount, float crowdedSquared) noexcept
    {
        const auto cells = swarm.gnats.cells();
        const auto eachGap = [&](auto use)
        {
            for (int row = 0; row < cells.dimensions * groupSize; row += groupSize)
                for (auto& pair : std::span(pairs).first(pairCount))
                    use(pair, row, cells.positions[pair.first + row] - cells.positions[pair.second + row]);
        };
        eachGap([](Pair& pair, int, float gap) { pair.distanceSquared += gap * gap; });

        const float core = 0.02F * crowdedSquared;
        const float weight = separationPull * swarm.settings.flock.separation;
        for (auto& pair : std::span(pairs).first(pairCount))
            pair.repulsion = weight * (crowdedSquared - pair.distanceSquared) / (pair.distanceSquared + core);

        eachGap(
            [pushes = swarm.gnats.pushes()](const Pair& pair, int row, float gap)
            {
                const float push = pair.repulsion * gap;
                pushes[pair.first + row] += push;
                pushes[pair.second + row] -= push;
            });
    }

    NeighbourSums sums;
    const std::size_t mostGroups = toSize((swarm.gnats.mostThatFit(1) + groupSize - 1) / groupSize);
    std::vector<std::uint64_t> neighbourBlocks = std::vector<std::uint64_t>(mostGroups * mostGroups);
    std::vector<std::uint64_t> crowdBlocks = neighbourBlocks;
    PerGnat<float> inReach; ///< Counting the gnat itself.
    PerGnat<float> speedSquares;
    std::array<Pair, maxPairsInGroup + groupSize * groupSize> pairs{};
};
} // namespace

constinit const BehaviourType flockType{makeBehaviour<Flock>, Flock::cost, Flock::characterise};
} // namespace swarmline
