#include "Render/CvFile.h"

#include "Io/AtomicFile.h"
#include "Outputs/CvOutput.h"
#include "Render/WavOutput.h"

namespace swarmline
{
juce::Result writeCvFile(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    const auto fill = [&](juce::OutputStream& stream)
    {
        const auto slots = activeLanes(preset);
        if (slots.empty())
            return juce::Result::fail("the preset has no active lane, so there would be no channel");

        auto cvJob = job;
        cvJob.bounce.cvChannels = static_cast<int>(slots.size());
        Bounce bounce(preset.patch, cvJob.bounce);
        bounce.path().add<CvOutput>(slots);
        return renderWav(bounce, cvJob, stream);
    };

    return writeAtomically(file, fill);
}
} // namespace swarmline
