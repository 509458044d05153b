// The settings that are on in a new instance and off in the plain flight, which is slower and lighter.
#pragma once

#include "Patch/Parameters.h"

#include <array>

namespace swarmline::test
{
inline constexpr std::array offInPlainFlight{ParameterId::character, ParameterId::together, ParameterId::autoLevel,
                                             ParameterId::jumpGlide};
} // namespace swarmline::test
