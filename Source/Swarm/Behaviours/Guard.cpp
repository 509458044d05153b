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
constexpr float dartingRate = 4.5F;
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
        return {700.0 + 4.0 * dimensions, 125.0 + (settings.character > 0.0F ? 12.0 : 4.0) * dimensions, 0.0};
    }

    /** The wasp keeps near the middle, so the ring is heard, and an attack is a dart out and back. */
    static WaspPart characterise(const FlightSettings& asked, Swarm& swarm) noexcept
    {
        auto& flown = swarm.settings;
        flown.gnatAcceleration = inCharacter(asked, asked.gnatAcceleration,
                                             120.0 * tamed(asked.gnatAcceleration, 10.0, 0.6) * spanOfSpace(asked));
        flown.gnatSpeed = inCharacter(asked, asked.gnatSpeed,
                                      80.0 * tamed(asked.gnatSpeed, classicGnatSpeed, 0.6) * spanOfSpace(asked));
        flown.guard.ringRadius =
            inCharacter(asked, asked.guard.ringRadius, 13.0 * tamed(asked.guard.ringRadius, 10.0, 0.7));

        flown.guard.knockOutSeconds =
            inCharacter(asked, asked.guard.knockOutSeconds, 1.6 * tamed(asked.guard.knockOutSeconds, 4.0, 0.6));

        // A second at least for each captured sound, or the knobs would not get there.
        const double secondsPerTurn = std::max(4, asked.captures);
        auto& turnsPerSecond = flown.guard.ringTurnsPerSecond;
        if (turnsPerSecond > 0.0F && !asked.speedIsSynced)
            turnsPerSecond = inCharacter(asked, turnsPerSecond, tamed(turnsPerSecond, 0.2, 0.6) / secondsPerTurn);

        if (const auto loop = static_cast<float>(asked.loopSeconds()); loop > 0.0F && turnsPerSecond > 0.0F)
            turnsPerSecond = std::max(std::floor(turnsPerSecond * loop + 0.5F), 1.0F) / loop;

        auto part = hoppingWasp(asked, 1.0F);
        part.reach = asked.gnats > 0 ? 3.0F : destinationReach;
        return part;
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

    void rewind() noexcept override { battle.rewind(); }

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
        const float upkeep =
            frame.acceleration + static_cast<float>(-toAcceleration) * swarm.settings.guard.ringRadius * ringSpan;
        swarm.kernels.flyPushed(
            swarm.gnats.cells(), swarm.gnats.pushes(),
            {1.0F, swarm.settings.gnatAcceleration + upkeep, noSpeedLimit, 1.0F, swarm.passSeconds()});
    }

    void drop(const Point& point) noexcept override { battle.addEnemy(point); }
    void read(Reading& reading) const noexcept override { battle.read(reading); }

    void draw(Snapshot& snapshot) const noexcept override
    {
        for (int gnat = 0; gnat < snapshot.agents - 1; ++gnat)
        {
            if (battle.isKnockedOut(gnat))
                snapshot.states[toSize(gnat + 1)] = AgentState::knockedOut;
            else if (targets[gnat].enemy >= 0)
                snapshot.states[toSize(gnat + 1)] = AgentState::attacking;
        }
        battle.draw(snapshot);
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

        const auto& settings = swarm.settings;
        ringSpan = exact::lerp(1.0F, static_cast<float>(spanOfSpace(settings)), settings.character);
        closingRate = inCharacter(settings, approachRate, dartingRate);
        latchedSeconds = inCharacter(settings, secondsToWearDown, settings.guard.knockOutSeconds / 4.0);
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
        else if (circle(gnat, battle.enemies()[toSize(enemy)].position, still, still,
                        bearing * (latchRadius * (1.0F - swarm.settings.character))) < latchRadius * ringSpan)
            battle.wearDown(enemy, swarm.settings.passSeconds / (latchedSeconds * swarm.gnats.count()));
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
            gap[dimension] = centre[dimension] - position[dimension] + along(dimension, offset);
            distanceSquared += gap[dimension] * gap[dimension];
        }

        // No faster than it can fly, nor than it can brake from with half of its acceleration.
        const float distance = std::sqrt(distanceSquared);
        const float braking = std::sqrt(swarm.settings.gnatAcceleration * swarm.gnats.agility(gnat) * distance);
        const float closing = std::min(closingRate, std::min(swarm.topSpeed(gnat), braking) / distance);

        // The place's velocity is that of the coming pass, so it already holds a pass's worth of its acceleration.
        const float feedForward = 1.0F - stationKeepingRate * swarm.passSeconds();
        const float perSwerve = feedForward / swarm.passSeconds();
        for (int dimension = 0; dimension < dimensions; ++dimension)
            push[dimension] =
                stationKeepingRate * (centreVelocity[dimension] + closing * gap[dimension] - velocity[dimension]) +
                perSwerve * centreSwerve[dimension];
        const auto ringVelocity = offset * toVelocity;
        const auto ringAcceleration = offset * toAcceleration;
        for (int dimension = 0; dimension < (swarm.settings.character > 0.0F ? dimensions : std::min(dimensions, 2));
             ++dimension)
            push[dimension] +=
                stationKeepingRate * along(dimension, ringVelocity) + feedForward * along(dimension, ringAcceleration);

        return distance;
    }

    /** In character the ring tilts into every dimension, each of which then meets it at a phase of its own. */
    float along(int dimension, const Planar& vector) const noexcept
    {
        if (dimension < 2)
            return vector[dimension];

        const float tilt = swarm.settings.character;
        return tilt > 0.0F ? tilt * (vector * phases[toSize(dimension) % phases.size()])[0] : 0.0F;
    }

    /** Within a quarter of a turn of the first dimension's, so that Together never cancels them. */
    const std::array<Planar, 7> phases{Planar::atTurns(0.06),  Planar::atTurns(-0.11), Planar::atTurns(0.2),
                                       Planar::atTurns(-0.06), Planar::atTurns(0.11),  Planar::atTurns(-0.18),
                                       Planar::atTurns(0.16)};
    float ringSpan = 1.0F; ///< How much longer the tilt makes a radius.
    float closingRate = approachRate;
    double latchedSeconds = secondsToWearDown;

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

constinit const BehaviourType guardType{makeBehaviour<Guard>, Guard::cost, Guard::characterise, true};
} // namespace swarmline
