// One act does one thing: what the wheel and the other mouse buttons do, and what making a clip holds up.
#include "Editor/Lanes/ClipHandle.h"
#include "Editor/Stage.h"
#include "Support/Catch.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::test;
using Keys = juce::ModifierKeys;

namespace
{
juce::MouseEvent eventOn(juce::Component& component, int buttons, juce::Point<float> at)
{
    const auto mouse = juce::Desktop::getInstance().getMainMouseSource();
    return {mouse, at, buttons, 0, 0, 0, 0, 0, &component, &component, {}, at, {}, 1, false};
}

void click(Stage& stage, juce::Component& component, int buttons, juce::Point<float> at = {4.0F, 4.0F})
{
    const auto event = eventOn(component, buttons, at);
    component.mouseEnter(event);
    component.mouseDown(event);
    component.mouseUp(event);
    stage.settle();
}

bool comesToShow(Stage& stage, const juce::String& partOfName)
{
    return eventually(
        [&]
        {
            stage.settle();
            return stage.shows(partOfName);
        });
}

/** At one beat a minute, 64 bars are over four hours of flight. */
void askForHours(Stage& stage)
{
    stage.deck.tempo = 1.0;
    stage.session.setValue(ParameterId::gnats, 1024.0);
    stage.set(fromUtf8(fields::clipLength.rule.name), std::string(clipLengths[6]));
}
} // namespace

TEST_CASE("A turn of the wheel is one gesture and one step to undo, which ends when the wheel rests or leaves")
{
    Stage stage;
    HostLog host(stage.processor);
    auto& knob = stage.get<Control>("Drag");
    const double before = knob.value();
    const auto event = eventOn(knob, 0, {});

    for (int notch = 0; notch < 3; ++notch)
        knob.mouseWheelMove(event, {0.0F, 0.2F, false, false, false});
    CHECK(host.take() == HostLog::Entries{"begin drag", "drag", "drag", "drag"});

    if (GENERATE(true, false))
        knob.mouseExit(event);
    else
        for (int frame = 0; frame < 30; ++frame)
            knob.poll();
    CHECK(host.take() == HostLog::Entries{"end drag"});

    stage.session.document.undo();
    CHECK(stage.session.bank.value(ParameterId::drag) == before);
}

TEST_CASE("Next preset is one change for the host, and no gesture")
{
    Stage stage;
    HostLog host(stage.processor);
    stage.press("Next preset");
    const auto heard = host.take();
    CHECK(heard.size() > 2);
    CHECK(std::ranges::count(heard, "state") == 1);
    CHECK(std::ranges::none_of(heard, [](const auto& entry) { return entry.starts_with("begin"); }));
}

TEST_CASE("Only the main button flips a switch or closes a sheet")
{
    Stage stage;
    click(stage, stage.get("Freeze"), Keys::middleButtonModifier);
    CHECK(stage.get<Control>("Freeze").value() == 0.0);
    click(stage, stage.get("Freeze"), Keys::leftButtonModifier);
    CHECK(stage.get<Control>("Freeze").value() == 1.0);

    stage.press("Save preset");
    auto& sheet = *stage.get("Close").getParentComponent();
    click(stage, sheet, Keys::rightButtonModifier);
    REQUIRE(stage.find("Name") != nullptr);
    click(stage, sheet, Keys::leftButtonModifier);
    CHECK(stage.find("Name") == nullptr);
}

TEST_CASE("A clip is saved while the window carries on, and is the one that the renderer writes")
{
    Stage stage;
    stage.deck.playing = false;
    stage.set(fromUtf8(fields::clipLength.rule.name), std::string(clipLengths.back()));
    const auto file = stage.home.getChildFile("Clips/loop.mid");
    auto preset = stage.session.document.preset();
    stage.get<ClipHandle>("Drag MIDI").saveAs(file);
    CHECK(stage.shows("Making the clip"));
    stage.session.newSeed();
    REQUIRE(comesToShow(stage, "Saved \"loop.mid\""));
    CHECK_FALSE(stage.shows("Making the clip"));

    const auto expected = stage.home.getChildFile("expected.mid");
    preset.patch.values.set(ParameterId::clock, ClockMode::loop);
    const double bars = preset.patch.values.get(ParameterId::loopBars);
    REQUIRE(writeMidiFile(preset.patch, {.name = preset.name, .bars = bars}, expected).wasOk());
    CHECK(file.hasIdenticalContentTo(expected));
}

TEST_CASE("A clip that is cancelled, or whose window closes, leaves the file as it was")
{
    Stage stage;
    askForHours(stage);
    const auto file = stage.home.getChildFile("Clips/long.mid");
    REQUIRE((file.create().wasOk() && file.replaceWithText("old")));
    stage.get<ClipHandle>("Drag MIDI").saveAs(file);
    stage.settle();
    CHECK(stage.get<juce::Button>("Drag MIDI").getButtonText() == "Cancel");

    if (GENERATE(true, false))
        stage.reopen();
    else
        stage.press("Drag MIDI");
    REQUIRE(eventually(
        [&]
        {
            stage.settle();
            return !stage.shows("Making the clip");
        }));
    CHECK(stage.find("Dismiss") == nullptr);
    CHECK(file.loadFileAsString() == "old");
    CHECK(file.getParentDirectory().getNumberOfChildFiles(juce::File::findFiles) == 1);
}

TEST_CASE("A clip that cannot be saved says so")
{
    Stage stage;
    const auto notAFolder = stage.home.getChildFile("plain");
    REQUIRE(notAFolder.replaceWithText("text"));
    stage.get<ClipHandle>("Drag MIDI").saveAs(notAFolder.getChildFile("clip.mid"));
    CHECK(comesToShow(stage, "Dismiss"));
    CHECK_FALSE(stage.shows("Saved"));
}
