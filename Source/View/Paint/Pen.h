// Draws lines in space on the canvas, through the camera and the fog.
#pragma once

#include "View/Paint/Frame.h"

namespace swarmline::view
{
struct Pen
{
    Canvas& canvas;
    const Frame& frame;
    const Camera& camera = frame.camera;

    void line(Vector from, Vector to, float thickness, Ink ink) const noexcept;
    void dashes(Vector from, Vector to, float thickness, Ink ink) const noexcept;

    /** `across` and `up` are radii at right angles. */
    void circle(Vector centre, Vector across, Vector up, float thickness, Ink ink, bool dashed = false) const noexcept;

    /** `across` and `up` reach from the centre to the middles of two sides. */
    void square(Vector centre, Vector across, Vector up, float thickness, Ink ink) const noexcept;

    // Marks that face the viewer and keep their size in pixels.
    void dot(Vector at, float radius, Ink ink) const noexcept;
    void ring(Vector at, float radius, float thickness, Ink ink) const noexcept;
    void diamond(Vector at, float radius, Ink ink) const noexcept;

    /** Four ticks that point at it, from `inner` to `outer` pixels away. */
    void sights(Vector at, float inner, float outer, Ink ink) const noexcept;
};
} // namespace swarmline::view
