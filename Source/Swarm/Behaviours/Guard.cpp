// Guard: the gnats circle the wasp as a shield, or leave it to latch on to enemies.
#include "Core/ExactMath.h"
#include "Swarm/Behaviours/Battle.h"
#include "Swarm/Behaviours/Behaviour.h"
#include "Swarm/Behaviours/WaspFrame.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
/** The automatic state falls back when the shield is below the first, and attacks again once it is up to the second. */
constexpr float retreatShield = 0.5F;
constexpr float rallyShield = 0.75F;

/** Attackers circle their enemy at this radius, and wear it down once they are this near their places. */
constexpr float latchRadius = 2.5F;

/** With every gnat latched on. */
constexpr double secondsToWearDown = 3.0;

constexpr float approachRate = 2.5F;
constexpr float tumblingDrag = 1.5F;

/** A vector in the ring's plane, the first two dimensions. Multiplying is as for complex numbers: it turns. */
struct Planar
{
    double x = 0.0;
    double y = 0.0;

    static Planar atTurns(double turns) noexcept { return {exact::cosTurns(turns), exact::sinTurns(turns)}; }
    Planar operator*(const Planar& by) const noexcept { return {x * by.x - y * by.y, x * by.y + y * by.x}; }
    Planar operator*(double by) const noexcept { return {x * by, y * by}; }
    float operator[](int dimension) const noexcept { return static_cast<float>(dimension == 0 ? x : y); }
};

/** Each gnat has a place on a turning ring. It is given that place's own velocity and acceleration, and steers only to
    correct its error, so it keeps a true circle at any speed and with passes of any length. */
class Guard final : public Behaviour
{
public:
    using Behaviour::Behaviour;

    static PassCost cost(const FlightSettings& settings) noexcept
    {
        const double dimensions = settings.dimensions;
        return {700.0 + 4.0 * dimensions, 125.0 + 4.0 * dimensions, 0.0};
    }

    Scatter typicalScatter() const noexcept override { return {1.0F, 0.0F}; }

    void enter() noexcept override
    {
        battle.start();
        frame.start(swarm);
        targets = {};
        rallied = true;
        ring = GridClock::at(swarm.schedule.seconds() * turnsPerSecond());
        tuneRing();
    }

    void retune(const FlightSettings& before) noexcept override
    {
        battle.retune(before);
        if (swarm.dimensions() != before.dimensions)
            frame.start(swarm);
        for (int gone = swarm.gnats.count(); gone < before.gnats; ++gone)
            targets[gone] = {};
        tuneRing();
    }

    void fly() noexcept override
    {
        frame.follow(swarm);
        battle.advance();
        chooseTargets();

        auto bearing = Planar::atTurns(ring.fraction);
        for (int gnat = 0; gnat < swarm.gnats.count(); ++gnat, bearing = bearing * spacing)
            steer(gnat, bearing);
        ring = GridClock::at(ring.fraction + turnsPerSecond() * swarm.settings.passSeconds);

        // Keeping a place costs nothing: the gnats' own acceleration is all left for getting there.
        const float upkeep = frame.acceleration + static_cast<float>(-toAcceleration) * swarm.settings.guard.ringRadius;
        swarm.kernels.flyPushed(
            swarm.gnats.cells(), swarm.gnats.pushes(),
            {1.0F, swarm.settings.gnatAcceleration + upkeep, noSpeedLimit, 1.0F, swarm.passSeconds()});
    }

    void drop(const Point& point) noexcept override { battle.addEnemy(point); }
    void read(Reading& reading) const noexcept override { battle.read(reading); }

    void draw(Scene& scene) const noexcept override
    {
        for (int gnat = 0; gnat < scene.agents - 1; ++gnat)
        {
            if (battle.isKnockedOut(gnat))
                scene.states[toSize(gnat + 1)] = AgentState::knockedOut;
            else if (targets[gnat].enemy >= 0)
                scene.states[toSize(gnat + 1)] = AgentState::attacking;
        }
        battle.draw(scene);
    }

private:
    struct Target
    {
        int enemy = -1;
        std::uint32_t id = 0; ///< Tells it from a later enemy in the same place.
    };

    double turnsPerSecond() const noexcept
    {
        const auto& guard = swarm.settings.guard;
        return guard.ringDirection == RingDirection::clockwise ? -guard.ringTurnsPerSecond : guard.ringTurnsPerSecond;
    }

    void tuneRing() noexcept
    {
        const double seconds = swarm.settings.passSeconds;
        const double turns = turnsPerSecond() * seconds;
        const double halfChord = exact::sinTurns(turns / 2.0);
        spacing = Planar::atTurns(1.0 / std::max(swarm.gnats.count(), 1));
        toVelocity = Planar{-2.0 * halfChord * halfChord, exact::sinTurns(turns)} * (1.0 / seconds);
        toAcceleration = 2.0 * toVelocity.x / seconds;
    }

    bool shouldAttack() noexcept
    {
        rallied = battle.shield() >= (rallied ? retreatShield : rallyShield);
        const auto state = swarm.settings.guard.state;
        return (state == GuardState::attack || (state == GuardState::automatic && rallied)) &&
               std::ranges::any_of(battle.enemies(), &Battle::Enemy::isAlive);
    }

    bool isStillThere(const Target& target) const noexcept
    {
        if (target.enemy < 0)
            return false;
        const auto& enemy = battle.enemies()[toSize(target.enemy)];
        return enemy.isAlive() && enemy.id == target.id;
    }

    void chooseTargets() noexcept
    {
        const bool attacking = shouldAttack();
        bool measured = false;
        for (int gnat = 0; gnat < swarm.gnats.count(); ++gnat)
        {
            auto& target = targets[gnat];
            if (!attacking || battle.isKnockedOut(gnat))
                target = {};
            else if (!isStillThere(target))
            {
                if (!std::exchange(measured, true))
                    findNearestEnemies();
                target.enemy = static_cast<int>(nearestEnemies[gnat]);
                target.id = battle.enemies()[toSize(target.enemy)].id;
            }
        }
    }

    void findNearestEnemies() noexcept
    {
        const auto& cells = swarm.gnats.cells();
        float* const squares = swarm.gnats.work();
        std::fill_n(squares, cells.groups * groupSize, farAway);
        for (std::size_t index = 0; index < battle.enemies().size(); ++index)
            if (const auto& enemy = battle.enemies()[index]; enemy.isAlive())
                swarm.kernels.markNearer(cells, enemy.position.data(), static_cast<float>(index), squares,
                                         nearestEnemies.data());
    }

    void steer(int gnat, const Planar& bearing) noexcept
    {
        static constexpr Point still;
        const int enemy = targets[gnat].enemy;
        if (battle.isKnockedOut(gnat))
        {
            for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
                swarm.gnats.push(gnat)[dimension] = -tumblingDrag * swarm.gnats.velocity(gnat)[dimension];
        }
        else if (enemy < 0)
            circle(gnat, frame.origin, swarm.wasp.velocity, frame.swerve, bearing * swarm.settings.guard.ringRadius);
        else if (circle(gnat, battle.enemies()[toSize(enemy)].position, still, still, bearing * latchRadius) <
                 latchRadius)
            battle.wearDown(enemy, swarm.settings.passSeconds / (secondsToWearDown * swarm.gnats.count()));
    }

    /** Pushes a gnat toward its place at `offset` from a moving centre, and returns how far from there it is. */
    float circle(int gnat, const Point& centre, const Point& centreVelocity, const Point& centreSwerve,
                 const Planar& offset) noexcept
    {
        const auto position = swarm.gnats.position(gnat);
        const auto velocity = swarm.gnats.velocity(gnat);
        const auto push = swarm.gnats.push(gnat);
        const int dimensions = swarm.dimensions();

        float distanceSquared = 1.0e-12F;
        for (int dimension = 0; dimension < dimensions; ++dimension)
        {
            gap[dimension] = centre[dimension] - position[dimension] + (dimension < 2 ? offset[dimension] : 0.0F);
            distanceSquared += gap[dimension] * gap[dimension];
        }

        // No faster than it can fly, nor than it can brake from with half of its acceleration.
        const float distance = std::sqrt(distanceSquared);
        const float braking = std::sqrt(swarm.settings.gnatAcceleration * swarm.gnats.agility(gnat) * distance);
        const float closing = std::min(approachRate, std::min(swarm.topSpeed(gnat), braking) / distance);

        // The place's velocity is that of the coming pass, so it already holds a pass's worth of its acceleration.
        const float feedForward = 1.0F - stationKeepingRate * swarm.passSeconds();
        const float perSwerve = feedForward / swarm.passSeconds();
        for (int dimension = 0; dimension < dimensions; ++dimension)
            push[dimension] =
                stationKeepingRate * (centreVelocity[dimension] + closing * gap[dimension] - velocity[dimension]) +
                perSwerve * centreSwerve[dimension];
        for (int dimension = 0; dimension < std::min(dimensions, 2); ++dimension)
            push[dimension] += stationKeepingRate * (offset * toVelocity)[dimension] +
                               feedForward * (offset * toAcceleration)[dimension];
        return distance;
    }

    Battle battle{swarm};
    WaspFrame frame;
    PerGnat<Target> targets;
    PerGnat<float> nearestEnemies;
    Point gap;
    bool rallied = true;

    GridClock ring;    ///< In turns.
    Planar spacing;    ///< Turns one gnat's bearing into the next one's.
    Planar toVelocity; ///< Turns a place's offset into its velocity over the coming pass.
    double toAcceleration = 0.0;
};
} // namespace

constinit const BehaviourType guardType{makeBehaviour<Guard>, Guard::cost, true};
} // namespace swarmline
