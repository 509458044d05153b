// Controllers whose order counts, on their way into a hosted VST3.
#include "HostRig.h"
#include "Midi/MidiMessages.h"
#include "Support/Catch.h"

#include <algorithm>

namespace swarmline::test
{
namespace
{
/** Each a sample, a controller and a value. */
std::vector<float> heardOf(HostRig& rig, std::initializer_list<std::array<int, 3>> controllers)
{
    std::vector events{command(probe::Command::show, probe::parameterSet)};
    for (const auto& [sample, number, value] : controllers)
        events.emplace_back(midi::controller(1, number, value)).sample = sample;
    return rig.play(600, {}, events).right;
}
} // namespace

TEST_CASE("A VST3 hears MPE's zone and two NRPNs that were sent on one sample, each selected first")
{
    HostRig rig;
    rig.blockSamples = GENERATE(1, 37, 256);
    rig.loadProbe();
    auto heard = heardOf(rig, {{250, 101, 0},
                               {250, 100, 6},
                               {250, 6, 16},
                               {250, 99, 2},
                               {250, 98, 44},
                               {250, 6, 32},
                               {250, 38, 0},
                               {250, 99, 2},
                               {250, 98, 45},
                               {250, 6, 64},
                               {250, 38, 0}});
    heard.erase(std::unique(heard.begin(), heard.end()), heard.end());
    CHECK(heard == std::vector{0.0F, 6.125F, 300.25F, 301.5F});
}

TEST_CASE("A VST3 hears a pedal that is lifted and pressed again within a block, on its samples")
{
    HostRig rig;
    rig.loadProbe();
    std::vector expected(600, 127.0F);
    std::fill(expected.begin() + 100, expected.begin() + 120, 0.0F);
    CHECK(heardOf(rig, {{0, 64, 127}, {100, 64, 0}, {120, 64, 127}}) == expected);
}
} // namespace swarmline::test
