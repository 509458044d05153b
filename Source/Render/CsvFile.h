// A preset's lanes as a table.
#pragma once

#include "Render/RenderJob.h"

namespace swarmline
{
/** A header, and then a row for each line: its seconds, and each active lane from 0 to 1. */
juce::Result writeCsvFile(const Preset& preset, const RenderJob& job, const juce::File& file);
} // namespace swarmline
