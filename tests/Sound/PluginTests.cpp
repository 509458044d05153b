// The built-in sound in the plugins, against the same in a render.
#include "Measures.h"
#include "Plugin/Rig.h"
#include "Render/SoundBounce.h"
#include "Support/Catch.h"
#include "Support/Files.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = 48000;

Project soundingProject()
{
    Project project{defaultPreset(), {}};
    project.settings.sound = true;
    project.settings.autoPlay = false;
    project.preset.patch.values.set(ParameterId::drive, 30);
    project.preset.patch.values.set(ParameterId::delay, 50);
    project.preset.lanes[0].targets = {{.parameterId = "cutoff", .parameterName = {}, .depth = 0.3, .builtIn = true}};
    return project;
}

/** The left channel. */
std::vector<float> render(const Preset& preset, SoundSource source, const std::filesystem::path& path)
{
    const juce::File file{juce::String(path.string())};
    source.builtIn = true;
    REQUIRE(writeSoundFile(preset, source, file).value_or("").empty());

    std::vector<float> left(2 * second);
    const std::unique_ptr<juce::AudioFormatReader> reader{
        juce::WavAudioFormat().createReaderFor(file.createInputStream().release(), true)};
    reader->read(std::array{left.data()}.data(), 1, 0, static_cast<int>(left.size()));
    return left;
}

/** The left channel of two seconds, with the input in both. */
std::vector<float> play(Rig& rig, std::vector<float> audio, const juce::MidiBuffer& midi)
{
    constexpr int block = 375;
    for (int start = 0; start < 2 * second; start += block)
    {
        rig.deck.clear(block);
        for (int channel = 0; channel < 2; ++channel)
            rig.deck.audio.copyFrom(channel, 0, audio.data() + start, block);
        rig.deck.midi.addEvents(midi, start, block, -start);
        rig.deck.process();
        std::copy_n(rig.deck.audio.getReadPointer(0), block, audio.data() + start);
    }
    return audio;
}
} // namespace

TEST_CASE("A render of notes has the instrument's samples, and a render of an input has FX's")
{
    const ScratchFolder scratch;
    const auto project = soundingProject();

    // Middle C for the second beat, at 96 ticks a beat.
    using namespace std::string_view_literals;
    writeFile(scratch.path / "a.mid",
              "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x0C\x60\x90\x3C\x5A\x60\x80\x3C\0\0\xFF\x2F\0"sv);
    juce::MidiBuffer notes;
    notes.addEvent(juce::MidiMessage(0x90, 60, 90), second / 2);
    notes.addEvent(juce::MidiMessage(0x80, 60, 0), second);

    Rig instrument;
    instrument.session.loadState(writeProject(project));
    const auto voice = render(project.preset, {.notesFile = (scratch.path / "a.mid").string()}, scratch.path / "a.wav");
    CHECK(peakOf(voice) > 0.05);
    CHECK((play(instrument, std::vector<float>(voice.size()), notes) == voice));

    // Centred, so that the file's two channels are alike.
    auto mono = project.preset;
    mono.patch.values.set(ParameterId::width, 0);
    mono.patch.values.set(ParameterId::delay, 0);
    mono.patch.values.set(ParameterId::reverb, 0);
    const auto input =
        render(mono, {.notesFile = (scratch.path / "a.mid").string(), .seconds = 2.0}, scratch.path / "b.wav");

    Rig effect(Variant::effect);
    effect.session.loadState(writeProject(project));
    const auto processed =
        render(project.preset, {.inputFile = (scratch.path / "b.wav").string()}, scratch.path / "c.wav");
    CHECK((processed != input));
    CHECK((play(effect, input, {}) == processed));
}
