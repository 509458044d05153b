// Times every 128-sample block of the engine at the heaviest settings of each behaviour, with a jump every few seconds.
#include "Engine/Engine.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <vector>

using namespace swarmline;

namespace
{
constexpr int blockSamples = 128;
constexpr double blockSeconds = blockSamples / 48000.0;
constexpr int blocksPerRun = 3000;
constexpr int blocksPerJump = 1000;

struct Unheard : LineListener
{
    void onLine(const Line&) noexcept override {}
};

Patch heaviest(int behaviour, double dimensions, double speed)
{
    auto patch = defaultPatch();
    patch.values.set(ParameterId::behaviour, behaviour);
    patch.values.set(ParameterId::dimensions, dimensions);
    patch.values.set(ParameterId::speed, speed);
    for (const auto id : {ParameterId::gnats, ParameterId::linesPerSecond, ParameterId::midiRate, ParameterId::stage,
                          ParameterId::noOverlap, ParameterId::bodySize, ParameterId::neighbourhood,
                          ParameterId::enemyRate, ParameterId::enemyFire, ParameterId::waspFire, ParameterId::foodRate,
                          ParameterId::sight, ParameterId::personalSpace})
        patch.values.set(id, parameterOf(id).range.maximum);
    patch.values.set(ParameterId::pointDuration, 0.01);

    for (int slot = 0; slot < maxLanes; ++slot)
    {
        auto& lane = patch.structure.lanes[toSize(slot)];
        lane.used = true;
        lane.source = {SourceKind::gnat, slot % 3, slot % 2};
        lane.shaping.autoRange = true;
        lane.shaping.curve = 0.5;
        lane.shaping.smoothingMilliseconds = maxSmoothingMilliseconds;
        lane.midi.kind = MidiKind::nrpn;
        lane.midi.number = slot;
    }
    return patch;
}

/** Each block's CPU time as a share of its duration, in order of size. */
std::vector<double> timeBlocks(const Patch& patch)
{
    Engine engine;
    engine.load(patch.values, patch.structure);
    Unheard unheard;
    std::vector<double> shares;
    double seconds = 0.0;
    for (int number = 0; number < blocksPerRun; ++number)
    {
        seconds += number % blocksPerJump == 0 ? 1234.5 : blockSeconds;
        Block block;
        block.samples = blockSamples;
        block.position = HostPosition{true, seconds, 2.0 * seconds, 120.0, 4.0, {}, {}, {}};

        const auto start = std::clock();
        engine.process(block, unheard);
        shares.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / blockSeconds);
    }
    std::ranges::sort(shares);
    return shares;
}
} // namespace

int main()
{
    std::printf(
        "A block's time over its duration, at the worst of 3, 32 and 256 dimensions and speeds of 1, 8 and 64\n");
    std::printf("%-10s %8s %8s %8s   (target: 99.9%% of blocks under 50%%)\n", "", "mean", "99.9%", "longest");
    const auto names = parameterOf(ParameterId::behaviour).range.choices;
    for (int behaviour = 0; behaviour < behaviourCount; ++behaviour)
    {
        double mean = 0.0;
        double nearlyAll = 0.0;
        double longest = 0.0;
        for (const double dimensions : {3.0, 32.0, 256.0})
            for (const double speed : {1.0, 8.0, 64.0})
            {
                const auto shares = timeBlocks(heaviest(behaviour, dimensions, speed));
                mean = std::max(mean, std::accumulate(shares.begin(), shares.end(), 0.0) / blocksPerRun);
                nearlyAll = std::max(nearlyAll, shares[shares.size() * 999 / 1000 - 1]);
                longest = std::max(longest, shares.back());
            }
        std::printf("%-10s %7.0f%% %7.0f%% %7.0f%%\n", std::string(names[toSize(behaviour)]).c_str(), 100.0 * mean,
                    100.0 * nearlyAll, 100.0 * longest);
    }
}
