// Writes the main bus and the CV outputs, whichever there are, as 32-bit floating-point WAV.
#pragma once

#include "Render/RenderJob.h"

#include <juce_audio_formats/juce_audio_formats.h>

namespace swarmline
{
/** Adds the WAV to the end of the bounce's path and renders the job. The path's latency is cut from the start.
    The bounce cannot be played on afterwards. */
juce::Result renderWav(Bounce& bounce, const RenderJob& job, juce::OutputStream& stream);
} // namespace swarmline
