// Mappings, the hand that shares their knobs, and what is saved of both.
#include "HostRig.h"
#include "Support/Catch.h"

#include <thread>

namespace swarmline::test
{
namespace
{
using probe::Command;

constexpr int second = 48000;

/** The probe's Left, once the lanes have held these values for longer than any fade. */
float settledLeft(HostRig& rig, float firstLane, float secondLane = 0.0F)
{
    return rig.play(second, {{0, firstLane, secondLane}}).left.back();
}
} // namespace

TEST_CASE("Two lanes on one knob add their swings")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.3, 0.7);
    rig.map(1, "Left", 0.4, 0.6);
    CHECK(settledLeft(rig, 1.0F, 1.0F) == Approx(0.8F));
    CHECK(settledLeft(rig, 1.0F, 0.0F) == Approx(0.6F));
}

TEST_CASE("Unmapping puts the knob back")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.0, 1.0);
    REQUIRE(settledLeft(rig, 0.9F) == Approx(0.9F));

    removeTarget(rig.preset, 0, 0);
    rig.pluginSlot.setMappings(mappingsOf(rig.preset));
    CHECK(rig.play(1).left[0] == probe::leftDefault);
    CHECK(rig.preset.mappedPlugin == PluginName{});
}

TEST_CASE("Mappings load nothing, and apply only once their own plugin is loaded")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.0, 1.0);
    rig.pluginSlot.remove();
    rig.pluginSlot.setMappings(mappingsOf(rig.preset));
    CHECK_FALSE(rig.pluginSlot.status().loaded);

    rig.loadProbe();
    CHECK(settledLeft(rig, 0.9F) == Approx(0.9F));

    rig.preset.mappedPlugin.id = "another";
    rig.pluginSlot.setMappings(mappingsOf(rig.preset));
    CHECK(settledLeft(rig, 0.9F) == probe::leftDefault);
}

TEST_CASE("Map takes the next knob that is touched, and swings around it")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.0, 1.0);
    CHECK(rig.touch(Command::turnRight, 20) == HandEdit::none);

    rig.pluginSlot.setMapMode(MapMode{1});
    rig.play(2000, {{0, 0.1F}, {1000, 0.7F}});
    CHECK_FALSE(rig.pluginSlot.poll()); // Modulation is no touch.

    CHECK(rig.touch(Command::turnRight, 40) == HandEdit::mapped);
    CHECK(rig.pluginSlot.mapMode().has_value());
    REQUIRE(rig.preset.lanes[1].targets.size() == 1);
    CHECK(rig.preset.lanes[1].targets[0].parameterName == "Right");
    CHECK(rig.play(second, {{0, 0.0F, 1.0F}}).right.back() == Approx(0.65F));
    CHECK(rig.play(second, {{0, 0.0F, 0.0F}}).right.back() == Approx(0.15F));
}

TEST_CASE("A hand on a mapped knob holds it, and moves the centre of its range")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.1, 0.5);
    REQUIRE(settledLeft(rig, 1.0F) == Approx(0.5F));

    CHECK(rig.touch(Command::grabLeft, 90) == HandEdit::moved);
    CHECK(settledLeft(rig, 0.0F) == Approx(0.9F));
    CHECK(rig.preset.lanes[0].targets[0].minimum == Approx(0.7));
    CHECK(rig.preset.lanes[0].targets[0].maximum == Approx(1.1));

    rig.play(1, {}, {command(Command::dropLeft, 0)});
    HostRig::waitUntil([&] { return settledLeft(rig, 0.0F) < 0.8F; });
    CHECK(settledLeft(rig, 0.0F) == Approx(0.7F));
    CHECK(settledLeft(rig, 1.0F) == 1.0F);

    rig.pluginSlot.setMappings({});
    CHECK(rig.play(1).left[0] == Approx(0.9F));
}

TEST_CASE("Mapping a knob of another plugin drops the targets that cannot apply")
{
    Preset preset;
    addTarget(preset, 0, PluginName{"LV2", "urn:a", "A"}, {"one", "One", 0.5});
    addTarget(preset, 0, PluginName{"LV2", "urn:a", "A, renamed"}, {"one", "One", 0.5});
    CHECK(preset.lanes[0].targets.size() == 1);

    addTarget(preset, 1, PluginName{"LV2", "urn:b", "B"}, {"two", "Two", 0.5});
    CHECK(preset.lanes[0].targets.empty());
    CHECK(preset.mappedPlugin.id == "urn:b");
}

TEST_CASE("Saving keeps the synth's own settings, not the modulation, and does not disturb it")
{
    HostRig rig;
    rig.loadProbe();
    rig.map(0, "Left", 0.0, 1.0);
    rig.touch(Command::turnRight, 20);
    REQUIRE(settledLeft(rig, 0.9F) == Approx(0.9F));
    rig.play(1, {}, {command(Command::show, probe::notesHeld)});
    const auto saved = rig.pluginSlot.state();
    CHECK(rig.play(1).left[0] == Approx(0.9F));

    HostRig reopened;
    reopened.pluginSlot.restore(saved);
    SECTION("reopened once") {}
    SECTION("saved again before any audio has run")
    {
        reopened.pluginSlot.restore(reopened.pluginSlot.state());
    }
    const auto heard = reopened.play(1, {}, {noteOn(0, 60)});
    CHECK(heard.left[0] == probe::leftDefault);
    CHECK(heard.right[0] == 1.0F); // What it shows is in its state, and is no parameter.
    CHECK(reopened.parameter("Right").ownValue == Approx(0.2));
}

TEST_CASE("An LV2 keeps its own settings and its mappings through a change of sample rate and a save",
          usesInstalledPlugins)
{
    HostRig rig;
    rig.load(jx10);
    const double own = rig.parameter("VCF Freq").ownValue;
    rig.map(0, "VCF Freq", 0.0, 0.5);
    rig.play(512, {{0, 0.2F}});
    rig.pluginSlot.prepare({96000.0, 256, false});
    CHECK_FALSE(rig.pluginSlot.poll());
    CHECK(peakOf(rig.play(9600, {{0, 1.0F}}, {noteOn(0, 60)}).left) > 0.01F);

    HostRig reopened;
    reopened.pluginSlot.restore(rig.pluginSlot.state());
    reopened.pluginSlot.prepare({44100.0, 256, false});
    reopened.play(512);
    CHECK(own > 0.5);
    CHECK(reopened.parameter("VCF Freq").ownValue == Approx(own));
}

TEST_CASE("A missing plugin is reported, and comes back with its settings after further saves")
{
    HostRig rig;
    rig.loadProbe();
    rig.touch(Command::turnRight, 20);
    rig.play(1);
    const ScratchFolder scratch;
    auto saved = rig.pluginSlot.state();
    saved.location = pathOf(scratch / probeBundle().getFileName());

    HostRig reopened;
    reopened.pluginSlot.restore(saved);
    const auto status = reopened.pluginSlot.status();
    CHECK_FALSE(status.loaded);
    CHECK_THAT(status.problem, ContainsSubstring("Probe is missing") && ContainsSubstring(saved.location));
    CHECK(peakOf(reopened.play(512, {{0, 1.0F}}, {noteOn(0, 60)}).left) == 0.0F);
    CHECK(reopened.pluginSlot.load("urn:swarmline:no-such-plugin").failed());
    REQUIRE(reopened.pluginSlot.state() == saved);

    SECTION("installed again")
    {
        REQUIRE(probeBundle().copyDirectoryTo(juce::File(saved.location)));
        reopened.pluginSlot.restore(reopened.pluginSlot.state());
    }
    SECTION("found by hand")
    {
        reopened.loadProbe();
    }
    CHECK(reopened.pluginSlot.status().problem.empty());
    CHECK(reopened.play(second).right.back() == Approx(0.2F));
}

TEST_CASE("Saved settings are never given to a different plugin, nor damaged ones to the same")
{
    HostRig rig;
    rig.loadProbe();
    auto saved = rig.pluginSlot.state();
    SECTION("another plugin")
    {
        saved.plugin.id = "1234";
    }
    SECTION("damaged")
    {
        saved.state = {1, 2, 3};
    }
    rig.pluginSlot.restore(saved);
    CHECK_FALSE(rig.pluginSlot.status().loaded);
    CHECK_FALSE(rig.pluginSlot.status().problem.empty());
    CHECK(rig.pluginSlot.state() == saved);
}

TEST_CASE("Another thread can restore, prepare and save an LV2 while no message loop runs", usesInstalledPlugins)
{
    HostRig rig;
    rig.load(jx10);
    const auto saved = rig.pluginSlot.state();
    const auto expected = rig.play(4800, {}, {noteOn(0, 60)});

    HostRig reopened;
    HostedState savedAgain;
    std::thread(
        [&]
        {
            reopened.pluginSlot.prepare({22050.0, 64, false});
            reopened.pluginSlot.restore(saved);
            reopened.pluginSlot.prepare({sampleRate, 256, false});
            savedAgain = reopened.pluginSlot.state();
        })
        .join();
    CHECK(peakOf(expected.left) > 0.01F);
    CHECK((reopened.play(4800, {}, {noteOn(0, 60)}) == expected));
    CHECK(savedAgain == saved);
}

TEST_CASE("A VST3 restored from another thread is loaded on the message thread")
{
    HostRig rig;
    rig.loadProbe();
    const auto saved = rig.pluginSlot.state();

    HostRig reopened;
    std::thread restoring([&] { reopened.pluginSlot.restore(saved); });
    if (GENERATE(false, true))
    {
        restoring.join(); // The message thread is blocked meanwhile, as some hosts have it.
        CHECK(reopened.pluginSlot.state() == saved);
    }
    HostRig::waitUntil([&] { return reopened.pluginSlot.status().loaded; });
    if (restoring.joinable())
        restoring.join();
    CHECK(reopened.play(1).left[0] == probe::leftDefault);
}

TEST_CASE("A knob that was touched long ago is saved as the plugin now has it")
{
    HostRig rig;
    rig.loadProbe();
    rig.touch(probe::Command::turnRight, 20);
    rig.play(1024);
    REQUIRE(rig.play(1024, {}, {command(probe::Command::playRight, 70)}).right.back() == Approx(0.7F));

    HostRig reopened;
    reopened.pluginSlot.restore(rig.pluginSlot.state());
    CHECK(reopened.play(1024).right.back() == Approx(0.7F));
}

TEST_CASE("A change that is in none of the plugin's parameters counts as an edit")
{
    HostRig rig;
    rig.loadProbe();
    rig.pluginSlot.poll();
    REQUIRE(rig.pluginSlot.status().edits == 0);
    rig.play(1, {}, {command(probe::Command::loadSample, 0)});
    HostRig::waitUntil([&] { return !rig.pluginSlot.poll() && rig.pluginSlot.status().edits == 1; });
}
} // namespace swarmline::test
