// What the lanes cost for a line, for a block with no line, and at the audio rate.
// Each figure is the mean of 1,000 calls, in the best of 30 rounds. Every lane changes on every line.
#include "Core/Draws.h"
#include "Core/FloatMode.h"
#include "Core/Index.h"
#include "Lanes/LaneBank.h"
#include "Midi/MidiMerger.h"
#include "Outputs/CvOutput.h"
#include "Sound/Audition.h"
#include "Support/Blocks.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <vector>

using namespace swarmline;

namespace
{
constexpr int blockSamples = 512;

/** Prints the best of several rounds, which is the one that other programs disturbed least. */
template <typename Work>
void report(const char* name, Work work)
{
    constexpr int calls = 1000;
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 30; ++round)
    {
        const auto start = std::chrono::steady_clock::now();
        for (int call = 0; call < calls; ++call)
            work(call);
        best =
            std::min(best, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
    }
    std::printf("%-62s %8.0f ns\n", name, best / calls);
}

LaneSlots lanesOf(int count, MidiKind kind, const Shaping& shaping)
{
    LaneSlots lanes{};
    for (int slot = 0; slot < count; ++slot)
        lanes[toSize(slot)] = {true,  false, {SourceKind::line, slot}, shaping, {kind, 1 + slot / 4, 16 + slot % 4},
                               {slot}};
    return lanes;
}

void reportLines(const char* name, const LaneSlots& lanes)
{
    LaneControls controls;
    controls.depth.fill(1.0F);
    controls.centre.fill(0.5F);
    LaneBank bank;
    bank.configure(lanes, {}, controls);
    MidiMerger midi;
    midi.configure(lanes, {}, 100000.0);

    std::vector<Signals> signals(16);
    for (int line = 0; line < std::ssize(signals); ++line)
    {
        signals[toSize(line)].dimensions = maxLanes;
        for (int dimension = 0; dimension < maxLanes; ++dimension)
            signals[toSize(line)].reading.average[toSize(dimension)] = Draws({}, 0, line).between(-2, 2, dimension);
    }

    LaneValues values;
    report(name,
           [&](int line)
           {
               bank.shape(signals[toSize(line) % signals.size()], {}, values);
               midi.beginBlock(blockSamples, {}, false);
               midi.send(0, values);
               midi.endBlock();
           });
}
} // namespace

int main()
{
    const ScopedFloatMode mode;
    reportLines("A line of 3 lanes, shaped and sent as CC", lanesOf(3, MidiKind::cc, {}));
    reportLines("A line of 32 lanes with all shaping on, sent as 14-bit CC",
                lanesOf(maxLanes, MidiKind::cc14, {true, true, 0.5, 100, 110.0}));

    MidiMerger midi;
    report("A block with no line",
           [&](int)
           {
               midi.beginBlock(blockSamples, {}, false);
               midi.endBlock();
           });

    std::vector<std::array<float, blockSamples>> audio(cvOutputCount);
    std::array<float*, cvOutputCount> channels{};
    std::ranges::transform(audio, channels.begin(), [](auto& channel) { return channel.data(); });

    CvOutput ramps;
    ramps.configure({.structure = {.lanes = lanesOf(cvOutputCount, MidiKind::none, {})}, .cvOn = true});
    report("512 samples of 8 CV outputs",
           [&](int)
           {
               test::playBlock(ramps, {.samples = blockSamples, .cv = channels},
                               [&] { ramps.onLine({.lengthSeconds = 0.03, .lanes = {}}); });
           });

    Audition audition;
    audition.prepare({});
    audition.configure({.audition = true});
    audition.onLine({.values = std::vector(8, 200.0F), .lanes = {}});
    report("512 samples of the audition voice", [&](int)
           { test::playBlock(audition, {.samples = blockSamples, .main = std::span(channels).first(2)}, [] {}); });
}
