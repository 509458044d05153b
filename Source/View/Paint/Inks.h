// The colours of the swarm and its things, in the frame's palette.
#pragma once

#include "View/Paint/Frame.h"
#include "View/Paint/Insects.h"

namespace swarmline::view
{
struct SwarmColours
{
    Pixel wasp;
    Pixel gnat;
    Pixel oddGnat; ///< What a few lean to, and an attacker is.
    Pixel enemy;
    Pixel food;
};

const SwarmColours& coloursOf(const Frame& frame) noexcept;

Ink inkOf(const Frame& frame, int agent, AgentState state) noexcept;
Ink inkOf(const Frame& frame, Prop::Kind kind) noexcept;
Ink inkOf(const Frame& frame, Material material, Ink body) noexcept;

/** The ink's hue, deepened, as light of a pale colour adds up to grey. */
Ink deepened(Ink ink) noexcept;

/** 1 for a few gnats, falling as a crowd grows, which then has smaller bodies and fainter light. */
inline float elbowRoom(const Frame& frame) noexcept
{
    return std::min(std::sqrt(32.0F / static_cast<float>(frame.motion.agents().size() + 1)), 1.0F);
}

/** A fixed number from 0 to 1 for each agent, so that no two look or move quite alike. */
inline float quirkOf(int agent) noexcept
{
    const float turns = static_cast<float>(agent) * std::numbers::phi_v<float>;
    return turns - std::floor(turns);
}

inline bool isShot(Prop::Kind kind) noexcept
{
    return kind == Prop::Kind::enemyShot || kind == Prop::Kind::waspShot;
}

inline bool isForaging(const Frame& frame) noexcept
{
    return frame.motion.leader() != frame.agent(0);
}
} // namespace swarmline::view
