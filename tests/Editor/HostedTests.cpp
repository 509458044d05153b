// A synth played inside, from the window and through the whole processor.
#include "Editor/Stage.h"
#include "Hosting/CacheFolder.h"
#include "Hosting/KeptCatalogue.h"
#include "Hosting/PluginSlot.h"
#include "Hosting/Probe/Awkward.h"
#include "Hosting/Probe/Commands.h"
#include "Library/PresetFile.h"
#include "Patch/LaneEditing.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"

#include <cmath>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct HostingStage : Stage
{
    void loadProbe()
    {
        const auto bundle = juce::File::getCurrentWorkingDirectory().getChildFile(SWARMLINE_PROBE);
        REQUIRE(session.pluginSlot->load(bundle.getFullPathName().toStdString()).wasOk());
    }

    void tellProbe(probe::Command what, std::uint8_t argument)
    {
        deck.run(512, {512}, {{0, {0xA0, static_cast<std::uint8_t>(what), argument}}});
    }

    bool comesTrue(const std::function<bool()>& condition)
    {
        return eventually(
            [&]
            {
                settle();
                return condition();
            });
    }

    std::vector<KnobTarget> targets() const { return mappingsOf(session.document.preset()).targets[0]; }
};

bool showsPanelOfSliders()
{
    const auto& desktop = juce::Desktop::getInstance();
    for (int index = 0; index < desktop.getNumComponents(); ++index)
        if (const auto* window = dynamic_cast<juce::DocumentWindow*>(desktop.getComponent(index)))
            return dynamic_cast<juce::GenericAudioProcessorEditor*>(window->getContentComponent()) != nullptr;
    return false;
}

/** Runs the app with a project that holds the plain probe. */
Program startApp(const Screen& screen, const std::string& fault)
{
    Project project;
    project.settings.hosted = {{"LV2", probe::awkwardUri("plain"), "Plain"}, probe::awkward("plain"), {}};
    const auto file = screen.home.getChildFile("Swarmline/App/project.json");
    file.create();
    file.replaceWithText(writeProject(project));
    return Program({"SWARMLINE_PROBE_FAULT=" + fault, "TMPDIR=" + screen.home.getFullPathName().toStdString(),
                    "JACK_DEFAULT_SERVER=swarmline-none-" + std::to_string(getpid()), "JACK_NO_START_SERVER=1",
                    SWARMLINE_APP});
}
} // namespace

TEST_CASE("Map opens the synth's window, and the knob that is moved there follows the lane until it is unmapped")
{
    HostingStage stage;
    stage.loadProbe();
    stage.settle();
    stage.press("Knobs tab");
    stage.press("Map to this lane");
    CHECK(showsPanelOfSliders());

    stage.tellProbe(probe::Command::turnRight, 40);
    REQUIRE(stage.comesTrue([&] { return stage.targets().size() == 1; }));
    CHECK(stage.targets()[0].parameterName == "Right");
    const auto knob = [&] { return stage.deck.audio.getSample(1, 0); };
    CHECK(stage.comesTrue([&] { return std::abs(knob() - 0.4F) > 0.1F; }));

    stage.press("Unmap");
    stage.settle();
    CHECK(knob() == Approx(0.4F));
    stage.session.document.undo();
    CHECK(stage.targets().size() == 1);

    if (GENERATE(true, false))
        stage.editor.reset();
    else
        stage.session.pluginSlot->remove();
    CHECK_FALSE(showsPanelOfSliders());
}

TEST_CASE("Find maps a parameter by its name")
{
    HostingStage stage;
    stage.loadProbe();
    stage.settle();
    stage.press("Knobs tab");
    stage.press("Find");
    stage.type("Search parameters", "lef");
    stage.key(juce::KeyPress::returnKey);
    REQUIRE(stage.comesTrue([&] { return stage.targets().size() == 1; }));
    CHECK(stage.targets()[0].parameterName == "Left");
}

TEST_CASE("A preset that carries a synth's knobs recalls them, and Undo brings back those that it found")
{
    HostingStage stage;
    stage.loadProbe();
    const auto right = [&] { return stage.deck.audio.getSample(1, 0); };
    stage.press("Map");
    stage.tellProbe(probe::Command::turnRight, 40);
    REQUIRE(stage.comesTrue([&] { return stage.find("Lane 4") != nullptr; }));
    stage.key(juce::KeyPress::escapeKey);
    stage.set("Amount", "0");
    CHECK(stage.get("Synth").getDescription() == "Probe");

    stage.press("Save preset");
    stage.type("Name", "My Pad");
    stage.press("Save");
    const auto saved = loadPresetFile(stage.presetFile("My Pad"));
    REQUIRE(saved);

    stage.tellProbe(probe::Command::turnRight, 90);
    REQUIRE(stage.comesTrue([&] { return right() == Approx(0.9F); }));
    stage.session.loadPreset(*saved.value);
    CHECK(stage.comesTrue([&] { return right() == Approx(0.4F); }));
    stage.session.document.undo();
    CHECK(stage.comesTrue([&] { return right() == Approx(0.9F); }));
}

TEST_CASE("A preset that names an installed synth offers it, and loads it only on a click")
{
    HostingStage stage;
    const bool hasOwnMappings = GENERATE(false, true);
    if (hasOwnMappings)
    {
        stage.loadProbe();
        stage.session.document.edit("Map", [&](Preset& preset)
                                    { mapKnob(preset, stage.session.pluginSlot->status().plugin, {"0", "Left"}, {}); });
    }
    const auto preset =
        readPreset(R"({"format": 2, "name": "Theirs", "lanes": [{"targets": [{"id": "sym:vcf_freq", "depth": 10}]}],
        "plugin": {"format": "LV2", "id": "http://drobilla.net/plugins/mda/JX10", "name": "MDA JX10"},
        "sounds": [{"knobs": {"Noise": 77}}]})",
                   "Theirs");
    stage.session.loadPreset(*preset.value);
    stage.settle();
    CHECK(stage.get("Synth").getDescription() == "Load MDA JX10?");

    stage.press("Synth");
    REQUIRE(stage.comesTrue([&] { return stage.find("Load it") != nullptr; }));
    CHECK(stage.session.pluginSlot->status().plugin.name != "MDA JX10");
    stage.press("Load it");
    if (hasOwnMappings)
        stage.press("Replace");
    stage.settle();

    CHECK(stage.get("Synth").getDescription() == "MDA JX10");
    CHECK(stage.targets().size() == 1);
    const auto knobs = stage.session.pluginSlot->parameters();
    CHECK(std::ranges::find(knobs, "Noise", &KnobInfo::name)->ownValue == Approx(0.77));
}

TEST_CASE("The synth's latency becomes Swarmline's, and goes with it")
{
    HostingStage stage;
    stage.loadProbe();
    stage.tellProbe(probe::Command::setLatency, 77);
    CHECK(stage.comesTrue([&] { return stage.processor.getLatencySamples() == 77; }));
    stage.session.pluginSlot->remove();
    CHECK(stage.comesTrue([&] { return stage.processor.getLatencySamples() == 0; }));
}

TEST_CASE("A synth that is loaded in mid flight is told MPE's zone")
{
    HostingStage stage;
    stage.session.document.edit("Voices", [](Preset& preset) { preset.patch.structure.voices.on = true; });
    const auto zonesSent = [&] { return onlyController(stage.deck.run(4096), 6).size(); };
    REQUIRE(zonesSent() == 1);
    REQUIRE(zonesSent() == 0);
    stage.loadProbe();
    CHECK(zonesSent() == 1);
}

TEST_CASE("After a synth has crashed the app, its project opens without it and the sheet offers to try again")
{
    HostingStage stage;
    REQUIRE(startApp(stage, "crash").finish() == 99);
    const auto saved = stage.home.getChildFile("Swarmline/App/project.json").loadFileAsString();
    REQUIRE(stage.session.loadState(saved.toStdString()));
    stage.settle();
    CHECK(stage.shows("Plain crashed or hung"));

    stage.press("Synth");
    stage.press("Try again");
    CHECK(stage.session.pluginSlot->status().loaded);
    CHECK(stage.find("Try again") == nullptr);
}

TEST_CASE("The app quits although its synth has hung")
{
    const Screen screen;
    auto app = startApp(screen, "hang later");
    REQUIRE(eventually([&] { return app.output().contains("The probe hangs"); }));
    // Until the window is up, the signal ends the app by itself.
    Program({"xdotool", "search", "--sync", "--onlyvisible", "--name", "^Swarmline$"}).finish();
    CHECK(app.stop() == 1);
    CHECK(app.output().contains("A hosted plugin may have hung"));
}

TEST_CASE("The list of plugins outlives the sheet, and is kept for the next run")
{
    HostingStage stage;
    const auto listing = [] { return juce::SharedResourcePointer<KeptCatalogue>()->listing(); };
    CHECK(listing() == nullptr);
    stage.press("Synth");
    REQUIRE(stage.comesTrue([&] { return listing() != nullptr; }));
    stage.editor.reset();
    REQUIRE(listing() != nullptr);
    CHECK(std::ranges::count(*listing(), "http://drobilla.net/plugins/mda/JX10", &ListedPlugin::location) == 1);
    CHECK(cacheFolder().getChildFile("lv2.xml").loadFileAsString().contains("mda/JX10"));
}

TEST_CASE("A synth's sounds outlast other presets, and are saved with the knobs that do not fly")
{
    HostingStage stage;
    stage.loadProbe();
    const auto turn = [&](probe::Command knob, const char* name, int percent)
    {
        stage.tellProbe(knob, percent);
        REQUIRE(stage.comesTrue(
            [&]
            {
                const auto knobs = stage.session.pluginSlot->parameters();
                return std::ranges::find(knobs, name, &KnobInfo::name)->ownValue == Approx(percent / 100.0);
            }));
    };
    stage.press("Fly tab");
    for (const int percent : {20, 60})
    {
        turn(probe::Command::grabLeft, "Left", percent);
        stage.tellProbe(probe::Command::dropLeft, 0);
        stage.press("Capture");
    }
    stage.press("Next preset");
    CHECK(stage.shows("1 knob is flying"));
    CHECK_FALSE(stage.get("Store sound 1").isEnabled());

    turn(probe::Command::turnRight, "Right", 90);
    stage.press("Save preset");
    stage.type("Name", "Two Pads");
    stage.press("Save");
    const auto saved = loadPresetFile(stage.presetFile("Two Pads"));
    const auto knobs = stage.session.pluginSlot->parameters();
    const auto placeOf = [&](std::size_t sound, const char* name)
    {
        return saved.value.value().patch.structure.captures->sounds.at(sound).knobs.at(
            std::ranges::find(knobs, name, &KnobInfo::name)->id);
    };
    CHECK((placeOf(0, "Left") == Approx(0.2) && placeOf(1, "Left") == Approx(0.6)));
    CHECK((placeOf(0, "Right") == Approx(0.9) && placeOf(1, "Right") == Approx(0.9)));
}

TEST_CASE("A lane that Map makes is selected and in sight, and is flagged once its synth has gone")
{
    HostingStage stage;
    stage.session.document.edit("Fill",
                                [](Preset& preset)
                                {
                                    while (std::ssize(preset.laneOrder) < maxLanes - 1)
                                        addLane(preset, 0);
                                });
    stage.loadProbe();
    stage.settle();
    stage.press("Map");
    stage.tellProbe(probe::Command::turnRight, 40);
    REQUIRE(stage.comesTrue([&] { return stage.find("Lane 32") != nullptr; }));

    auto& row = stage.get("Lane 32");
    CHECK(row.findParentComponentOfClass<juce::Viewport>()->getScreenBounds().contains(row.getScreenBounds()));
    CHECK(stage.get<juce::TextEditor>("Lane name").getText() == "Right");
    CHECK_FALSE(stage.shows("Its plugin is not loaded"));

    stage.session.pluginSlot->remove();
    stage.settle();
    CHECK(row.getDescription().contains("Its plugin is not loaded"));
    CHECK_FALSE(stage.get("Lane 1").getDescription().contains("Its plugin is not loaded"));
}

TEST_CASE("The voice's knobs are dimmed while a synth plays in its place, and the effects' are not")
{
    HostingStage stage;
    stage.press("Sound tab");
    CHECK(stage.get("Smear").isEnabled());
    stage.loadProbe();
    stage.settle();
    CHECK_FALSE(stage.get("Smear").isEnabled());
    CHECK_FALSE(stage.get("Waveform").isEnabled());
    CHECK(stage.get("Cutoff").isEnabled());
    CHECK(stage.find("Getting started") == nullptr);

    stage.session.pluginSlot->remove();
    stage.settle();
    CHECK(stage.get("Smear").isEnabled());
    CHECK(stage.find("Getting started") != nullptr);
}

TEST_CASE("Escape in the synth's window stops mapping")
{
    HostingStage stage;
    stage.loadProbe();
    stage.settle();
    stage.press("Map");
    REQUIRE(stage.session.pluginSlot->mapMode());

    const auto& desktop = juce::Desktop::getInstance();
    for (int index = 0; index < desktop.getNumComponents(); ++index)
        if (auto* window = dynamic_cast<juce::DocumentWindow*>(desktop.getComponent(index)))
            window->keyPressed(juce::KeyPress(juce::KeyPress::escapeKey));
    CHECK_FALSE(stage.session.pluginSlot->mapMode());
}
