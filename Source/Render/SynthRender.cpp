#include "Render/SynthRender.h"

#include "Core/Text.h"
#include "Hosting/BackgroundWork.h"
#include "Hosting/Loader.h"
#include "Hosting/PluginSlot.h"
#include "Io/AtomicFile.h"
#include "Render/Song.h"
#include "Render/WavOutput.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace swarmline
{
namespace
{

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
void takeRange(std::string_view& text, KnobTarget& target)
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

    KnobTarget target;
    auto name = trim(std::string_view{map}.substr(equals + 1));
    if (findByName(parameters, name) == nullptr)
        takeRange(name, target);
    const auto* parameter = findByName(parameters, name);
    if (parameter == nullptr)
        throw refusal(unknownParameter(name, parameters));
    if (std::min(target.minimum, target.maximum) < 0.0 || std::max(target.minimum, target.maximum) > 1.0)
        throw refusal("MIN and MAX are shares of the knob's travel, from 0 to 1.");

    target.parameterId = parameter->id;
    std::erase_if(mappings.targets[lane], [&](const KnobTarget& other) { return other.parameterId == parameter->id; });
    mappings.targets[lane].push_back(target);
}

Mappings mappingsFor(const PluginSlot& pluginSlot, const Patch& patch, const SynthRender& options)
{
    const auto plugin = pluginSlot.status().plugin;
    auto mappings = isSamePlugin(options.presetMappings.plugin, plugin) ? options.presetMappings : Mappings{plugin};
    const auto parameters = pluginSlot.parameters();
    for (const auto& map : options.maps)
        addMap(mappings, map, patch, parameters);
    return mappings;
}

Song readNotes(const SynthRender& options)
{
    try
    {
        return readSongFile(options.notesFile, options.bounce.tempo, options.followsNotesTempo);
    }
    catch (const SongError& error)
    {
        throw HostingError(error.what());
    }
}

Song heldChord()
{
    Song chord;
    for (const int note : {48, 55, 60, 63})
        chord.notes.addEvent(juce::MidiMessage::noteOn(1, note, juce::uint8{64}));
    return chord;
}

struct SoundDetector final : Output
{
    void end(const BlockEnd& result) override
    {
        constexpr float audible = 1.0e-5F; // -100 dB, above the noise that synths add against denormals
        for (const float* channel : result.block.main)
            hasSounded = hasSounded || std::any_of(channel, channel + result.block.samples,
                                                   [](float sample) { return std::abs(sample) > audible; });
    }

    bool hasSounded = false;
};

void playSynth(const Patch& patch, const SynthRender& options, const Progress& progress)
{
    const bool chord = options.notesFile.empty();
    const auto song = chord ? heldChord() : readNotes(options);
    const double seconds = options.seconds.value_or(chord ? chordSeconds : song.notes.getEndTime() + releaseSeconds);
    constexpr double longestSeconds = 24.0 * 60.0 * 60.0;
    if (!(seconds > 0.0 && seconds <= longestSeconds))
        throw HostingError("A render must last more than 0 seconds and at most a day, not " + formatNumber(seconds) +
                           " seconds.");

    RenderJob job{seconds, options.bounce, progress, PlayFormat{}.blockSamples, &song.notes, song.tempoChanges};
    job.bounce.mainChannels = 2;
    Bounce bounce(patch, job.bounce, options.learned);
    auto& pluginSlot = bounce.path().add<PluginSlot>(PluginKind::synth);
    if (const auto loaded = pluginSlot.load(options.synth); loaded.failed())
        throw HostingError(loaded.getErrorMessage().toStdString());
    const auto keepWaiting = [&] { return !progress || progress(0.0); };
    pluginSlot.finishLoading(keepWaiting);
    pluginSlot.setMappings(mappingsFor(pluginSlot, patch, options));
    const auto& detector = bounce.path().add<SoundDetector>();

    const auto written = writeAtomically(fileAt(options.outputFile),
                                         [&](juce::OutputStream& stream) { return renderWav(bounce, job, stream); });
    // Not every synth waits for its own threads when it is destroyed.
    awaitBackgroundWork([] { return true; });
    if (written.failed())
        throw HostingError(written.getErrorMessage().toStdString());
    if (!detector.hasSounded && options.warn)
        options.warn("the render is silent. \"" + pluginSlot.status().plugin.name +
                     "\" may need a sample or a preset, or other notes than these.");
}
} // namespace

std::optional<std::string> renderSynth(const Patch& patch, const SynthRender& options, const Progress& progress)
{
#if JUCE_LINUX || JUCE_BSD
    // A synth that is made with Qt aborts if it finds no display, even though it shows nothing.
    setenv("QT_QPA_PLATFORM", "offscreen", 1); // NOLINT(concurrency-mt-unsafe)
#endif
    const juce::ScopedJuceInitialiser_GUI messageManager;
    try
    {
        playSynth(patch, options, progress);
        return std::nullopt;
    }
    catch (const HostingError& error)
    {
        return error.what();
    }
}
} // namespace swarmline
