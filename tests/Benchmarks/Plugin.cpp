// Measures what a whole instance costs its host: time in the audio callback, and memory with the editor closed.
#include "Plugin/Rig.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <deque>
#include <fstream>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int sampleRate = 48000;
constexpr int blockSamples = 128;

void play(Rig& rig, int seconds)
{
    rig.deck.clear(blockSamples);
    for (int block = 0; block < seconds * sampleRate / blockSamples; ++block)
    {
        rig.deck.midi.clear();
        rig.deck.process();
    }
}

/** The median of several minutes of audio, in CPU time. */
double percentOfCore(Rig& rig)
{
    constexpr int seconds = 60;
    std::array<double, 11> shares{};
    for (auto& share : shares)
    {
        const auto start = std::clock();
        play(rig, seconds);
        share = 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds;
    }
    std::ranges::sort(shares);
    return shares[shares.size() / 2];
}

double residentMegabytes()
{
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:")
        continue;
    double kilobytes = 0.0;
    status >> kilobytes;
    return kilobytes / 1024.0;
}

void measureMemory()
{
    constexpr int further = 19;
    std::deque<Rig> rigs;
    play(rigs.emplace_back(), 60);

    const double withOne = residentMegabytes();
    for (int instance = 0; instance < further; ++instance)
        play(rigs.emplace_back(), 60);
    const double withAll = residentMegabytes();
    std::printf("Memory for each further instance: %.1f MB (target: under 24)\n", (withAll - withOne) / further);

    play(rigs.back(), 3600);
    std::printf("Growth of one instance over an hour: %.2f MB (target: flat)\n", residentMegabytes() - withAll);
}
} // namespace

int main()
{
    measureMemory();

    Rig instrument(Variant::instrument);
    Rig effect(Variant::effect);
    std::printf("Default preset, 48 kHz, 128-sample blocks, as a share of one core (target: under 0.1%%)\n");
    std::printf("  Swarmline     %.3f%%\n", percentOfCore(instrument));
    std::printf("  Swarmline FX  %.3f%%\n", percentOfCore(effect));
}
