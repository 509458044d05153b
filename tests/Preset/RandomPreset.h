// Legal presets and projects with every value drawn at random, to the last bit.
#pragma once

#include "Patch/Preset.h"

namespace swarmline::test
{
/** `changeShare` of the values leave their defaults, and lists grow with it. */
Project randomProject(unsigned seed, double changeShare = 1.0);
} // namespace swarmline::test
