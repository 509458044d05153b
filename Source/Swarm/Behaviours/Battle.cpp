#include "Swarm/Behaviours/Battle.h"

#include "Core/ExactMath.h"

#include <algorithm>
#include <limits>

namespace swarmline
{
namespace
{
static_assert(Battle::maxEnemies + Battle::maxShots <= Snapshot::maxProps);

/** Enemies that nobody fights leave again, so that a flight forgets its distant past. */
constexpr double enemyLifeSeconds = 15.0;
constexpr double shotSeconds = 0.6;
constexpr double waspShotDamage = 0.34;
constexpr float hitRadius = 0.9F;
constexpr double longAgo = std::numeric_limits<double>::lowest();
} // namespace

void Battle::start() noexcept
{

    for (auto& enemy : roster)
        enemy.strength = enemy.age = 0.0;
    shots = {};
    now = swarm.schedule.elapsedSeconds();
    recoversAt.values.fill(longAgo);
    rewind();
    ids = {};
    hit = {};
    countShield();
}

void Battle::rewind() noexcept
{
    const auto& guard = swarm.settings.guard;
    arrivals.start(swarm.schedule, guard.enemiesPerSecond);
    waspFire = GridClock::at(swarm.schedule.seconds() * guard.waspShotsPerSecond);
}

void Battle::retune(const FlightSettings& before) noexcept
{
    for (int gone = swarm.gnats.count(); gone < before.gnats; ++gone)
        recoversAt[gone] = longAgo;
    if (swarm.dimensions() < before.dimensions)
        for (auto& enemy : roster)
            enemy.position.clearFrom(swarm.dimensions());
    countShield();
}

void Battle::advance() noexcept
{
    const auto& settings = swarm.settings;
    now = swarm.schedule.elapsedSeconds();
    hit.nextPass();
    if (arrivals.advance(swarm.schedule, settings.guard.enemiesPerSecond * settings.passSeconds))
    {
        auto& position = recruit(PropIds::scheduled(arrivals.latest())).position;
        const auto draws = swarm.schedule.draws({DrawKind::enemyPlace, arrivals.latest()});
        position = {};
        for (int dimension = 0; dimension < settings.dimensions; ++dimension)
            position[dimension] = outward(settings, draws.within(destinationReach, dimension), destinationReach);
    }
    advanceEnemies();
    if (waspFire.advance(settings.guard.waspShotsPerSecond * settings.passSeconds))
        fireBack();
    for (auto& shot : shots)
        if (shot.flying)
            advanceShot(shot);
    countShield();
}

void Battle::read(Reading& reading) const noexcept
{
    reading.measures[static_cast<std::size_t>(Measure::shield)] = shieldLeft;
    hit.report(Pulse::hit, reading);
}

void Battle::draw(Snapshot& snapshot) const noexcept
{
    for (const auto& enemy : roster)
        if (enemy.isAlive())
            addProp(snapshot, Prop::Kind::enemy, enemy.id, static_cast<float>(enemy.strength),
                    [&](int dimension) { return enemy.position[dimension]; });

    const auto wasp = snapshot.position(0);
    for (const auto& shot : shots)
    {
        const auto& enemy = roster[toSize(shot.enemy)].position;
        if (shot.flying)
            addProp(snapshot, shot.fromWasp ? Prop::Kind::waspShot : Prop::Kind::enemyShot, shot.id, 1.0F,
                    [&](int dimension)
                    { return exact::lerp(wasp[toSize(dimension)], enemy[dimension], shot.shareTowardEnemy()); });
    }
}

Battle::Enemy& Battle::recruit(std::uint32_t id) noexcept
{
    // The oldest of the dead first, so that the shots of one that has just died fly on.
    const auto place = std::ranges::max_element(roster, {}, [](const Enemy& enemy)
                                                { return enemy.isAlive() ? enemy.age : enemy.age + enemyLifeSeconds; });
    for (auto& shot : shots)
        if (shot.enemy == place - roster.begin())
            shot.flying = false;

    place->id = id;
    place->strength = 1.0;
    place->age = 0.0;
    place->reloaded = 0.5;
    return *place;
}

void Battle::advanceEnemies() noexcept
{
    const auto& settings = swarm.settings;
    for (int index = 0; index < maxEnemies; ++index)
    {
        auto& enemy = roster[toSize(index)];
        enemy.age += settings.passSeconds;
        if (enemy.age > enemyLifeSeconds)
            enemy.strength = 0.0;
        if (!enemy.isAlive())
            continue;
        enemy.reloaded += settings.guard.enemyShotsPerSecond * settings.passSeconds;
        if (enemy.reloaded >= 1.0)
        {
            enemy.reloaded -= 1.0;
            fire(index, false);
        }
    }
}

void Battle::fire(int enemy, bool fromWasp) noexcept
{
    // The last few are kept for the wasp, so that a barrage cannot silence it.
    const auto allowed = std::span(shots).first(fromWasp ? maxShots : maxShots - 5);
    const auto idle = std::ranges::find(allowed, false, &Shot::flying);
    if (idle != allowed.end())
        *idle = {true, fromWasp, enemy, ids.next(), 0.0};
}

void Battle::fireBack() noexcept
{
    const auto distanceSquared = [&](const Enemy& enemy)
    {
        return enemy.isAlive() ? swarm.kernels.distanceSquared(swarm.wasp.position.data(), enemy.position.data(),
                                                               swarm.dimensions())
                               : farAway;
    };
    const auto nearest = std::ranges::min_element(roster, {}, distanceSquared);
    if (nearest->isAlive())
        fire(static_cast<int>(nearest - roster.begin()), true);
}

void Battle::advanceShot(Shot& shot) noexcept
{
    auto& enemy = roster[toSize(shot.enemy)];
    const float from = shot.shareTowardEnemy();
    shot.progress = std::min(shot.progress + swarm.settings.passSeconds / shotSeconds, 1.0);

    if (const int gnat = firstGnatInTheWay(enemy.position, from, shot.shareTowardEnemy()); gnat >= 0)
    {
        recoversAt[gnat] = now + swarm.settings.guard.knockOutSeconds;
        shot.flying = false;
        hit.fire();
    }
    else if (shot.progress >= 1.0)
    {
        shot.flying = false;
        if (!shot.fromWasp || enemy.isAlive())
            hit.fire();
        if (shot.fromWasp)
            enemy.strength -= waspShotDamage;
    }
}

/** Judged in the ring's plane, since in many dimensions a line would never meet anything. Returns -1 for none. */
int Battle::firstGnatInTheWay(const Point& enemy, float fromShare, float toShare) const noexcept
{
    const auto& wasp = swarm.wasp.position;
    const float startX = exact::lerp(wasp[0], enemy[0], fromShare);
    const float startY = exact::lerp(wasp[1], enemy[1], fromShare);
    const float stepX = (enemy[0] - wasp[0]) * (toShare - fromShare);
    const float stepY = (enemy[1] - wasp[1]) * (toShare - fromShare);
    const float perStepSquared = 1.0F / std::max(stepX * stepX + stepY * stepY, 1.0e-20F);
    const bool isPlane = swarm.dimensions() > 1;

    int first = -1;
    float soonest = farAway;
    for (int gnat = 0; gnat < swarm.gnats.count(); ++gnat)
    {
        const auto position = swarm.gnats.position(gnat);
        const float x = position[0] - startX;
        const float y = isPlane ? position[1] - startY : 0.0F;
        const float along = (x * stepX + y * stepY) * perStepSquared;
        const float closest = std::min(std::max(along, 0.0F), 1.0F);
        const float missX = x - stepX * closest;
        const float missY = y - stepY * closest;
        if (missX * missX + missY * missY < hitRadius * hitRadius && along < soonest && !isKnockedOut(gnat))
        {
            first = gnat;
            soonest = along;
        }
    }
    return first;
}

void Battle::countShield() noexcept
{
    int standing = 0;
    for (int gnat = 0; gnat < swarm.gnats.count(); ++gnat)
        standing += isKnockedOut(gnat) ? 0 : 1;
    shieldLeft = static_cast<float>(standing) / static_cast<float>(std::max(swarm.gnats.count(), 1));
}
} // namespace swarmline
