#include "Cli/RenderCommand.h"

#include "Cli/Console.h"
#include "Hosting/QuitDeadline.h"
#include "Midi/Controllers.h"
#include "Patch/MidiRouting.h"
#include "Preset/FactoryBank.h"
#include "Render/CsvFile.h"
#include "Render/CvFile.h"
#include "Render/MidiFile.h"
#include "Render/PlotFile.h"
#include "Render/Song.h"
#include "Render/SoundBounce.h"
#include "Render/VideoFile.h"

#include <juce_events/juce_events.h>

namespace swarmline
{
namespace
{
void warnOfSilentLanes(const Preset& preset)
{
    const auto& structure = preset.patch.structure;
    auto slots = activeLanes(preset);
    const auto sendsNone = [&](int slot)
    {
        const auto& lane = structure.lanes[toSize(slot)];
        return lane.midi.kind == MidiKind::none && midiTargetCount(lane) == 1;
    };
    if (std::erase_if(slots, sendsNone) > 0 && slots.empty() &&
        highestInScenes(preset.patch, ParameterId::notesOn) == 0.0)
        report("warning: no active lane sends MIDI, so the file has none.");

    for (const int slot : slots)
        for (int index = 0; index < midiTargetCount(structure.lanes[toSize(slot)]); ++index)
            if (const auto obstacle = midiObstacle(structure.lanes, structure.voices, slot, index);
                obstacle != MidiObstacle::none)
                report("warning: lane " + std::to_string(slot + 1) + " sends no MIDI" +
                       (index > 0 ? " to its target " + std::to_string(index + 1) : "") + ". " +
                       std::string(explain(obstacle)));
}

juce::Result writeMidi(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    warnOfSilentLanes(preset);
    MidiClip clip{preset.name, job.bounce.tempo};
    clip.bars = job.seconds * clip.tempo / 60.0 / clip.beatsPerBar;
    if (job.notes != nullptr && job.notes->getNumEvents() > 0)
        clip.played = job.notes;
    return writeMidiFile(preset.patch, clip, file, job.progress);
}

juce::Result writePlot(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    const juce::ScopedJuceInitialiser_GUI fonts;
    return writePlotFile(preset, job, file);
}

auto writerFor(const juce::File& file)
{
    using Writer = juce::Result (*)(const Preset&, const RenderJob&, const juce::File&);
    constexpr auto writers = std::to_array<std::pair<const char*, Writer>>(
        {{"csv", writeCsvFile}, {"mid;midi", writeMidi}, {"png", writePlot}, {"wav", writeCvFile}});

    for (const auto& [extensions, writer] : writers)
        if (file.hasFileExtension(extensions))
            return writer;
    throw CommandError("-o must end in .csv, .mid, .mp4, .png or .wav, which " + file.getFileName().toStdString() +
                       " does not");
}

void checkSources(const RenderOptions& options, const juce::File& file)
{
    if (options.notes == "")
        throw CommandError("--notes needs a MIDI file");
    if (options.synth == "")
        throw CommandError("--synth needs a plugin's path or URI");
    if (options.input == "")
        throw CommandError("--input needs a WAV or AIFF file");
    if (options.input && options.synth)
        throw CommandError("--input and --synth cannot be used together: the effects take one or the other");
    if (options.input && !options.sound)
        throw CommandError("--input is played through the built-in effects, so it needs --sound");
    if (options.input && fileAt(*options.input) == file)
        throw CommandError("-o would replace the --input file; give it another name");
    if ((options.sound || options.synth) && !file.hasFileExtension("wav;mp4"))
        throw CommandError(std::string(options.synth ? "--synth" : "--sound") +
                           " writes sound, so -o must end in .wav or .mp4");
    if ((options.size || options.framesPerSecond) && !file.hasFileExtension("mp4"))
        throw CommandError("--size and --fps are for a video, so -o must end in .mp4");
}

void warn(const std::string& warning)
{
    report("warning: " + warning);
}

void require(const juce::Result& result)
{
    if (result.failed())
        throw CommandError(result.getErrorMessage().toStdString());
}

VideoOptions videoOptionsOf(const RenderOptions& options)
{
    VideoOptions video{.warn = warn};
    if (options.size)
    {
        const auto cross = options.size->find_first_of("xX");
        if (cross == std::string::npos)
            throw CommandError("--size takes a width and a height, as in 1280x720");
        const auto side =
            optionRule(ParameterKind::integer, VideoOptions::shortestSide, VideoOptions::longestSide, "pixels");
        video.width = static_cast<int>(parseValue(side, "--size", options.size->substr(0, cross)));
        video.height = static_cast<int>(parseValue(side, "--size", options.size->substr(cross + 1)));
    }
    if (options.framesPerSecond)
        video.framesPerSecond = parseValue(optionRule(ParameterKind::real, 1, VideoOptions::mostFramesPerSecond, ""),
                                           "--fps", *options.framesPerSecond);
    require(checkVideo(video));
    return video;
}

juce::Result writeSilentVideo(const Preset& preset, const RenderJob& job, const VideoOptions& video,
                              const juce::File& file)
{
    const juce::ScopedJuceInitialiser_GUI fonts;
    Bounce bounce(preset.patch, job.bounce, preset.learned);
    return renderVideo(bounce, job, preset, video, file);
}

SoundSource soundSourceOf(const RenderOptions& options, const RenderJob& job)
{
    return {.builtIn = options.sound,
            .synth = options.synth.value_or(""),
            .maps = options.maps,
            .notesFile = options.notes.value_or(""),
            .inputFile = options.input.value_or(""),
            .seconds = options.seconds ? std::optional(job.seconds) : std::nullopt,
            .bounce = job.bounce,
            .followsNotesTempo = !options.bpm,
            .followsInputRate = !options.sampleRate,
            .warn = warn};
}
} // namespace

void runRender(const RenderOptions& options)
{
    auto preset = options.choice.preset ? openPreset(*options.choice.preset) : defaultPreset();
    applySettings(options.choice.settings, preset.patch);

    ProgressMeter meter;
    RenderJob job;
    job.progress = [&](double share) { return meter.update(share); };

    job.bounce.tempo = options.bpm ? parseValue(parameterOf(ParameterId::tempo), "--bpm", *options.bpm)
                                   : preset.patch.values.get(ParameterId::tempo);
    if (options.sampleRate)
        job.bounce.sampleRate =
            parseValue(optionRule(ParameterKind::integer, lowestRenderRate, highestRenderRate, "Hz"), "--sample-rate",
                       *options.sampleRate);
    if (options.seconds)
        job.seconds = parseValue(optionRule(ParameterKind::real, 0.001, longestRenderSeconds, "s"), "--seconds",
                                 *options.seconds);

    const auto file = fileAt(options.output);
    checkSources(options, file);
    const auto video = file.hasFileExtension("mp4") ? std::optional(videoOptionsOf(options)) : std::nullopt;
    if (options.sound || options.synth)
    {
        const QuitDeadline deadline(wasInterrupted);
        if (video)
        {
            const juce::ScopedJuceInitialiser_GUI fonts;
            SoundBounce sound(preset, soundSourceOf(options, job), job.progress);
            require(renderVideo(sound.bounce(), sound.job(), preset, *video, file));
            sound.warnIfSilent();
        }
        else if (const auto error = writeSoundFile(preset, soundSourceOf(options, job), file, job.progress))
            throw CommandError(*error);
        return;
    }

    const auto write = video ? nullptr : writerFor(file);
    if (!options.seconds)
        throw CommandError("render needs --seconds, as in: swarmline render --seconds 30 -o " + options.output);

    const auto song = options.notes ? readSongFile(*options.notes, job.bounce.tempo, false) : Song{};
    job.notes = &song.notes;
    require(video ? writeSilentVideo(preset, job, *video, file) : write(preset, job, file));
    if (!video && activeLanes(preset).empty() && highestInScenes(preset.patch, ParameterId::notesOn) == 0.0)
        report("warning: the preset has no active lane, so the file has none.");
}
} // namespace swarmline
