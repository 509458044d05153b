// The built plugins in a real DAW, judged by what it exports.
#include "Hosts/Ardour.h"
#include "Patch/SceneEditing.h"
#include "Plugin/Deck.h"
#include "Preset/FactoryBank.h"
#include "Support/Catch.h"
#include "Support/PlainFlight.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
const std::string jx10 = "http://drobilla.net/plugins/mda/JX10";

/** Far enough from a new instance, in seed and settings, that losing either would show. */
Project testProject()
{
    Project project{defaultPreset(), {}};
    project.preset.patch.structure.seed.words = {0xA, 0xB, 0xC};
    project.preset.patch.values.set(ParameterId::speed, 3.3);
    return project;
}

/** The steps in a channel that Controllers.lua wrote, as the messages that made them. */
Take controllerIn(const juce::AudioBuffer<float>& audio, int channel, std::uint8_t controller)
{
    Take take;
    for (int sample = 0; sample < audio.getNumSamples(); ++sample)
    {
        const auto value = static_cast<std::uint8_t>(std::lround(audio.getSample(channel, sample) * 128.0F));
        if (take.empty() || take.back().bytes[2] != value)
            take.push_back({sample, {0xB0, controller, value}});
    }
    return take;
}

/** The first of the windows in which a sound is measured starts after the note's attack. */
constexpr int windowSamples = Ardour::sampleRate / 8;
constexpr int firstWindow = 2 * Ardour::sampleRate;

/** For each window, in decibels, the power of the sound's slope over that of the sound: more for a brighter one. */
std::vector<double> brightnessOf(const juce::AudioBuffer<float>& audio)
{
    std::vector<double> brightness;
    const float* samples = audio.getReadPointer(0);
    for (int start = firstWindow; start < audio.getNumSamples(); start += windowSamples)
    {
        double power = 0.0;
        double slopePower = 0.0;
        for (int sample = start; sample < start + windowSamples; ++sample)
        {
            power += std::pow(samples[sample], 2);
            slopePower += std::pow(samples[sample] - samples[sample - 1], 2);
        }
        REQUIRE(power / windowSamples > 1.0e-9);
        brightness.push_back(10.0 * std::log10(slopePower / power));
    }
    return brightness;
}

/** The first lane in the middle of each window. */
std::vector<double> firstLaneOf(const Patch& patch)
{
    std::vector<double> values;
    for (const auto& [sample, lanes] : EngineTake(patch, Ardour::songSamples).lines)
        if (sample >= firstWindow && sample % windowSamples == windowSamples / 2)
            values.push_back(lanes[0]);
    return values;
}

double covariance(const std::vector<double>& a, const std::vector<double>& b)
{
    REQUIRE(a.size() == b.size());
    const auto count = static_cast<double>(a.size());
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / count -
           std::accumulate(a.begin(), a.end(), 0.0) * std::accumulate(b.begin(), b.end(), 0.0) / (count * count);
}

double correlation(const std::vector<double>& a, const std::vector<double>& b)
{
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

double rmsDifference(std::vector<double> a, const std::vector<double>& b)
{
    std::ranges::transform(a, b, a.begin(), std::minus());
    return std::sqrt(std::inner_product(a.begin(), a.end(), a.begin(), 0.0) / static_cast<double>(a.size()));
}
} // namespace

TEST_CASE("Two exports from Ardour, and one after reopening, carry the engine's own controller values")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const Ardour ardour(build, testProject());
    ardour.run("addScript('Controllers') addSwarmline() export('first') export('second') reopen() export('reopened')");

    const auto engine = EngineTake(testProject().preset.patch, Ardour::songSamples).midi;
    REQUIRE(onlyController(engine, 74).size() > 100);
    for (const char* name : {"first", "second", "reopened"})
    {
        CAPTURE(name);
        const auto audio = ardour.exported(name);
        CHECK(differenceBetween(controllerIn(audio, 0, 74), onlyController(engine, 74)) == "None");
        CHECK(differenceBetween(controllerIn(audio, 1, 71), onlyController(engine, 71)) == "None");
    }
}

TEST_CASE("In Ardour, JX10's brightness follows CC 74, and does not in the same song without the controllers")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const Ardour ardour(build, testProject());
    ardour.run("addPlugin('" + jx10 + "', 'LV2') addScript('Keys') addSwarmline() export('with')" +
               "set(1, 'Pass', 0) reopen() export('without')");

    const auto lane = firstLaneOf(testProject().preset.patch);
    const auto with = brightnessOf(ardour.exported("with"));
    const auto without = brightnessOf(ardour.exported("without"));
    CHECK(rmsDifference(with, without) > 3.0);
    CHECK(correlation(with, lane) > 0.7);
    CHECK(std::abs(correlation(without, lane)) < 0.4);
}

TEST_CASE("Past a change of tempo or meter in Ardour, the LV2 sends what the VST3 does, from a locate too")
{
    const std::string change = GENERATE("setTempo(8, 100)", "setMeter(8, 7, 8)", "setMeter(8, 3, 2)");
    auto project = testProject();
    project.preset.patch.values.set(ParameterId::sync, 1.0);
    const Ardour vst3(effectVst3, project);
    const Ardour lv2(effectLv2, project);
    for (const auto* ardour : {&vst3, &lv2})
        ardour->run("addScript('Controllers') addSwarmline() " + change + " export('through') export('located', 21.3)");

    // Ardour rounds positions to ticks, and tells a VST3 in every block but an LV2 only once.
    constexpr int samplesInTwoTicks = 2 * Ardour::sampleRate * 60 / (100 * 1920);
    for (const char* name : {"through", "located"})
    {
        CAPTURE(change, name);
        const auto expected = controllerIn(vst3.exported(name), 0, 74);
        auto take = controllerIn(lv2.exported(name), 0, 74);
        REQUIRE(expected.size() > 50);
        for (std::size_t index = 0; index < std::min(take.size(), expected.size()); ++index)
            if (std::abs(take[index].sample - expected[index].sample) <= samplesInTwoTicks)
                take[index].sample = expected[index].sample;
        CHECK(differenceBetween(take, expected) == "None");
    }
}

// Ardour 7.3 gives a VST3 that has a program parameter program 0 for every change, which is worse than none.
TEST_CASE("In Ardour a program change passes through the LV2, and no wrong one comes out of a VST3")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const Ardour ardour(build, testProject());
    ardour.run("addScript('Program Meter') addSwarmline() addScript('Program Change') export('program')");

    const auto audio = ardour.exported("program");
    const auto byteIn = [&](int channel) { return std::lround(256.0F * audio.getSample(channel, Ardour::sampleRate)); };
    CHECK(byteIn(0) == (build.isLv2() ? 0xC2 : 0));
    CHECK(byteIn(1) == (build.isLv2() ? 5 : 0));
}

TEST_CASE("Ardour plays a factory preset chosen from its own list for the LV2, and again after reopening")
{
    const auto controllersOf = [](const Preset& preset)
    { return onlyController(EngineTake(preset.patch, Ardour::songSamples).midi, 74); };
    const auto presets = factoryPresets();
    const auto preset = std::ranges::find_if(presets,
                                             [&](const Preset& candidate)
                                             {
                                                 const auto& values = candidate.patch.values;
                                                 return values.get(ParameterId::sync) == 0.0 &&
                                                        values.toSettings().clock.mode == ClockMode::song &&
                                                        controllersOf(candidate).size() > 20;
                                             });
    REQUIRE(preset != presets.end());

    const Ardour ardour(effectLv2, {});
    ardour.run("addScript('Controllers') addLv2('Swarmline FX', [[" + preset->name +
               "]]) export('chosen') reopen() export('reopened')");
    for (const char* name : {"chosen", "reopened"})
        CHECK(differenceBetween(controllerIn(ardour.exported(name), 0, 74), controllersOf(*preset)) == "None");
}

TEST_CASE("Ardour sees a VST3's published parameter move")
{
    auto project = testProject();
    project.preset.patch.structure.lanes[0].publish = true;
    const Ardour ardour(GENERATE(instrumentVst3, effectVst3), project);
    CHECK_THAT(ardour.run("addSwarmline() watch(0, 'Lane 1 Output', 20)"),
               ContainsSubstring("Lane 1 Output took 20 values"));
}

TEST_CASE("A setting changed in Ardour is heard, and is still there after reopening")
{
    const Ardour ardour(effectVst3, testProject());
    ardour.run("addScript('Controllers') addSwarmline() set(0, 'Lane 1 Depth', 0.25) export('set') reopen()"
               "export('reopened')");

    auto patch = testProject().preset.patch;
    patch.values.set(laneDepthId(0), 50.0);
    const auto engine = onlyController(EngineTake(patch, Ardour::songSamples).midi, 74);
    for (const char* name : {"set", "reopened"})
        CHECK(differenceBetween(controllerIn(ardour.exported(name), 0, 74), engine) == "None");
}

TEST_CASE("A new instance that nobody has touched plays the same in Ardour after reopening")
{
    const Ardour ardour(instrumentVst3, {});
    ardour.run("addScript('Controllers') addPlugin('Swarmline', 'VST3') export('new') reopen() export('reopened')");

    const auto take = controllerIn(ardour.exported("new"), 0, 74);
    CHECK(take.size() > 50);
    CHECK(differenceBetween(controllerIn(ardour.exported("reopened"), 0, 74), take) == "None");
}

TEST_CASE("Ardour records a CV output that reaches each of the engine's values, beside a silent main output")
{
    auto project = testProject();
    project.preset.patch.structure.lanes[0].cv.output = 0;
    project.settings.cvOn = true;
    const Ardour ardour(instrumentVst3, project);
    ardour.run("addScript('First CV') addSwarmline() export('cv')");

    const auto audio = ardour.exported("cv");
    const auto lines = EngineTake(project.preset.patch, Ardour::songSamples).lines;
    float largestError = 0.0F;
    for (std::size_t line = 1; line < lines.size(); ++line)
        largestError = std::max(largestError, std::abs(audio.getSample(1, static_cast<int>(lines[line].first) - 1) -
                                                       lines[line - 1].second[0]));
    CHECK(lines.size() == 320);
    CHECK(largestError < 1.0e-5F);
    CHECK(audio.getMagnitude(0, 0, Ardour::songSamples) < 1.0e-5F);
}

TEST_CASE("The instrument in Ardour, with JX10 inside, plays, saves, reopens and plays the same")
{
    auto project = testProject();
    for (auto& lane : project.preset.patch.structure.lanes)
        lane.midi.kind = MidiKind::none;
    for (const auto id : offInPlainFlight)
        project.preset.patch.values.set(id, 0); // slow enough for eight measurements a second
    project.preset.mappedPlugin = {"LV2", jx10, "MDA JX10"};
    project.preset.lanes[0].targets = {{"sym:vcf_freq", "VCF Freq", 0.3, 1.0}};
    project.settings.hosted.location = jx10;

    const Ardour ardour(instrumentVst3, project);
    ardour.run("addScript('First CV') addSwarmline() addScript('Keys') export('first') reopen() export('reopened')");

    // The synth's oscillators run free, so the two are the same to the ear and not sample for sample.
    const auto first = brightnessOf(ardour.exported("first"));
    const auto reopened = brightnessOf(ardour.exported("reopened"));
    CHECK(correlation(first, firstLaneOf(project.preset.patch)) > 0.7);
    CHECK(rmsDifference(first, reopened) < 0.1 * std::sqrt(covariance(first, first)));
}

TEST_CASE("In Ardour, FX filters an audio track as its lane moves, and leaves it alone with Sound off")
{
    const auto build = GENERATE(effectVst3, effectLv2);
    CAPTURE(build.format);
    const auto brightnessWith = [&](bool sound)
    {
        auto project = testProject();
        for (const auto id : offInPlainFlight)
            project.preset.patch.values.set(id, 0); // slow enough for eight measurements a second
        project.preset.patch.values.set(ParameterId::reverb, 0);
        project.settings.sound = sound;
        const Ardour ardour(build, project);
        ardour.run("useAudioTrack() addSwarmline() addScript('Saw') export('track')");
        return std::pair(brightnessOf(ardour.exported("track")), firstLaneOf(project.preset.patch));
    };

    const auto [filtered, lane] = brightnessWith(true);
    const auto dry = brightnessWith(false).first;
    if (!build.isLv2()) // Ardour tells an LV2 the song position only on a track that has MIDI
        CHECK(correlation(filtered, lane) > 0.9);
    CHECK(std::ranges::max(filtered) - std::ranges::min(filtered) > 3.0);
    CHECK(std::ranges::max(filtered) < std::ranges::min(dry));
    CHECK(std::ranges::max(dry) - std::ranges::min(dry) < 0.01);
}

TEST_CASE("In Ardour, FX's notes play JX10, and are the engine's own on two exports")
{
    auto project = testProject();
    auto& values = project.preset.patch.values;
    values.set(ParameterId::notesOn, 1);
    values.set(ParameterId::notesParts, 1);
    values.set(ParameterId::notesDensity, 80);
    const auto build = GENERATE(effectVst3, effectLv2);
    CAPTURE(build.format);

    Take pitches;
    for (const auto& message : EngineTake(project.preset.patch, Ardour::songSamples).midi)
        if (message.bytes[0] == 0x90 && (pitches.empty() || pitches.back().bytes[2] != message.bytes[1]))
            pitches.push_back({message.sample, {0xB0, 0, message.bytes[1]}});
    REQUIRE((pitches.size() > 12 && pitches.front().sample > windowSamples));
    pitches.insert(pitches.begin(), {0, {0xB0, 0, 0}}); // the meter reads 0 until the first note

    const Ardour metered(build, project);
    metered.run("addScript('Note Meter') addSwarmline() export('first') reopen() export('second')");
    for (const char* name : {"first", "second"})
    {
        // Notes go by the beat, which Ardour gives in whole ticks of 12.5 samples.
        const auto isSame = [](const auto& one, const auto& other)
        { return one.bytes == other.bytes && std::abs(one.sample - other.sample) <= 13; };
        CHECK(std::ranges::equal(controllerIn(metered.exported(name), 0, 0), pitches, isSame));
    }

    // JX10's oscillators run free, so the meter is what shows that two exports are the same.
    const Ardour played(build, project);
    played.run("addPlugin('" + jx10 + "', 'LV2') addSwarmline() export('first')");
    const auto audio = played.exported("first");
    const auto firstNote = static_cast<int>(pitches[1].sample);
    CHECK(audio.getMagnitude(0, 0, firstNote - windowSamples) < 1.0e-6F);
    CHECK(audio.getRMSLevel(0, firstNote, windowSamples) > 0.01F);
}

TEST_CASE("Two exports from Ardour of a song with scene changes and a Morph agree, and switch on the bar line")
{
    auto project = testProject();
    auto& patch = project.preset.patch;
    patch.values.set(ParameterId::jumpGlide, 0);
    for (int scene = 0; scene < 3; ++scene)
    {
        patch.values.set(ParameterId::behaviour, 2 * scene);
        storeScene(patch, scene);
    }
    patch.values.set(ParameterId::morphTo, 3);

    // Scene 2 is asked for a beat before the second bar. Morph rises through the fourth, into scene 3.
    const Ardour ardour(effectVst3, project);
    ardour.run("addScript('Controllers') addSwarmline() "
               "automate(0, 'Scene', {{0, 0}, {1.5, 0}, {1.501, 1/7}, {7.7, 1/7}, {7.701, 2/7}, {20, 2/7}}) "
               "automate(0, 'Morph', {{0, 0}, {6, 0}, {8, 1}, {8.001, 0}, {20, 0}}) "
               "export('first') export('second') reopen() export('reopened')");

    const auto first = controllerIn(ardour.exported("first"), 0, 74);
    for (const char* name : {"second", "reopened"})
        CHECK(differenceBetween(controllerIn(ardour.exported(name), 0, 74), first) == "None");

    // Ardour tells its position in ticks, 1,920 to the beat.
    constexpr int tick = Ardour::sampleRate / 2 / 1920 + 1;
    for (const int seconds : {2, 8})
        CHECK(std::ranges::any_of(first, [=](const auto& message)
                                  { return std::abs(message.sample - seconds * Ardour::sampleRate) <= tick; }));

    const auto inStretch = [](Take take, int fromSeconds, int toSeconds)
    {
        std::erase_if(take,
                      [=](const auto& message)
                      {
                          return message.sample <= fromSeconds * Ardour::sampleRate + tick ||
                                 message.sample >= toSeconds * Ardour::sampleRate - tick;
                      });
        return take;
    };
    for (const auto& [scene, from, to] : {std::tuple(0, 0, 2), std::tuple(1, 2, 6), std::tuple(2, 8, 10)})
    {
        const auto alone =
            inStretch(onlyController(EngineTake(sceneAlone(patch, scene), Ardour::songSamples).midi, 74), from, to);
        REQUIRE(alone.size() > 10);
        CHECK(differenceBetween(inStretch(first, from, to), alone) == "None");
    }
}
