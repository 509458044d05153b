#include "Cli/RenderCommand.h"

#include "Cli/Console.h"
#include "Hosting/QuitDeadline.h"
#include "Midi/Controllers.h"
#include "Preset/FactoryBank.h"
#include "Render/CsvFile.h"
#include "Render/CvFile.h"
#include "Render/MidiFile.h"
#include "Render/PlotFile.h"
#include "Render/Song.h"
#include "Render/SynthRender.h"

#include <juce_events/juce_events.h>

namespace swarmline
{
namespace
{
constexpr double secondsInADay = 86400.0;

void warnOfSilentLanes(const Preset& preset)
{
    const auto& structure = preset.patch.structure;
    auto slots = activeLanes(preset);
    if (std::erase_if(slots, [&](int slot) { return structure.lanes[toSize(slot)].midi.kind == MidiKind::none; }) > 0 &&
        slots.empty())
        report("warning: no active lane sends MIDI, so the file has none.");

    for (const int slot : slots)
        if (const auto obstacle = midiObstacle(structure.lanes, structure.voices, slot); obstacle != MidiObstacle::none)
            report("warning: lane " + std::to_string(slot + 1) + " sends no MIDI. " + std::string(explain(obstacle)));
}

juce::Result writeMidi(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    warnOfSilentLanes(preset);
    MidiClip clip{preset.name, job.bounce.tempo};
    clip.bars = job.seconds * clip.tempo / 60.0 / clip.beatsPerBar;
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
    throw CommandError("-o must end in .csv, .mid, .png or .wav, which " + file.getFileName().toStdString() +
                       " does not");
}

void playSynth(const Preset& preset, const RenderOptions& options, const RenderJob& job)
{
    if (options.synth == "")
        throw CommandError("--synth needs a plugin's path or URI");

    const auto seconds = options.seconds ? std::optional(job.seconds) : std::nullopt;
    SynthRender synth{*options.synth, options.maps, mappingsOf(preset), options.notes.value_or(""),
                      options.output, seconds,      job.bounce,         preset.learned};
    synth.followsNotesTempo = !options.bpm;
    synth.warn = [](const std::string& warning) { report("warning: " + warning); };

    const QuitDeadline deadline(wasInterrupted);
    if (const auto error = renderSynth(preset.patch, synth, job.progress))
        throw CommandError(*error);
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
    job.bounce.sampleRate =
        parseValue(optionRule(ParameterKind::integer, 8000, 384000, "Hz"), "--sample-rate", options.sampleRate);
    if (options.seconds)
        job.seconds =
            parseValue(optionRule(ParameterKind::real, 0.001, secondsInADay, "s"), "--seconds", *options.seconds);

    if (options.notes == "")
        throw CommandError("--notes needs a MIDI file");

    const auto file = juce::File::getCurrentWorkingDirectory().getChildFile(juce::String(options.output));
    if (options.synth)
    {
        if (!file.hasFileExtension("wav"))
            throw CommandError("--synth writes sound, so -o must end in .wav");
        playSynth(preset, options, job);
        return;
    }

    const auto write = writerFor(file);
    if (!options.seconds)
        throw CommandError("render needs --seconds, as in: swarmline render --seconds 30 -o " + options.output);

    const auto song = options.notes ? readSongFile(*options.notes, job.bounce.tempo, false) : Song{};
    job.notes = &song.notes;
    if (const auto result = write(preset, job, file); result.failed())
        throw CommandError(result.getErrorMessage().toStdString());
    if (activeLanes(preset).empty())
        report("warning: the preset has no active lane, so the file has none.");
}
} // namespace swarmline
