// A point or direction in the three dimensions that the view shows: x to the right, y up and z toward the viewer.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace swarmline::view
{
inline constexpr float pi = std::numbers::pi_v<float>;

struct Vector
{
    float x = 0.0F;
    float y = 0.0F;
    float z = 0.0F;

    bool operator==(const Vector&) const = default;
};

inline constexpr std::array<Vector, 3> unitVectors{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

constexpr Vector operator+(Vector a, Vector b) noexcept
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vector operator-(Vector a, Vector b) noexcept
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Vector operator*(Vector v, float factor) noexcept
{
    return {v.x * factor, v.y * factor, v.z * factor};
}

constexpr float dot(Vector a, Vector b) noexcept
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vector cross(Vector a, Vector b) noexcept
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(Vector v) noexcept
{
    return std::sqrt(dot(v, v));
}

/** One unit long, or `otherwise` if it is too short to have a direction. */
inline Vector normalised(Vector v, Vector otherwise = unitVectors[0]) noexcept
{
    const float size = length(v);
    return size > 1.0e-5F ? v * (1.0F / size) : otherwise;
}

constexpr float unitClamp(float value) noexcept
{
    return std::min(std::max(value, 0.0F), 1.0F);
}

/** From 0 to 1, starting and ending at rest. */
constexpr float ease(float share) noexcept
{
    const float t = unitClamp(share);
    return t * t * (3.0F - 2.0F * t);
}

/** Moves by at most `step`, and arrives exactly. */
constexpr float approach(float value, float goal, float step) noexcept
{
    return value < goal ? std::min(value + step, goal) : std::max(value - step, goal);
}

/** The directions that a body's own x, y and z point in. */
struct Basis
{
    Vector x = unitVectors[0];
    Vector y = unitVectors[1];
    Vector z = unitVectors[2];

    constexpr Vector operator()(Vector v) const noexcept { return x * v.x + y * v.y + z * v.z; }
    constexpr Basis operator*(const Basis& b) const noexcept { return {(*this)(b.x), (*this)(b.y), (*this)(b.z)}; }
};
} // namespace swarmline::view
