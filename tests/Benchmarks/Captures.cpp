// Measures Swarmline's part of flying synthv1 between two patches: the whole path, but for the synth's own block.
#include "Engine/Bounce.h"
#include "Hosting/Knobs.h"
#include "Hosting/Loader.h"
#include "Hosting/Synthv1Patches.h"

#include <cstdio>
#include <cstdlib>
#include <ctime>

using namespace swarmline;

namespace
{

constexpr int blockSamples = 128;
constexpr double blockSeconds = blockSamples / 48000.0;

/** Moves the knobs as a slot does: at the start of each block, and at each line in it. */
struct KnobMover final : Output
{
    explicit KnobMover(Knobs& knobsToMove) : knobs(knobsToMove) {}

    void begin(const Block&) override { move(); }
    void onLine(const Line& line) noexcept override
    {
        lanes = line.lanes;
        move();
    }
    void move() noexcept
    {
        knobs.move(lanes);
        knobs.elapse(blockSeconds);
    }

    Knobs& knobs;
    LaneValues lanes;
};

} // namespace

int main()
{
    setenv("QT_QPA_PLATFORM", "offscreen", 1); // NOLINT(concurrency-mt-unsafe)
    const juce::ScopedJuceInitialiser_GUI messageManager;
    const auto synth = loadPlugin(test::synthv1, PluginKind::synth);
    Knobs knobs(*synth.instance, true, synth.portFeels);

    auto patch = defaultPatch();
    patch.structure.captures = std::make_shared<const Captures>(test::synthv1Patches(knobs.list()));
    knobs.route({.plugin = synth.name, .captures = patch.structure.captures});
    Bounce bounce(patch, {});
    bounce.path().add<KnobMover>(knobs);

    constexpr double seconds = 600.0;
    const auto start = std::clock();
    for (int block = 0; block < static_cast<int>(seconds / blockSeconds); ++block)
        bounce.process(blockSamples);
    std::printf("Flying %zu knobs of synthv1, 48 kHz, 128-sample blocks: %.3f%% of one core (target: under 1%%)\n",
                flownKnobs(*patch.structure.captures, knobs.list()).size(),
                100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds);
}
