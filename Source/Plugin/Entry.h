// The way from JUCE's wrappers, which hide the processor that they make, back to it.
#pragma once

#include <juce_audio_processors/juce_audio_processors.h>

namespace swarmline
{
/** The one that a wrapper last made on this thread. Use it at once: nothing clears it. */
juce::AudioProcessor* newestProcessor() noexcept;
} // namespace swarmline
