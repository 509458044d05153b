// The audio buses of each variant, and where their channels lie in a block.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Session/Variant.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <array>

namespace swarmline
{
bool isLayoutSupported(Variant variant, const juce::AudioProcessor::BusesLayout& layout);

/** The main bus comes first in a block, and each CV output that the host has enabled follows it. */
struct ChannelMap
{
    static constexpr int absent = -1;

    ChannelMap() noexcept { cv.fill(absent); }
    explicit ChannelMap(const juce::AudioProcessor::BusesLayout& layout);

    int mainChannels = 0;
    std::array<int, cvOutputCount> cv{};
};
} // namespace swarmline
