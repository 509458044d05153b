// Looking at the swarm: the camera, the selection, the toolbar and the stage, and when it is redrawn.
#include "Support/Catch.h"
#include "Support/PlainFlight.h"
#include "View/Playing.h"
#include "View/Theme.h"

using namespace swarmline;
using namespace swarmline::test;
using namespace swarmline::view;

TEST_CASE("Elsewhere a drag orbits, a right-drag pans, the wheel zooms and a double click resets, steering nothing")
{
    Playing playing;
    HostLog host(playing.processor);
    int changes = 0;
    playing.swarm.onOptionsChange = [&] { ++changes; };
    const auto& orbit = playing.swarm.picture().options.orbit;

    playing.drag(emptyCorner, emptyCorner.translated(-100.0F, 0.0F));
    playing.release();
    CHECK(orbit.yaw > Orbit{}.yaw);
    CHECK(orbit.pan == Vector{});

    const float yaw = orbit.yaw;
    playing.drag(playing.wasp(), emptyCorner, Keys::rightButtonModifier);
    playing.release();
    CHECK(orbit.yaw == yaw);
    CHECK(orbit.pan != Vector{});

    playing.swarm.mouseWheelMove(eventAt(playing.swarm, emptyCorner), {0.0F, 0.3F, false, false, false});
    CHECK(orbit.zoom > 1.2F);
    CHECK(playing.swarm.options().orbit == orbit);

    playing.click({40.0F, 330.0F}, true);
    CHECK(orbit == Orbit{});
    CHECK(changes > 0);
    CHECK(host.take().empty());
}

TEST_CASE("A click selects the agent under it, and so do next and previous")
{
    Playing playing;
    const auto& options = playing.swarm.picture().options;
    playing.click(playing.onScreen(playing.frame().agent(5)->position));
    CHECK(options.selected == 5);
    titled(playing.swarm, "Next agent").onClick();
    CHECK(options.selected == 6);
    playing.type(',');
    CHECK(options.selected == 5);
    playing.click(emptyCorner);
    CHECK(options.selected == noAgent);
}

TEST_CASE("Every control of the view has a name and a tooltip, fits its words, and leaves the space bar alone")
{
    Playing playing;
    titled(playing.swarm, "Path").onClick();
    playing.type(Key::returnKey);
    juce::StringArray cut;
    theme::onTextCut = [&](const juce::String& words) { cut.add(words); };
    playing.window.createComponentSnapshot(playing.window.getLocalBounds());
    theme::onTextCut = nullptr;
    CHECK(cut.joinIntoString(", ").toStdString().empty());

    std::vector<juce::Component*> controls{&playing.swarm, &playing.stream};
    for (auto* bar : playing.swarm.getChildren())
        std::ranges::copy_if(bar->getChildren(), std::back_inserter(controls), &juce::Component::getWantsKeyboardFocus);
    CHECK(controls.size() > 15);
    for (auto* control : controls)
    {
        INFO(control->getTitle());
        CHECK(control->getTitle().isNotEmpty());
        CHECK(dynamic_cast<juce::TooltipClient&>(*control).getTooltip().isNotEmpty());
        CHECK_FALSE(control->keyPressed(Key(Key::spaceKey, 0, ' ')));
    }
}

TEST_CASE("The stage has no controls, and Escape leaves it")
{
    Playing playing;
    bool bare = false;
    playing.swarm.onFullWindow = [&] { playing.swarm.setBare(bare = !bare); };
    CHECK_FALSE(playing.type(Key::escapeKey));
    playing.type('f');
    CHECK(std::ranges::none_of(playing.swarm.getChildren(), &juce::Component::isVisible));
    playing.type(Key::escapeKey);
    CHECK_FALSE(bare);
}

TEST_CASE("Once nothing changes, nothing is drawn")
{
    Playing playing;
    const int pictures = 2 + static_cast<int>(playing.scopes.size());
    playing.window.createComponentSnapshot(playing.window.getLocalBounds());
    CHECK(playing.play(2) == pictures); // a scope moves by a pixel in two frames
    playing.set(ParameterId::freeze, 1);
    playing.play(13 * 60);
    for (int frame = 0; frame < 30; ++frame)
        REQUIRE(playing.play(1) == 0);
    playing.set(ParameterId::freeze, 0);
    CHECK(playing.play(30) == pictures);
}

TEST_CASE("The swarm moves in every frame at one line a second")
{
    Playing playing;
    for (const auto id : offInPlainFlight)
        playing.set(id, 0);
    playing.set(ParameterId::linesPerSecond, 1);
    playing.set(ParameterId::classicPasses, GENERATE(0, 1));
    playing.play(90);
    for (int frame = 0; frame < 120; ++frame)
    {
        const auto before = playing.frame().motion.leader()->position;
        playing.play(1);
        const float step = length(playing.frame().motion.leader()->position - before);
        REQUIRE((step > 0.0F && step < 1.5F));
    }
}
