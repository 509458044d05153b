// Telling a hand from everything else that changes a parameter.
#include "HostRig.h"
#include "Hosting/Knobs.h"
#include "Hosting/Loader.h"
#include "Support/Catch.h"

namespace swarmline::test
{
namespace
{
/** One of Nekobi's parameters on lane 0, with the test in the plugin's place. */
struct MappedKnob
{
    MappedKnob(const std::string& id, bool handsArriveWithAudio) : knobs(*plugin.instance, handsArriveWithAudio, {})
    {
        for (int index = 0; index < plugin.instance->getParameters().size(); ++index)
            if (plugin.instance->getHostedParameter(index)->getParameterID().toStdString() == id)
                parameter = plugin.instance->getHostedParameter(index);
        REQUIRE(parameter != nullptr);
        knobs.route({{}, {{{{id, "", 0.3, 0.7}}}}});
    }

    /** Returns the parameter's value during the slice. */
    float slice(float lane, double seconds, const std::function<void()>& meanwhile = [] {})
    {
        knobs.move({{lane}, {LaneState::flying}});
        meanwhile();
        knobs.elapse(seconds);
        return parameter->getValue();
    }

    juce::ScopedJuceInitialiser_GUI messageManager;
    LoadedPlugin plugin = loadPlugin(nekobi, PluginKind::synth);
    Knobs knobs;
    juce::AudioProcessorParameter* parameter = nullptr;
};
} // namespace

TEST_CASE("A move that comes with the audio and with no gesture, as an LV2's does, holds the knob for a moment",
          usesInstalledPlugins)
{
    MappedKnob knob("sym:cutoff", true);
    knob.slice(1.0F, 0.1, [&] { knob.parameter->setValueNotifyingHost(0.25F); });
    CHECK(knob.knobs.hasHandMoves());
    CHECK(knob.slice(1.0F, 0.2) == Approx(0.25F));
    CHECK(knob.slice(1.0F, 0.1) == Approx(0.25F));
    CHECK(knob.slice(1.0F, 0.1) == Approx(0.35F)); // Half of the way back.
    CHECK(knob.slice(1.0F, 0.1) == Approx(0.45F));
}

TEST_CASE("A plugin that repeats a value it was lately given has not been touched", usesInstalledPlugins)
{
    MappedKnob knob("sym:cutoff", false);
    const float earlier = knob.slice(0.0F, 0.01);
    knob.slice(1.0F, 0.01);
    knob.parameter->sendValueChangedMessageToListeners(earlier);
    CHECK_FALSE(knob.knobs.hasHandMoves());
    knob.parameter->sendValueChangedMessageToListeners(earlier + 0.01F);
    CHECK(knob.knobs.hasHandMoves());
}

TEST_CASE("A controller that the plugin ties to a mapped knob is no hand, and gives way to the mapping",
          usesInstalledPlugins)
{
    MappedKnob knob("sym:cutoff", false);
    CHECK(knob.slice(1.0F, 0.01, [&] { knob.parameter->setValueNotifyingHost(0.1F); }) == Approx(0.7F));
    CHECK_FALSE(knob.knobs.hasHandMoves());
}

TEST_CASE("A stepped parameter gets whole steps", usesInstalledPlugins)
{
    MappedKnob knob("sym:waveform", true);
    CHECK(knob.slice(0.4F, 0.01) == 0.0F);
    CHECK(knob.slice(0.6F, 0.01) == 1.0F);
}

TEST_CASE("A hand on an LV2's switch counts, although the lane has had it in that place before", usesInstalledPlugins)
{
    MappedKnob knob("sym:waveform", true);
    knob.slice(0.6F, 1.0);
    knob.slice(0.4F, 1.0);
    knob.slice(0.4F, 0.01, [&] { knob.parameter->setValueNotifyingHost(1.0F); });
    CHECK(knob.knobs.hasHandMoves());
}
} // namespace swarmline::test
