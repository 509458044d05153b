// What the picture of a swarm shows, and how it is framed.
#include "Support/Catch.h"
#include "View/Screening.h"

using namespace swarmline;
using namespace swarmline::view;
using test::Screening;

namespace
{
int pixelsThatDiffer(const juce::Image& a, const juce::Image& b)
{
    const juce::Image::BitmapData first(a, juce::Image::BitmapData::readOnly);
    const juce::Image::BitmapData second(b, juce::Image::BitmapData::readOnly);
    int count = 0;
    for (int y = 0; y < a.getHeight(); ++y)
        for (int x = 0; x < a.getWidth(); ++x)
            count += static_cast<int>(std::memcmp(first.getPixelPointer(x, y), second.getPixelPointer(x, y), 4) != 0);
    return count;
}

/** How many pixels a change makes a difference to, with the swarm held still. */
int effectOf(Screening& screening, const std::function<void()>& change)
{
    screening.hold(200);
    const auto before = screening.image();
    change();
    screening.hold(200);
    return pixelsThatDiffer(before, screening.image());
}
} // namespace

TEST_CASE("The wasp is drawn in its colour where the camera puts it, in every look")
{
    Screening screening;
    screening.picture.options.look = GENERATE(Look::wire, Look::flat, Look::glow);
    screening.fly(300);
    const float scale = GENERATE(1.0F, 2.0F);
    const auto image = screening.image(scale);
    const auto& frame = screening.picture.frame();
    const auto at = (pointOf(frame.camera(frame.projection(screening.snapshot->position(0)))) * scale).roundToInt();

    int amber = 0;
    for (int y = -6; y <= 6; ++y)
        for (int x = -6; x <= 6; ++x)
        {
            const auto colour = image.getPixelAt(at.x + x, at.y + y);
            amber += static_cast<int>(colour.getRed() > 110 && colour.getRed() > 2 * colour.getBlue());
        }
    CHECK(amber > 15);
}

TEST_CASE("Trails, fog, the grid, the look and a lit lane each change the picture")
{
    Screening screening;
    screening.fly(200);
    auto& options = screening.picture.options;
    CHECK(effectOf(screening, [] {}) == 0);
    CHECK(effectOf(screening, [&] { options.fog = false; }) > 500);
    CHECK(effectOf(screening, [&] { options.trails = false; }) > 500);
    CHECK(effectOf(screening, [&] { options.grid = false; }) > 500);
    CHECK(effectOf(screening, [&] { options.look = Look::flat; }) > 500);
    CHECK(effectOf(screening, [&] { options.look = Look::wire; }) > 200);
    CHECK(effectOf(screening, [&] { screening.picture.notes.highlightedSlot = 0; }) > 200);
}

TEST_CASE("Each behaviour's things are drawn")
{
    Screening screening;
    screening.fly(200);
    auto& settings = screening.settings;
    auto& snapshot = *screening.snapshot;

    CHECK(effectOf(screening, [&] { snapshot.destination[0] *= -1.0F; }) > 20);
    settings.behaviour = BehaviourKind::follow;
    CHECK(effectOf(screening, [&] { settings.follow.stage = true; }) > 500);
    settings.behaviour = BehaviourKind::flock;
    CHECK(effectOf(screening, [&] { snapshot.neighbourhoodRadius = 12.0F; }) > 100);
    settings.behaviour = BehaviourKind::guard;
    CHECK(effectOf(screening, [&] { settings.guard.ringRadius = 14.0F; }) > 200);

    for (const float x : {-0.5F, 0.5F})
        addKeyframe(settings.steering.path, noKeyframe, x, x);
    CHECK(effectOf(screening, [&] { settings.steering.by = SteerBy::path; }) > 100);

    using enum Prop::Kind;
    for (const auto kind : {enemy, enemyShot, waspShot, food, mound})
    {
        const auto x = static_cast<float>(8 * snapshot.propCount - 20);
        CHECK(effectOf(screening, [&] { snapshot.props[toSize(snapshot.propCount++)] = {kind, 1, 1.0F, {x, 20.0F}}; }) >
              20);
    }
}

TEST_CASE("The view frames a swarm of any size")
{
    Screening screening;
    screening.settings.drag = 0.0F;
    screening.settings.dimensions = GENERATE(1, 2, 32);
    screening.settings.maxAcceleration = GENERATE(1.0F, 10.0F);
    screening.fly(600);

    int inSight = 0;
    const auto& frame = screening.picture.frame();
    for (int frames = 0; frames < 1000; ++frames)
    {
        screening.fly(1);
        inSight +=
            static_cast<int>(frame.area.toFloat().contains(pointOf(frame.camera(frame.motion.average().position))));
    }
    CHECK(inSight > 950);
}

TEST_CASE("The swarm fills the view, clear of the toolbar, and is never out of it for long")
{
    using enum BehaviourKind;
    Screening screening(GENERATE(chase, follow, flock, guard, forage));
    INFO("behaviour " << static_cast<int>(screening.settings.behaviour));
    screening.picture.area = {770, 350};
    screening.fly(300);

    constexpr int frames = 3600;
    const auto& frame = screening.picture.frame();
    const auto free = frame.area.withTrimmedTop(toolbarHeight).toFloat();
    std::vector<int> framesAway(frame.motion.agents().size());
    int longestAway = 0;
    int away = 0;
    float span = 0.0F;
    float width = 0.0F;
    int underToolbar = 0;
    for (int count = 0; count < frames; ++count)
    {
        screening.fly(1);
        std::vector<Point> points;
        for (std::size_t agent = 0; agent < framesAway.size(); ++agent)
        {
            const auto& body = frame.motion.agents()[agent];
            const bool inSight = free.contains(points.emplace_back(pointOf(frame.camera(body.position))));
            framesAway[agent] = inSight ? 0 : framesAway[agent] + 1;
            longestAway = std::max(longestAway, framesAway[agent]);
            away += static_cast<int>(!inSight);
            underToolbar += static_cast<int>(points.back().y < free.getY());
            points.push_back(pointOf(frame.camera(body.trail[30])));
        }
        for (int age = 0; age < Trail::capacity / 2; age += 16)
            points.push_back(pointOf(frame.camera(frame.motion.average().trail[age])));
        for (const auto& thing : frame.motion.things())
            points.push_back(pointOf(frame.camera(thing.body.position)));
        const auto box =
            juce::Rectangle<float>::findAreaContainingPoints(points.data(), static_cast<int>(points.size()));
        span += std::max(box.getWidth(), box.getHeight()) / free.getHeight() / frames;
        width += box.getWidth() / (free.getWidth() - legendWidth) / frames;
    }
    CHECK(span > 0.9F);
    CHECK(width > 0.5F);
    CHECK(underToolbar < frames * std::ssize(framesAway) / 500);
    CHECK(longestAway < 60);
    CHECK(away < frames * std::ssize(framesAway) / 50);
}

TEST_CASE("In a widened picture the pointer still finds what is drawn under it")
{
    const Camera camera({.orbit = {}, .focus = {3, 1, 0}, .reach = 20.0F, .reachPixels = 150.0F, .widening = 2.0F});
    const Vector point{11, -6, 4};
    const auto spot = camera(point);
    const auto plain = camera.unwidened()(point);
    CHECK(spot.x - camera.placement().centreX == Approx(2.0F * (plain.x - camera.placement().centreX)));
    CHECK(spot.y == plain.y);
    CHECK(spot.scale == plain.scale);

    const auto found = camera.pointOnPlane(spot.x, spot.y, point, unitVectors[2]);
    REQUIRE(found);
    CHECK(length(*found - point) < 0.01F);
}

TEST_CASE("The camera keeps what it follows in one place")
{
    Screening screening(BehaviourKind::forage);
    screening.settings.character = 0.0F; // so that the mound wanders
    auto& options = screening.picture.options;
    options.follow = GENERATE(Follow::agent, Follow::centre, Follow::leader, Follow::nothing);
    options.selected = 4;
    const auto& frame = screening.picture.frame();
    const auto whereAfter = [&](int frames)
    {
        screening.fly(frames);
        const auto* body = options.follow == Follow::agent ? frame.agent(4) : frame.motion.leader();
        return pointOf(
            frame.camera(options.follow == Follow::centre ? frame.motion.average().position : body->position));
    };
    const auto first = whereAfter(100);
    CHECK((first.getDistanceFrom(whereAfter(100)) < 0.1F) == (options.follow != Follow::nothing));
}

TEST_CASE("Pointing at a lane brings its dimension into sight for as long as it lasts")
{
    Screening screening;
    screening.picture.notes.lanes[0].source.dimension = 6;
    screening.picture.notes.highlightedSlot = 0;
    screening.fly(2);
    CHECK(screening.picture.frame().projection.axes == Axes{0, 1, 6});
    screening.picture.notes.highlightedSlot = -1;
    screening.fly(2);
    CHECK(screening.picture.frame().projection.axes == Axes{0, 1, 2});
}
