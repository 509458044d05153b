// Playing the swarm from its picture: the wasp, drops and the path.
#include "Editor/Widgets/Control.h"
#include "Support/Catch.h"
#include "Support/PlainFlight.h"
#include "View/Playing.h"

using namespace swarmline;
using namespace swarmline::test;
using namespace swarmline::view;

TEST_CASE("Dragging the wasp leads it to the pointer, even with Steer at 0, and leaves the camera alone")
{
    Playing playing;
    REQUIRE(playing.get(ParameterId::steer) == 0.0);
    const auto target = playing.onScreen(playing.frame().steering.at(0.6F, -0.4F));
    const auto camera = playing.frame().camera.placement();
    HostLog host(playing.processor);

    playing.drag(playing.wasp(), target);
    CHECK(playing.get(ParameterId::steerX) == Approx(60).margin(0.5));
    CHECK(playing.get(ParameterId::steerY) == Approx(-40).margin(0.5));
    playing.play(240);
    CHECK(playing.frame().motion.leader()->position.x == Approx(0.6 * steeringReach).margin(1.0));
    CHECK(playing.frame().motion.leader()->position.y == Approx(-0.4 * steeringReach).margin(1.0));
    CHECK(playing.frame().camera.placement() == camera);

    playing.release();
    CHECK(playing.get(ParameterId::steer) == 0.0);
    auto heard = host.take();
    std::erase_if(heard, [](const std::string& entry) { return entry.find(' ') == std::string::npos; });
    CHECK(heard == std::vector<std::string>{"begin steerX", "begin steerY", "begin steer", "end steer", "end steerX",
                                            "end steerY"});

    playing.session.document.undo();
    CHECK(playing.get(ParameterId::steerX) == 0.0);
    CHECK(playing.get(ParameterId::steerY) == 0.0);
}

TEST_CASE("Dragging the wasp out of the view shows the whole room, until it is let go")
{
    Playing playing;
    playing.swarm.setOptions(readFields(view::optionFields(), {{"zoom", 2}})); // so that it cannot hold all the reach
    playing.play(30);
    REQUIRE(playing.frame().isClose);
    playing.drag(playing.wasp(), {385.0F, playing.frame().camera.focus().y > 0.0F ? 2000.0F : -2000.0F});
    playing.play(240);
    CHECK_FALSE(playing.frame().isClose);
    playing.release();
    playing.play(60);
    CHECK(playing.frame().isClose);
}

TEST_CASE("A drag keeps the player's own Steer, and hands the wasp back to what steered it")
{
    Playing playing;
    const double by = GENERATE(0.0, 1.0);
    playing.set(ParameterId::steer, 40);
    playing.set(ParameterId::steerBy, by);
    playing.drag(playing.wasp(), emptyCorner);
    CHECK(playing.get(ParameterId::steerBy) == 0.0);
    CHECK(playing.get(ParameterId::steer) == (by == 0.0 ? 40.0 : 100.0));
    playing.release();
    CHECK(playing.get(ParameterId::steerBy) == by);
    CHECK(playing.get(ParameterId::steer) == 40.0);
}

TEST_CASE("A drag brings the steered dimensions into sight and turns them to face the viewer")
{
    Playing playing;
    const auto saved = GENERATE(KeyedValues{{"x", 4}, {"y", 5}, {"z", 6}}, KeyedValues{{"x", 3}, {"y", 0}, {"z", -1}},
                                KeyedValues{{"yaw", 1.57}, {"pitch", 0}}, KeyedValues{{"tour", 1}});
    playing.swarm.setOptions(readFields(view::optionFields(), saved));
    playing.play(240);
    playing.drag(playing.wasp(), emptyCorner);
    playing.play(60);
    playing.swarm.mouseDrag(eventAt(playing.swarm, playing.onScreen(playing.frame().steering.at(-0.3F, 0.2F))));
    CHECK(playing.frame().steering.inSight);
    CHECK(playing.get(ParameterId::steerX) == Approx(-30).margin(0.5));
    CHECK(playing.get(ParameterId::steerY) == Approx(20).margin(0.5));
}

TEST_CASE("Closing the view in the middle of a drag ends its gestures")
{
    Playing playing;
    HostLog host(playing.processor);
    {
        SwarmView view(playing.session);
        view.setSize(770, 370);
        const auto& frame = view.picture().frame();
        view.mouseDown(eventAt(view, pointOf(frame.camera(frame.motion.leader()->position))));
        view.mouseDrag(eventAt(view, emptyCorner));
        REQUIRE(playing.get(ParameterId::steer) == 100.0);
    }
    CHECK(playing.get(ParameterId::steer) == 0.0);
    CHECK(std::ranges::count(host.take(), "end steerY") == 1);
}

TEST_CASE("A click drops an enemy under the pointer, or food, and a double click drops nothing")
{
    const bool guard = GENERATE(true, false);
    const auto kind = guard ? Prop::Kind::enemy : Prop::Kind::food;
    Playing playing;

    // In character, the first food is carried off before the second is dropped.
    if (!guard)
        for (const auto id : offInPlainFlight)
            playing.set(id, 0);
    playing.set(ParameterId::enemyRate, 0);
    playing.set(ParameterId::foodRate, 0);
    playing.set(ParameterId::behaviour, static_cast<double>(guard ? BehaviourKind::guard : BehaviourKind::forage));
    playing.play(30);

    playing.click(emptyCorner, true);
    REQUIRE(playing.count(kind) == 0);
    playing.click(emptyCorner);
    REQUIRE(playing.count(kind) == 1);
    if (guard)
        CHECK(playing.onScreen(std::ranges::find(playing.frame().motion.things(), kind, &Thing::kind)->body.position)
                  .getDistanceFrom(emptyCorner) < 25.0F);
    playing.type(Key::returnKey);
    playing.play(5);
    CHECK(playing.count(kind) == 2);
}

TEST_CASE("A path is drawn, dragged, nudged, timed and deleted in the view")
{
    Playing playing;
    titled(playing.swarm, "Path").onClick();
    playing.play(60);
    CHECK(playing.get(ParameterId::steerBy) == static_cast<double>(SteerBy::path));
    CHECK(playing.get(ParameterId::steer) == 100.0);

    const auto at = [&](float x, float y) { return playing.onScreen(playing.frame().steering.at(x, y)); };
    for (const auto point : {Point(-0.5F, -0.5F), Point(0.0F, 0.8F), Point(0.5F, -0.25F)})
        playing.click(at(point.x, point.y));
    REQUIRE(playing.path().count == 3);
    CHECK(playing.path().keyframes[2] == Keyframe{10, 0.5F, -0.25F});

    playing.drag(at(0.0F, 0.8F), at(0.3F, 0.4F));
    playing.release();
    CHECK(playing.path().keyframes[1] == Keyframe{5, 0.3F, 0.4F});
    playing.session.document.undo();
    playing.play(1);
    CHECK(playing.path().keyframes[1] == Keyframe{5, 0.0F, 0.8F});

    playing.type(',');
    playing.type(Key::rightKey);
    playing.type(Key::upKey, Keys::shiftModifier);
    playing.type(Key::rightKey, Keys::altModifier);
    CHECK(playing.path().keyframes[0] == Keyframe{1, -0.4F, -0.49F});

    titled<Control>(playing.swarm, "Beat").change(2.5);
    titled<Control>(playing.swarm, "Length").change(32);
    CHECK(playing.path().keyframes[0].beat == 2.5);
    CHECK(playing.path().lengthBeats == 32);

    playing.type(Key::deleteKey);
    playing.click(at(0.0F, 0.8F), true);
    REQUIRE(playing.path().count == 1);
    CHECK(playing.path().keyframes[0] == Keyframe{10, 0.5F, -0.25F});

    playing.type(Key::returnKey);
    REQUIRE(playing.path().count == 2);
    playing.swarm.mouseDoubleClick(eventAt(playing.swarm, at(0.5F, -0.25F))); // not the one that is selected
    REQUIRE(playing.path().count == 1);
    CHECK(playing.path().keyframes[0].beat != 10);

    playing.type(Key::escapeKey);
    CHECK_FALSE(playing.frame().notes.editingPath);
    CHECK(playing.get(ParameterId::steerBy) == static_cast<double>(SteerBy::path));
}
