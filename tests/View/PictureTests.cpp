// How snapshots become pictures: motion between them, the pixels of shapes, and the insects.
#include "Support/Catch.h"
#include "View/Screening.h"

#include <limits>

using namespace swarmline;
using namespace swarmline::view;
using test::frameSeconds;
using test::Screening;

namespace
{
/** A snapshot of agents in a row, all at one x. */
struct Puppets
{
    void show(float x, int agents = 2, bool jumped = false)
    {
        snapshot->dimensions = 3;
        snapshot->agents = agents;
        for (int agent = 0; agent < agents; ++agent)
            snapshot->position(agent)[0] = x;
        motion.aim(*snapshot, time, {}, jumped);
    }

    /** Returns how far the wasp moves. */
    float step()
    {
        const float before = motion.agents().front().position.x;
        motion.advance(frameSeconds);
        return motion.agents().front().position.x - before;
    }

    std::unique_ptr<Snapshot> snapshot = std::make_unique<Snapshot>();
    view::Motion motion;
    double time = 0.0;
};

/** A black canvas of 100 by 60 logical pixels. */
struct Sheet
{
    explicit Sheet(float scale = 1.0F)
    {
        const juce::Image image(juce::Image::ARGB, 1, 1, true, juce::SoftwareImageType());
        juce::Graphics g(image);
        g.addTransform(juce::AffineTransform::scale(scale));
        canvas.fit(g, {100, 60});
        canvas.fill(0xFF000000U);
    }

    /** In square logical pixels, of white. */
    double inkedArea()
    {
        double sum = 0.0;
        for (int y = 0; y < canvas.height(); ++y)
            for (const auto pixel : canvas.row(y))
                sum += (pixel & 0xFFU) / 255.0;
        return sum / (canvas.scale() * canvas.scale());
    }

    Canvas canvas;
};

const Ink white{0xFFFFFFFFU};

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

TEST_CASE("Motion is steady when snapshots come far less often than frames")
{
    constexpr int framesPerSnapshot = 6;
    Puppets puppets;
    for (int frame = 0; frame < 120; ++frame)
    {
        const int snapshotFrame = frame - frame % framesPerSnapshot;
        puppets.time = snapshotFrame * static_cast<double>(frameSeconds);
        puppets.show(static_cast<float>(snapshotFrame));
        const float step = puppets.step();
        if (frame > 40)
            REQUIRE(step == Approx(1.0).margin(0.05));
    }
}

TEST_CASE("Agents glide to their new places at a handover")
{
    Puppets puppets;
    puppets.show(0);
    puppets.step();
    const bool handover = GENERATE(true, false);
    puppets.show(30, 2, handover);

    float longest = 0.0F;
    for (int frame = 0; frame < 30; ++frame, puppets.show(30))
        longest = std::max(longest, puppets.step());
    CHECK((longest < 2.0F) == handover);
    CHECK(puppets.motion.agents().front().position.x == 30.0F);
}

TEST_CASE("Gnats fade in and out over a tenth of a second")
{
    Puppets puppets;
    const auto after = [&](float seconds, int agents)
    {
        puppets.show(0, agents);
        puppets.motion.advance(seconds);
        return puppets.motion.agents().size() < 3 ? -1.0F : puppets.motion.agents()[2].opacity;
    };
    CHECK(after(0.05F, 3) == Approx(0.5));
    CHECK(after(0.051F, 3) == 1.0F);
    CHECK(after(0.05F, 2) == Approx(0.5));
    CHECK(after(0.051F, 2) == -1.0F);
}

TEST_CASE("Shapes cover their true area at any scale")
{
    Sheet sheet(GENERATE(1.0F, 1.25F, 2.0F));
    SECTION("a line")
    {
        sheet.canvas.line({10, 10}, {70, 55}, 2.0F, white);
        CHECK(sheet.inkedArea() == Approx(75 * 2).epsilon(0.03));
    }
    SECTION("a line that leaves the canvas")
    {
        sheet.canvas.line({20.3F, -1.0e6F}, {20.3F, 1.0e6F}, 3.0F, white);
        CHECK(sheet.inkedArea() == Approx(60 * 3).epsilon(0.03));
    }
    SECTION("a ring")
    {
        sheet.canvas.ring({50.2F, 30.6F}, 20.0F, 2.0F, white);
        CHECK(sheet.inkedArea() == Approx(2 * pi * 20 * 2).epsilon(0.03));
    }
    SECTION("a disc in a corner")
    {
        sheet.canvas.disc({100, 60}, 20.0F, white);
        CHECK(sheet.inkedArea() == Approx(pi * 20 * 20 / 4).epsilon(0.03));
    }
    SECTION("a triangle")
    {
        sheet.canvas.polygon(std::array<Point, 3>{{{10, 5}, {10, 55}, {90, 30}}}, white);
        CHECK(sheet.inkedArea() == Approx(50 * 80 / 2).epsilon(0.03));
    }
}

TEST_CASE("Shapes that cross the right edge do not come in again at the left")
{
    Sheet sheet;
    const float x = GENERATE(96.0F, 97.0F, 98.0F, 99.0F);
    sheet.canvas.line({x, 10}, {120, 20}, 3.0F, white);
    sheet.canvas.line({x, 0}, {x + 2, 60}, 3.0F, white);
    sheet.canvas.disc({x, 59}, 6.0F, white);
    sheet.canvas.smudge({x, 30}, {9, 4}, white);
    sheet.canvas.polygon(std::array<Point, 3>{{{x, 5}, {x, 55}, {130, 30}}}, white);
    paintSolid(sheet.canvas, {{x, 40, 0}, {{7, 0, 0}, {0, 5, 0}, {0, 0, 5}}}, Look::glow, white);

    CHECK(sheet.inkedArea() > 100.0);
    for (int y = 0; y < sheet.canvas.height(); ++y)
        CHECK(std::ranges::count(sheet.canvas.row(y).first(80), 0xFF000000U) == 80);
}

TEST_CASE("A canvas reaches the screen pixel for pixel, and only inside the clip")
{
    const int scale = GENERATE(1, 2);
    const bool isClipSimple = GENERATE(true, false); // one that is not takes the slow way
    CAPTURE(scale, isClipSimple);
    const juce::Point origin(4, 7);
    const juce::Rectangle clip(3, 2, 21, 30);
    const juce::Rectangle hole(8, 5, 3, 3);
    const juce::Rectangle area(31, 19);
    const auto colourAt = [](juce::Point<int> at) { return 0xFF000080U | static_cast<Pixel>(at.x << 16 | at.y << 8); };

    const juce::Image screen(juce::Image::ARGB, 100, 90, true, juce::SoftwareImageType());
    {
        juce::Graphics g(screen);
        g.addTransform(juce::AffineTransform::scale(static_cast<float>(scale)));
        g.setOrigin(origin);
        g.reduceClipRegion(clip);
        g.excludeClipRegion(hole);
        if (!isClipSimple)
        {
            juce::Path everything;
            everything.addEllipse(-200.0F, -200.0F, 500.0F, 500.0F);
            g.reduceClipRegion(everything);
        }

        Canvas canvas;
        canvas.fit(g, area);
        for (int y = 0; y < canvas.height(); ++y)
            for (int x = 0; x < canvas.width(); ++x)
                canvas.row(y)[toSize(x)] = colourAt({x, y});
        canvas.drawTo(g);
    }

    int wrong = 0;
    for (int y = 0; y < screen.getHeight(); ++y)
        for (int x = 0; x < screen.getWidth(); ++x)
        {
            const auto at = juce::Point(x, y) - origin * scale;
            const bool isShown = (area.getIntersection(clip) * scale).contains(at) && !(hole * scale).contains(at);
            const bool isSoftEdge = !isClipSimple && at.x == clip.getRight() * scale - 1; // JUCE leaves it 99% opaque
            if (!isSoftEdge)
                wrong += static_cast<int>(screen.getPixelAt(x, y).getARGB() != (isShown ? colourAt(at) : 0));
        }
    CHECK(wrong == 0);
}

TEST_CASE("Shapes at wild coordinates draw nothing")
{
    const float wild =
        GENERATE(1.0e30F, -1.0e30F, std::numeric_limits<float>::infinity(), std::numeric_limits<float>::quiet_NaN());
    Sheet sheet;
    sheet.canvas.line({wild, 5}, {wild, 50}, 2.0F, white);
    sheet.canvas.disc({wild, wild}, 5.0F, white);
    for (const auto look : {Look::wire, Look::flat, Look::glow})
        paintSolid(sheet.canvas, {{wild, wild, 0}, {}}, look, white);
    CHECK(sheet.inkedArea() == 0.0);
}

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
