// What the window's controls do to the session.
#include "Editor/Lanes/ClipHandle.h"
#include "Editor/Stage.h"
#include "Editor/StatusBar.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;
using Key = juce::KeyPress;

namespace
{
LaneSettings laneOf(const Stage& stage, std::size_t slot)
{
    return stage.session.document.preset().patch.structure.lanes[slot];
}
} // namespace

TEST_CASE("A key's change is one host gesture, and an open window sends none by itself")
{
    Stage stage;
    HostLog host(stage.processor);
    stage.reopen();
    stage.settle();
    CHECK(host.take().empty());

    const double before = stage.session.bank.values().get(ParameterId::drag);
    stage.get("Drag").grabKeyboardFocus();
    stage.key(Key::upKey);
    auto heard = host.take();
    std::erase(heard, "state");
    CHECK(heard == HostLog::Entries{"begin drag", "drag", "end drag"});
    CHECK(stage.session.bank.values().get(ParameterId::drag) > before);
}

TEST_CASE("Reset gives what a new instance has, as the host's own reset does")
{
    Stage stage;
    const auto fresh = stage.session.document.preset();
    const auto changeAndReset = [&](const char* name, const char* value)
    {
        CAPTURE(name);
        stage.set(name, value);
        CHECK((stage.session.document.preset() != fresh));
        stage.get(name).grabKeyboardFocus();
        stage.key(Key::homeKey);
        CHECK((stage.session.document.preset() == fresh));
    };

    stage.press("Line tab");
    for (const auto* name : {"Drag", "Gain", "Offset", "Gnat Speed"})
        changeAndReset(name, "3");
    stage.press("Lanes tab");

    CHECK(stage.parameter("drag").getValue() == stage.parameter("drag").getDefaultValue());

    stage.get("Lane 3").grabKeyboardFocus();
    stage.settle();
    changeAndReset("Rest", "30");
    stage.press("Source tab");
    changeAndReset("Dimension", "7");
    stage.press("MIDI tab");
    changeAndReset("Number", "20");
}

TEST_CASE("The arrow keys step from no steps to two, and back")
{
    Stage stage;
    const auto stepsAfter = [&](int key)
    {
        stage.key(key);
        return stage.session.document.preset().patch.structure.lanes[0].shaping.steps;
    };

    stage.get("Steps").grabKeyboardFocus();
    CHECK(stepsAfter(Key::upKey) == 2);
    CHECK(stepsAfter(Key::downKey) == 0);
    CHECK(stage.get<Control>("Steps").valueText() == "Off");
}

TEST_CASE("Typed entry takes a unit or a decimal comma, and explains what it cannot take")
{
    Stage stage;
    const auto enter = [&](const char* words)
    {
        stage.press("Point Duration");
        stage.type("Point Duration entry", words);
        stage.key(Key::returnKey);
        return stage.session.bank.values().get(ParameterId::pointDuration);
    };
    CHECK(enter("2,5 s") == 2.5);
    CHECK(enter("soon") == 2.5);
    CHECK(stage.shows("Turn Every takes a number from 0.01 to 600 s"));
    CHECK(enter("9999") == 600.0);
}

TEST_CASE("A value is typed in the unit shown or in the DAW's, which the tooltip gives")
{
    Stage stage;
    stage.set("Behaviour", "Follow");
    auto& glide = stage.get<Control>("Lag");
    CHECK(glide.shownCaption() == "Glide");
    CHECK(glide.valueText() == "833 ms");
    CHECK(glide.getTooltip().endsWith("In your DAW: Lag, 25 frames."));

    // A frame is a thirtieth of a second.
    for (const auto& [typed, frames] : {std::pair("500", 15.0), {"2 s", 60.0}, {"1,500", 45.0}, {"40 frames", 40.0}})
    {
        stage.press("Lag");
        stage.type("Lag entry", typed);
        stage.key(Key::returnKey);
        CHECK(stage.session.bank.value(ParameterId::followLag) == Approx(frames));
    }

    stage.get<Control>("Spread").getAccessibilityHandler()->getValueInterface()->setValueAsString("25%");
    CHECK(stage.parameter("spread").getValue() == Approx(0.25));
}

TEST_CASE("A comma groups thousands only in a value that can be so large")
{
    Stage stage;
    for (const auto* name : {"Point Duration", "Smoothing"})
    {
        stage.press(name);
        stage.type(name + juce::String(" entry"), "1,500");
        stage.key(Key::returnKey);
    }
    CHECK(stage.session.bank.values().get(ParameterId::pointDuration) == 1.5);
    CHECK(laneOf(stage, 0).shaping.smoothingMilliseconds == 1500.0);
}

TEST_CASE("A lane's rest follows its target until it is set by hand")
{
    Stage stage;
    stage.press("MIDI tab");
    stage.set("Number", "11");
    CHECK(laneOf(stage, 0).shaping.rest == 1.0);
    stage.press("Shape tab");
    stage.set("Rest", "0");
    stage.press("MIDI tab");
    stage.set("Number", "1");
    stage.set("Number", "74");
    CHECK(laneOf(stage, 0).shaping.rest == 0.0);
}

TEST_CASE("A control follows the host, and learns a controller from its menu")
{
    Stage stage;
    stage.parameter("amount").setValue(0.25F);
    stage.settle();
    CHECK(stage.get<Control>("Amount").valueText() == "25%");

    stage.get("Amount").grabKeyboardFocus();
    stage.key(Key::returnKey, juce::ModifierKeys::shiftModifier);
    stage.press("Learn a MIDI CC");
    CHECK(stage.shows("Move a MIDI controller to take over Amount"));

    for (const std::uint8_t value : std::initializer_list<std::uint8_t>{10, 11, 12, 13, 127})
    {
        stage.deck.run(512, {512}, {{0, {0xB0, 21, value}}});
        stage.settle();
    }
    CHECK(stage.session.document.preset().learned.at(0).controller == 21);
    CHECK(stage.get<Control>("Amount").valueText() == "100%");
}

TEST_CASE("The inspector edits the selected lane, and no other")
{
    Stage stage;
    const auto first = laneOf(stage, 0);
    auto expected = laneOf(stage, 1);
    stage.press("Lane 2");

    const std::pair<const char*, std::vector<std::pair<const char*, const char*>>> pages[] = {
        {"Shape tab",
         {{"Curve", "50"}, {"Steps", "8"}, {"Smoothing", "120"}, {"Minimum", "25"}, {"Maximum", "75"}, {"Rest", "0"}}},
        {"Source tab", {{"Source", "Gnat"}, {"Dimension", "5"}, {"Gnat", "3"}, {"Auto-range", "on"}, {"Invert", "on"}}},
        {"MIDI tab",
         {{"Message", "NRPN"}, {"Number", "300"}, {"Channel", "9"}, {"When you play it too", "Yield to it"}}},
        {"Outputs tab", {{"Publish to the host", "on"}, {"CV Output", "2"}, {"Bipolar", "on"}}}};
    for (const auto& [tab, settings] : pages)
    {
        stage.press(tab);
        for (const auto& [name, value] : settings)
            stage.set(name, value);
    }
    stage.type("Lane name", "Wobble");
    stage.key(Key::returnKey);

    expected.shaping = {true, true, 0.5, 8, 120.0, 0.25, 0.75, 0.0};
    expected.source = {SourceKind::gnat, 4, 2};
    expected.midi = {MidiKind::nrpn, 9, 300, Takeover::yield};
    expected.cv = {1, true};
    expected.publish = true;
    CHECK(laneOf(stage, 1) == expected);
    CHECK(stage.session.document.preset().lanes[1].name == "Wobble");
    CHECK(laneOf(stage, 0) == first);
}

TEST_CASE("A lane is flagged in words when it clashes, has lost its dimension, or is risky")
{
    Stage stage;
    stage.press("MIDI tab");
    stage.set("Number", "71");
    CHECK(stage.get("Lane 1").getDescription().contains("Clashes with lane 2"));
    CHECK(stage.get("Lane 2").getDescription().contains("Clashes with lane 1"));

    stage.set("Number", "123");
    CHECK(stage.shows("Risky, so not sent"));
    CHECK(onlyController(stage.deck.run(48000), 123).empty());
    stage.press("Allow risky");
    CHECK(!stage.shows("Risky, so not sent"));
    CHECK(!onlyController(stage.deck.run(48000), 123).empty());

    // Leave is given for one controller at a time.
    stage.set("Number", "120");
    CHECK(!laneOf(stage, 0).midi.allowRisky);

    stage.session.setValue(ParameterId::dimensions, 2);
    stage.settle();
    CHECK(stage.get("Lane 3").getDescription().contains("No dimension 3"));
}

TEST_CASE("Lanes are duplicated, moved, removed and spread over controllers")
{
    Stage stage;
    stage.press("Lane actions");
    stage.press("Duplicate");
    CHECK(stage.session.document.preset().laneOrder == std::vector{0, 3, 1, 2});

    stage.get("Lane 4").grabKeyboardFocus();
    stage.key(Key::downKey, juce::ModifierKeys::altModifier);
    CHECK(stage.session.document.preset().laneOrder == std::vector{0, 1, 3, 2});
    stage.key(Key::deleteKey);
    CHECK(stage.session.document.preset().laneOrder == std::vector{0, 1, 2});

    stage.press("Spread over CCs");
    stage.set("How Many", "32");
    stage.set("First CC", "40");
    stage.press("Add lanes");
    CHECK(stage.session.document.preset().laneOrder.size() == 32);
    CHECK(laneOf(stage, 3).midi.number == 40);
    stage.press("Add lane");
    CHECK(stage.shows("All 32 lanes are in use"));
}

TEST_CASE("Voices, solo, Sound, OSC's address and CV are set from the window")
{
    Stage stage;
    stage.press("MPE voices");
    stage.press("Voices");
    stage.press("Pitch");
    stage.set("Pitch Depth", "2");
    stage.set("Timbre Depth", "50");
    stage.key(Key::escapeKey);
    const auto voices = stage.session.document.preset().patch.structure.voices;
    CHECK(voices.on);
    CHECK(voices.pitch == Expression{true, 2, 2.0});
    CHECK(voices.timbre.depth == 0.5);

    stage.press("Solo lane 2");
    CHECK(stage.session.live.soloLane() == 1);
    CHECK(stage.shows("Solo: only lane 2"));

    stage.press("Sound");
    stage.press("Setup");
    stage.press("Send CV");
    stage.set("Port", "9123");
    stage.type("OSC host", "localhost");
    stage.press("Close");
    const auto project = stage.session.document.settings();
    CHECK(project.sound);
    CHECK(project.cvOn);
    CHECK(project.osc == OscSettings{false, "localhost", 9123, false});
}

TEST_CASE("Keep makes a loop of what was heard, and the seed can be typed")
{
    Stage stage;
    stage.press("Clock tab");
    stage.set("Loop Bars", "1");
    stage.deck.run(5 * 48000);
    stage.press("Keep");
    CHECK(stage.session.document.preset().patch.structure.keptLoop != nullptr);
    stage.settle();
    CHECK(stage.shows("Kept loop"));
    stage.press("Release");
    CHECK(stage.session.document.preset().patch.structure.keptLoop == nullptr);

    for (const auto* typed : {"1a2b 0 ffff", "tuesday"})
    {
        stage.type("Seed", typed);
        stage.key(Key::returnKey);
        CHECK(stage.session.document.preset().patch.structure.seed == Seed{{0x1A2B, 0, 0xFFFF}});
    }
    CHECK(stage.shows("A seed is a whole number from 0 to 281474976710655"));

    for (const auto* typed : {"65578", "281474976710656", "18446744073709551617"})
    {
        stage.type("Seed", typed);
        stage.key(Key::returnKey);
        CHECK(stage.session.document.preset().patch.structure.seed == Seed{{42, 1, 0}});
    }
    CHECK(stage.get<juce::TextEditor>("Seed").getText() == "65578");
    CHECK(stage.get<juce::TextEditor>("Seed").getTooltip().contains("2a 1 0"));
}

TEST_CASE("The status bar tells of the lock, the work cap and thinned MIDI")
{
    Stage stage;
    const auto comesToShow = [&](const char* words)
    {
        for (int tries = 0; tries < 100 && !stage.shows(words); ++tries)
            stage.settle();
        return stage.shows(words);
    };
    CHECK(comesToShow("Locked to the song"));
    CHECK(!stage.shows("thinned"));
    CHECK(!stage.shows("Work cap"));

    stage.session.setValue(ParameterId::midiRate, 10);
    CHECK(comesToShow("thinned"));
    stage.session.setValue(ParameterId::dimensions, maxDimensions);
    stage.session.setValue(ParameterId::gnats, maxGnats);
    CHECK(comesToShow("of 1024 gnats"));
    stage.press("Freeze");
    CHECK(comesToShow("Frozen"));
}

TEST_CASE("A MIDI clip starts at the next bar line, or is the loop")
{
    auto preset = defaultPreset();
    preset.patch.values.set(ParameterId::loopBars, 2.9);
    Status status;
    status.beatsPerBar = 3.0;
    status.beats = 7.5;
    CHECK(clipFor(preset, status, 3).startBeats == 9.0);
    CHECK(clipFor(preset, status, 3).bars == 8.0);
    status.beats = 6.0;
    CHECK(clipFor(preset, status, 0).startBeats == 6.0);
    CHECK(clipFor(preset, status, 7).startBeats == 0.0);
    CHECK(clipFor(preset, status, 7).bars == 3.0);
}
