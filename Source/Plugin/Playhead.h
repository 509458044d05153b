// Reads JUCE's playhead for the engine.
#pragma once

#include "Engine/Block.h"

#include <juce_audio_basics/juce_audio_basics.h>

namespace swarmline
{
/** Converts units and no more: the clock decides what to believe. */
HostPosition toHostPosition(const juce::AudioPlayHead::PositionInfo& info, double sampleRate) noexcept;
} // namespace swarmline
