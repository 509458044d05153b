// A synth played inside, from the window and through the whole processor.
#include "Editor/Stage.h"
#include "Hosting/PluginSlot.h"
#include "Hosting/Probe/Commands.h"
#include "Support/Catch.h"

#include <cmath>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct HostingStage : Stage
{
    void loadProbe()
    {
        const auto bundle = juce::File::getCurrentWorkingDirectory().getChildFile(SWARMLINE_PROBE);
        REQUIRE(session.pluginSlot->load(bundle.getFullPathName().toStdString()).wasOk());
    }

    void tellProbe(probe::Command what, std::uint8_t argument)
    {
        deck.run(512, {512}, {{0, {0xA0, static_cast<std::uint8_t>(what), argument}}});
    }

    bool comesTrue(const std::function<bool()>& condition)
    {
        return eventually(
            [&]
            {
                settle();
                return condition();
            });
    }

    std::vector<HostedTarget> targets() const { return session.document.preset().lanes[0].targets; }
};

bool showsPanelOfSliders()
{
    const auto& desktop = juce::Desktop::getInstance();
    for (int index = 0; index < desktop.getNumComponents(); ++index)
        if (const auto* window = dynamic_cast<juce::DocumentWindow*>(desktop.getComponent(index)))
            return dynamic_cast<juce::GenericAudioProcessorEditor*>(window->getContentComponent()) != nullptr;
    return false;
}
} // namespace

TEST_CASE("Map opens the synth's window, and the knob that is moved there follows the lane until it is unmapped")
{
    HostingStage stage;
    stage.loadProbe();
    stage.settle();
    stage.press("Synth tab");
    stage.press("Map");
    CHECK(showsPanelOfSliders());

    stage.tellProbe(probe::Command::turnRight, 40);
    REQUIRE(stage.comesTrue([&] { return stage.targets().size() == 1; }));
    CHECK(stage.targets()[0].parameterName == "Right");
    const auto knob = [&] { return stage.deck.audio.getSample(1, 0); };
    CHECK(stage.comesTrue([&] { return std::abs(knob() - 0.4F) > 0.1F; }));

    stage.press("Unmap");
    stage.settle();
    CHECK(knob() == Approx(0.4F));
    stage.session.document.undo();
    CHECK(stage.targets().size() == 1);

    if (GENERATE(true, false))
        stage.editor.reset();
    else
        stage.session.pluginSlot->remove();
    CHECK_FALSE(showsPanelOfSliders());
}

TEST_CASE("Find maps a parameter by its name")
{
    HostingStage stage;
    stage.loadProbe();
    stage.settle();
    stage.press("Synth tab");
    stage.press("Find");
    stage.type("Search parameters", "lef");
    stage.key(juce::KeyPress::returnKey);
    REQUIRE(stage.comesTrue([&] { return stage.targets().size() == 1; }));
    CHECK(stage.targets()[0].parameterName == "Left");
}

TEST_CASE("The synth's latency becomes Swarmline's, and goes with it")
{
    HostingStage stage;
    stage.loadProbe();
    stage.tellProbe(probe::Command::setLatency, 77);
    CHECK(stage.comesTrue([&] { return stage.processor.getLatencySamples() == 77; }));
    stage.session.pluginSlot->remove();
    CHECK(stage.comesTrue([&] { return stage.processor.getLatencySamples() == 0; }));
}

TEST_CASE("A synth that is loaded in mid flight is told MPE's zone")
{
    HostingStage stage;
    stage.session.document.edit("Voices", [](Preset& preset) { preset.patch.structure.voices.on = true; });
    const auto zonesSent = [&] { return onlyController(stage.deck.run(4096), 6).size(); };
    REQUIRE(zonesSent() == 1);
    REQUIRE(zonesSent() == 0);
    stage.loadProbe();
    CHECK(zonesSent() == 1);
}
