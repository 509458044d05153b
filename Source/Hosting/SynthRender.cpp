#include "Hosting/SynthRender.h"

#include "Core/Text.h"
#include "Hosting/Loader.h"
#include "Hosting/PluginHost.h"
#include "Io/AtomicFile.h"
#include "Io/WavWriter.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int blockSamples = 512;
constexpr int channels = 2;
constexpr double chordSeconds = 10.0;
constexpr double releaseSeconds = 2.0;

juce::File fileAt(const std::string& path)
{
    return juce::File::getCurrentWorkingDirectory().getChildFile(juce::String(path));
}

const HostedParameter* findByName(std::span<const HostedParameter> parameters, std::string_view name)
{
    auto found = std::ranges::find(parameters, name, &HostedParameter::id);
    if (found == parameters.end())
        found = std::ranges::find_if(parameters, [&](const HostedParameter& parameter)
                                     { return equalsIgnoringCase(parameter.name, name); });
    return found != parameters.end() ? &*found : nullptr;
}

/** Takes ":MIN:MAX" off the end of the text, if it is there. */
void takeRange(std::string_view& text, HostedTarget& target)
{
    const auto last = text.rfind(':');
    const auto first = last != std::string_view::npos && last > 0 ? text.rfind(':', last - 1) : std::string_view::npos;
    if (first == std::string_view::npos)
        return;
    const auto minimum = parseNumber(trim(text.substr(first + 1, last - first - 1)));
    const auto maximum = parseNumber(trim(text.substr(last + 1)));
    if (!minimum || !maximum)
        return;
    target.minimum = *minimum;
    target.maximum = *maximum;
    text = trim(text.substr(0, first));
}

std::string unknownParameter(std::string_view name, std::span<const HostedParameter> parameters)
{
    std::vector<std::string> names;
    for (const auto& parameter : parameters)
        names.push_back(parameter.name);
    std::string nearest;
    for (const auto& other : nearestNames(name, names, 3))
        nearest += (nearest.empty() ? " The nearest are \"" : ", \"") + other + "\"";
    return "the synth has no parameter \"" + std::string(name) + "\"." + nearest + (nearest.empty() ? "" : ".");
}

void addMap(Mappings& mappings, const std::string& map, const Patch& patch, std::span<const HostedParameter> parameters)
{
    const auto refusal = [&](const std::string& why) { return HostingError("--map \"" + map + "\": " + why); };

    const auto equals = map.find('=');
    const double number = parseNumber(trim(std::string_view{map}.substr(0, equals))).value_or(0.0);
    if (equals == std::string::npos || number < 1.0 || number > maxLanes || number > std::floor(number))
        throw refusal("write LANE=PARAMETER or LANE=PARAMETER:MIN:MAX, with a lane from 1 to " +
                      std::to_string(maxLanes) + ".");
    const auto lane = static_cast<std::size_t>(number) - 1;
    if (!patch.structure.lanes[lane].used)
        throw refusal("the preset has no lane " + std::to_string(lane + 1) + ".");

    HostedTarget target;
    auto name = trim(std::string_view{map}.substr(equals + 1));
    if (findByName(parameters, name) == nullptr)
        takeRange(name, target);
    const auto* parameter = findByName(parameters, name);
    if (parameter == nullptr)
        throw refusal(unknownParameter(name, parameters));
    if (std::min(target.minimum, target.maximum) < 0.0 || std::max(target.minimum, target.maximum) > 1.0)
        throw refusal("MIN and MAX are shares of the knob's travel, from 0 to 1.");

    target.parameterId = parameter->id;
    std::erase_if(mappings.targets[lane],
                  [&](const HostedTarget& other) { return other.parameterId == parameter->id; });
    mappings.targets[lane].push_back(target);
}

Mappings mappingsFor(const PluginHost& host, const Patch& patch, const SynthRender& options)
{
    const auto plugin = host.status().plugin;
    auto mappings = isSamePlugin(options.presetMappings.plugin, plugin) ? options.presetMappings : Mappings{plugin};
    const auto parameters = host.parameters();
    for (const auto& map : options.maps)
        addMap(mappings, map, patch, parameters);
    return mappings;
}

/** Timed in seconds. */
juce::MidiMessageSequence readNotes(const std::string& path, double tempo)
{
    juce::FileInputStream stream(fileAt(path));
    if (stream.failedToOpen())
        throw HostingError("Cannot read \"" + path + "\": " + stream.getStatus().getErrorMessage().toStdString());
    juce::MidiFile file;
    if (!file.readFrom(stream, false) || file.getTimeFormat() == 0)
        throw HostingError("\"" + path + "\" is not a standard MIDI file.");

    // A file in beats follows the bounce's tempo, as a clip in a DAW would; one in frames keeps its own time.
    const int ticksPerBeat = file.getTimeFormat();
    if (ticksPerBeat < 0)
        file.convertTimestampTicksToSeconds();
    const double secondsPerTick = ticksPerBeat > 0 ? 60.0 / (tempo * ticksPerBeat) : 1.0;

    juce::MidiMessageSequence notes;
    for (int track = 0; track < file.getNumTracks(); ++track)
        notes.addSequence(*file.getTrack(track), 0.0);
    juce::MidiMessageSequence timed;
    for (const auto* event : notes)
        if (event->message.getChannel() > 0)
            timed.addEvent(event->message.withTimeStamp(event->message.getTimeStamp() * secondsPerTick));
    if (timed.getNumEvents() == 0)
        throw HostingError("\"" + path + "\" holds no notes.");
    return timed;
}

juce::MidiMessageSequence heldChord()
{
    juce::MidiMessageSequence chord;
    for (const int note : {48, 55, 60, 63})
        chord.addEvent(juce::MidiMessage::noteOn(1, note, juce::uint8{64}));
    return chord;
}

juce::AudioPlayHead::PositionInfo positionOf(const Bounce& bounce, const BounceSettings& settings)
{
    const auto position = bounce.position();
    juce::AudioPlayHead::PositionInfo info;
    info.setIsPlaying(true);
    info.setBpm(settings.tempo);
    info.setTimeSignature(juce::AudioPlayHead::TimeSignature{juce::roundToInt(settings.beatsPerBar), 4});
    info.setTimeInSeconds(position.seconds.value_or(0.0));
    info.setTimeInSamples(std::llround(position.seconds.value_or(0.0) * settings.sampleRate));
    info.setPpqPosition(position.beats.value_or(0.0));
    info.setPpqPositionOfLastBarStart(position.barStartBeats.value_or(0.0));
    return info;
}

juce::Result playInto(juce::AudioFormatWriter& writer, PluginHost& host, const Patch& patch, const SynthRender& options,
                      const juce::MidiMessageSequence& notes, std::int64_t length, const RenderProgress& progress)
{
    Bounce bounce(patch, options.bounce);
    const std::int64_t latency = host.latencySamples();
    juce::AudioBuffer<float> audio;
    std::vector<MidiEvent> played;
    const auto* const* next = notes.begin();

    for (std::int64_t done = 0; done < length + latency; done = bounce.samplesDone())
    {
        const auto samples = static_cast<int>(std::min<std::int64_t>(blockSamples, length + latency - done));
        played.clear();
        for (; next != notes.end(); ++next)
        {
            const auto& message = (*next)->message;
            const std::int64_t sample = std::llround(message.getTimeStamp() * options.bounce.sampleRate) - done;
            if (sample >= samples)
                break;
            played.push_back({static_cast<int>(sample), std::min(message.getRawDataSize(), 3)});
            std::copy_n(message.getRawData(), played.back().size, played.back().bytes.begin());
        }

        audio.setSize(channels, samples, false, false, true);
        audio.clear();
        const auto position = positionOf(bounce, options.bounce);
        host.process(audio, bounce.process(samples, host, played), position, false);

        const auto early = static_cast<int>(std::clamp<std::int64_t>(latency - done, 0, samples));
        if (early < samples && !writer.writeFromAudioSampleBuffer(audio, early, samples - early))
            return juce::Result::fail("the disk may be full");
        if (progress && !progress(static_cast<double>(done + samples) / static_cast<double>(length + latency)))
            return juce::Result::fail("the render was cancelled");
    }
    return juce::Result::ok();
}

void render(const Patch& patch, const SynthRender& options, const RenderProgress& progress)
{
    const bool chord = options.notesFile.empty();
    const auto notes = chord ? heldChord() : readNotes(options.notesFile, options.bounce.tempo);
    const double seconds = options.seconds.value_or(chord ? chordSeconds : notes.getEndTime() + releaseSeconds);
    constexpr double longestSeconds = 24.0 * 60.0 * 60.0;
    if (!(seconds > 0.0 && seconds <= longestSeconds))
        throw HostingError("A render must last more than 0 seconds and at most a day, not " + formatNumber(seconds) +
                           " seconds.");

    PluginHost host(PluginKind::synth);
    host.prepare(options.bounce.sampleRate, blockSamples, true);
    if (const auto loaded = host.load(options.synth); loaded.failed())
        throw HostingError(loaded.getErrorMessage().toStdString());
    host.setMappings(mappingsFor(host, patch, options));

    const auto length = std::llround(seconds * options.bounce.sampleRate);
    const auto written =
        writeAtomically(fileAt(options.outputFile),
                        [&](juce::OutputStream& stream)
                        {
                            const auto writer = makeWavWriter(stream, options.bounce.sampleRate, channels);
                            return writer != nullptr ? playInto(*writer, host, patch, options, notes, length, progress)
                                                     : juce::Result::fail("WAV does not allow this sample rate");
                        });
    if (written.failed())
        throw HostingError(written.getErrorMessage().toStdString());
}
} // namespace

std::optional<std::string> renderSynth(const Patch& patch, const SynthRender& options, const RenderProgress& progress)
{
    const juce::ScopedJuceInitialiser_GUI messageManager;
    try
    {
        render(patch, options, progress);
        return std::nullopt;
    }
    catch (const HostingError& error)
    {
        return error.what();
    }
}
} // namespace swarmline
