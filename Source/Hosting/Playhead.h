// Between JUCE's playhead and the engine's.
#pragma once

#include "Engine/Block.h"

#include <juce_audio_processors/juce_audio_processors.h>

namespace swarmline
{
using PlayPosition = juce::Optional<juce::AudioPlayHead::PositionInfo>;

/** Audio thread, during a block. */
PlayPosition positionOf(const juce::AudioProcessor& processor) noexcept;

/** These convert units and no more: the clock decides what to believe. */
HostPosition toHostPosition(const juce::AudioPlayHead::PositionInfo& info, double sampleRate) noexcept;
PlayPosition toPlayPosition(const std::optional<HostPosition>& position, double sampleRate) noexcept;
} // namespace swarmline
