#include "Render/RenderJob.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
juce::Result render(Bounce& bounce, const RenderJob& job, FileOutput& file)
{
    constexpr int blocksBetweenReports = 32;
    const std::int64_t total = std::llround(job.seconds * job.bounce.sampleRate) + bounce.path().latencySamples();
    std::vector<MidiEvent> played;
    int nextNote = 0;
    auto nextTempo = job.tempoChanges.begin();
    const auto sampleAt = [&](double seconds) -> std::int64_t { return std::llround(seconds * job.bounce.sampleRate); };

    for (std::int64_t done = 0, block = 0; done < total && !file.hasFailed; done = bounce.samplesDone(), ++block)
    {
        const bool isDue = job.progress && block % blocksBetweenReports == 0;
        if (isDue && !job.progress(static_cast<double>(done) / static_cast<double>(total)))
            return juce::Result::fail("the render was cancelled");

        for (; nextTempo != job.tempoChanges.end() && sampleAt(nextTempo->seconds) <= done; ++nextTempo)
            bounce.changeTempo(nextTempo->tempo);
        const auto end = nextTempo != job.tempoChanges.end() ? std::min(total, sampleAt(nextTempo->seconds)) : total;

        const auto samples = static_cast<int>(std::min<std::int64_t>(job.blockSamples, end - done));
        for (played.clear(); job.notes != nullptr && nextNote < job.notes->getNumEvents(); ++nextNote)
        {
            const auto& message = job.notes->getEventPointer(nextNote)->message;
            const auto sample = sampleAt(message.getTimeStamp()) - done;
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

juce::File fileAt(const std::string& path)
{
    return juce::File::getCurrentWorkingDirectory().getChildFile(juce::String(path));
}

std::vector<int> activeLanes(const Preset& preset)
{
    auto slots = preset.laneOrder;
    std::erase_if(slots, [&](int slot) { return isAlwaysMuted(preset.patch.structure, slot); });
    return slots;
}
} // namespace swarmline
