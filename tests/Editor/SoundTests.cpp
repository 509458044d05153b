// Hearing, playing, mapping and capturing the built-in sound, from the window.
#include "Editor/RunningApp.h"
#include "Editor/Stage.h"
#include "Patch/KnobMapping.h"
#include "Patch/MidiRouting.h"
#include "Support/Catch.h"

#include <set>

using namespace swarmline;
using namespace swarmline::test;

namespace
{

float peakOver(Stage& stage, int blocks)
{
    float peak = 0.0F;
    for (int block = 0; block < blocks; ++block)
    {
        stage.deck.run(512);
        peak = std::max(peak, stage.deck.audio.getMagnitude(0, 0, 512));
    }
    return peak;
}

/** A search fails if any window goes away during it, as Qt's do while a plugin's opens. */
juce::String windowNamed(const char* pattern)
{
    juce::String id;
    REQUIRE(eventually(
        [&]
        {
            Program search({"xdotool", "search", "--onlyvisible", "--limit", "1", "--name", pattern});
            const bool isFound = search.finish() == 0;
            id = search.output().trim();
            return isFound;
        }));
    return id;
}

std::size_t soundCount(const Stage& stage)
{
    const auto captures = stage.session.document.preset().patch.structure.captures;
    return captures ? captures->sounds.size() : 0;
}

} // namespace

TEST_CASE("One click makes a new instance sound, until somebody plays, and the project remembers that they have")
{
    Stage stage;
    stage.deck.playing = false;
    CHECK(peakOver(stage, 50) == 0.0F);
    stage.press("Sound");
    CHECK(peakOver(stage, 50) > 0.05F);
    CHECK(stage.get<Control>("Auto-play").value() == 1.0);

    stage.deck.run(512, {512}, {{0, {0x90, 60, 100}}, {100, {0x80, 60, 0}}});
    stage.settle();
    CHECK(stage.get<Control>("Auto-play").value() == 0.0);

    Rig reopened;
    REQUIRE(reopened.session.loadState(stage.session.saveState()));
    reopened.deck.run(48000);
    CHECK(reopened.session.document.settings().sound);
    CHECK(reopened.deck.audio.getMagnitude(0, 0, 256) == 0.0F);
}

TEST_CASE("A project's Audition shows as Sound, and gives way to the new sound once that is switched")
{
    Stage stage;
    stage.session.editProject([](ProjectSettings& project) { project.audition = true; });
    stage.press("Sound tab");
    CHECK(stage.get<Control>("Sound").value() == 1.0);
    CHECK(stage.shows("Audition tones"));

    stage.press("Sound");
    stage.press("Sound");
    const auto project = stage.session.document.settings();
    CHECK((project.sound && !project.audition));
}

TEST_CASE("Sounds are captured, recalled, stored, kept, left out and removed, each in one step")
{
    Stage stage;
    stage.press("Fly tab");
    stage.press("Capture");
    stage.session.setValue(ParameterId::cutoff, 200);
    stage.session.setValue(ParameterId::drive, 50);
    stage.press("Sound");
    stage.press("Capture");
    CHECK(stage.shows("2 knobs are flying"));

    stage.press("Knobs");
    stage.type("Search knobs", "drive");
    stage.key(juce::KeyPress::returnKey);
    stage.press("Close");
    CHECK(stage.shows("1 knob is flying"));

    stage.set("Wander", "100");
    stage.deck.run(96000);
    stage.settle();
    stage.press("Keep this");
    const auto sounds = stage.session.document.preset().patch.structure.captures->sounds;
    REQUIRE(sounds.size() == 3);
    CHECK(sounds[2].knobs.at("cutoff") > sounds[1].knobs.at("cutoff"));
    CHECK(sounds[2].knobs.at("cutoff") < sounds[0].knobs.at("cutoff"));

    stage.press("Recall sound 1");
    CHECK(stage.session.bank.value(ParameterId::cutoff) == Approx(1500).epsilon(1.0e-4));
    CHECK(stage.session.bank.value(ParameterId::fly) == 0.0);
    stage.session.setValue(ParameterId::cutoff, 20000);
    stage.press("Store sound 1");
    CHECK(stage.session.document.preset().patch.structure.captures->sounds[0].knobs.at("cutoff") == 1.0);
    CHECK(stage.session.bank.value(ParameterId::fly) == 1.0);

    stage.press("Remove sound 2");
    CHECK(soundCount(stage) == 2);
    stage.session.document.undo();
    CHECK(soundCount(stage) == 3);
}

TEST_CASE("Vary makes a flight of a single sound")
{
    Stage stage;
    stage.press("Sound");
    stage.press("Fly tab");
    stage.press("Vary");
    CHECK(soundCount(stage) == 4);
    CHECK(stage.shows("knobs are flying"));
}

TEST_CASE("Real keys and a real mouse play the keyboard, Hold keeps what they played, and Map takes a touched knob")
{
    RunningApp app;
    app.click("Sound");
    REQUIRE(app.comesToRead("Keyboard", "C3 G3 C4 D#4"));

    app.xdotool("keydown s keydown g");
    CHECK(app.comesToRead("Keyboard", "D3 G3"));
    app.xdotool("keyup s keyup g");
    CHECK(app.comesToRead("Keyboard", "Silent"));
    CHECK(app.find("Auto-play").value == "Off");

    app.click("Hold keys");
    app.xdotool("key x key a");
    CHECK(app.comesToRead("Keyboard", "C4"));
    const auto keys = app.find("Keyboard").area;
    app.drag(keys.getBottomLeft().translated(4, -4), {0, 0});
    CHECK(app.comesToRead("Keyboard", "C3"));
    app.click("Hold keys");
    CHECK(app.comesToRead("Keyboard", "Silent"));

    app.click("Hold keys");
    app.click("Rewind");
    app.xdotool("key s");
    CHECK(app.comesToRead("Keyboard", "D4"));
    app.click("Swarm");
    app.xdotool("key f");
    CHECK(app.comesToRead("Keyboard", "F4"));
    app.xdotool("key s key d key g"); // a quick run is not a chord
    CHECK(app.comesToRead("Keyboard", "G4"));

    app.xdotool("keydown shift");
    app.drag(keys.getBottomLeft().translated(4, -4), {0, 0});
    app.drag(keys.getBottomLeft().translated(40, -4), {0, 0});
    app.xdotool("keyup shift");
    CHECK(app.comesToRead("Keyboard", "C3 E3"));
    app.click("Auto-play");
    CHECK(app.comesToRead("Keyboard", "C3 G3 C4 D#4"));

    app.click("Map");
    app.click("Drive");
    app.click("Pan");
    app.click("Next preset");
    const auto preset = app.quit().preset;
    CHECK(preset.name != "Default");
    CHECK(laneMoving(preset, {}, "drive"));
    CHECK(laneMoving(preset, {}, "pan"));
}

TEST_CASE("A typed note ends without waiting for the window to draw")
{
    Stage stage;
    auto& keyboard = stage.session.keyboard;
    REQUIRE(stage.get("Keyboard").keyPressed(juce::KeyPress('a')));
    REQUIRE(keyboard.mergeWith({}).size() == 1);

    stage.editor->setVisible(false);
    std::span<const MidiEvent> events;
    REQUIRE(eventually(
        [&]
        {
            deliverMessages();
            events = keyboard.mergeWith({});
            return !events.empty();
        }));
    CHECK(events.front().bytes[0] == 0x80);
}

TEST_CASE("Auto-play is sent on the channel of the device")
{
    Stage stage;
    auto preset = defaultPreset();
    moveToDeviceChannel(preset, {.name = "Korg minilogue", .channel = 3});
    stage.session.loadPreset(preset);
    stage.session.editProject([](ProjectSettings& project) { project.sound = true; });

    std::set<int> statuses;
    for (const auto& message : stage.deck.run(192000))
        if (message.bytes[0] >> 4 == 9)
            statuses.insert(message.bytes[0]);
    CHECK(statuses == std::set{0x92});
}

TEST_CASE("Four knobs turned in synthv1's own window get four lanes, which outlast five presets and a reopening")
{
    Project project;
    const std::string uri = "http://synthv1.sourceforge.net/lv2";
    project.settings.hosted = {{"LV2", uri, "synthv1"}, uri, {}};
    const auto lanesAimed = [](const Preset& preset)
    {
        std::set<std::string> names;
        for (const auto& lane : preset.lanes)
            for (const auto& target : lane.targets)
                if (!target.builtIn && target.depth)
                    names.insert(target.parameterName);
        return names;
    };
    const std::set<std::string> turned{"DCF1 Cutoff", "DCF1 Resonance", "DCO1 Detune", "OUT1 Panning"};

    {
        RunningApp app(project);
        REQUIRE(app.comesToRead("Synth", "synthv1"));
        app.click("Map");
        const auto window = windowNamed("^synthv1$");
        app.xdotool("sleep 1 windowmove --sync " + window + " 0 500 sleep 1");
        for (const char* place : {"233 216", "293 216", "656 96", "990 415"})
            app.xdotool("mousemove --window " + window + " " + place +
                        " sleep 0.3 mousedown 1 sleep 0.2 mousemove_relative 8 0 sleep 0.1 mousemove_relative 7 0 "
                        "sleep 0.3 mouseup 1 sleep 0.5");
        app.xdotool("windowmove --sync " + window + " 1500 1000 windowactivate --sync " + windowNamed("^Swarmline$"));
        app.click("Map");
        for (int step = 0; step < 5; ++step)
            app.click("Next preset");
        project = app.quit();
    }
    CHECK(lanesAimed(project.preset) == turned);

    RunningApp reopened(project);
    REQUIRE(reopened.comesToRead("Synth", "synthv1"));
    CHECK(lanesAimed(reopened.quit().preset) == turned);
}
