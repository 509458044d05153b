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
        const auto widest = withEveryPart(preset.patch.values, preset.patch.structure.scenes);
        const int noteChannels = 2 * widest.toSettings().notes.partsOnCv(cvOutputCount);
        if (slots.empty() && noteChannels == 0)
            return juce::Result::fail("the preset has no active lane, so there would be no channel");

        auto cvJob = job;
        cvJob.bounce.cvChannels = static_cast<int>(slots.size()) + noteChannels;
        Bounce bounce(preset.patch, cvJob.bounce);
        bounce.path().add<CvOutput>(slots);
        return renderWav(bounce, cvJob, stream);
    };

    return writeAtomically(file, fill);
}
} // namespace swarmline
