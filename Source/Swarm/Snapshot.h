// A picture of the swarm, for the editor and for OSC.
#pragma once

#include "Core/Index.h"
#include "Core/Limits.h"
#include "Swarm/FlightSettings.h"
#include "Swarm/SwarmRoom.h"

#include <array>
#include <cstdint>
#include <span>

namespace swarmline
{

enum class AgentState : std::uint8_t
{
    flying,
    waiting,
    attacking,
    knockedOut,
    carrying
};

struct Prop
{
    enum class Kind : std::uint8_t
    {
        enemy,
        enemyShot,
        waspShot,
        food,
        mound
    };

    Kind kind = Kind::enemy;
    std::uint32_t id = 0;  ///< The same for as long as the thing lasts.
    float strength = 1.0F; ///< What is left of an enemy or a pile of food, 0 to 1.
    std::array<float, maxDimensions> position{};
};

/** Large: keep it off the stack. */
struct Snapshot
{
    static constexpr int maxProps = 64;

    BehaviourKind behaviour = BehaviourKind::chase;
    int dimensions = 0;
    int agents = 0; ///< The wasp is agent 0, and gnat n is agent n + 1.
    std::array<float, maxLiveCells + maxDimensions> coordinates{};
    std::array<AgentState, maxGnats + 1> states{};
    std::array<float, maxDimensions> average{};
    std::array<float, maxDimensions> destination{};

    int favouredGnats = 0;            ///< The first so many are heard above the rest,
    float favour = 0.0F;              ///< by this much, from 0 to 1.
    float neighbourhoodRadius = 0.0F; ///< Flock's, in units of space.
    double pathBeat = 0.0;            ///< Where the wasp is on its path.
    /** The latest note of each of the first gnats. */
    struct Note
    {
        int pitch = 0;
        float velocity = 0.0F; ///< 0 to 1, and kept when the note ends.
        bool sounds = false;
        float ageSeconds = 1.0e9F;
    };
    std::array<Note, maxSoloists> notes{};

    /** The captured sounds that are flown between, in the first two dimensions. */
    struct Capture
    {
        std::array<float, 2> place{};
        float share = 0.0F; ///< Of what is heard.
    };
    int captureCount = 0;
    std::array<Capture, maxCaptures> captures{};

    int propCount = 0;
    std::array<Prop, maxProps> props{};

    std::span<float> position(int agent) noexcept
    {
        return std::span(coordinates).subspan(toSize(agent * dimensions), toSize(dimensions));
    }

    std::span<const float> position(int agent) const noexcept
    {
        return std::span(coordinates).subspan(toSize(agent * dimensions), toSize(dimensions));
    }
};
} // namespace swarmline
