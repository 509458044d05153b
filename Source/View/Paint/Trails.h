// Paints where the agents and the shots have lately been.
#pragma once

#include "View/Paint/Frame.h"
#include "View/Paint/Glow.h"

namespace swarmline::view
{
void paintTrails(Canvas& canvas, const Frame& frame) noexcept;
void shedLightOfTrails(Glow& glow, const Frame& frame) noexcept;
} // namespace swarmline::view
