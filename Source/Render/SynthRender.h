// Plays a patch through a hosted synth offline, into a WAV file.
#pragma once

#include "Hosting/Mappings.h"
#include "Render/RenderJob.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace swarmline
{
/** Paths are UTF-8, and may be relative to the working directory. */
struct SynthRender
{
    std::string synth;             ///< A file, a bundle or an LV2 URI.
    std::vector<std::string> maps; ///< As typed: "1=VCF Freq", or with a range, "1=VCF Freq:0.2:0.8".
    Mappings presetMappings;       ///< They apply if they name this synth.
    std::string notesFile;         ///< A MIDI file. Empty for a held chord.
    std::string outputFile;

    /** Without it: the notes and two seconds more, or ten seconds of the chord. */
    std::optional<double> seconds;
    BounceSettings bounce;
    std::vector<LearnedController> learned{};
    bool followsNotesTempo = false; ///< If the MIDI file has tempos, they replace the bounce's.
    std::function<void(const std::string&)> warn{};
};

/** Writes stereo 32-bit float. Returns what went wrong, if anything, and then leaves the output file as it was.
    Call it on the main thread; it starts JUCE if need be, and needs no display. To that end, on Linux it
    sets QT_QPA_PLATFORM for the whole process. */
[[nodiscard]] std::optional<std::string> renderSynth(const Patch& patch, const SynthRender& options,
                                                     const Progress& progress = {});
} // namespace swarmline
