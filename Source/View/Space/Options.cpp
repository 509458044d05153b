#include "View/Space/Options.h"

#include "Core/Limits.h"

#include <type_traits>

namespace swarmline::view
{

void Options::stepSelection(int by, int agents) noexcept
{
    const int stops = agents + 1;
    selected = (std::min(selected, agents - 1) + 1 + by + stops) % stops - 1;
}

Fields<Options> optionFields() noexcept
{
    using namespace ranges;
    constexpr auto axis = whole(noDimension, maxDimensions - 1);
    constexpr auto pan = linear(-100, 100);
    constexpr Orbit start;

    // clang-format off
    static constexpr auto rows = std::to_array<Field<Options>>({
        {{"x", "", "", whole(0, maxDimensions - 1), 0}, SWARMLINE_MEMBER(axes[0])},
        {{"y", "", "", axis, 1}, SWARMLINE_MEMBER(axes[1])},
        {{"z", "", "", axis, 2}, SWARMLINE_MEMBER(axes[2])},
        {{"tour", "", "", toggle, 0}, SWARMLINE_MEMBER(tour)},
        {{"look", "", "", oneOf(lookNames), 2}, SWARMLINE_MEMBER(look)},
        {{"trails", "", "", toggle, 1}, SWARMLINE_MEMBER(trails)},
        {{"fog", "", "", toggle, 1}, SWARMLINE_MEMBER(fog)},
        {{"grid", "", "", toggle, 1}, SWARMLINE_MEMBER(grid)},
        {{"follow", "", "", whole(0, static_cast<int>(Follow::nothing)), 0}, SWARMLINE_MEMBER(follow)},
        {{"agent", "", "", whole(noAgent, maxGnats), noAgent}, SWARMLINE_MEMBER(selected)},
        {{"yaw", "", "", linear(-pi, pi), start.yaw}, SWARMLINE_MEMBER(orbit.yaw)},
        {{"pitch", "", "", linear(-Orbit::steepest, Orbit::steepest), start.pitch}, SWARMLINE_MEMBER(orbit.pitch)},
        {{"zoom", "", "", linear(Orbit::leastZoom, Orbit::mostZoom), start.zoom}, SWARMLINE_MEMBER(orbit.zoom)},
        {{"panX", "", "", pan, 0}, SWARMLINE_MEMBER(orbit.pan.x)},
        {{"panY", "", "", pan, 0}, SWARMLINE_MEMBER(orbit.pan.y)},
        {{"panZ", "", "", pan, 0}, SWARMLINE_MEMBER(orbit.pan.z)},
    });
    // clang-format on

    return rows;
}
} // namespace swarmline::view
