// The stage: its worlds, its camera, and the look that the preset keeps.
#include "Editor/Stage/StageButton.h"
#include "Editor/Stage/StageWindow.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"
#include "View/Playing.h"
#include "View/Screening.h"

using namespace swarmline;
using namespace swarmline::test;
using namespace swarmline::view;

namespace
{
const juce::Point size(480, 270);

struct Staging : Screening
{
    explicit Staging(const StageLook& look, BehaviourKind behaviour = BehaviourKind::chase) : Screening(behaviour)
    {
        picture.setStage(look, size);
        fly(120);
        hold(300);
    }

    /** The top `rows` of them. */
    std::vector<Pixel> pixels(int rows = size.y)
    {
        std::vector<Pixel> colours;
        for (const auto pixel : picture.paintStage(size).all().first(toSize(rows * size.x)))
            colours.push_back(pixel & 0xFFFFFFU);
        return colours;
    }

    juce::Colour colourAt(Vector point)
    {
        const auto at = (pointOf(picture.frame().camera(point)) * 0.5F).roundToInt();
        return juce::Colour(pixels().at(toSize(at.y * size.x + at.x)));
    }

    double brightness()
    {
        double sum = 0.0;
        for (const auto pixel : pixels())
            sum += juce::Colour(pixel).getPerceivedBrightness();
        return sum;
    }
};

void choose(const juce::PopupMenu& menu, const juce::String& words)
{
    for (juce::PopupMenu::MenuItemIterator items(menu); items.next();)
        if (items.getItem().text == words)
            return items.getItem().action();
    FAIL("The menu has no " << words);
}
} // namespace

TEST_CASE("Every world and palette looks different, and the same each time")
{
    std::vector<std::vector<Pixel>> seen;
    const auto isNew = [&](const StageLook& look)
    {
        seen.push_back(Staging(look).pixels());
        return std::ranges::count(seen, seen.back()) == 1;
    };
    for (const auto world : {World::studio, World::meadow, World::lake, World::space})
        CHECK(isNew({.world = world}));
    for (const auto palette : {Palette::firefly, Palette::ember, Palette::frost, Palette::orchid})
        CHECK(isNew({.palette = palette}));
    CHECK_FALSE(isNew({.world = World::meadow}));
}

TEST_CASE("Every world can be painted at any size, from any side")
{
    Staging staging({GENERATE(World::studio, World::meadow, World::lake, World::space)},
                    GENERATE(BehaviourKind::guard, BehaviourKind::forage));
    const auto look = *staging.picture.notes.stage;
    for (const auto& orbit : {Orbit{}, Orbit{3.0F, -1.5F, 24.0F, {0, -50, 0}}, Orbit{-2.0F, 1.5F, 0.4F, {90, 90, 90}}})
        for (const auto shape : {juce::Point(1, 1), juce::Point(17, 300), juce::Point(333, 19)})
        {
            staging.picture.options.orbit = orbit;
            staging.picture.setStage(look, shape);
            staging.hold(60);
            auto& canvas = staging.picture.paintStage(shape);
            CHECK(juce::Point(canvas.width(), canvas.height()) == shape);
            CHECK(std::ranges::count(canvas.all(), 0U) == 0);
        }
}

TEST_CASE("The stage has no guide marks")
{
    Staging staging({}, BehaviourKind::flock);
    const auto before = staging.pixels();
    staging.snapshot->neighbourhoodRadius += 5.0F;
    staging.settings.steering.amount = 0.5F;
    staging.picture.options.selected = 3;
    staging.picture.notes.highlightedSlot = 0;
    staging.hold(10);
    CHECK((staging.pixels() == before));
}

TEST_CASE("The meadow's horizon never comes nearer, while its floor goes by")
{
    Staging staging({World::meadow});
    auto& options = staging.picture.options;
    options.trails = false;
    options.look = Look::flat;
    options.orbit.pan = {40.0F, 0.0F, 0.0F}; // away from the swarm
    staging.hold(200);
    constexpr int skyRows = 95;
    const auto sky = staging.pixels(skyRows);
    const auto all = staging.pixels();
    options.orbit.pan.z = -60.0F;
    staging.hold(200);
    CHECK((staging.pixels(skyRows) == sky));
    CHECK((staging.pixels() != all));
}

TEST_CASE("In the meadow the ants walk on the grass, round a mound of earth, and their food is sugar")
{
    Staging staging({World::meadow}, BehaviourKind::forage);
    auto& snapshot = *staging.snapshot;
    const auto& frame = staging.picture.frame();
    for (const auto& ant : frame.motion.agents())
        CHECK(ant.position.y == frame.floor);

    snapshot.agents = 1;
    snapshot.props[0] = {Prop::Kind::mound, 0, 1.0F, {}};
    snapshot.props[1] = {Prop::Kind::food, 99, 0.1F, {14.0F, 0.0F}};
    snapshot.propCount = 2;
    staging.hold(300);
    const auto earth = staging.colourAt({0.6F * frame.moundRadius(), 0.6F * frame.moundHeight(), 0.0F});
    CHECK(earth.getRed() > earth.getGreen());
    const auto sugar = staging.colourAt({14.0F, 1.0F, 0.0F});
    CHECK(sugar.getBrightness() > 0.6F);
    CHECK(sugar.getSaturation() < 0.25F);
}

TEST_CASE("Notes and events light the stage, and it goes dark after them")
{
    Staging staging({});
    const double dark = staging.brightness();
    auto& snapshot = *staging.snapshot;
    SECTION("a note")
    {
        snapshot.notes[0] = {60, 1.0F, false, 0.0F};
    }
    SECTION("a crumb brought home")
    {
        snapshot.states[1] = AgentState::carrying;
        staging.hold(1);
        snapshot.states[1] = AgentState::flying;
    }
    staging.hold(2);
    CHECK(staging.brightness() > dark + 100.0);
    CHECK_FALSE(staging.hold(60));
    CHECK(staging.brightness() == dark);
}

TEST_CASE("The camera drifts only when it is asked to")
{
    const bool drift = GENERATE(false, true);
    Staging staging({.drift = drift});
    const float yaw = staging.picture.frame().camera.placement().orbit.yaw;
    CHECK(staging.hold(600) == drift);
    CHECK((staging.picture.frame().camera.placement().orbit.yaw > yaw + 0.3F) == drift);
}

TEST_CASE("The look is chosen from the toolbar, shown on the stage, saved with the preset and undone")
{
    Playing playing;
    StageWindow stage(playing.session, playing.swarm.picture());
    for (const auto* words : {"Meadow", "Ember", "Let the camera drift"})
        choose(titled<StageButton>(playing.swarm, "Stage").menu(), words);

    const StageLook chosen{World::meadow, Palette::ember, true};
    stage.advance(0.0F);
    CHECK((stage.picture().frame().notes.stage == chosen));
    CHECK((readPreset(writePreset(playing.session.document.preset()), "").value->look == chosen));
    playing.session.document.undo();
    CHECK((playing.session.document.preset().look == StageLook{World::meadow, Palette::ember, false}));
}
