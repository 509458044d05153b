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
} // namespace

TEST_CASE("The stage opens from the toolbar, fills the display, comes back and closes")
{
    RunningApp app;
    const auto pressInStage = [&](const juce::String& key)
    { app.xdotool("search --sync --onlyvisible --name ^Swarmline.Stage$ windowactivate --sync key " + key); };
    app.click("Stage");
    app.click("Show in a window");
    REQUIRE(eventually([] { return stageGeometry() == "960x540"; }));
    pressInStage("f");
    REQUIRE(eventually([] { return stageGeometry() == "1600x1100"; }));
    pressInStage("Escape");
    REQUIRE(eventually([] { return stageGeometry() == "960x540"; }));
    pressInStage("Escape");
    REQUIRE(eventually([] { return stageGeometry().isEmpty(); }));

    app.click("Stage");
    app.click("Lake");
    CHECK(app.quit().preset.look.world == World::lake);
}
