// Puts a hosted synth into a bounce.
#pragma once

#include "Render/RenderJob.h"

#include <span>
#include <string>

namespace swarmline
{
/** Loads a file, a bundle or an LV2 URI, waits until it is ready, and returns its name. The preset's mappings apply
    if they name it, and then the maps, as typed: "1=VCF Freq", or with a range, "1=VCF Freq:0.2:0.8".
    Call it on the message thread. Throws HostingError. */
std::string addSynth(Bounce& bounce, const Preset& preset, const std::string& location,
                     std::span<const std::string> maps, const Progress& progress);
} // namespace swarmline
