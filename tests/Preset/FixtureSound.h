// A sketch of a fixture's built-in sound. Its samples depend on the system's maths library, so no checksum would do.
#pragma once

#include "Engine/Bounce.h"
#include "Patch/Preset.h"
#include "Sound/BuiltInSound.h"

#include <cmath>
#include <iomanip>
#include <sstream>
#include <utility>

namespace swarmline::test
{
/** For each quarter of a second of Auto-play, in dB: the left side, the right, and the slope of the left, which is its
    treble. */
inline std::string sketchSound(const Preset& preset)
{
    constexpr int blockSamples = 500;
    constexpr int blocksPerRow = 24;
    constexpr int rows = 32;

    struct Meter final : Output
    {
        void end(const BlockEnd& result) override
        {
            for (int sample = 0; sample < result.block.samples; ++sample)
            {
                const double left = result.block.main[0][sample];
                const double right = result.block.main[1][sample];
                const double slope = left - std::exchange(previous, left);
                energies = {energies[0] + left * left, energies[1] + right * right, energies[2] + slope * slope};
            }
        }

        std::array<double, 3> energies{};
        double previous = 0.0;
    };

    ProjectSettings project;
    project.sound = true;
    Bounce bounce(preset.patch.values, configurationOf(preset, project), {.startsNoteClock = false, .mainChannels = 2});
    bounce.path().add<BuiltInSound>([] { return true; });
    auto& meter = bounce.path().add<Meter>();

    std::ostringstream text;
    text << std::fixed << std::setprecision(2);
    for (int row = 0; row < rows; ++row)
    {
        for (int block = 0; block < blocksPerRow; ++block)
            bounce.process(blockSamples);
        for (const char* gap = ""; const double energy : std::exchange(meter.energies, {}))
            text << std::exchange(gap, " ") << 10.0 * std::log10(energy / (blocksPerRow * blockSamples) + 1.0e-9);
        text << '\n';
    }
    return text.str();
}
} // namespace swarmline::test
