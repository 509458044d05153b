#include "Editor/Stage.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;
using Key = juce::KeyPress;

namespace
{
LaneSettings firstLane(const Stage& stage)
{
    return stage.session.document.preset().patch.structure.lanes[0];
}

void choose(Stage& stage, const char* list, const char* words)
{
    stage.type(list, words);
    stage.key(Key::returnKey);
}

void turn(Stage& stage, std::uint8_t status, std::uint8_t number)
{
    stage.deck.run(512, {512}, {{0, {status, number, 40}}, {1, {status, number, 41}}, {2, {status, number, 42}}});
    stage.settle();
}
} // namespace

TEST_CASE("A lane is aimed by searching a synth for Cutoff, and follows the synth's channel")
{
    Stage stage;
    stage.press("Lane 3");
    stage.press("MIDI tab");
    stage.press("Find");
    choose(stage, "Search synths", "minilogue xd");
    stage.set("Device Channel", "4");
    choose(stage, "Search controls", "cutoff");

    CHECK(stage.session.document.preset().lanes[2].name == "Cutoff");
    CHECK(stage.get<Control>("Controller").valueText() == "CC 43 Cutoff");
    CHECK(stage.get<Control>("Channel").value() == 4);

    stage.press("Find");
    stage.set("Device Channel", "7");
    stage.press("Close");
    CHECK(stage.get<Control>("Channel").value() == 7);
    CHECK(firstLane(stage).midi.channel == 1);
}

TEST_CASE("A project plays and names its targets when its device's file is gone")
{
    Stage stage;
    REQUIRE(stage.session.loadState(R"({ "format": 2, "project": { "device": { "name": "Lost Synth" } },
        "lanes": [ { "number": 43, "device": "Lost Synth", "control": "Growl" } ] })"));
    stage.settle();
    stage.press("MIDI tab");
    CHECK(stage.get<Control>("Controller").valueText() == "CC 43 Growl");
    CHECK(stage.shows("Aimed at the Lost Synth"));
    CHECK(!onlyController(stage.deck.run(48000), 43).empty());
}

TEST_CASE("A lane's MIDI targets are added, learned, given a range and removed")
{
    Stage stage;
    stage.press("MIDI tab");
    stage.press("Add MIDI target");
    stage.press("Learn");
    CHECK(stage.shows("Turn a knob on your synth"));
    turn(stage, 0xB5, 20);
    stage.set("From", "90");
    stage.set("To", "10");

    const MidiTarget second{.kind = MidiKind::cc, .channel = 6, .number = 20, .from = 90, .to = 10};
    CHECK((firstLane(stage).moreMidi[0] == second));
    CHECK(firstLane(stage).midi.number == 74);

    stage.press("MIDI target 1");
    stage.press("Remove MIDI target");
    CHECK((firstLane(stage).midi == second));
    CHECK(stage.find("MIDI target 2") == nullptr);

    stage.press("Learn");
    stage.press("Shape tab");
    CHECK(!stage.session.learningTarget());
}

TEST_CASE("The MIDI page fits its words at the size of a wide inspector and a narrow one")
{
    const auto [width, height] = GENERATE(std::pair(360, 140), std::pair(520, 190));
    Stage stage;
    stage.press("MIDI tab");
    for (int added = 1; added < maxMidiTargets; ++added)
        stage.press("Add MIDI target");
    for (const auto& [name, value] : {std::pair("Message", "14-bit CC"),
                                      {"From", "16383"},
                                      {"Number", "6"},
                                      {"When you play it too", "Yield to it"}})
        stage.set(name, value);

    auto& page = *stage.get("Learn").getParentComponent();
    page.setSize(width, height);
    juce::StringArray cut;
    theme::onTextCut = [&cut](const juce::String& words) { cut.add(words); };
    page.createComponentSnapshot(page.getLocalBounds());
    theme::onTextCut = nullptr;
    INFO(cut.joinIntoString(" | "));
    CHECK(cut.isEmpty());
}

TEST_CASE("A control's menu chooses how its knob is read, and forgets it")
{
    Stage stage;
    stage.session.learnController(ParameterId::amount);
    turn(stage, 0xB0, 21);
    const auto pick = [&](const char* item)
    {
        stage.get("Amount").grabKeyboardFocus();
        stage.key(Key::returnKey, juce::ModifierKeys::shiftModifier);
        stage.press(item);
    };

    pick("Endless: up is 65, down is 63");
    CHECK(stage.session.document.preset().learned.at(0).mode == KnobMode::binaryOffset);
    pick("Forget CC 21");
    CHECK(stage.session.document.preset().learned.empty());
}
