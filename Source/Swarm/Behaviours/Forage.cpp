// Forage: the wasp is a mound, and the gnats are ants that wander out from it and carry food home.
#include "Swarm/Behaviours/Behaviour.h"
#include "Swarm/Behaviours/Props.h"
#include "Swarm/Behaviours/WaspFrame.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int maxPiles = 16;
static_assert(maxPiles + 1 <= Snapshot::maxProps);

/** An ant walks slower than a gnat flies and turns more sharply. */
constexpr float paceShare = 1.0F / 3.0F;
constexpr float grip = 4.0F;

/** How near an ant must be to pick food up or to drop it. */
constexpr float reach = 1.5F;

/** Of the leash: the farthest that food lies. */
constexpr float foodRange = 0.9F;

/** In character an ant is too quick to stop on a crumb, and reaches for it from this far off. */
constexpr float turningSeconds = 0.12F;

constexpr double secondsPerWhim = 0.7;
constexpr float whimStrength = 0.35F;

/** How hard an ant turns from one that it touches. On an errand it is under 1, so that a crowd still gets through. */
constexpr float shynessWandering = 4.0F;
constexpr float shynessOnErrand = 0.8F;

/** The ground moves with the mound, taking the ants and the food along, so the colony holds together at any speed. */
class Forage final : public Behaviour
{
public:
    using Behaviour::Behaviour;

    static PassCost cost(const FlightSettings& settings) noexcept
    {
        const double dimensions = settings.dimensions;
        const double perPair = settings.forage.personalSpace > 0.0F ? 0.25 + 0.12 * dimensions : 0.0;
        return {150.0 + 15.0 * dimensions, 50.0 + (settings.character > 0.0F ? 19.0 : 11.0) * dimensions, perPair};
    }

    /** The mound stands still, and the ants wait there until they scent food, which lies in every dimension. */
    static WaspPart characterise(const FlightSettings& asked, Swarm& swarm) noexcept
    {
        const auto& forage = asked.forage;
        auto& flown = swarm.settings;
        flown.gnatAcceleration = inCharacter(asked, asked.gnatAcceleration,
                                             20.0 * tamed(asked.gnatAcceleration, 10.0, 0.9) * spanOfSpace(asked));
        flown.gnatSpeed = inCharacter(asked, asked.gnatSpeed,
                                      58.0 * tamed(asked.gnatSpeed, classicGnatSpeed, 0.3) * spanOfSpace(asked));
        flown.forage.leash =
            inCharacter(asked, forage.leash, 20.0 * tamed(forage.leash, 25.0, 0.6) * spanOfSpace(asked));

        // However little is asked for, there are trips to hear, and one at least in a loop.
        if (forage.foodPerSecond > 0.0F)
            flown.forage.foodPerSecond = inCharacter(asked, forage.foodPerSecond,
                                                     std::max(0.22 * tamed(forage.foodPerSecond + 0.02, 0.22, 0.45),
                                                              asked.loopPasses > 0 ? 1.0 / asked.loopSeconds() : 0.0));

        auto part = hoppingWasp(asked, 2.0F);
        part.reach = asked.gnats > 0 ? 0.0F : destinationReach;
        return part;
    }

    Scatter typicalScatter() const noexcept override
    {
        return {0.5F * swarm.settings.forage.leash / std::sqrt(static_cast<float>(swarm.dimensions())), 0.0F};
    }

    void enter() noexcept override
    {
        frame.start(swarm);
        for (auto& pile : piles)
            pile.crumbs = 0;
        carrying = {};
        carriers = 0;
        pilesLaid = 0;
        arrivals.start(swarm.schedule, swarm.settings.forage.foodPerSecond);
        ids = {};
        delivery = {};
    }

    void retune(const FlightSettings& before) noexcept override
    {
        for (int gone = swarm.gnats.count(); gone < before.gnats; ++gone)
            setCarrying(gone, false);
        if (swarm.dimensions() == before.dimensions)
            return;
        frame.start(swarm);
        for (auto& pile : piles)
            pile.offset.clearFrom(swarm.dimensions());
    }

    void rewind() noexcept override { arrivals.start(swarm.schedule, swarm.settings.forage.foodPerSecond); }

    void fly() noexcept override
    {
        const auto& settings = swarm.settings;
        auto& gnats = swarm.gnats;
        frame.follow(swarm);
        delivery.nextPass();
        if (arrivals.advance(swarm.schedule, settings.forage.foodPerSecond * settings.passSeconds))
            growFood(arrivals.latest());

        lookForFood();
        if (settings.forage.personalSpace > 0.0F)
            swarm.kernels.findNeighbours(gnats.cells(), gnats.work(), neighbourSquares.data(), neighbours.data());
        for (int ant = 0; ant < gnats.count(); ++ant)
            steer(ant);
        swarm.kernels.flyPushed(gnats.cells(), gnats.pushes(),
                                {1.0F, grip * settings.gnatAcceleration, noSpeedLimit, 1.0F, swarm.passSeconds()});
    }

    void drop(const Point& point) noexcept override
    {
        auto& pile = layPile(ids.next());
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            pile.offset[dimension] = (point[dimension] - swarm.wasp.position[dimension]) / swarm.settings.forage.leash;
        bringInRange(pile);
    }

    void read(Reading& reading) const noexcept override
    {
        reading.measures[static_cast<std::size_t>(Measure::carrying)] =
            static_cast<float>(carriers) / static_cast<float>(std::max(swarm.gnats.count(), 1));
        delivery.report(Pulse::delivery, reading);
    }

    void draw(Snapshot& snapshot) const noexcept override
    {
        for (int agent = 1; agent < snapshot.agents; ++agent)
            if (carrying[agent - 1])
                snapshot.states[toSize(agent)] = AgentState::carrying;

        const auto mound = snapshot.position(0);
        addProp(snapshot, Prop::Kind::mound, PropIds::mound, 1.0F,
                [&](int dimension) { return mound[toSize(dimension)]; });
        for (const auto& pile : piles)
            if (pile.crumbs > 0)
                addProp(snapshot, Prop::Kind::food, pile.id,
                        static_cast<float>(pile.crumbs) / static_cast<float>(pile.crumbsAtFirst), [&](int dimension)
                        { return mound[toSize(dimension)] + pile.offset[dimension] * swarm.settings.forage.leash; });
    }

private:
    struct Pile
    {
        Point offset; ///< From the mound, in leashes, so that it stays in range when the leash shortens.
        std::int64_t crumbs = 0;
        std::int64_t crumbsAtFirst = 0;
        std::int64_t number = 0;
        std::uint32_t id = 0;
    };

    /** The first two dimensions are the ground. The others together count as half of one more, or else ants in many
        dimensions would never come upon anything. */
    float spanOf(int dimension) const noexcept
    {
        if (dimension < 2)
            return 1.0F;

        return exact::lerp(0.5F / std::sqrt(static_cast<float>(swarm.dimensions() - 2)), 1.0F,
                           swarm.settings.character);
    }

    /** With no room left, the oldest pile's crumbs move to the new one, so that none are lost. */
    Pile& layPile(std::uint32_t id) noexcept
    {
        auto& pile =
            *std::ranges::min_element(piles, {}, [](const Pile& each) { return each.crumbs > 0 ? each.number : -1; });
        pile.offset = {};
        pile.crumbs += swarm.gnats.count() / 2 + 1;
        pile.crumbsAtFirst = pile.crumbs;
        pile.number = pilesLaid++;
        pile.id = id;
        return pile;
    }

    void bringInRange(Pile& pile) const noexcept
    {
        static constexpr Point mound;
        const float distance =
            std::sqrt(swarm.kernels.distanceSquared(mound.data(), pile.offset.data(), swarm.dimensions()));
        if (distance > foodRange)
            for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
                pile.offset[dimension] *= foodRange / distance;
    }

    void growFood(std::int64_t number) noexcept
    {
        if (std::ranges::all_of(piles, [](const Pile& pile) { return pile.crumbs > 0; }))
            return;
        auto& pile = layPile(PropIds::scheduled(number));
        const auto draws = swarm.schedule.draws({DrawKind::foodPlace, number});
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            pile.offset[dimension] =
                outward(swarm.settings, draws.within(spanOf(dimension), dimension), spanOf(dimension));
        bringInRange(pile);
    }

    float placeOf(const Pile& pile, int dimension) const noexcept
    {
        return frame.origin[dimension] + pile.offset[dimension] * swarm.settings.forage.leash;
    }

    void lookForFood() noexcept
    {
        const auto& cells = swarm.gnats.cells();
        std::fill_n(foodSquares.data(), cells.groups * groupSize, farAway);
        for (std::size_t index = 0; index < piles.size(); ++index)
        {
            if (piles[index].crumbs == 0)
                continue;
            for (int dimension = 0; dimension < cells.dimensions; ++dimension)
                heading[dimension] = placeOf(piles[index], dimension);
            swarm.kernels.markNearer(cells, heading.data(), static_cast<float>(index), foodSquares.data(),
                                     nearestFood.data());
        }
    }

    void setCarrying(int ant, bool hasFood) noexcept
    {
        carriers += static_cast<int>(hasFood) - static_cast<int>(carrying[ant]);
        carrying[ant] = hasFood;
    }

    /** Sets the heading to the direction of the vector that `coordinate` gives, and returns that vector's length. */
    template <typename Coordinate>
    float head(Coordinate coordinate) noexcept
    {
        float lengthSquared = 1.0e-12F;
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
        {
            heading[dimension] = coordinate(dimension);
            lengthSquared += heading[dimension] * heading[dimension];
        }
        const float length = std::sqrt(lengthSquared);
        const float scale = 1.0F / length;
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            heading[dimension] *= scale;
        return length;
    }

    void steer(int ant) noexcept
    {
        const auto velocity = swarm.gnats.velocity(ant);
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            velocity[dimension] += frame.swerve[dimension];

        const float pace = paceShare * swarm.topSpeed(ant);
        chooseHeading(ant, pace);
        const auto push = swarm.gnats.push(ant);
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            push[dimension] =
                stationKeepingRate * (swarm.wasp.velocity[dimension] + pace * heading[dimension] - velocity[dimension]);
    }

    void chooseHeading(int ant, float pace) noexcept
    {
        const auto& forage = swarm.settings.forage;
        const auto position = swarm.gnats.position(ant);
        const float character = swarm.settings.character;
        const float grasp = std::max(reach, pace * swarm.passSeconds()) + character * pace * turningSeconds;

        const float fromHome = head([&](int dimension) { return frame.origin[dimension] - position[dimension]; });
        if (carrying[ant] && fromHome < grasp)
        {
            setCarrying(ant, false);
            delivery.fire();
        }
        if (fromHome > forage.leash)
            return;

        auto& pile = piles[static_cast<std::size_t>(nearestFood[ant])];
        const float scent = forage.sight + 2.0F * character * forage.leash;
        const bool seesFood = !carrying[ant] && pile.crumbs > 0 && foodSquares[ant] < scent * scent;
        if (seesFood && foodSquares[ant] < grasp * grasp)
        {
            --pile.crumbs;
            setCarrying(ant, true);
        }
        else if (seesFood)
            head([&](int dimension) { return placeOf(pile, dimension) - position[dimension]; });
        else if (!carrying[ant])
            wander(ant, pace);
        const bool isOnErrand = seesFood || carrying[ant];
        giveWay(ant, (1.0F - character) * (isOnErrand ? shynessOnErrand : shynessWandering));

        if (character > 0.0F && isOnErrand)
            weave(ant);
        else if (character > 0.0F)
            waitAtHome(ant, pace);
    }

    /** An ant that sees poorly finds its way by scent, from side to side. */
    void weave(int ant) noexcept
    {
        constexpr double secondsPerWeave = 0.2;
        const auto step = GridClock::at(swarm.schedule.seconds() / secondsPerWeave).slot;
        const auto draws = swarm.schedule.draws({DrawKind::flutter, step * maxGnats + ant});
        const float sight = swarm.settings.forage.sight;
        const float width = swarm.settings.character * 30.0F /
                            ((8.0F + sight * sight) * std::sqrt(static_cast<float>(swarm.dimensions())));
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            heading[dimension] += draws.within(width, dimension);
    }

    /** Shortens the heading as the ant nears its own place at the mound, so that it comes to rest there. */
    void waitAtHome(int ant, float pace) noexcept
    {
        constexpr float homingRate = 2.5F;
        const auto position = swarm.gnats.position(ant);
        const auto place = drawsAt(swarm.settings.seed, DrawKind::escape, ant);
        const float room = ant < favouredAmong(swarm.gnats.count()) ? 0.0F : swarm.settings.forage.personalSpace;
        const auto gap = [&](int dimension)
        { return frame.origin[dimension] + place.between(-room, room, dimension) - position[dimension]; };

        float distanceSquared = 1.0e-12F;
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            distanceSquared += gap(dimension) * gap(dimension);

        const float perUnit = std::min(homingRate / std::max(pace, 1.0e-3F), 1.0F / std::sqrt(distanceSquared));
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            heading[dimension] = exact::lerp(heading[dimension], perUnit * gap(dimension), swarm.settings.character);
    }

    /** Each ant changes its whim at its own moments. */
    void wander(int ant, float pace) noexcept
    {
        const double stagger = static_cast<double>(ant) / swarm.gnats.count();
        const auto whim = GridClock::at(swarm.schedule.seconds() / secondsPerWhim + stagger).slot;
        const auto draws = swarm.schedule.draws({DrawKind::wander, whim * maxGnats + ant});
        const auto velocity = swarm.gnats.velocity(ant);
        const float acrossGround = whimStrength * pace;
        const float offGround = swarm.dimensions() > 2 ? acrossGround * spanOf(2) : 0.0F;
        head(
            [&](int dimension)
            {
                return velocity[dimension] - swarm.wasp.velocity[dimension] +
                       draws.within(dimension < 2 ? acrossGround : offGround, dimension);
            });
    }

    void giveWay(int ant, float shyness) noexcept
    {
        const float space = swarm.settings.forage.personalSpace;
        if (space <= 0.0F || neighbourSquares[ant] >= space * space)
            return;
        const float distance = std::sqrt(neighbourSquares[ant] + 1.0e-12F);
        const float weight = shyness * (1.0F - 0.5F * distance / space) / distance;
        const auto position = swarm.gnats.position(ant);
        const auto other = swarm.gnats.position(static_cast<int>(neighbours[ant]));
        head([&](int dimension) { return heading[dimension] + weight * (position[dimension] - other[dimension]); });
    }

    WaspFrame frame;
    Point heading;
    std::array<Pile, maxPiles> piles{};
    PerGnat<float> foodSquares;
    PerGnat<float> nearestFood;
    PerGnat<float> neighbourSquares;
    PerGnat<float> neighbours;
    PerGnat<bool> carrying;
    int carriers = 0;
    std::int64_t pilesLaid = 0;
    Arrivals arrivals{DrawKind::foodTime};
    PropIds ids;
    PulseAge delivery;
};
} // namespace

constinit const BehaviourType forageType{makeBehaviour<Forage>, Forage::cost, Forage::characterise, true};
} // namespace swarmline
