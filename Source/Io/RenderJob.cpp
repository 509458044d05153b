#include "Io/RenderJob.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
juce::Result render(const Patch& patch, const RenderJob& job, BlockListener& listener)
{
    constexpr std::int64_t samplesBetweenReports = 32 * renderBlockSamples;

    const std::int64_t total = std::llround(job.seconds * job.bounce.sampleRate);
    Bounce bounce(patch, job.bounce);
    for (std::int64_t done = 0; done < total; done += renderBlockSamples)
    {
        const bool isDue = job.progress && done % samplesBetweenReports == 0;
        if (isDue && !job.progress(static_cast<double>(done) / static_cast<double>(total)))
            return juce::Result::fail("the render was cancelled");

        const auto samples = static_cast<int>(std::min<std::int64_t>(renderBlockSamples, total - done));
        listener.beginBlock(samples);
        if (!listener.endBlock(done, bounce.process(samples, listener)))
            return juce::Result::fail("a write failed");
    }
    return juce::Result::ok();
}

std::vector<int> activeLanes(const Preset& preset)
{
    auto slots = preset.laneOrder;
    std::erase_if(slots, [&](int slot) { return preset.patch.structure.lanes[toSize(slot)].muted; });
    return slots;
}
} // namespace swarmline
