// From the shown dimensions to the screen and back, and how much of space to take in.
#pragma once

#include "View/Space/Vector.h"

#include <optional>

namespace swarmline::view
{
/** What the user sets. */
struct Orbit
{
    static constexpr float steepest = 1.5F;
    static constexpr float leastZoom = 0.4F;
    static constexpr float mostZoom = 24.0F;

    float yaw = 0.46F;   ///< Radians, to the right of straight ahead.
    float pitch = 0.21F; ///< Radians, above the level.
    float zoom = 1.0F;
    Vector pan; ///< In reaches.

    void turn(float byYaw, float byPitch) noexcept;
    void magnify(float factor) noexcept;

    bool operator==(const Orbit&) const = default;
};

/** A point on the screen, in logical pixels from the top left. */
struct Spot
{
    float x = 0.0F;
    float y = 0.0F;
    float depth = 0.0F; ///< In reaches, beyond the focus.
    float scale = 0.0F; ///< Pixels for a unit of space there; 0 for a point too near the eye or behind it.

    bool isInFront() const noexcept { return scale > 0.0F; }
};

class Camera
{
public:
    struct Placement
    {
        Orbit orbit;
        Vector focus;
        float reach = 1.0F;       ///< The radius of the space that is framed.
        float reachPixels = 1.0F; ///< Its size on the screen, before the zoom.
        float centreX = 0.0F;
        float centreY = 0.0F;

        /** Zooming lengthens the lens and leaves the eye this far off, so that the swarm never passes through it. */
        float eyeReaches = 5.0F;

        /** Places are drawn this many times as far apart across the screen as up it. Bodies keep their shapes. */
        float widening = 1.0F;

        bool operator==(const Placement&) const = default;
    };

    Camera() = default;
    explicit Camera(const Placement& placement) noexcept;

    Spot operator()(Vector point) const noexcept;

    Camera unwidened() const noexcept;

    /** The way that something seems to go, in a widened picture, when it goes this way. */
    Vector widened(Vector v) const noexcept { return v + basis.x * (dot(v, basis.x) * (given.widening - 1.0F)); }

    /** A direction as the screen has it: x to the right, y down and z toward the viewer. */
    Vector toScreen(Vector v) const noexcept { return {dot(v, basis.x), -dot(v, basis.y), dot(v, basis.z)}; }
    Vector fromScreen(Vector v) const noexcept { return basis({v.x, -v.y, v.z}); }

    /** What lies under a pixel on a plane: nothing, if the plane is edge-on or behind the eye there. */
    std::optional<Vector> pointOnPlane(float x, float y, Vector origin, Vector normal) const noexcept;

    /** The change of Orbit::pan that carries the focus this far across the screen. */
    Vector panFor(float byX, float byY) const noexcept;

    Vector eye() const noexcept { return centre + basis.z * (given.eyeReaches * given.reach); }
    float focalPixels() const noexcept { return pixelsPerUnit * given.eyeReaches * given.reach; }

    /** The way from the eye through a pixel, as long as takes it one unit deeper into the picture. */
    Vector rayThrough(float x, float y) const noexcept;

    Vector towardViewer() const noexcept { return basis.z; }
    Vector focus() const noexcept { return centre; }
    const Placement& placement() const noexcept { return given; }

private:
    Placement given;
    Basis basis;
    Vector centre;
    float pixelsPerUnit = 1.0F;
};

/** Opens out quickly for a swarm that would leave the picture, and closes in so slowly that it hides no motion. */
class Framing
{
public:
    /** `needed` is how far from the origin things are now. The frame closes in only while they move. */
    void advance(float needed, float seconds, bool moving) noexcept;
    void jumpTo(float needed) noexcept { shown = held = needed; }
    float reach() const noexcept { return shown; }

private:
    float held = 1.0F;
    float shown = 1.0F;
};
} // namespace swarmline::view
