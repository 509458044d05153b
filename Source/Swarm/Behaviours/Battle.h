// Guard's enemies, the shots that they and the wasp fire, and the gnats that those knock out.
#pragma once

#include "Swarm/Behaviours/Props.h"
#include "Swarm/Swarm.h"

#include <span>

namespace swarmline
{
class Battle
{
public:
    static constexpr int maxEnemies = 12;
    static constexpr int maxShots = 24;

    struct Enemy
    {
        Point position;
        std::uint32_t id = 0;
        double strength = 0.0;
        double age = 0.0;
        double reloaded = 0.0; ///< It fires at 1.

        bool isAlive() const noexcept { return strength > 0.0; }
    };

    explicit Battle(const Swarm& swarmAtWar) noexcept : swarm(swarmAtWar) {}

    void start() noexcept;
    void retune(const FlightSettings& before) noexcept;
    void rewind() noexcept;
    void advance() noexcept;

    /** When there are too many, it takes the place of the oldest. */
    void addEnemy(const Point& position) noexcept { recruit(ids.next()).position = position; }
    void wearDown(int enemy, double strength) noexcept { roster[toSize(enemy)].strength -= strength; }

    /** An enemy keeps its place for life. The places of the dead are still listed. */
    std::span<const Enemy> enemies() const noexcept { return roster; }
    bool isKnockedOut(int gnat) const noexcept { return now < recoversAt[gnat]; }

    /** The share of the gnats that are not knocked out. */
    float shield() const noexcept { return shieldLeft; }

    void read(Reading& reading) const noexcept;
    void draw(Snapshot& snapshot) const noexcept;

private:
    /** It flies along the line between an enemy and the wasp, wherever the wasp has got to. */
    struct Shot
    {
        bool flying = false;
        bool fromWasp = false;
        int enemy = 0;
        std::uint32_t id = 0;
        double progress = 0.0;

        float shareTowardEnemy() const noexcept { return static_cast<float>(fromWasp ? progress : 1.0 - progress); }
    };

    Enemy& recruit(std::uint32_t id) noexcept;
    void advanceEnemies() noexcept;
    void fire(int enemy, bool fromWasp) noexcept;
    void fireBack() noexcept;
    void advanceShot(Shot& shot) noexcept;
    int firstGnatInTheWay(const Point& enemy, float fromShare, float toShare) const noexcept;
    void countShield() noexcept;

    const Swarm& swarm;
    std::array<Enemy, maxEnemies> roster{};
    std::array<Shot, maxShots> shots{};
    double now = 0.0; ///< The schedule's elapsed time at the start of the latest pass.
    PerGnat<double> recoversAt;
    Arrivals arrivals{DrawKind::enemyTime};
    GridClock waspFire;
    PropIds ids;
    PulseAge hit;
    float shieldLeft = 0.0F;
};
} // namespace swarmline
