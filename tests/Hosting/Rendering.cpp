// Real synths rendered offline, with the engine's own lanes on their knobs.
#include "HostRig.h"
#include "Preset/FactoryBank.h"
#include "Render/SoundBounce.h"
#include "Support/Catch.h"

#include <juce_audio_formats/juce_audio_formats.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace swarmline::test
{
namespace
{
struct Render
{
    explicit Render(const std::string& synth)
    {
        options.synth = synth;
        options.seconds = 1.0;
        // Both synths also answer controllers, which would move their filters without any mapping.
        for (auto& lane : patch.structure.lanes)
            lane.midi.kind = MidiKind::none;
    }

    std::string error() const { return writeSoundFile(preset, options, output).value_or(""); }

    Stereo sound() const
    {
        REQUIRE(error().empty());
        juce::WavAudioFormat format;
        const std::unique_ptr<juce::AudioFormatReader> reader{
            format.createReaderFor(new juce::FileInputStream(output), true)};
        REQUIRE(reader != nullptr);
        const auto length = toSize(reader->lengthInSamples);
        Stereo read{std::vector<float>(length), std::vector<float>(length)};
        reader->read(std::array{read.left.data(), read.right.data()}.data(), 2, 0, static_cast<int>(length));
        return read;
    }

    /** A note of this length on each of these beats. */
    void writeNotes(int firstBeat, int lastBeat, double length)
    {
        constexpr int ticks = 96;
        juce::MidiMessageSequence track;
        for (int beat = firstBeat; beat <= lastBeat; ++beat)
        {
            track.addEvent(juce::MidiMessage::noteOn(1, 48, 0.5F), beat * ticks);
            track.addEvent(juce::MidiMessage::noteOff(1, 48), (beat + length) * ticks);
        }
        juce::MidiFile song;
        song.setTicksPerQuarterNote(ticks);
        song.addTrack(track);
        juce::FileOutputStream stream(scratch / "song.mid");
        song.writeTo(stream);
        options.notesFile = pathOf(stream.getFile());
    }

    /** Lane 1 at each sample, from an engine that has no synth to play. */
    std::vector<float> lane(std::size_t samples) const
    {
        struct Recorder final : Output
        {
            void onLine(const Line& line) noexcept override
            {
                values.resize(blockStart + toSize(line.sample), latest);
                latest = line.lanes.values[0];
            }
            std::vector<float> values;
            std::size_t blockStart = 0;
            float latest = 0.0F;
        };

        Bounce bounce(patch, options.bounce);
        auto& recorder = bounce.path().add<Recorder>();
        for (; recorder.blockStart < samples; recorder.blockStart += 1000)
            bounce.process(1000);
        recorder.values.resize(samples, recorder.latest);
        return recorder.values;
    }

    juce::ScopedJuceInitialiser_GUI messageManager;
    ScratchFolder scratch;
    const juce::File output = scratch / "out.wav";
    Preset preset = defaultPreset();
    Patch& patch = preset.patch;
    SoundSource options;
};

/** The logarithm of the sound's root-mean-square frequency. */
double brightness(std::span<const float> sound)
{
    double energy = 0.0;
    double slopeEnergy = 0.0;
    for (std::size_t index = 1; index < sound.size(); ++index)
    {
        energy += std::pow(sound[index], 2.0);
        slopeEnergy += std::pow(sound[index] - sound[index - 1], 2.0);
    }
    REQUIRE(energy / static_cast<double>(sound.size()) > 1.0e-7); // It is sustained.
    return std::log(slopeEnergy / energy) / 2.0;
}

double mean(const auto& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size()) - mean(a) * mean(b);
}

double brightnessCorrelation(const Render& render)
{
    constexpr std::size_t window = 6000;  // A beat.
    constexpr std::size_t attack = 96000; // JX10's own filter envelope is over by then.
    const auto sound = render.sound().left;
    const auto lane = render.lane(sound.size());
    std::vector<double> lanes;
    std::vector<double> brightnesses;
    for (auto start = attack; start + window <= sound.size(); start += window)
    {
        lanes.push_back(mean(std::span{lane}.subspan(start, window)));
        brightnesses.push_back(brightness(std::span{sound}.subspan(start, window)));
    }
    return covariance(lanes, brightnesses) /
           std::sqrt(covariance(lanes, lanes) * covariance(brightnesses, brightnesses));
}
} // namespace

TEST_CASE("A real synth's brightness follows the lane on its filter, and not without the mapping", usesInstalledPlugins)
{
    const auto [synth, map] = GENERATE(std::pair{jx10, "1=VCF Freq"}, std::pair{nekobi, "1=cutoff"});
    Render render(synth);
    // The lane needs hundreds of swings before chance alone gives a correlation near zero.
    render.patch.values.set(ParameterId::speed, 8.0);
    render.options.seconds = 120.0;
    render.options.bounce.tempo = 480.0;
    if (synth == nekobi) // Its notes die away even while held.
        render.writeNotes(0, 960, 0.95);

    const double unmapped = brightnessCorrelation(render);
    render.options.maps = {map};
    const double mapped = brightnessCorrelation(render);

    CAPTURE(synth);
    CHECK(mapped > 0.7);
    CHECK(std::abs(unmapped) < 0.2);
}

TEST_CASE("A render gives a VST3 the engine's values on the engine's samples")
{
    Render render(pathOf(probeBundle()));
    render.patch.values.set(ParameterId::linesPerSecond, GENERATE(32.0, 2000.0));
    render.options.maps = {"1=Left", " 1 = right : 1 : 0.5"};
    const auto sound = render.sound();
    REQUIRE(sound.left.size() == 48000);

    const auto lane = render.lane(48000);
    double worst = 0.0;
    for (std::size_t sample = 0; sample < lane.size(); ++sample)
        worst = std::max({worst, std::abs(double{sound.left[sample]} - lane[sample]),
                          std::abs(sound.right[sample] - (1.0 - lane[sample] / 2.0))});
    CHECK(worst < 1.0e-6);
    CHECK(std::ranges::max(lane) - std::ranges::min(lane) > 0.01F);
}

TEST_CASE("A render applies the preset's mappings if they name its synth", usesInstalledPlugins)
{
    Render render(jx10);
    const auto plain = render.sound();
    render.preset.lanes[0].targets = {{"sym:vcf_freq", "VCF Freq", 0.0, 0.5}};
    render.preset.mappedPlugin = {"LV2", nekobi, ""};
    CHECK((render.sound() == plain));
    render.preset.mappedPlugin.id = jx10;
    CHECK((render.sound() != plain));
}

TEST_CASE("A render plays a MIDI file at the render's tempo, and goes on for two seconds of release",
          usesInstalledPlugins)
{
    Render render(jx10);
    render.writeNotes(1, 1, 1.0);
    render.options.seconds.reset();
    render.options.bounce.tempo = 60.0;

    const auto sound = render.sound().left;
    CHECK(sound.size() == 4 * 48000);
    const auto onset = std::ranges::find_if(sound, [](float sample) { return sample != 0.0F; }) - sound.begin();
    CHECK(onset >= 48000);
    CHECK(onset < 48100);
    CHECK(peakOf({sound.end() - 4800, sound.end()}) < peakOf(sound) / 10.0F);
}

TEST_CASE("A render that fails says why, and leaves the output file alone", usesInstalledPlugins)
{
    Render render(jx10);
    const auto& output = render.output;
    output.replaceWithText("an earlier take");
    const auto mapError = [&](const std::string& map)
    {
        render.options.maps = {map};
        return render.error();
    };

    CHECK_THAT(mapError("1=VCF Frequency"), ContainsSubstring("nearest are \"VCF Freq\""));
    CHECK_THAT(mapError("VCF Freq"), ContainsSubstring("LANE=PARAMETER"));
    CHECK_THAT(mapError("33=VCF Freq"), ContainsSubstring("from 1 to 32"));
    CHECK_THAT(mapError("32=VCF Freq"), ContainsSubstring("no lane 32"));
    CHECK_THAT(mapError("1=VCF Freq:0:100"), ContainsSubstring("from 0 to 1"));
    render.options.maps = {};
    CHECK_THAT(
        writeSoundFile(render.preset, render.options, output, [](double done) { return done < 0.5; }).value_or(""),
        ContainsSubstring("cancelled"));
    render.options.notesFile = pathOf(output);
    CHECK_THAT(render.error(), ContainsSubstring("not a standard MIDI file"));

    CHECK(output.loadFileAsString() == "an earlier take");
    CHECK(render.scratch.fileCount() == 1);
}

TEST_CASE("A learned controller in the notes moves its setting")
{
    Render render(pathOf(probeBundle()));
    render.options.maps = {"1=Left"};
    render.preset.learned = {{20, ParameterId::amount}};

    juce::MidiMessageSequence track;
    track.addEvent(juce::MidiMessage::controllerEvent(1, 20, 0), 96);
    juce::MidiFile song;
    song.setTicksPerQuarterNote(96);
    song.addTrack(track);
    {
        juce::FileOutputStream stream(render.scratch / "knob.mid");
        song.writeTo(stream);
        render.options.notesFile = pathOf(stream.getFile());
    }

    // Amount goes to 0 after a beat, which leaves the lane at its rest.
    const auto heard = render.sound().left;
    CHECK(heard[6000] != heard[18000]);
    CHECK(heard[30000] == Approx(0.5));
    CHECK(heard.back() == Approx(0.5));
}
} // namespace swarmline::test
