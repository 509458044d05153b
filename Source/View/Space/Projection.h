// From the swarm's many dimensions down to the two or three that are shown.
#pragma once

#include "Swarm/LiveInput.h"
#include "View/Space/Vector.h"

#include <array>
#include <span>

namespace swarmline::view
{
inline constexpr int noDimension = -1;

/** The dimensions shown across, up and in depth. */
using Axes = std::array<int, 3>;

/** Axes that a swarm of this size has, all different. One that was wanted empty, or cannot be filled, is empty. */
Axes fitAxes(Axes wanted, int dimensions) noexcept;

/** Puts a dimension on an axis. If it is on another already, the two change places. */
Axes assignAxis(Axes axes, int axis, int dimension) noexcept;

/** Linear and orthonormal, also while one axis turns from its dimension to another. */
struct Projection
{
    Axes axes{0, 1, 2};
    int turningAxis = 0;
    int turningTo = noDimension;
    float turn = 0.0F; ///< 0 to 1, through a right angle.

    Vector operator()(std::span<const float> point) const noexcept;

    /** Where one unit along the dimension leads: nowhere, if it is out of sight. */
    Vector direction(int dimension) const noexcept;

    /** The axes that a turn is nearest to. */
    Axes nearestAxes() const noexcept;
    bool shows(int dimension) const noexcept;
    bool isFlat() const noexcept { return axes[2] == noDimension; }

    Place place(Vector point) const noexcept;

    bool operator==(const Projection&) const = default;
};

/** Rests on each set of axes, and then turns one of them to the next dimension, until all have been seen. */
class Tour
{
public:
    static constexpr float restSeconds = 2.5F;
    static constexpr float turnSeconds = 3.0F;

    void start(const Axes& axes) noexcept;
    void advance(float seconds, int dimensions) noexcept;
    const Projection& projection() const noexcept { return now; }

private:
    int nextDimension(int dimensions) const noexcept;

    Projection now;
    int newest = 0;
    float elapsed = 0.0F;
};
} // namespace swarmline::view
