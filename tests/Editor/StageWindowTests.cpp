// The stage's window, in the real app.
#include "Editor/RunningApp.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** Nothing while it is closed. */
juce::String stageGeometry()
{
    Program search({"xdotool", "search", "--onlyvisible", "--name", "^Swarmline Stage$", "getwindowgeometry"});
    return search.finish() == 0 ? search.output().fromLastOccurrenceOf("Geometry: ", false, false).trim() : "";
}

bool isStageActive()
{
    Program ask({"xdotool", "getactivewindow", "getwindowname"});
    return ask.finish() == 0 && ask.output().contains("Swarmline Stage");
}

bool isStageOverPanels()
{
    Program search({"xdotool", "search", "--onlyvisible", "--name", "^Swarmline Stage$"});
    REQUIRE(search.finish() == 0);
    Program ask({"xprop", "-id", search.output().trim().toStdString(), "_NET_WM_STATE"});
    REQUIRE(ask.finish() == 0);
    return ask.output().contains("_NET_WM_STATE_FULLSCREEN");
}
} // namespace

TEST_CASE("The stage opens from the toolbar, fills the display, passes keys on, comes back and closes")
{
    RunningApp app;
    const auto pressInStage = [&](const juce::String& key)
    {
        REQUIRE(eventually(isStageActive));
        app.xdotool("key " + key);
    };
    app.click("Stage");
    app.find("Show in a window");
    app.xdotool("sleep 0.4"); // JUCE's menus ignore a click in their first quarter of a second
    app.click("Show in a window");
    REQUIRE(eventually([] { return stageGeometry() == "960x540"; }));
    pressInStage("shift+f");
    REQUIRE(eventually([] { return stageGeometry() == "1600x1100"; }));
    CHECK(eventually(isStageOverPanels));

    REQUIRE(app.look("1.1")); // the song's bar and beat
    pressInStage("space");

    // The first window is covered, and shows nothing new until the stage has come back.
    pressInStage("Escape");
    REQUIRE(eventually([] { return stageGeometry() == "960x540"; }));
    CHECK(eventually([&] { return !app.look("1.1"); }));
    CHECK_FALSE(isStageOverPanels());
    pressInStage("Escape");
    REQUIRE(eventually([] { return stageGeometry().isEmpty(); }));
}
