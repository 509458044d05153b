#include "Render/RenderJob.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
juce::Result render(Bounce& bounce, const RenderJob& job, FileOutput& file)
{
    const std::int64_t samplesBetweenReports = std::int64_t{32} * job.blockSamples;
    const std::int64_t total = std::llround(job.seconds * job.bounce.sampleRate) + bounce.path().latencySamples();
    std::vector<MidiEvent> played;
    int nextNote = 0;

    for (std::int64_t done = 0; done < total && !file.hasFailed; done = bounce.samplesDone())
    {
        const bool isDue = job.progress && done % samplesBetweenReports == 0;
        if (isDue && !job.progress(static_cast<double>(done) / static_cast<double>(total)))
            return juce::Result::fail("the render was cancelled");

        const auto samples = static_cast<int>(std::min<std::int64_t>(job.blockSamples, total - done));
        for (played.clear(); job.notes != nullptr && nextNote < job.notes->getNumEvents(); ++nextNote)
        {
            const auto& message = job.notes->getEventPointer(nextNote)->message;
            const auto sample = std::llround(message.getTimeStamp() * job.bounce.sampleRate) - done;
            if (sample >= samples)
                break;

            played.push_back(
                MidiEvent::of({message.getRawData(), toSize(message.getRawDataSize())}, static_cast<int>(sample)));
        }

        bounce.process(samples, played);
    }

    file.finish();
    return file.hasFailed ? juce::Result::fail("a write failed") : juce::Result::ok();
}

std::vector<int> activeLanes(const Preset& preset)
{
    auto slots = preset.laneOrder;
    std::erase_if(slots, [&](int slot) { return preset.patch.structure.lanes[toSize(slot)].muted; });
    return slots;
}
} // namespace swarmline
