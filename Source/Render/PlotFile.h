// A preset's flight as a picture.
#pragma once

#include "Render/RenderJob.h"

namespace swarmline
{
/** A PNG with time across it: the line, a row for each dimension, above a plot of each active lane.
    JUCE must have been started, but no display is needed. */
juce::Result writePlotFile(const Preset& preset, const RenderJob& job, const juce::File& file);
} // namespace swarmline
