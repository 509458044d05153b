// The one shape that every creature and thing is built from, in each of the three looks.
#pragma once

#include "View/Paint/Canvas.h"
#include "View/Space/Options.h"

namespace swarmline::view
{
/** An ellipsoid on the screen, whose x is to the right, y down and z toward the viewer. */
struct Solid
{
    Vector centre;
    Basis radii; ///< Its poles are along x.
};

void paintSolid(Canvas& canvas, const Solid& solid, Look look, Ink ink) noexcept;
} // namespace swarmline::view
