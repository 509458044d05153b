// What happens when clicks come faster than frames, or the window closes in the middle of something.
#include "Editor/Stage.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("A second click on Close, sent before the first has closed the sheet, does nothing")
{
    Stage stage;
    stage.press("Save preset");
    auto& close = stage.get<juce::Button>("Close");
    close.onClick();
    close.onClick();
    stage.settle();
    CHECK(stage.find("Name") == nullptr);
}

TEST_CASE("A click on the row of a lane that has just been removed selects no empty slot")
{
    Stage stage;
    stage.get("Lane 2").keyPressed(juce::KeyPress(juce::KeyPress::deleteKey));
    stage.press("Lane 2");
    CHECK(stage.get<juce::TextEditor>("Lane name").getText() == "Cutoff");
}

TEST_CASE("Dismissing a notice leaves the keyboard in the open sheet")
{
    Stage stage;
    stage.press("Save preset");
    stage.session.setNotice("The disk is full.");
    stage.settle();
    stage.get("Dismiss").grabKeyboardFocus();
    stage.press("Dismiss");
    CHECK(stage.get("Name").hasKeyboardFocus(true));
}

TEST_CASE("Closing the window keeps a name or a seed that was being typed")
{
    Stage stage;
    stage.type("Lane name", "Wobble");
    stage.reopen();
    CHECK(stage.session.document.preset().lanes[0].name == "Wobble");

    stage.press("Clock tab");
    stage.type("Seed", "a b c");
    stage.editor.reset();
    CHECK(toString(stage.session.document.preset().patch.structure.seed) == "a b c");
}

TEST_CASE("Closing the window stops waiting for a controller")
{
    Stage stage;
    stage.session.learnController(ParameterId::drag);
    stage.editor.reset();
    stage.deck.run(512, {512}, {{0, {0xB0, 64, 127}}});
    stage.session.poll();
    CHECK(stage.session.document.preset().learned.empty());
}
