// Times every 128-sample block of the engine at the heaviest settings of each behaviour, with a jump every few seconds.
// A run does the same work each time, so each block counts at its quickest of three, without the machine's other load.
#include "Engine/Engine.h"
#include "Patch/SceneEditing.h"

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
constexpr int blocksPerSwitch = 700;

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

/** Two such scenes with Morph half way, and a third that is switched to and fro. */
Patch heaviestScenes(int behaviour, double dimensions, double speed)
{
    auto patch = heaviest(behaviour, dimensions, speed);
    for (int scene = 0; scene < 3; ++scene)
    {
        ++patch.structure.seed.words[0];
        storeScene(patch, scene);
    }
    patch.values.set(ParameterId::morph, 50);
    return patch;
}

/** Each block's CPU time as a share of its duration. */
std::vector<double> timeBlocks(Patch patch)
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
        if (patch.structure.scenes[2] != nullptr && number % blocksPerSwitch == 0)
        {
            patch.values.set(ParameterId::scene, 4.0 - patch.values.get(ParameterId::scene));
            engine.update(patch.values, patch.structure);
        }
        engine.process(block, unheard);
        shares.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / blockSeconds);
    }
    return shares;
}

/** In order of size. */
std::vector<double> quickestOfThree(const Patch& patch)
{
    auto shares = timeBlocks(patch);
    for (int again = 0; again < 2; ++again)
        std::ranges::transform(shares, timeBlocks(patch), shares.begin(), std::ranges::min);
    std::ranges::sort(shares);
    return shares;
}

void printTable(Patch (*patchOf)(int, double, double))
{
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
                const auto shares = quickestOfThree(patchOf(behaviour, dimensions, speed));
                mean = std::max(mean, std::accumulate(shares.begin(), shares.end(), 0.0) / blocksPerRun);
                nearlyAll = std::max(nearlyAll, shares[shares.size() * 999 / 1000 - 1]);
                longest = std::max(longest, shares.back());
            }
        std::printf("%-10s %7.0f%% %7.0f%% %7.0f%%\n", std::string(names[toSize(behaviour)]).c_str(), 100.0 * mean,
                    100.0 * nearlyAll, 100.0 * longest);
    }
}
} // namespace

int main()
{
    std::printf(
        "A block's time over its duration, at the worst of 3, 32 and 256 dimensions and speeds of 1, 8 and 64\n");
    printTable(heaviest);
    std::printf("\nThe same with two scenes blended and a third on its way\n");
    printTable(heaviestScenes);
}
