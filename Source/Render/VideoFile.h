// Films the stage, with the main bus as its sound, and has ffmpeg make an MP4 of it.
#pragma once

#include "Render/RenderJob.h"

namespace swarmline
{
struct VideoOptions
{
    static constexpr int shortestSide = 16;
    static constexpr int longestSide = 8192;
    static constexpr double mostFramesPerSecond = 240.0;

    // In pixels, and even.
    int width = 1920;
    int height = 1080;
    double framesPerSecond = 60.0; ///< From 1.

    /** Told what is amiss but does not stop the render: that the user's insects are damaged. */
    std::function<void(const std::string&)> warn{};
};

/** Whether the options are allowed and ffmpeg is on the path: for failing before anything slow is loaded. */
juce::Result checkVideo(const VideoOptions& options);

/** Adds the film to the end of the bounce's path and renders the job, in the preset's look. Frame n shows the swarm at
    n / framesPerSecond seconds, however long it takes to paint. The path's latency is cut from the start of the sound.
    The file is replaced only by a whole video. The bounce cannot be played on afterwards. */
juce::Result renderVideo(Bounce& bounce, const RenderJob& job, const Preset& preset, const VideoOptions& options,
                         const juce::File& file);
} // namespace swarmline
