// What an idle instance says, and the ways on from it.
#include "Editor/Stage.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
bool saysItIsIdle(const Stage& stage)
{
    return stage.shows("Nothing is being modulated");
}
} // namespace

TEST_CASE("An idle instance says so, and Hear it makes a sound")
{
    Stage stage;
    stage.deck.run(24000);
    CHECK(stage.deck.audio.getMagnitude(0, 0, stage.deck.audio.getNumSamples()) == 0.0F);
    REQUIRE(saysItIsIdle(stage));

    stage.press("Hear it");
    stage.deck.run(24000);
    CHECK(stage.deck.audio.getMagnitude(0, 0, stage.deck.audio.getNumSamples()) > 0.01F);
    CHECK_FALSE(saysItIsIdle(stage));
}

TEST_CASE("An idle instance leads to the plugins and to the routing steps, as far as its variant has them")
{
    const auto variant = GENERATE(Variant::instrument, Variant::effect, Variant::midi);
    Stage stage(variant);
    stage.press("Route the MIDI");
    CHECK(stage.find("Routing steps") != nullptr);
    stage.press("Close");

    CHECK((stage.find("Hear it") != nullptr) == (variant != Variant::midi));
    if (variant != Variant::midi)
    {
        stage.press(variant == Variant::effect ? "Load an effect" : "Load a synth");
        CHECK(stage.shows("inside Swarmline"));
    }
}

TEST_CASE("An instance that has been routed stops saying that it is idle, and the project remembers")
{
    Stage stage;
    if (GENERATE(true, false))
        stage.press("I have routed it");
    else
        stage.session.editProject([](ProjectSettings& project) { project.cvOn = true; });

    const auto routed = stage.session.saveState();
    stage.session.loadState(writeProject({defaultPreset(), {}}));
    stage.settle();
    CHECK(saysItIsIdle(stage));
    stage.session.loadState(routed);
    stage.settle();
    CHECK_FALSE(saysItIsIdle(stage));
}
