// What reaches a hosted synth and when, and what of it reaches our output.
#include "HostRig.h"
#include "Hosting/Slicer.h"
#include "Plugin/HeapWatch.h"
#include "Support/Catch.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace swarmline::test
{
namespace
{
using probe::Command;

void append(std::vector<float>& samples, const std::vector<float>& more)
{
    samples.insert(samples.end(), more.begin(), more.end());
}

constexpr float gentleSlope = 0.002F; ///< A fade of the probe's level that takes less than 4 ms is steeper.
} // namespace

TEST_CASE("Each value reaches a VST3 whole, on the sample of its line, whatever the block size")
{
    HostRig rig;
    rig.blockSamples = GENERATE(1, 37, 256, 5000); // The last is longer than announced.
    rig.loadProbe();
    rig.map(0, "Left", 0.0, 1.0);
    rig.map(0, "Right", 0.8, 0.4);

    std::vector<Step> steps;
    juce::Random random(1);
    for (int sample = 5; sample < 5000; sample += smallestSlice + random.nextInt(200))
        steps.push_back({sample, random.nextFloat()});
    const auto heard = rig.play(5000, steps);

    double worst = 0.0;
    for (int sample = steps.front().sample; sample < 5000; ++sample)
    {
        const double lane = std::prev(std::ranges::upper_bound(steps, sample, {}, &Step::sample))->first;
        worst = std::max({worst, std::abs(heard.left[toSize(sample)] - lane),
                          std::abs(heard.right[toSize(sample)] - (0.8 - 0.4 * lane))});
    }
    CHECK(worst < 2.0e-7);
    CHECK(heard.left[4] == probe::leftDefault);
}

TEST_CASE("Lines closer than the smallest slice share one, and the later value wins")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.0, 1.0);
    const auto heard = rig.play(256, {{0, 0.125F}, {100, 0.25F}, {115, 0.5F}, {116, 0.75F}});
    CHECK(heard.left[99] == 0.125F);
    CHECK(heard.left[100] == 0.5F);
    CHECK(heard.left[115] == 0.5F);
    CHECK(heard.left[116] == 0.75F);
}

TEST_CASE("Notes keep their samples across slices, and survive an empty block")
{
    HostRig rig;
    rig.loadProbe();
    const auto heard =
        rig.play(600, {{50}, {130}, {300}},
                 {command(Command::show, probe::notesHeld), noteOn(49, 60), noteOn(130, 64), noteOff(333, 60)});
    std::vector<float> expected(600, 0.0F);
    std::fill(expected.begin() + 49, expected.end(), 1.0F);
    std::fill(expected.begin() + 130, expected.begin() + 333, 2.0F);
    CHECK(heard.right == expected);

    juce::AudioBuffer<float> empty(2, 0);
    rig.process(empty, std::array{noteOff(0, 64)});
    CHECK(rig.play(1).right[0] == 0.0F);
}

TEST_CASE("The playhead runs on through the slices of a block")
{
    HostRig rig;
    rig.loadProbe();
    const auto heard = rig.play(1000, {{40}, {200}, {700}}, {command(Command::show, probe::beats)});
    for (const std::size_t sample : {10U, 40U, 255U, 256U, 701U, 999U})
        CHECK(heard.right[sample] == Approx(static_cast<double>(sample) / 24000.0));
}

TEST_CASE("Samples that are not finite never reach the output")
{
    HostRig rig;
    rig.loadProbe();
    const auto heard = rig.play(512, {}, {command(Command::show, probe::notFinite)});
    CHECK(heard.right == std::vector(512, 0.0F));
    CHECK(heard.left == std::vector(512, probe::leftDefault));
}

TEST_CASE("A synth's main output is heard, whatever its channels and ours", usesInstalledPlugins)
{
    HostRig rig;
    SECTION("many outputs on one channel")
    {
        rig.channels = 1;
        rig.loadProbe();
        CHECK(rig.play(10).left.back() == Approx((probe::leftDefault + probe::rightDefault) / 2.0F));
    }
    SECTION("a mono synth on both channels")
    {
        rig.load(nekobi);
        const auto heard = rig.play(4800, {}, {noteOn(0, 48)});
        CHECK(peakOf(heard.left) > 0.01F);
        CHECK(heard.left == heard.right);
    }
}

TEST_CASE("The synth's latency is ours")
{
    HostRig rig;
    rig.loadProbe();
    rig.play(1, {}, {command(Command::setLatency, 77)});
    HostRig::waitUntil([&] { return !rig.pluginSlot.poll() && rig.pluginSlot.latencySamples() == 77; });
    rig.pluginSlot.remove();
    CHECK(rig.pluginSlot.latencySamples() == 0);
}

TEST_CASE("Loading, swapping and removing make no click")
{
    HostRig rig;
    auto heard = rig.play(300).left;
    rig.loadProbe();
    append(heard, rig.play(2000).left);
    CHECK(heard.back() == probe::leftDefault);

    rig.loadProbe();
    append(heard, rig.play(100).left);
    rig.loadProbe(); // In the middle of the fade.
    append(heard, rig.play(2000).left);
    CHECK(heard.back() == probe::leftDefault);

    rig.pluginSlot.remove();
    append(heard, rig.play(2000).left);
    CHECK(heard.back() == 0.0F);
    CHECK(largestStep(heard) < gentleSlope);
}

TEST_CASE("A new synth takes over the keys that are down, and lets go with them")
{
    HostRig rig;
    rig.loadProbe();
    rig.play(256, {}, {noteOn(0, 60), noteOn(0, 64), noteOn(0, 67)});
    rig.loadProbe();
    rig.play(2000, {}, {noteOff(10, 64)}); // While the old one fades out.
    CHECK(rig.play(1, {}, {command(Command::show, probe::notesHeld)}).right[0] == 2.0F);
    CHECK(rig.play(1, {}, {noteOff(0, 60), noteOff(0, 67)}).right[0] == 0.0F);
}

TEST_CASE("No note sticks when the host starts afresh")
{
    HostRig rig;
    rig.loadProbe();
    REQUIRE(rig.play(1, {}, {command(Command::show, probe::notesHeld), noteOn(0, 60)}).right[0] == 1.0F);
    rig.pluginSlot.prepare({sampleRate, rig.blockSamples, false});
    CHECK(rig.play(1).right[0] == 0.0F);
}

TEST_CASE("A bypassed synth fades to silence and still hears its note-offs")
{
    HostRig rig;
    rig.loadProbe();
    auto heard = rig.play(256, {}, {command(Command::show, probe::notesHeld), noteOn(0, 60)}).left;
    rig.bypassed = true;
    append(heard, rig.play(2000, {}, {noteOff(1500, 60)}).left);
    CHECK(heard.back() == 0.0F);

    rig.bypassed = false;
    const auto after = rig.play(2000);
    append(heard, after.left);
    CHECK(heard.back() == probe::leftDefault);
    CHECK(largestStep(heard) < gentleSlope);
    CHECK(peakOf(after.right) == 0.0F);
}

TEST_CASE("The audio thread leaves the heap alone while plugins come, are modulated and go", usesInstalledPlugins)
{
    HostRig rig;
    juce::AudioBuffer<float> audio(2, 3000);
    std::vector<MidiEvent> midi;
    midi.reserve(100);
    for (int note = 0; note < 100; ++note)
        midi.push_back(note < 70 ? noteOn(note, note) : noteOff(note, note - 70));

    const auto heapCallsInABlock = [&]
    {
        int calls = -1;
        const auto block = [&]
        {
            for (int sample = 0; sample < audio.getNumSamples(); sample += 24)
                rig.pluginSlot.onLine({.sample = sample,
                                       .values = {},
                                       .lanes = {{static_cast<float>(sample) / 3000.0F}, {LaneState::flying}}});
            rig.process(audio, midi);
        };
        std::thread([&] { calls = test::countHeapCalls(block); }).join();
        return calls;
    };

    rig.load(jx10);
    rig.map(0, "VCF Freq", 0.0, 1.0);
    CHECK(heapCallsInABlock() == 0);
    rig.load(nekobi);
    rig.map(0, "Cutoff", 0.0, 1.0);
    CHECK(heapCallsInABlock() == 0);
    CHECK(heapCallsInABlock() == 0);
    rig.pluginSlot.remove();
    CHECK(heapCallsInABlock() == 0);
    CHECK(heapCallsInABlock() == 0);
}

TEST_CASE("A VST3's first notes allocate nothing")
{
    HostRig rig;
    rig.loadProbe();
    juce::AudioBuffer<float> audio(2, 256);
    const std::vector chord(100, noteOn(0, 60));
    CHECK(test::countHeapCalls([&] { rig.process(audio, chord); }) == 0);
}

TEST_CASE("Plugins can be swapped, mapped and saved while another thread plays")
{
    HostRig rig;
    std::atomic<bool> done{false};
    std::atomic<int> blocks{0};
    float peak = 0.0F;
    std::thread audio(
        [&]
        {
            for (; !done; ++blocks)
            {
                peak = std::max(peak, peakOf(rig.play(256, {{0, 0.1F}, {128, 0.9F}}).left));
                std::this_thread::sleep_for(std::chrono::microseconds{200});
            }
        });

    int loaded = 0;
    for (int round = 0; round < 40; ++round)
    {
        loaded += rig.pluginSlot.load(pathOf(probeBundle())).wasOk() ? 1 : 0;
        Mappings mappings{rig.pluginSlot.status().plugin};
        for (const auto& parameter : rig.pluginSlot.parameters())
            mappings.targets[0].push_back({parameter.id, parameter.name, 0.0, 1.0});
        rig.pluginSlot.setMappings(mappings);
        for (const int until = blocks + round % 8; blocks < until; juce::Thread::sleep(1))
            rig.pluginSlot.poll();
        rig.pluginSlot.restore(round % 2 == 0 ? rig.pluginSlot.state() : HostedState{});
    }
    done = true;
    audio.join();
    CHECK(loaded == 40);
    CHECK(peak == Approx(0.9F));
}

TEST_CASE("System exclusive that is too long for an LV2 costs it no note-off", usesInstalledPlugins)
{
    HostRig rig;
    rig.load(jx10);
    REQUIRE(peakOf(rig.play(4800, {}, {noteOn(0, 60)}).left) > 0.01F);

    std::vector<std::uint8_t> dump(9000);
    dump.front() = 0xF0;
    dump.back() = 0xF7;
    rig.play(5 * 48000, {}, {MidiEvent::of(dump), noteOff(1, 60)});
    CHECK(peakOf(rig.play(4800).left) < 0.001F);
}

TEST_CASE("Notes end when a host starts afresh, even if a block is played before the plugin is ready")
{
    HostRig rig;
    rig.loadProbe();
    REQUIRE(rig.play(256, {}, {command(probe::Command::show, probe::notesHeld), noteOn(0, 60)}).right.back() == 1.0F);

    std::thread([&] { rig.pluginSlot.prepare({96000.0, rig.blockSamples, false}); })
        .join(); // while no messages are delivered
    REQUIRE(rig.play(256).left.back() == 0.0F);
    HostRig::waitUntil([&] { return rig.play(256).left.back() == probe::leftDefault; });
    CHECK(rig.play(256).right.back() == 0.0F);
}
} // namespace swarmline::test
