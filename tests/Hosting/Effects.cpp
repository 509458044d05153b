// Audio through a hosted effect.
#include "HostRig.h"
#include "Support/Catch.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace swarmline::test
{
namespace
{
constexpr int latency = 700; ///< Of tests/Hosting/Probe/Delay.cpp: longer than a fade, and than a block.

float tone(std::int64_t sample)
{
    return 0.5F * std::sin(0.01F * static_cast<float>(sample));
}

struct EffectRig : HostRig
{
    EffectRig() : HostRig(PluginKind::effect) { input = tone; }

    void loadDelay() { load(SWARMLINE_DELAY_BUNDLE); }

    /** Of the last thousand samples of a longer stretch, from the input so much later and louder. */
    float settledError(int delay, float gain)
    {
        const auto heard = play(4000);
        float worst = 0.0F;
        for (int back = 1; back <= 1000; ++back)
            for (const auto* channel : {&heard.left, &heard.right})
                worst = std::max(worst, std::abs(channel->end()[-back] - gain * tone(clock - back - delay)));
        all.insert(all.end(), heard.left.begin(), heard.left.end());
        return worst;
    }

    std::vector<float> all;
};
} // namespace

TEST_CASE("A mono LV2 effect comes in, is bypassed at its own latency and goes, all without a click")
{
    EffectRig rig;
    rig.channels = GENERATE(1, 2);
    CHECK(rig.settledError(0, 1.0F) == 0.0F);

    rig.loadDelay();
    CHECK(rig.pluginSlot.latencySamples() == latency);
    CHECK(rig.settledError(latency, 0.5F) == 0.0F);

    rig.bypassed = true;
    CHECK(rig.settledError(latency, 1.0F) == 0.0F);
    rig.bypassed = false;
    CHECK(rig.settledError(latency, 0.5F) == 0.0F);

    rig.pluginSlot.remove();
    CHECK(rig.settledError(0, 1.0F) == 0.0F);
    CHECK(largestStep(rig.all) < 0.008F); // The tone's own steepest step is 0.005.
}

TEST_CASE("A lane moves an LV2's control over the port's own range, on the line's sample")
{
    EffectRig rig;
    rig.input = [](std::int64_t) { return 1.0F; };
    rig.loadDelay();
    rig.map(0, "Gain", 0.0, 1.0);
    const auto heard = rig.play(2000, {{1234, 0.75F}});
    CHECK(heard.left[1233] == 0.5F);
    CHECK(heard.left[1234] == 1.5F);
}

TEST_CASE("A stereo effect keeps its channels apart", usesInstalledPlugins)
{
    EffectRig rig;
    rig.load(overdrive);
    juce::AudioBuffer<float> audio(2, 256);
    audio.clear();
    std::fill_n(audio.getWritePointer(1), 256, 0.25F);
    rig.process(audio, {});
    CHECK(audio.getMagnitude(0, 0, 256) == 0.0F);
    CHECK(audio.getMagnitude(1, 0, 256) > 0.1F);
}

TEST_CASE("Input that is not finite does not poison an effect", usesInstalledPlugins)
{
    EffectRig rig;
    rig.load(overdrive);
    rig.input = [](std::int64_t sample) { return sample == 10 ? std::numeric_limits<float>::quiet_NaN() : 0.25F; };
    const auto heard = rig.play(1000);
    CHECK(std::ranges::all_of(heard.left, [](float sample) { return std::isfinite(sample); }));
    CHECK(heard.left.back() > 0.1F);
}
} // namespace swarmline::test
