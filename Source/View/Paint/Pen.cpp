#include "View/Paint/Pen.h"

#include <array>

namespace swarmline::view
{
namespace
{
std::array<Point, 4> compass(Point centre, float radius) noexcept
{
    return {centre + Point(radius, 0), centre + Point(0, radius), centre - Point(radius, 0), centre - Point(0, radius)};
}
} // namespace

void Pen::line(Vector from, Vector to, float thickness, Ink ink) const noexcept
{
    const auto a = camera(from);
    const auto b = camera(to);
    if (a.isInFront() && b.isInFront())
        canvas.line(pointOf(a), pointOf(b), thickness, ink.faded(0.5F * (frame.clarity(a) + frame.clarity(b))));
}

void Pen::dashes(Vector from, Vector to, float thickness, Ink ink) const noexcept
{
    constexpr float pitch = 7.0F;
    constexpr float mostDashes = 200.0F;
    const auto a = camera(from);
    const auto b = camera(to);
    if (!a.isInFront() || !b.isInFront())
        return;

    const auto along = pointOf(b) - pointOf(a);
    const float count = std::min(along.getDistanceFromOrigin() / pitch, mostDashes);
    for (int dash = 0; static_cast<float>(dash) < count; ++dash)
    {
        const auto start = static_cast<float>(dash);
        canvas.line(pointOf(a) + along * (start / count), pointOf(a) + along * std::min((start + 0.5F) / count, 1.0F),
                    thickness, ink);
    }
}

void Pen::circle(Vector centre, Vector across, Vector up, float thickness, Ink ink, bool dashed) const noexcept
{
    constexpr int steps = 96;
    const auto at = [&](int step)
    {
        const float angle = 2 * pi * static_cast<float>(step) / steps;
        return centre + across * std::cos(angle) + up * std::sin(angle);
    };
    for (int step = 0; step < steps; step += dashed ? 2 : 1)
        line(at(step), at(step + 1), thickness, ink);
}

void Pen::square(Vector centre, Vector across, Vector up, float thickness, Ink ink) const noexcept
{
    for (const float side : {-1.0F, 1.0F})
    {
        line(centre + up * side - across, centre + up * side + across, thickness, ink);
        line(centre + across * side - up, centre + across * side + up, thickness, ink);
    }
}

void Pen::dot(Vector at, float radius, Ink ink) const noexcept
{
    if (const auto spot = camera(at); spot.isInFront())
        canvas.disc(pointOf(spot), radius, ink);
}

void Pen::ring(Vector at, float radius, float thickness, Ink ink) const noexcept
{
    if (const auto spot = camera(at); spot.isInFront())
        canvas.ring(pointOf(spot), radius, thickness, ink);
}

void Pen::diamond(Vector at, float radius, Ink ink) const noexcept
{
    if (const auto spot = camera(at); spot.isInFront())
        canvas.polygon(compass(pointOf(spot), radius), ink);
}

void Pen::sights(Vector at, float inner, float outer, Ink ink) const noexcept
{
    if (const auto spot = camera(at); spot.isInFront())
        for (const auto way : compass({}, 1.0F))
            canvas.line(pointOf(spot) + way * inner, pointOf(spot) + way * outer, 1.5F, ink);
}
} // namespace swarmline::view
