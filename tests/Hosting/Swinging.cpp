// Knobs that swing about where they stand, and that fly between captured sounds.
#include "Engine/Bounce.h"
#include "HostRig.h"
#include "Preset/FactoryBank.h"
#include "Render/SynthRender.h"
#include "Support/Catch.h"
#include "Synthv1Patches.h"

#include <set>

namespace swarmline::test
{

namespace
{

struct Recorder final : Output
{
    void end(const BlockEnd& result) override
    {
        heard.left.insert(heard.left.end(), result.block.main[0], result.block.main[0] + result.block.samples);
        heard.right.insert(heard.right.end(), result.block.main[1], result.block.main[1] + result.block.samples);
    }

    Stereo heard;
};

void loadSynthv1(HostRig& rig)
{
#if JUCE_LINUX
    setenv("QT_QPA_PLATFORM", "offscreen", 1); // NOLINT(concurrency-mt-unsafe)
#endif
    rig.load(synthv1);
}

/** With one note held. */
Stereo playThrough(const std::string& synth, Preset preset, int seconds)
{
    for (auto& lane : preset.patch.structure.lanes)
        lane.midi.kind = MidiKind::none;
    Bounce bounce(preset.patch, {.mainChannels = 2});
    addSynth(bounce, preset, synth, {}, {});
    const auto& recorder = bounce.path().add<Recorder>();
    const std::array note{noteOn(0, 48)};
    for (int block = 0; block < seconds * 100; ++block)
        bounce.process(480, std::span(note).first(block == 0 ? 1 : 0));
    return recorder.heard;
}

/** In octaves, the root-mean-square frequency of each fifth of a second after the first second. */
std::vector<double> brightnessOf(const std::vector<float>& sound)
{
    constexpr std::size_t window = 9600;
    std::vector<double> octaves;
    for (std::size_t start = 5 * window; start + window <= sound.size(); start += window)
    {
        double energy = 0.0;
        double slopeEnergy = 0.0;
        for (auto sample = start; sample < start + window; ++sample)
        {
            energy += std::pow(sound[sample], 2.0);
            slopeEnergy += std::pow(sound[sample] - sound[sample - 1], 2.0);
        }
        octaves.push_back(std::log2(slopeEnergy / energy) / 2.0);
    }
    return octaves;
}

} // namespace

TEST_CASE("A new mapping swings about the knob, and gives it back exactly while its lane rests")
{
    HostRig rig;
    rig.loadProbe();
    const double rest = GENERATE(0.0, 0.2, 0.5, 1.0);
    rig.preset.patch.structure.lanes[0].shaping.rest = rest;
    addTarget(rig.preset, 0, rig.pluginSlot.status().plugin, rig.parameter("Left"));
    rig.pluginSlot.setMappings(mappingsOf(rig.preset));
    const auto leftAt = [&](double lane) { return rig.play(48000, {{0, static_cast<float>(lane)}}).left.back(); };

    CHECK(std::max(leftAt(1.0) - probe::leftDefault, probe::leftDefault - leftAt(0.0)) == Approx(0.25));
    CHECK(leftAt(rest) == probe::leftDefault);

    CHECK(rig.touch(probe::Command::grabLeft, 60) == HandEdit::none);
    rig.play(1, {}, {command(probe::Command::dropLeft, 0)});
    HostRig::waitUntil([&] { return leftAt(rest < 0.5 ? 1.0 : 0.0) != Approx(0.6F); });
    CHECK(leftAt(rest) == Approx(0.6F));
}

TEST_CASE("Calf Filter sweeps evenly in octaves about its 2 kHz, and its gain by no more than 6 dB",
          usesInstalledPlugins)
{
    HostRig rig(PluginKind::effect);
    rig.load("http://calf.sourceforge.net/plugins/Filter");
    const auto plugin = rig.pluginSlot.status().plugin;
    const auto noise = [](std::int64_t sample) { return 0.01F * Draws({}, 0, sample).between(-1.0F, 1.0F); };
    rig.input = noise;

    addTarget(rig.preset, 0, plugin, rig.parameter("Frequency"));
    addTarget(rig.preset, 1, plugin, rig.parameter("Input Gain"));
    rig.pluginSlot.setMappings(mappingsOf(rig.preset));

    // The power of low-passed noise goes with its cutoff, so each octave is 3 dB.
    const auto decibelsAt = [&](float frequency, float gain)
    {
        rig.play(48000, {{0, frequency, gain}});
        rig.clock = 0;
        const auto heard = rig.play(96000).left;
        return 10.0 * std::log10(std::inner_product(heard.begin(), heard.end(), heard.begin(), 0.0));
    };
    const double middle = decibelsAt(0.5F, 0.5F);
    for (const float lane : {0.0F, 0.25F, 0.75F, 1.0F})
        CHECK(decibelsAt(lane, 0.5F) - middle == Approx(3.0 * 4.0 * (lane - 0.5)).margin(0.6));
    CHECK(decibelsAt(0.5F, 1.0F) - middle == Approx(5.8).margin(0.3));
    CHECK(decibelsAt(0.5F, 0.0F) - middle == Approx(-5.8).margin(0.3));
}

TEST_CASE("The probe is flown to each captured sound and never beyond them, with a lane on top or a knob left out")
{
    HostRig rig;
    rig.loadProbe();
    auto preset = defaultPreset();
    preset.mappedPlugin = rig.pluginSlot.status().plugin;
    Captures captures{{{"A", {{"Left", 0.2}, {"Right", 0.7}}},
                       {"B", {{"Left", 0.5}, {"Right", 0.1}}},
                       {"C", {{"Left", 0.4}, {"Right", 0.4}}}}};
    const auto fly = [&]
    {
        preset.patch.structure.captures = std::make_shared<const Captures>(captures);
        return playThrough(pathOf(probeBundle()), preset, 60);
    };

    const auto heard = fly();
    std::set<std::pair<long, long>> visited;
    for (std::size_t sample = 0; sample < heard.left.size(); sample += 100)
        visited.emplace(std::lround(10000 * heard.left[sample]), std::lround(10000 * heard.right[sample]));
    CHECK((visited.contains({2000, 7000}) && visited.contains({5000, 1000}) && visited.contains({4000, 4000})));
    CHECK((std::ranges::min(heard.left) == Approx(0.2) && std::ranges::max(heard.left) == Approx(0.5)));
    CHECK((std::ranges::min(heard.right) == Approx(0.1) && std::ranges::max(heard.right) == Approx(0.7)));

    captures.leftOut = {"Right"};
    addTarget(preset, 2, preset.mappedPlugin, rig.parameter("Left"));
    const auto changed = fly();
    CHECK(std::ranges::max(changed.left) > 0.6F);
    CHECK((std::ranges::min(changed.right) == Approx(0.7) && std::ranges::max(changed.right) == Approx(0.7)));
}

TEST_CASE("Each of four knobs of synthv1 is heard to move, and Amount 0 gives its sound back sample for sample",
          usesInstalledPlugins)
{
    HostRig rig;
    loadSynthv1(rig);
    const auto plain = playThrough(synthv1, defaultPreset(), 2).left;
    for (const char* name : {"DCF1 Cutoff", "DCF1 Resonance", "DCO1 Detune", "OUT1 Panning"})
    {
        CAPTURE(name);
        auto preset = defaultPreset();
        mapKnob(preset, rig.pluginSlot.status().plugin, rig.parameter(name), {});
        CHECK((playThrough(synthv1, preset, 2).left != plain));
        preset.patch.values.set(ParameterId::amount, 0);
        CHECK((playThrough(synthv1, preset, 2).left == plain));
    }
}

TEST_CASE("synthv1 flies between two patches that differ in fifty knobs, and its spectrum moves between theirs",
          usesInstalledPlugins)
{
    HostRig rig;
    loadSynthv1(rig);
    auto preset = defaultPreset();
    preset.mappedPlugin = rig.pluginSlot.status().plugin;
    const auto patches = synthv1Patches(rig.pluginSlot.parameters());
    REQUIRE(flownKnobs(patches, rig.pluginSlot.parameters()).size() >= 50);

    const auto brightnessWith = [&](std::vector<Capture> sounds, int seconds)
    {
        preset.patch.structure.captures = std::make_shared<const Captures>(Captures{std::move(sounds)});
        return brightnessOf(playThrough(synthv1, preset, seconds).left);
    };
    const auto dark = std::ranges::minmax(brightnessWith({patches.sounds[0]}, 6));
    const auto bright = std::ranges::minmax(brightnessWith({patches.sounds[1]}, 6));
    CAPTURE(dark.min, dark.max, bright.min, bright.max);
    REQUIRE(bright.min - dark.max > 1.0);

    const auto flown = brightnessWith(patches.sounds, 60);
    const auto countWithin = [&](double low, double high)
    { return std::ranges::count_if(flown, [=](double each) { return each >= low && each <= high; }); };
    CHECK(countWithin(dark.min, dark.max) > 20);
    CHECK(countWithin(bright.min, bright.max) > 20);
    CHECK(countWithin(dark.max + 0.2, bright.min - 0.2) > 10);
    CHECK(countWithin(dark.min - 0.3, bright.max + 0.3) == std::ssize(flown));
}

} // namespace swarmline::test
