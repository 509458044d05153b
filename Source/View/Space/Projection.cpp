#include "View/Space/Projection.h"

#include "Core/Index.h"

#include <utility>

namespace swarmline::view
{
namespace
{
bool holds(const Axes& axes, int dimension) noexcept
{
    return std::ranges::find(axes, dimension) != axes.end();
}
} // namespace

Axes fitAxes(Axes wanted, int dimensions) noexcept
{
    Axes fitted{noDimension, noDimension, noDimension};
    const auto count = toSize(std::clamp(dimensions, 0, wanted[2] == noDimension ? 2 : 3));
    for (std::size_t axis = 0; axis < count; ++axis)
        if (wanted[axis] >= 0 && wanted[axis] < dimensions && !holds(fitted, wanted[axis]))
            fitted[axis] = wanted[axis];
    for (std::size_t axis = 0; axis < count; ++axis)
        for (int spare = 0; fitted[axis] == noDimension; ++spare)
            if (!holds(fitted, spare))
                fitted[axis] = spare;
    return fitted;
}

Axes assignAxis(Axes axes, int axis, int dimension) noexcept
{
    std::ranges::replace(axes, dimension, int{axes[toSize(axis)]});
    axes[toSize(axis)] = dimension;
    return axes;
}

Vector Projection::operator()(std::span<const float> point) const noexcept
{
    const auto along = [&](int dimension)
    { return dimension >= 0 && toSize(dimension) < point.size() ? point[toSize(dimension)] : 0.0F; };

    std::array shown{along(axes[0]), along(axes[1]), along(axes[2])};
    if (turn > 0.0F)
    {
        auto& turning = shown[toSize(turningAxis)];
        turning = turning * std::cos(turn * pi / 2) + along(turningTo) * std::sin(turn * pi / 2);
    }
    return {shown[0], shown[1], shown[2]};
}

Vector Projection::direction(int dimension) const noexcept
{
    if (dimension == noDimension)
        return {};
    if (dimension == turningTo)
        return unitVectors[toSize(turningAxis)] * std::sin(turn * pi / 2);
    for (int axis = 0; axis < 3; ++axis)
        if (axes[toSize(axis)] == dimension)
            return unitVectors[toSize(axis)] * (axis == turningAxis ? std::cos(turn * pi / 2) : 1.0F);
    return {};
}

Axes Projection::nearestAxes() const noexcept
{
    return turn > 0.5F ? assignAxis(axes, turningAxis, turningTo) : axes;
}

bool Projection::shows(int dimension) const noexcept
{
    return holds(nearestAxes(), dimension);
}

Place Projection::place(Vector point) const noexcept
{
    return {nearestAxes(), {point.x, point.y, point.z}};
}

void Tour::start(const Axes& axes) noexcept
{
    now = {axes};
    newest = std::ranges::max(axes);
    elapsed = 0.0F;
}

int Tour::nextDimension(int dimensions) const noexcept
{
    for (int step = 1; step <= dimensions; ++step)
        if (const int next = (newest + step) % dimensions; !holds(now.axes, next))
            return next;
    return noDimension;
}

void Tour::advance(float seconds, int dimensions) noexcept
{
    if (const auto fitted = fitAxes(now.axes, dimensions); fitted != now.axes)
        start(fitted);

    now.turningTo = nextDimension(dimensions);
    elapsed = now.turningTo == noDimension ? 0.0F : elapsed + seconds;
    now.turn = ease((elapsed - restSeconds) / turnSeconds);
    if (now.turn < 1.0F)
        return;

    newest = std::exchange(now.turningTo, noDimension);
    now.axes[toSize(now.turningAxis)] = newest;
    now.turningAxis = (now.turningAxis + 1) % (now.isFlat() ? 2 : 3);
    now.turn = 0.0F;
    elapsed = 0.0F;
}
} // namespace swarmline::view
