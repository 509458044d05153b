// How the user has set the view up, and the rows that a project saves it by.
#pragma once

#include "Patch/Field.h"
#include "View/Space/Camera.h"
#include "View/Space/Projection.h"

#include <array>
#include <string>
#include <string_view>

namespace swarmline::view
{
enum class Look
{
    wire,
    flat,
    glow
};
inline constexpr std::array<std::string_view, 3> lookNames{"Wire", "Flat", "Glow"};

/** What the camera keeps in the middle. */
enum class Follow
{
    swarm, ///< All of it, filling the frame.
    agent,
    centre,
    leader, ///< The mound in Forage, and otherwise the wasp.
    nothing ///< The camera stands back, and shows the whole room.
};

inline constexpr int noAgent = -1;

struct Options
{
    Axes axes{0, 1, 2};
    bool tour = false;
    Look look = Look::glow;
    bool trails = true;
    bool fog = true;
    bool grid = true;
    Follow follow = Follow::swarm;
    int selected = noAgent;
    Orbit orbit;

    /** Steps through the agents, and through none at the end of the round. */
    void stepSelection(int by, int agents) noexcept;

    bool operator==(const Options&) const = default;
};

Fields<Options> optionFields() noexcept;
} // namespace swarmline::view
