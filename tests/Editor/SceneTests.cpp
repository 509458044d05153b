// Making and playing scenes from the window.
#include "Editor/Stage.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
void choose(Stage& stage, const juce::String& control, const juce::String& item)
{
    stage.get(control).grabKeyboardFocus();
    stage.key(juce::KeyPress::returnKey, juce::ModifierKeys::shiftModifier);
    stage.press(item);
}

void play(Stage& stage, double seconds)
{
    stage.deck.run(std::llround(48000.0 * seconds));
    stage.session.poll();
    stage.settle();
}

juce::String stateOf(const Stage& stage, const juce::String& scene)
{
    return stage.get(scene).getDescription();
}
} // namespace

TEST_CASE("A click stores a scene, and the controls follow a switch when its bar comes")
{
    Stage stage;
    const auto verse = stage.get<Control>("Behaviour").valueText();
    CHECK(stage.get<Control>("Morph").getTooltip().contains("two scenes"));

    stage.press("Scene 2");
    CHECK(stateOf(stage, "Scene 1") == "stored");
    CHECK(stateOf(stage, "Scene 2") == "playing");
    CHECK(stateOf(stage, "Scene 3") == "empty");
    stage.set("Behaviour", "Guard");

    play(stage, 0.5);
    stage.press("Scene 1");
    CHECK(stateOf(stage, "Scene 1") == "waiting");
    CHECK(stage.get<Control>("Behaviour").valueText() == "Guard");

    play(stage, 2.0);
    CHECK(stateOf(stage, "Scene 1") == "playing");
    CHECK(stage.get<Control>("Behaviour").valueText() == verse);
    CHECK(stage.get("Morph").getAlpha() == 1.0F);
}

TEST_CASE("A scene's menu names and clears it, and Undo brings it back")
{
    Stage stage;
    stage.press("Scene 3");
    choose(stage, "Scene 3", "Name...");
    stage.type("Scene name", "Chorus");
    stage.press("Name it");
    CHECK(stateOf(stage, "Scene 3") == "Chorus, playing");

    choose(stage, "Scene 3", "Clear");
    CHECK(stateOf(stage, "Scene 3") == "empty");
    CHECK(stateOf(stage, "Scene 1") == "playing");
    stage.press("Undo");
    CHECK(stateOf(stage, "Scene 3").startsWith("Chorus"));
}

TEST_CASE("Every action's control offers to learn a note")
{
    Stage stage;
    std::uint8_t note = 36;
    for (const auto* control :
         {"Scene 8", "Keep", "New seed", "Restart", "Freeze", "Mute lane 2", "Previous preset", "Next preset"})
    {
        choose(stage, control, "Learn a note or button");
        CHECK(stage.shows("Press the key, pad or button"));
        stage.deck.run(512, {512}, {{0, {0x99, note++, 100}}});
        play(stage, 0.02);
    }

    std::vector<Action> learned;
    std::ranges::transform(stage.session.document.settings().actions, std::back_inserter(learned),
                           &LearnedAction::action);
    using Kind = ActionKind;
    CHECK((learned == std::vector<Action>{{Kind::scene, 7},
                                          {Kind::keep},
                                          {Kind::newSeed},
                                          {Kind::restart},
                                          {Kind::freeze},
                                          {Kind::mute, 1},
                                          {Kind::previousPreset},
                                          {Kind::nextPreset}}));
}

TEST_CASE("The window says which settings the host has taken from the scenes, and gives them back")
{
    Stage stage;
    stage.press("Scene 2");
    const double own = stage.session.document.value(ParameterId::drag);
    stage.parameter("drag").setValue(1.0F);
    stage.settle();
    CHECK(stage.get<juce::Button>("Scenes").getToggleState());

    stage.press("Scenes");
    CHECK(stage.shows("Damping. The DAW's value plays in every scene."));
    stage.press("Give back");
    CHECK(stage.session.document.value(ParameterId::drag) == own);
}

TEST_CASE("A click on the scene that Morph goes to ends the build-up")
{
    Stage stage;
    stage.press("Scene 2");
    stage.press("Scene 3");
    stage.set("Morph", "60");
    stage.press("Scene 1");
    CHECK(stage.session.bank.value(ParameterId::morph) == 60.0);
    stage.press("Scene 2");
    CHECK(stage.session.bank.value(ParameterId::morph) == 0.0);
}

TEST_CASE("A double click names a scene, and does not switch to it")
{
    Stage stage;
    stage.press("Scene 2");
    play(stage, 0.5);
    stage.press("Scene 1");
    auto& button = stage.get("Scene 1");
    button.mouseDoubleClick({juce::Desktop::getInstance().getMainMouseSource(),
                             {},
                             {},
                             0,
                             0,
                             0,
                             0,
                             0,
                             &button,
                             &button,
                             {},
                             {},
                             {},
                             2,
                             false});
    play(stage, 2.0);
    CHECK(stage.find("Scene name") != nullptr);
    CHECK(stage.session.document.playingScene() == 1);
}

TEST_CASE("A lit Keep asks before it records over the loop")
{
    Stage stage;
    play(stage, 9.0);
    stage.press("Keep");
    const auto kept = [&] { return stage.session.document.preset().patch.structure.keptLoop; };
    const auto first = kept();
    REQUIRE(first != nullptr);

    play(stage, 9.0);
    stage.press("Keep");
    CHECK(kept() == first);
    stage.press("Release the loop");
    CHECK(kept() == nullptr);
}
