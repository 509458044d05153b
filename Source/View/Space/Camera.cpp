#include "View/Space/Camera.h"

namespace swarmline::view
{
namespace
{
constexpr float nearestReaches = 1.0F;
} // namespace

void Orbit::turn(float byYaw, float byPitch) noexcept
{
    yaw = std::remainder(yaw + byYaw, 2 * pi);
    pitch = std::clamp(pitch + byPitch, -steepest, steepest);
}

void Orbit::magnify(float factor) noexcept
{
    zoom = std::clamp(zoom * factor, leastZoom, mostZoom);
}

Camera::Camera(const Placement& placement) noexcept
    : given(placement), centre(placement.focus + placement.orbit.pan * placement.reach),
      pixelsPerUnit(placement.reachPixels * placement.orbit.zoom / placement.reach)
{
    const float yaw = placement.orbit.yaw;
    const float pitch = placement.orbit.pitch;
    basis.z = {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
    basis.x = {std::cos(yaw), 0.0F, -std::sin(yaw)};
    basis.y = cross(basis.z, basis.x);
}

Spot Camera::operator()(Vector point) const noexcept
{
    const auto seen = toScreen(point - centre);
    const float depth = -seen.z / given.reach;
    if (!(given.eyeReaches + depth > nearestReaches))
        return {};
    const float scale = pixelsPerUnit * given.eyeReaches / (given.eyeReaches + depth);
    return {given.centreX + seen.x * scale * given.widening, given.centreY + seen.y * scale, depth, scale};
}

Camera Camera::unwidened() const noexcept
{
    auto plain = *this;
    plain.given.widening = 1.0F;
    return plain;
}

Vector Camera::rayThrough(float x, float y) const noexcept
{
    return fromScreen(
        {(x - given.centreX) / (focalPixels() * given.widening), (y - given.centreY) / focalPixels(), -1.0F});
}

std::optional<Vector> Camera::pointOnPlane(float x, float y, Vector origin, Vector normal) const noexcept
{
    const auto ray = normalised(rayThrough(x, y));
    const float facing = dot(ray, normal);
    if (std::abs(facing) < 0.01F)
        return std::nullopt;
    const float distance = dot(origin - eye(), normal) / facing;
    return distance > 0.0F ? std::optional(eye() + ray * distance) : std::nullopt;
}

Vector Camera::panFor(float byX, float byY) const noexcept
{
    return basis({-byX / given.widening, byY, 0.0F}) * (1.0F / (pixelsPerUnit * given.reach));
}

void Framing::advance(float needed, float seconds, bool moving) noexcept
{
    constexpr float openingSeconds = 0.5F;
    constexpr float closingSeconds = 40.0F;

    // A frame that is far too wide is left over from other settings, and need not linger.
    const float haste = held > 3.0F * needed ? 12.0F : 1.0F;
    held = std::max(needed, moving ? held * std::exp(-seconds * haste / closingSeconds) : held);
    if (std::abs(held - shown) > 0.002F * held || moving)
        shown += (held - shown) * (1.0F - std::exp(-seconds / openingSeconds));
}
} // namespace swarmline::view
