// Where everything is drawn: the snapshots that arrive, projected, and made continuous from frame to frame.
#pragma once

#include "Swarm/Snapshot.h"
#include "View/Space/Projection.h"
#include "View/Space/Sounding.h"

#include <array>
#include <cstdint>
#include <vector>

namespace swarmline::view
{
/** The places that something has lately been, a sixtieth of a second apart. */
class Trail
{
public:
    static constexpr int capacity = 256;
    static constexpr float stepSeconds = 1.0F / 60.0F;

    void add(Vector point) noexcept;

    /** Adds so many points on the way, of which the last is `to`. */
    void extend(Vector from, Vector to, int steps) noexcept;

    int size() const noexcept { return count; }

    /** How many points there have been, counted round and round the capacity, from 1. */
    int laid() const noexcept { return newest == 0 ? capacity : newest; }

    /** The newest is 0. */
    Vector operator[](int age) const noexcept { return points[toSize((newest + capacity - age) % capacity)]; }

private:
    std::array<Vector, capacity> points{};
    int newest = 0;
    int count = 0;
};

struct Body
{
    Vector position;
    Vector heading = unitVectors[0];
    float opacity = 0.0F;
    float favour = 0.0F; ///< How much it is heard above the other gnats.
    AgentState state = AgentState::flying;
    bool present = false; ///< False while it fades out.
    Sounding note;

    Vector target;   ///< Where the latest snapshot has it.
    Vector smoothed; ///< On its way there.
    Vector offset;   ///< From its new place to its old, at the start of a glide.
    Trail trail;
};

struct Thing
{
    Prop::Kind kind = Prop::Kind::enemy;
    std::uint32_t id = 0;
    float strength = 1.0F;
    Body body;
};

/** A ring that spreads from where something has happened. */
struct Ripple
{
    enum class Cause
    {
        click,
        destination,
        enemyGone,
        knockOut,
        delivery
    };
    static constexpr float lifeSeconds = 0.6F;

    Cause cause = Cause::click;
    Vector position;
    float seconds = 0.0F;
};

class Motion
{
public:
    static constexpr float fadeSeconds = 0.1F;
    static constexpr float glideSeconds = 0.4F;

    /** Takes the latest snapshot, which may be the same as the last. `snapshotTime` is when it was taken, in seconds.
        With `jumped`, its agents are somewhere new for a reason other than flying, and glide there. */
    void aim(const Snapshot& snapshot, double snapshotTime, const Projection& projection, bool jumped);

    /** Returns whether anything looks different. */
    bool advance(float seconds);

    void addRipple(Ripple::Cause cause, Vector position);

    /** The wasp first. Gnats that have left stay at the end until they have faded. */
    const std::vector<Body>& agents() const noexcept { return bodies; }
    const Body& average() const noexcept { return centre; }
    Vector destination() const noexcept { return goal; }
    const std::vector<Thing>& things() const noexcept { return props; }
    const std::vector<Ripple>& ripples() const noexcept { return rings; }

    /** The mound, if there is one, or else the wasp: what steering moves. Null before the first snapshot. */
    const Body* leader() const noexcept;

    /** How far from the origin the bulk of the swarm is, along any axis. */
    float extent() const noexcept;

    /** Seconds of flight, for wings and legs. It stands still when the swarm does. */
    double flightSeconds() const noexcept { return clock; }
    bool isFlying() const noexcept { return flying; }

private:
    void aimBody(Body& body, Vector target, bool jumped) noexcept;
    void aimAgents(const Snapshot& snapshot, const Projection& projection, bool jumped);
    void aimThings(const Snapshot& snapshot, const Projection& projection, bool jumped);
    void forEachBody(auto&& action);

    std::vector<Body> bodies;
    Body centre;
    Vector goal;
    std::vector<Thing> props;
    std::vector<Ripple> rings;

    double latestSnapshotTime = 0.0;
    float snapshotSeconds = Trail::stepSeconds; ///< The longest recent gap between snapshots.
    float secondsToArrive = 0.0F;
    float secondsToGlide = 0.0F;
    float sinceTrailPoint = 0.0F;
    double clock = 0.0;
    bool flying = false;
    bool changed = false;
};
} // namespace swarmline::view
