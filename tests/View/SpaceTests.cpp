// The view's mathematics: projection, the tour, the camera, saved options and edits to a path.
#include "Support/Catch.h"
#include "View/Space/Options.h"
#include "View/Space/PathEdits.h"

#include <algorithm>
#include <functional>
#include <random>
#include <set>
#include <vector>

using namespace swarmline;
using namespace swarmline::view;

namespace
{
/** Ten units of space are a hundred pixels, about the point (400, 200). */
Camera cameraWith(const Orbit& orbit)
{
    return Camera({orbit, {}, 10.0F, 100.0F, 400.0F, 200.0F});
}

std::vector<double> beatsOf(const Path& path)
{
    std::vector<double> beats;
    for (const auto& keyframe : std::span(path.keyframes).first(static_cast<std::size_t>(path.count)))
        beats.push_back(keyframe.beat);
    return beats;
}

Path pathOf(int keyframes)
{
    Path path;
    for (int count = 0; count < keyframes; ++count)
        addKeyframe(path, noKeyframe, 0.0F, 0.0F);
    return path;
}
} // namespace

TEST_CASE("A projection shows the chosen dimensions across, up and in depth")
{
    const std::vector<float> point{10, 11, 12, 13, 14};
    CHECK(Projection{{4, 0, 2}}(point) == Vector{14, 10, 12});
    CHECK(Projection{{3, 1, noDimension}}(point) == Vector{13, 11, 0});
    CHECK(Projection{{4, 0, 2}}.direction(0) == Vector{0, 1, 0});
    CHECK(Projection{{4, 0, 2}}.direction(1) == Vector{});
}

TEST_CASE("Axes fall back to dimensions that are flown, and never repeat one")
{
    CHECK(fitAxes({5, 6, 7}, 8) == Axes{5, 6, 7});
    CHECK(fitAxes({7, 0, 9}, 4) == Axes{1, 0, 2});
    CHECK(fitAxes({2, 2, noDimension}, 4) == Axes{2, 0, noDimension});
    CHECK(fitAxes({0, 1, 2}, 2) == Axes{0, 1, noDimension});
    CHECK(fitAxes({3, 0, 2}, 1) == Axes{0, noDimension, noDimension});
    CHECK(assignAxis({0, 1, 2}, 0, 2) == Axes{2, 1, 0});
}

TEST_CASE("The tour visits every dimension, without a jump or a stretch")
{
    constexpr int dimensions = 7;
    const std::vector<float> point{3, -1, 4, -1, 5, -9, 2};
    Tour tour;
    tour.start({0, 1, GENERATE(2, noDimension)});
    const float axisCount = tour.projection().isFlat() ? 2.0F : 3.0F;

    std::set<int> seen;
    float longestStep = 0.0F;
    float worstStretch = 0.0F;
    for (int frame = 0; frame < 60 * 40; ++frame)
    {
        const auto before = tour.projection()(point);
        tour.advance(1.0F / 60, dimensions);
        const auto& projection = tour.projection();
        longestStep = std::max(longestStep, length(projection(point) - before));
        seen.insert(projection.axes.begin(), projection.axes.end());

        float squares = 0.0F;
        for (int dimension = 0; dimension < dimensions; ++dimension)
            squares += dot(projection.direction(dimension), projection.direction(dimension));
        worstStretch = std::max(worstStretch, std::abs(squares - axisCount));
    }
    seen.erase(noDimension);
    CHECK(seen.size() == dimensions);
    CHECK(longestStep < 0.2F);
    CHECK(worstStretch < 1.0e-5F);
}

TEST_CASE("The tour keeps to the dimensions that are left when some go")
{
    Tour tour;
    tour.start({5, 6, 7});
    tour.advance(4.0F, 8);
    tour.advance(0.1F, 3);
    CHECK(tour.projection().axes == Axes{0, 1, 2});
    CHECK(tour.projection().turn == 0.0F);
}

TEST_CASE("Seen from straight ahead, x is to the right, y is up and what is nearer is larger")
{
    const auto camera = cameraWith({0.0F, 0.0F, 1.0F, {}});
    CHECK(camera({5, 2, 0}).x == Approx(450));
    CHECK(camera({5, 2, 0}).y == Approx(180));
    CHECK(camera({5, 2, 10}).x == Approx(400 + 50 * 5.0 / 4.0));
    CHECK_FALSE(camera({0, 0, 60}).isInFront());
    CHECK(cameraWith({0.0F, 0.0F, 2.0F, {}})({5, 0, 0}).x == Approx(500));
    CHECK(cameraWith({pi / 2, 0.0F, 1.0F, {}})({0, 0, -5}).x == Approx(450));
}

TEST_CASE("The point under a pixel is the point that is drawn there")
{
    const auto camera = cameraWith({GENERATE(-2.5F, 0.0F, 0.7F), GENERATE(-0.6F, 0.3F), 1.7F, {0.2F, -0.1F, 0.3F}});
    const Vector point{4, -7, 3};
    const auto found = camera.pointOnPlane(camera(point).x, camera(point).y, {0, 0, 3}, {0, 0, 1});
    REQUIRE(found);
    CHECK(length(*found - point) < 1.0e-3F);
}

TEST_CASE("A plane that is seen edge-on cannot be pointed at")
{
    CHECK_FALSE(cameraWith({0.0F, 0.0F, 1.0F, {}}).pointOnPlane(400, 200, {}, {1, 0, 0}));
}

TEST_CASE("A pan carries the picture along with the pointer")
{
    Orbit orbit;
    orbit.zoom = 3.0F;
    orbit.pan = cameraWith(orbit).panFor(30, -12);
    CHECK(cameraWith(orbit)({}).x == Approx(430));
    CHECK(cameraWith(orbit)({}).y == Approx(188));
}

TEST_CASE("The frame opens within two seconds and closes far more slowly")
{
    Framing framing;
    const auto run = [&](float needed, int seconds, bool moving)
    {
        for (int frame = 0; frame < 60 * seconds; ++frame)
            framing.advance(needed, 1.0F / 60, moving);
        return framing.reach();
    };
    framing.jumpTo(25);
    CHECK(run(60, 2, true) > 58);
    CHECK(run(25, 2, true) > 55);
    CHECK(run(25, 60, false) > 55);
    CHECK(run(25, 60, true) < 26);
}

TEST_CASE("Options come back from their saved values as they were")
{
    const Options options{{7, 200, noDimension},
                          true,
                          Look::wire,
                          false,
                          false,
                          false,
                          Follow::leader,
                          12,
                          {-1.1F, 0.7F, 3.3F, {0.1F, -2, 3}}};
    KeyedValues saved;
    writeFields(optionFields(), options, saved);
    CHECK(readFields(optionFields(), saved) == options);
}

TEST_CASE("Damaged options leave a view that works")
{
    CHECK(readFields(optionFields(), {}) == Options{});
    CHECK(readFields(optionFields(), {{"zoom", std::nan("")}, {"later", 4}}) == Options{});
    const auto options =
        readFields(optionFields(), {{"zoom", 0}, {"look", 99}, {"x", -5}, {"agent", 1e30}, {"fog", 0}});
    CHECK(options.orbit.zoom == Orbit::leastZoom);
    CHECK(options.look == Look::glow);
    CHECK(options.axes[0] == 0);
    CHECK(options.selected == 1024);
    CHECK_FALSE(options.fog);
}

TEST_CASE("The selection steps through every agent and then through none")
{
    Options options;
    std::vector<int> order;
    for (const int by : {1, 1, 1, 1, -1, -1})
    {
        options.stepSelection(by, 3);
        order.push_back(options.selected);
    }
    CHECK(order == std::vector{0, 1, 2, noAgent, 2, 1});
}

TEST_CASE("Keyframes stay evenly spread on the grid until a beat is set")
{
    CHECK(beatsOf(pathOf(3)) == std::vector<double>{0, 5, 10});
    auto path = pathOf(5);
    removeKeyframe(path, 2);
    CHECK(beatsOf(path) == std::vector<double>{0, 4, 8, 12});
    setPathLength(path, 2.2);
    CHECK(beatsOf(path) == std::vector<double>{0, 0.5, 1, 1.5});

    setPathLength(path, 16);
    setKeyframeBeat(path, 1, 2.1);
    CHECK(addKeyframe(path, 1, 0.5F, -3.0F) == 2);
    CHECK(beatsOf(path) == std::vector<double>{0, 2, 5, 8, 12});
    CHECK(path.keyframes[2] == Keyframe{5, 0.5F, -1.0F});
    setPathLength(path, 4);
    CHECK(path.lengthBeats == 13);
}

TEST_CASE("A keyframe cannot pass its neighbours, and none is added where there is no room")
{
    auto path = pathOf(4);
    setKeyframeBeat(path, 1, 100);
    setKeyframeBeat(path, 3, -100);
    CHECK(beatsOf(path) == std::vector<double>{0, 7.75, 8, 8.25});
    CHECK_FALSE(addKeyframe(path, 1, 0, 0));
    CHECK(pathOf(100).count == Path::maxKeyframes);
}

TEST_CASE("Any run of edits leaves a path in order and within its length")
{
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    Path path;
    for (int edit = 0; edit < 2000; ++edit)
    {
        const int index = static_cast<int>(random() % 12) - 1;
        const double beats = static_cast<double>(random() % 400) / 10.0 - 4.0;
        switch (random() % 5)
        {
            case 0: removeKeyframe(path, index); break;
            case 1: setKeyframeBeat(path, index, beats); break;
            case 2: setPathLength(path, beats); break;
            default: addKeyframe(path, index, 0, 0);
        }
        auto bounds = beatsOf(path);
        bounds.push_back(path.lengthBeats);
        REQUIRE((bounds.front() >= 0.0 && std::ranges::adjacent_find(bounds, std::greater_equal()) == bounds.end()));
    }
}
