#include "Render/SoundBounce.h"

#include "Core/Text.h"
#include "Hosting/BackgroundWork.h"
#include "Io/AtomicFile.h"
#include "Render/SynthRender.h"
#include "Render/WavOutput.h"
#include "Sound/BuiltInSound.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace swarmline
{
namespace
{
constexpr double unplayedSeconds = 10.0;
constexpr double synthReleaseSeconds = 2.0;

Song heldChord()
{
    Song chord;
    for (const int note : {48, 55, 60, 63})
        chord.notes.addEvent(juce::MidiMessage::noteOn(1, note, juce::uint8{64}));
    return chord;
}

class SoundDetector final : public Output
{
public:
    explicit SoundDetector(bool& flag) : hasSounded(flag) {}

    void end(const BlockEnd& result) override
    {
        constexpr float audible = 1.0e-5F; // -100 dB, above the noise that synths add against denormals
        for (const float* channel : result.block.main)
            hasSounded = hasSounded || std::any_of(channel, channel + result.block.samples,
                                                   [](float sample) { return std::abs(sample) > audible; });
    }

private:
    bool& hasSounded;
};
} // namespace

SoundBounce::SoundBounce(const Preset& preset, SoundSource soundSource, const Progress& progress)
    : source(std::move(soundSource)), toRender{0.0, source.bounce, progress, PlayFormat{}.blockSamples, &song.notes}
{
    const bool hasNotes = !source.notesFile.empty();
    const bool hasSynth = !source.synth.empty();
    toRender.bounce.mainChannels = 2;
    if (!source.inputFile.empty())
        openInput();
    if (hasNotes)
        song = readSongFile(source.notesFile, source.bounce.tempo, source.followsNotesTempo);
    else if (!source.builtIn)
        song = heldChord();
    toRender.tempoChanges = song.tempoChanges;

    // As in the plugin, the Note clock waits for the first of the notes.
    if (hasNotes && source.builtIn)
        toRender.bounce.startsNoteClock = false;

    ProjectSettings project;
    project.sound = source.builtIn;
    project.autoPlay = !hasNotes && !input;
    const auto configuration = configurationOf(preset, project);

    toRender.seconds = source.seconds ? *source.seconds : naturalSeconds(preset, configuration);
    if (!(toRender.seconds > 0.0 && toRender.seconds <= longestRenderSeconds))
        throw std::runtime_error("A render must last more than 0 seconds and at most a day, not " +
                                 formatNumber(toRender.seconds) + " seconds.");

    auto& path = player.emplace(preset.patch.values, configuration, toRender.bounce).path();
    if (input)
        player->input = [this](std::span<float* const> channels, int samples) { input->read(channels, samples); };
    if (hasSynth)
    {
#if JUCE_LINUX || JUCE_BSD
        // A synth that is made with Qt aborts if it finds no display, even though it shows nothing.
        setenv("QT_QPA_PLATFORM", "offscreen", 1); // NOLINT(concurrency-mt-unsafe)
#endif
        messageManager.emplace();
        synthName = addSynth(*player, preset, source.synth, source.maps, progress);
    }
    if (source.builtIn && (hasSynth || input))
        path.add<BuiltInSound>();
    else if (source.builtIn)
        path.add<BuiltInSound>([] { return true; });
    path.add<SoundDetector>(hasSounded);
}

SoundBounce::~SoundBounce()
{
    // Not every synth waits for its own threads when it is destroyed.
    if (!source.synth.empty())
        awaitBackgroundWork([] { return true; });
}

void SoundBounce::openInput()
{
    const double rate = input.emplace(source.inputFile).sampleRate();
    if (!source.followsInputRate && rate != source.bounce.sampleRate)
        throw std::runtime_error("\"" + source.inputFile + "\" is at " + formatNumber(rate) + " Hz, not " +
                                 formatNumber(source.bounce.sampleRate) +
                                 ", and an input is not resampled. Leave out --sample-rate, or convert the file.");
    toRender.bounce.sampleRate = rate;
    toRender.bounce.mainChannels = input->channels();
}

double SoundBounce::naturalSeconds(const Preset& preset, const Configuration& configuration) const
{
    if (!input && source.notesFile.empty())
        return unplayedSeconds;
    const double played = input ? input->seconds() : song.notes.getEndTime();
    if (!source.builtIn)
        return played + synthReleaseSeconds;

    auto settings = BuiltInSound::longestRinging(preset.patch.values, configuration);
    if (input || !source.synth.empty())
        settings.releaseSeconds = input ? 0.0 : synthReleaseSeconds;

    // The echoes follow whichever tempos there are from the end of what is played.
    double tail = BuiltInSound::tailSeconds(settings, source.bounce.tempo);
    for (const auto& change : song.tempoChanges)
        tail = std::max(change.seconds > played ? tail : 0.0, BuiltInSound::tailSeconds(settings, change.tempo));
    return played + tail;
}

void SoundBounce::warnIfSilent() const
{
    if (hasSounded || !source.warn)
        return;
    if (!source.synth.empty())
        source.warn("the render is silent. \"" + synthName +
                    "\" may need a sample or a preset, or other notes than these.");
    else if (input)
        source.warn("the render is silent. Check the input, and the preset's Volume and Cutoff.");
    else
        source.warn("the render is silent. Check the notes, and the preset's Volume and Cutoff.");
}

std::optional<std::string> writeSoundFile(const Preset& preset, const SoundSource& source, const juce::File& file,
                                          const Progress& progress)
{
    try
    {
        SoundBounce sound(preset, source, progress);
        const auto written = writeAtomically(file, [&](juce::OutputStream& stream)
                                             { return renderWav(sound.bounce(), sound.job(), stream); });
        if (written.failed())
            return written.getErrorMessage().toStdString();
        sound.warnIfSilent();
        return std::nullopt;
    }
    catch (const std::runtime_error& error)
    {
        return error.what();
    }
}
} // namespace swarmline
