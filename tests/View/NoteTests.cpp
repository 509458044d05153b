// Notes, as the picture shows them.
#include "Support/Catch.h"
#include "View/Screening.h"

using namespace swarmline;
using namespace swarmline::view;
using test::Screening;

namespace
{
/** Gnat 1 stands still, well clear of the wasp and the average. */
struct Soloist : Screening
{
    Soloist()
    {
        snapshot->dimensions = 3;
        snapshot->agents = 2;
        snapshot->position(0)[0] = snapshot->average[0] = -20.0F;
        snapshot->position(1)[0] = 20.0F;
        picture.options.grid = false;
        hold(300);
    }

    void strike(int pitch, float velocity) { snapshot->notes[0] = {pitch, velocity, true, 0.0F}; }

    /** Just beneath the gnat, where no name is. */
    float brightnessAt(int distance)
    {
        const auto& frame = picture.frame();
        const auto at = pointOf(frame.camera(frame.agent(1)->position)).roundToInt();
        return image().getPixelAt(at.x, at.y + distance).getBrightness();
    }

    bool says(const juce::String& name)
    {
        image();
        return std::ranges::count(picture.words(), name, &Caption::words) == 1;
    }
};
} // namespace

TEST_CASE("A gnat lights up by its note's velocity in every look, and goes dark after it")
{
    Soloist soloist;
    soloist.picture.options.look = GENERATE(Look::wire, Look::flat, Look::glow);
    const auto heldAt = [&](float velocity)
    {
        soloist.strike(60, velocity);
        soloist.hold(90);
        return soloist.brightnessAt(10);
    };
    soloist.hold(1);
    const float dark = soloist.brightnessAt(10);
    const float soft = heldAt(0.2F);
    CHECK(soft > dark + 0.03F);
    soloist.snapshot->notes[0].ageSeconds = 1.5F;
    soloist.hold(1);
    CHECK(heldAt(1.0F) > soft + 0.08F);

    soloist.snapshot->notes[0].sounds = false;
    CHECK_FALSE(soloist.hold(30));
    CHECK(soloist.brightnessAt(10) == dark);
}

TEST_CASE("A ring spreads from a gnat as it is struck, and again when the same note is")
{
    Soloist soloist;
    soloist.picture.options.look = Look::flat;
    const auto ringAfter = [&](int frames)
    {
        soloist.hold(frames);
        for (int distance = 64; distance > 22; --distance) // nearer is the gnat's own glow
            if (soloist.brightnessAt(distance) > 0.22F)
                return distance;
        return 0;
    };
    for (int strike = 0; strike < 2; ++strike)
    {
        soloist.strike(64, 1.0F);
        const int early = ringAfter(8);
        CHECK(early > 0);
        CHECK(ringAfter(10) > early + 5);
        soloist.snapshot->notes[0].ageSeconds = 1.0F;
        CHECK(ringAfter(40) == 0);
    }
}

TEST_CASE("A note is named while it sounds, even one that fell between two snapshots, but not on the stage")
{
    Soloist soloist;
    soloist.strike(60, 0.5F);
    soloist.hold(120);
    CHECK(soloist.says("C4"));

    soloist.snapshot->notes[0] = {58, 0.5F, false, 0.01F};
    soloist.hold(5);
    CHECK(soloist.says("A#3"));
    soloist.hold(60);
    CHECK_FALSE(soloist.says("A#3"));

    soloist.strike(60, 0.5F);
    soloist.picture.notes.bare = true;
    soloist.hold(5);
    CHECK_FALSE(soloist.says("C4"));
}

TEST_CASE("Captured sounds are named places in sight, each as bright as it is heard")
{
    Soloist soloist;
    soloist.picture.notes.captureNames = {"Dark", "Bright"};
    soloist.snapshot->captureCount = 2;
    soloist.snapshot->captures[0] = {{-30.0F, -30.0F}, 1.0F};
    soloist.snapshot->captures[1] = {{30.0F, 30.0F}, 0.0F};
    soloist.hold(300);
    CHECK((soloist.says("Dark") && soloist.says("Bright")));

    const auto brightnessOf = [&](std::size_t capture)
    {
        const auto& frame = soloist.picture.frame();
        const auto at = pointOf(frame.camera(frame.captures.at(capture).place)).roundToInt();
        return soloist.image().getPixelAt(at.x, at.y + 6).getBrightness();
    };
    CHECK(brightnessOf(0) > brightnessOf(1) + 0.3F);
}
