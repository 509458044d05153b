// The real app under real mouse and key events. Results are read from the project and the files that it saves.
#include "Editor/RunningApp.h"
#include "Editor/WindowState.h"
#include "Library/PresetFile.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("A real mouse turns a knob, finely with Shift, and a double click resets it")
{
    RunningApp app;
    const auto amount = [&] { return app.find("Amount").value.getDoubleValue(); };
    const auto knob = app.find("Amount").area.getCentre();

    app.drag(knob, {0, 110});
    CHECK(app.comesToRead("Amount", "50%"));

    app.xdotool("keydown shift");
    app.drag(knob, {0, 110});
    app.xdotool("keyup shift");
    CHECK(amount() == Approx(45.0).margin(0.1));

    // Each drag is one step to undo.
    app.xdotool("key ctrl+z");
    CHECK(app.comesToRead("Amount", "50%"));
    app.click("Amount", 2);
    CHECK(app.comesToRead("Amount", "100%"));

    app.xdotool("key 3 7 Return");
    CHECK(app.comesToRead("Amount", "37%"));
    app.click("Behaviour: Flock");
    CHECK(app.comesToRead("Behaviour", "Flock"));

    const auto values = app.quit().preset.patch.values;
    CHECK(values.get(ParameterId::amount) == 37.0);
    CHECK(values.toSettings().flight.behaviour == BehaviourKind::flock);
}

TEST_CASE("A real right or middle click presses no button, and a held key is one step to undo")
{
    RunningApp app;
    const auto next = app.find("Next preset").area.getCentre();
    const auto name = app.find("Presets").value;
    app.xdotool("mousemove " + next.toString().removeCharacters(",") + " click 3 click 2");

    // Input is taken in order, so both clicks are over once this has been done.
    app.click("Amount");
    REQUIRE(eventually([&] { return app.find("Amount").hasFocus; }));
    app.xdotool("keydown Down");
    REQUIRE(eventually([&] { return app.find("Amount").value.getDoubleValue() < 97.0; }));
    app.xdotool("keyup Down key ctrl+z");
    CHECK(app.comesToRead("Amount", "100%"));
    CHECK(app.find("Presets").value == name);
}

TEST_CASE("A real mouse drags the wasp, and a drag beside it does not steer")
{
    RunningApp app;
    app.click("Freeze");
    REQUIRE(app.comesToRead("Freeze", "On"));
    app.click("Steer tab");

    const auto view = app.find("Swarm").area;
    app.drag(view.getBottomLeft().translated(30, -60), {20, 0});
    CHECK(app.find("Steer X").value == "0%");

    // The camera comes to rest after the swarm does.
    auto wasp = app.find("Wasp").area.getCentre();
    REQUIRE(eventually(
        [&]
        {
            const auto before = std::exchange(wasp, app.find("Wasp").area.getCentre());
            return before == wasp;
        }));
    app.drag(wasp, view.getCentre().translated(150, -70) - wasp);

    const auto values = app.quit().preset.patch.values;

    CHECK(values.get(ParameterId::steerX) != 0.0);
    CHECK(values.get(ParameterId::steerY) != 0.0);
}

TEST_CASE("A real mouse adds lanes, reorders them and drags out a clip, and real keys undo and redo")
{
    RunningApp app;
    app.click("Add lane");
    app.find("Lane 4");
    app.click("Line tab");
    app.click("Stream");
    app.find("Lane 5");

    app.xdotool("key ctrl+z ctrl+z ctrl+shift+z");
    REQUIRE(eventually([&] { return !app.look("Lane 5") && app.look("Lane 4"); }));

    const auto first = app.find("Lane 1").area;
    app.drag({first.getX() + 60, first.getCentreY()}, {0, 2 * first.getHeight()});

    app.drag(app.find("Drag MIDI").area.getCentre(), {-40, -20});
    juce::Array<juce::File> clips;
    REQUIRE(
        eventually([&] { return !(clips = app.home.findChildFiles(juce::File::findFiles, true, "*.mid")).isEmpty(); }));
    Program reader({"midicsv", clips.getFirst().getFullPathName().toStdString()});
    CHECK(reader.finish() == 0);
    CHECK(reader.output().contains("Control_c, 0, 74,"));

    CHECK(app.quit().preset.laneOrder == std::vector{1, 2, 0, 3});
}

TEST_CASE("Real keys save a preset, and the browser loads it back")
{
    RunningApp app;
    app.click("Gnat Speed");
    app.xdotool("key 4 2 Return");
    REQUIRE(app.comesToRead("Gnat Speed", "42"));
    app.xdotool("key ctrl+s");
    REQUIRE(app.find("Name").hasFocus);
    app.xdotool("type zephyr");
    app.xdotool("key Return");
    REQUIRE(app.comesToRead("Presets", "zephyr"));
    const auto saved = loadPresetFile(app.presetFile("zephyr"));
    REQUIRE(saved);
    CHECK(parameterOf(ParameterId::gnatSpeed).normalise(saved.value->patch.values.get(ParameterId::gnatSpeed)) ==
          Approx(0.42));

    app.click("Next preset");
    REQUIRE(eventually([&] { return app.find("Presets").value != "zephyr"; }));

    app.click("Presets");
    REQUIRE(app.find("Search").hasFocus);
    app.xdotool("type zeph");
    REQUIRE(app.comesToRead("Search", "zeph")); // until then the row is still moving
    app.click("zephyr");
    REQUIRE(app.comesToRead("Presets", "zephyr"));
    app.xdotool("key Escape");
    CHECK(eventually([&] { return !app.look("Search"); }));

    // Choosing the preset that is already loaded takes back its edits.
    app.click("Gnat Speed");
    app.xdotool("key 5 Return");
    REQUIRE(app.comesToRead("Gnat Speed", "5"));
    app.click("Presets");
    app.click("zephyr");
    REQUIRE(app.comesToRead("Presets", "zephyr"));

    CHECK(app.quit().preset == *saved.value);
}

TEST_CASE("Real keys reach a control by Tab, and the window goes to the stage and is resized")
{
    RunningApp app;
    app.click("Main tab");
    for (int presses = 0; presses < 12 && !app.find("Speed").hasFocus; ++presses)
        app.xdotool("key Tab");
    app.xdotool("key Next");
    CHECK(app.comesToRead("Speed", juce::String::fromUTF8("0.833\u00D7")));
    app.xdotool("key Home");
    CHECK(app.comesToRead("Speed", juce::String::fromUTF8("2\u00D7")));

    const auto view = app.find("Swarm").area;
    app.drag(view.getBottomLeft().translated(30, -60), {10, 0});
    app.xdotool("key f");
    CHECK(eventually([&] { return !app.look("Add lane"); }));
    CHECK(app.find("Swarm").area.getWidth() == defaultWindowWidth);
    app.xdotool("key Escape");
    CHECK(eventually([&] { return app.find("Swarm").area == view; }));

    app.xdotool("search --onlyvisible --name ^Swarmline$ windowsize 1000 700");
    CHECK(eventually([&] { return app.find("Swarm").area.getWidth() < view.getWidth(); }));
    CHECK(readWindowState(app.quit().settings.window).width == 1000);
}

TEST_CASE("The app's window opens where it was left, every time")
{
    const auto settings = juce::File::createTempFile("settings");
    const auto start = [&]
    {
        return RunningApp({"XDG_CONFIG_HOME=" + settings.getFullPathName().toStdString(),
                           "JACK_DEFAULT_SERVER=swarmline-none-" + std::to_string(getpid()), SWARMLINE_APP},
                          "^Swarmline$");
    };

    juce::Rectangle<int> left;
    {
        const auto app = start();
        const auto centred = app.find("Presets").area;
        app.xdotool("search --onlyvisible --name ^Swarmline$ windowmove --sync 37 61");
        REQUIRE(eventually([&] { return (left = app.find("Presets").area) != centred; }));
    }
    for (int run = 0; run < 2; ++run)
        CHECK(start().find("Presets").area.toString() == left.toString());
    settings.deleteRecursively();
}

TEST_CASE("The app says where a recording went")
{
    RunningApp app;
    app.click("Record");
    app.click("Auto-play");
    app.click("Record");
    app.find("Dismiss");
    CHECK(app.home.getChildFile("controls.tsv").loadFileAsString().contains("Recorded to "));
}
