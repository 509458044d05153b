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
} // namespace

TEST_CASE("The stage opens from the toolbar, fills the display, comes back and closes")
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
    pressInStage("f");
    REQUIRE(eventually([] { return stageGeometry() == "1600x1100"; }));
    pressInStage("Escape");
    REQUIRE(eventually([] { return stageGeometry() == "960x540"; }));
    pressInStage("Escape");
    REQUIRE(eventually([] { return stageGeometry().isEmpty(); }));
}
