// What the writers of rendered files share: the stretch to play, and the loop that plays it.
#pragma once

#include "Engine/Bounce.h"
#include "Preset/Preset.h"

#include <juce_core/juce_core.h>

#include <functional>
#include <vector>

namespace swarmline
{
/** Takes the share done, from 0 to 1, and returns false to cancel. */
using Progress = std::function<bool(double)>;

struct RenderJob
{
    double seconds = 0.0;
    BounceSettings bounce{};
    Progress progress{};
};

/** Takes the lines of each block, and then the block. */
class BlockListener : public LineListener
{
public:
    virtual void beginBlock(int /*samples*/) {}

    /** False if the file cannot be written, which stops the render. */
    virtual bool endBlock(std::int64_t /*firstSample*/, std::span<const MidiEvent> /*midi*/) { return true; }
};

/** Short enough for the largest MIDI budget to fit in what a block can hold. */
inline constexpr int renderBlockSamples = 128;

juce::Result render(const Patch& patch, const RenderJob& job, BlockListener& listener);

/** The slots of the lanes that are not muted, in the order shown. */
std::vector<int> activeLanes(const Preset& preset);
} // namespace swarmline
