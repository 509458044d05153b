// What the writers of rendered files share: the stretch to play, and the loop that plays it.
#pragma once

#include "Engine/Bounce.h"
#include "Patch/Preset.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <functional>
#include <vector>

namespace swarmline
{
/** Takes the share done, from 0 to 1, and returns false to cancel. */
using Progress = std::function<bool(double)>;

/** Short enough for the largest MIDI budget to fit in what a block can hold. */
inline constexpr int renderBlockSamples = 128;

inline constexpr double longestRenderSeconds = 86400.0;
inline constexpr double lowestRenderRate = 8000.0;
inline constexpr double highestRenderRate = 384000.0;

struct TempoChange
{
    double seconds = 0.0;
    double tempo = 0.0;

    bool operator==(const TempoChange&) const = default;
};

struct RenderJob
{
    double seconds = 0.0;
    BounceSettings bounce{};
    Progress progress{};
    int blockSamples = renderBlockSamples;
    const juce::MidiMessageSequence* notes = nullptr; ///< What is played, timed in seconds.
    std::vector<TempoChange> tempoChanges{};          ///< In order.
};

/** An output that ends in a file. It runs offline, so it may allocate and wait. */
class FileOutput : public Output
{
public:
    /** Writes what it has held back. */
    virtual void finish() {}

    /** Stops the render. */
    bool hasFailed = false;
};

/** Plays the job through the bounce's path, which holds `file`, and on for as long as the path's latency. */
juce::Result render(Bounce& bounce, const RenderJob& job, FileOutput& file);

/** The path is UTF-8, and may be relative to the working directory. */
juce::File fileAt(const std::string& path);

/** The slots of the lanes that are not muted, in the order shown. */
std::vector<int> activeLanes(const Preset& preset);
} // namespace swarmline
