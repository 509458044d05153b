// The pictures of a running instance, under the mouse and the keys.
#include "Editor/View/Showing.h"
#include "Editor/Widgets/Control.h"
#include "Support/Catch.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::view;
using Keys = juce::ModifierKeys;
using Key = juce::KeyPress;

namespace
{
juce::MouseEvent eventAt(juce::Component& component, Point at, int buttons = Keys::leftButtonModifier)
{
    return {juce::Desktop::getInstance().getMainMouseSource(),
            at,
            buttons,
            0,
            0,
            0,
            0,
            0,
            &component,
            &component,
            {},
            at,
            {},
            1,
            false};
}

template <typename Kind = juce::Button>
Kind& titled(juce::Component& view, const juce::String& title)
{
    for (auto* bar : view.getChildren())
        for (auto* child : bar->getChildren())
            if (child->getTitle() == title)
                return dynamic_cast<Kind&>(*child);
    throw std::logic_error("No control is called " + title.toStdString());
}

struct Playing : test::Showing
{
    Playing()
    {
        set("clock", static_cast<double>(ClockMode::free));
        play(120);
    }

    Point onScreen(Vector point) const { return pointOf(frame().camera(point)); }
    Point wasp() const { return onScreen(frame().motion.leader()->position); }
    Path path() const { return session.preset().patch.structure.path; }

    /** Leaves the button down. */
    void drag(Point from, Point to, int buttons = Keys::leftButtonModifier)
    {
        swarm.mouseDown(eventAt(swarm, from, buttons));
        for (const float share : {0.5F, 1.0F})
        {
            swarm.mouseDrag(eventAt(swarm, from + (to - from) * share, buttons));
            play(1);
        }
    }

    void release()
    {
        swarm.mouseUp(eventAt(swarm, {}));
        play(1);
    }

    void click(Point at, bool twice = false)
    {
        for (int count = 0; count < (twice ? 2 : 1); ++count)
        {
            swarm.mouseDown(eventAt(swarm, at));
            release();
        }
        if (twice)
            swarm.mouseDoubleClick(eventAt(swarm, at));
        play(20);
    }

    bool type(int code, int modifiers = 0)
    {
        const bool used = swarm.keyPressed(Key(code, modifiers, code < 128 ? static_cast<juce::juce_wchar>(code) : 0));
        play(1);
        return used;
    }

    int count(Prop::Kind kind) const
    {
        return static_cast<int>(std::ranges::count(frame().motion.things(), kind, &Thing::kind));
    }
};

constexpr Point emptyCorner(700.0F, 80.0F);
} // namespace

TEST_CASE("Dragging the wasp leads it to the pointer, even with Steer at 0, and leaves the camera alone")
{
    Playing playing;
    REQUIRE(playing.get("steer") == 0.0);
    const auto target = playing.onScreen(playing.frame().steering.at(0.6F, -0.4F));
    const auto camera = playing.frame().camera.setup();
    test::HostLog host(playing.processor);

    playing.drag(playing.wasp(), target);
    CHECK(playing.get("steerX") == Approx(60).margin(0.5));
    CHECK(playing.get("steerY") == Approx(-40).margin(0.5));
    playing.play(240);
    CHECK(playing.frame().motion.leader()->position.x == Approx(0.6 * steeringReach).margin(1.0));
    CHECK(playing.frame().motion.leader()->position.y == Approx(-0.4 * steeringReach).margin(1.0));
    CHECK(playing.frame().camera.setup() == camera);

    playing.release();
    CHECK(playing.get("steer") == 0.0);
    auto heard = host.take();
    std::erase_if(heard, [](const std::string& entry) { return entry.find(' ') == std::string::npos; });
    CHECK(heard == std::vector<std::string>{"begin steerX", "begin steerY", "begin steer", "end steer", "end steerX",
                                            "end steerY"});

    playing.session.undo();
    CHECK(playing.get("steerX") == 0.0);
    CHECK(playing.get("steerY") == 0.0);
}

TEST_CASE("A drag keeps the player's own Steer, and hands the wasp back to what steered it")
{
    Playing playing;
    const double by = GENERATE(0.0, 1.0);
    playing.set("steer", 40);
    playing.set("steerBy", by);
    playing.drag(playing.wasp(), emptyCorner);
    CHECK(playing.get("steerBy") == 0.0);
    CHECK(playing.get("steer") == (by == 0.0 ? 40.0 : 100.0));
    playing.release();
    CHECK(playing.get("steerBy") == by);
    CHECK(playing.get("steer") == 40.0);
}

TEST_CASE("A drag brings the steered dimensions into sight and turns them to face the viewer")
{
    Playing playing;
    playing.swarm.restoreState(GENERATE("x=4 y=5 z=6", "x=3 y=0 z=-1", "yaw=1.57 pitch=0", "tour=1"));
    playing.play(240);
    playing.drag(playing.wasp(), emptyCorner);
    playing.play(60);
    playing.swarm.mouseDrag(eventAt(playing.swarm, playing.onScreen(playing.frame().steering.at(-0.3F, 0.2F))));
    CHECK(playing.frame().steering.inSight);
    CHECK(playing.get("steerX") == Approx(-30).margin(0.5));
    CHECK(playing.get("steerY") == Approx(20).margin(0.5));
}

TEST_CASE("Closing the view in the middle of a drag ends its gestures")
{
    Playing playing;
    test::HostLog host(playing.processor);
    {
        SwarmView view(playing.session);
        view.setSize(770, 370);
        const auto& frame = view.picture().frame();
        view.mouseDown(eventAt(view, pointOf(frame.camera(frame.motion.leader()->position))));
        view.mouseDrag(eventAt(view, emptyCorner));
        REQUIRE(playing.get("steer") == 100.0);
    }
    CHECK(playing.get("steer") == 0.0);
    CHECK(std::ranges::count(host.take(), "end steerY") == 1);
}

TEST_CASE("Elsewhere a drag orbits, a right-drag pans, the wheel zooms and a double click resets, steering nothing")
{
    Playing playing;
    test::HostLog host(playing.processor);
    int changes = 0;
    playing.swarm.onStateChange = [&] { ++changes; };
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
    CHECK(optionsFrom(playing.swarm.saveState()).orbit == orbit);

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

TEST_CASE("A click drops an enemy under the pointer, or food, and a double click drops nothing")
{
    const bool guard = GENERATE(true, false);
    const auto kind = guard ? Prop::Kind::enemy : Prop::Kind::food;
    Playing playing;
    playing.set("enemyRate", 0);
    playing.set("foodRate", 0);
    playing.set("behaviour", static_cast<double>(guard ? BehaviourKind::guard : BehaviourKind::forage));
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
    CHECK(playing.get("steerBy") == static_cast<double>(SteerBy::path));
    CHECK(playing.get("steer") == 100.0);

    const auto at = [&](float x, float y) { return playing.onScreen(playing.frame().steering.at(x, y)); };
    for (const auto point : {Point(-0.5F, -0.5F), Point(0.0F, 0.8F), Point(0.5F, -0.25F)})
        playing.click(at(point.x, point.y));
    REQUIRE(playing.path().count == 3);
    CHECK(playing.path().keyframes[2] == Keyframe{10, 0.5F, -0.25F});

    playing.drag(at(0.0F, 0.8F), at(0.3F, 0.4F));
    playing.release();
    CHECK(playing.path().keyframes[1] == Keyframe{5, 0.3F, 0.4F});
    playing.session.undo();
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
    CHECK(playing.path().count == 2);
    playing.type(Key::escapeKey);
    CHECK_FALSE(playing.frame().notes.editingPath);
    CHECK(playing.get("steerBy") == static_cast<double>(SteerBy::path));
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
    CHECK(playing.play(1) == pictures);
    playing.set("freeze", 1);
    playing.play(13 * 60);
    for (int frame = 0; frame < 30; ++frame)
        REQUIRE(playing.play(1) == 0);
    playing.set("freeze", 0);
    CHECK(playing.play(30) == pictures);
}

TEST_CASE("The swarm moves in every frame at one line a second")
{
    Playing playing;
    playing.set("linesPerSecond", 1);
    playing.set("classicPasses", GENERATE(0, 1));
    playing.play(90);
    for (int frame = 0; frame < 120; ++frame)
    {
        const auto before = playing.frame().motion.leader()->position;
        playing.play(1);
        const float step = length(playing.frame().motion.leader()->position - before);
        REQUIRE((step > 0.0F && step < 1.5F));
    }
}

TEST_CASE("A click or Return on a row of the stream asks for a lane of its dimension")
{
    Playing playing;
    playing.set("dimensions", 4);
    playing.play(1);
    std::vector<int> asked;
    playing.stream.onRowClicked = [&](int dimension) { asked.push_back(dimension); };
    playing.stream.mouseUp(eventAt(playing.stream, {300.0F, 60.0F}));
    for (const int code : {Key::downKey, Key::downKey, Key::returnKey})
        playing.stream.keyPressed(Key(code));
    CHECK(asked == std::vector{2, 1});
}

TEST_CASE("Clipping is marked in the stream, and scrolls from left to right")
{
    Playing playing;
    playing.set("dimensions", GENERATE(8, 64));
    playing.set("gain", 0);
    playing.play(13 * 60);
    const auto markedBetween = [&](int left, int right)
    {
        const auto image = playing.stream.createComponentSnapshot({left, 52, right - left, 40});
        int marked = 0;
        for (int y = 0; y < image.getHeight(); ++y)
            for (int x = 0; x < image.getWidth(); ++x)
                marked += static_cast<int>(image.getPixelAt(x, y).getRed() > image.getPixelAt(x, y).getBlue() + 60);
        return marked;
    };
    CHECK(markedBetween(110, 760) == 0);

    playing.set("offset", 510);
    playing.play(120);
    playing.set("offset", 100);
    CHECK(markedBetween(110, 200) > 100);
    CHECK(markedBetween(400, 500) == 0);
    playing.play(6 * 60);
    CHECK(markedBetween(110, 200) == 0);
    CHECK(markedBetween(400, 500) > 100);
}

TEST_CASE("A scope's meter stands at its lane's value, in its colour")
{
    Playing playing;
    const double centre = GENERATE(25.0, 75.0);
    playing.session.setValue(laneDepthIndex(1), 0.0);
    playing.session.setValue(laneCentreIndex(1), centre);
    auto& scope = *playing.scopes[1];
    scope.setSize(200, 100);
    scope.setLane(1, juce::Colours::lime);
    playing.play(60);

    const auto image = scope.createComponentSnapshot(scope.getLocalBounds());
    int lit = 0;
    for (int y = 0; y < 100; ++y)
        lit += static_cast<int>(image.getPixelAt(4, y) == juce::Colours::lime);
    CHECK(lit == Approx(centre).margin(1.5));
}
