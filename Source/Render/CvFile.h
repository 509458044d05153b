// A preset's lanes as control voltages in a WAV file.
#pragma once

#include "Render/RenderJob.h"

namespace swarmline
{
/** 32-bit float, with a channel for each active lane: 0 to 1, or -1 to 1 if the lane is bipolar. */
juce::Result writeCvFile(const Preset& preset, const RenderJob& job, const juce::File& file);
} // namespace swarmline
