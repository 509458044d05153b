// What the processor passes on to a plugin inside it, and what that plugin does to the other outputs.
#include "Hosting/PluginSlot.h"
#include "Hosting/Probe/Commands.h"
#include "Plugin/Rig.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
void load(Rig& rig, const std::string& location)
{
    REQUIRE(rig.session.pluginSlot->load(location).wasOk());
    rig.session.poll();
}

/** What the probe's right channel shows at the end of one more block. */
float shownBy(Rig& rig, probe::Shown what)
{
    rig.deck.run(512, {512}, {{0, {0xA0, static_cast<std::uint8_t>(probe::Command::show), what}}});
    return rig.deck.audio.getSample(1, 511);
}
} // namespace

TEST_CASE("With a latent effect inside, CV and MIDI out come as late as the latency that is reported")
{
    constexpr int samples = 48000;
    constexpr int latency = 700;
    const Take played{{100, {0x90, 60, 100}}, {9000, {0x80, 60, 0}}};
    const auto play = [&](Rig& rig, bool isLatent)
    {
        rig.enableCv();
        rig.session.document.loadPreset(routedPreset());
        if (isLatent)
            load(rig, SWARMLINE_DELAY_BUNDLE);

        CHECK(rig.processor.getLatencySamples() == (isLatent ? latency : 0));
        return rig.deck.run(samples, {samples}, played);
    };

    Rig prompt(Variant::effect);
    Rig late(Variant::effect);
    auto expected = play(prompt, false);
    for (auto& message : expected)
        message.sample += latency;

    std::erase_if(expected, [](const TimedMessage& message) { return message.sample >= samples; });
    REQUIRE(expected.size() > 20);
    CHECK(differenceBetween(play(late, true), expected) == "None");

    const float* promptCv = prompt.deck.audio.getReadPointer(2);
    REQUIRE(promptCv[100] != promptCv[samples - 1]);
    CHECK(std::equal(promptCv, promptCv + samples - latency, late.deck.audio.getReadPointer(2, latency)));
}

TEST_CASE("The hosted plugin hears of a bounce from a host that does not prepare anew, as an LV2's does not")
{
    Rig rig;
    load(rig, SWARMLINE_PROBE);
    CHECK(shownBy(rig, probe::offline) == 0.0F);
    rig.processor.setNonRealtime(true);
    CHECK(shownBy(rig, probe::offline) == 1.0F);
    rig.processor.setNonRealtime(false);
    CHECK(shownBy(rig, probe::offline) == 0.0F);
}

TEST_CASE("A reset reaches the hosted plugin, and ends the notes that were held")
{
    Rig rig;
    load(rig, SWARMLINE_PROBE);
    rig.deck.run(512, {512}, {{0, {0x90, 60, 100}}});
    REQUIRE(shownBy(rig, probe::notesHeld) == 1.0F);

    const float before = shownBy(rig, probe::resets);
    rig.processor.reset();
    CHECK(shownBy(rig, probe::resets) == before + 1.0F);
    CHECK(shownBy(rig, probe::notesHeld) == 0.0F);
}
