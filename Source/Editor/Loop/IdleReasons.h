// Why a control does nothing while a kept loop plays, and how to get it back.
#pragma once

#include "Engine/LoopCover.h"

#include <juce_core/juce_core.h>

namespace swarmline
{
inline constexpr auto hiddenFlightAdvice = "The kept loop is playing in place of the flight. Raise Mutate, or release "
                                           "it on the Loop page, to hear these again.";

/** Each is empty for a control that is heard. */
juce::String whyIdle(const LoopCover& cover, ParameterId id);
juce::String whySeedIsIdle(const LoopCover& cover);
} // namespace swarmline
