// Everything that decides how a swarm flies. The defaults are the classic chase. Times are in swarm seconds.
#pragma once

#include "Core/Draws.h"

#include <array>

namespace swarmline
{
enum class BehaviourKind
{
    chase,
    follow,
    flock,
    guard,
    forage
};
inline constexpr int behaviourCount = 5;

struct FollowSettings
{
    float lagFrames = 25.0F; ///< The middle of the gnats' k, in frames of 1/30 s.
    bool stage = false;
    float stageSize = 25.0F; ///< From the origin to each edge.
    bool noOverlap = false;
    float bodyRadius = 1.5F;

    bool operator==(const FollowSettings&) const = default;
};

struct FlockSettings
{
    float neighbourhood = 12.0F;
    float alignment = 1.0F;
    float cohesion = 1.0F;
    float separation = 1.0F;
    float followWasp = 1.0F;

    bool operator==(const FlockSettings&) const = default;
};

enum class GuardState
{
    automatic,
    protect,
    attack
};
enum class RingDirection
{
    anticlockwise,
    clockwise
};

struct GuardSettings
{
    GuardState state = GuardState::automatic;
    float ringRadius = 10.0F;
    float ringTurnsPerSecond = 0.2F;
    RingDirection ringDirection = RingDirection::anticlockwise;
    float enemiesPerSecond = 0.1F;
    float enemyShotsPerSecond = 0.5F;
    float waspShotsPerSecond = 0.25F;
    float knockOutSeconds = 4.0F;

    bool operator==(const GuardSettings&) const = default;
};

struct ForageSettings
{
    float leash = 25.0F;
    float sight = 12.0F;
    float personalSpace = 2.0F;
    float foodPerSecond = 0.2F;

    bool operator==(const ForageSettings&) const = default;
};

struct Keyframe
{
    double beat = 0.0;
    float x = 0.0F; ///< -1 to 1, along the first steered dimension.
    float y = 0.0F; ///< -1 to 1, along the second.

    bool operator==(const Keyframe&) const = default;
};

/** A closed route for the wasp. Its keyframes are in order of beat, each before lengthBeats. */
struct Path
{
    static constexpr int maxKeyframes = 64;

    std::array<Keyframe, maxKeyframes> keyframes{};
    int count = 0;
    double lengthBeats = 16.0;

    bool operator==(const Path&) const = default;
};

enum class SteerBy
{
    pointer,
    notes,
    audio,
    path
};

/** A steering coordinate of 1 is this many units from the origin: the reach of the wasp's own destinations. */
inline constexpr float steeringReach = 25.0F;

struct SteeringSettings
{
    float amount = 0.0F; ///< 0 leaves the wasp to its wandering; 1 is all steering.
    SteerBy by = SteerBy::pointer;
    float x = 0.0F;
    float y = 0.0F;
    int dimensionX = 0;
    int dimensionY = 1;
    float audioSensitivity = 0.5F;
    Path path;

    bool operator==(const SteeringSettings&) const = default;
};

struct FlightSettings
{
    Seed seed;
    BehaviourKind behaviour = BehaviourKind::chase;
    int dimensions = 32;
    int gnats = 7;

    float maxVelocity = 30.0F;
    float maxAcceleration = 10.0F;
    float accelerationFactor = 1.0F;
    double pointDuration = 1.5;
    float drag = 0.0F;
    float spread = 0.0F;
    float gnatSpeed = 29.0F;
    float gnatAcceleration = 10.0F;

    float character = 0.0F; ///< 0 to 1. At 0 every behaviour flies by its plain rule, and all are heard evenly.
    float together = 0.0F;  ///< 0 to 1: how much every dimension follows the first.
    bool autoLevel = false;

    int captures = 0;    ///< The sounds that are the wasp's destinations: none, or two and more.
    float wander = 0.0F; ///< From those destinations at 0 to its own at 1.

    /** Above 0, the schedule starts again after this many passes, so the flight settles into a closed loop. */
    std::int64_t loopPasses = 0;

    double passSeconds = 1.0 / 32.0; ///< At most 1/16.
    double beatsPerPass = 0.0;       ///< Moves the wasp along its path.
    bool turnsOnTheBeat = false;     ///< No early arrival, and turns keep to their grid without drifting.
    bool speedIsSynced = false;      ///< So a rate that is set to fall on the beat must be left as it is.
    bool notesSpawn = true;          ///< Notes become enemies in Guard and food in Forage.

    FollowSettings follow;
    FlockSettings flock;
    GuardSettings guard;
    ForageSettings forage;
    SteeringSettings steering;

    double loopSeconds() const noexcept { return static_cast<double>(loopPasses) * passSeconds; }

    bool operator==(const FlightSettings&) const = default;
};
} // namespace swarmline
