// Everything that the engine sends in a bounce, to compare files and presets with.
#pragma once

#include "Engine/Bounce.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace swarmline::test
{
class Take : private LineListener
{
public:
    struct Row
    {
        int sample = 0;
        double seconds = 0.0;
        std::array<float, maxLanes> lanes{};
    };

    Take(const Patch& patch, double seconds, const BounceSettings& settings = {})
    {
        constexpr int blockSamples = 500;
        const auto total = static_cast<int>(std::lround(seconds * settings.sampleRate));
        Bounce bounce(patch, settings);
        for (; blockStart < total; blockStart += blockSamples)
        {
            for (auto event : bounce.process(std::min(blockSamples, total - blockStart), *this))
            {
                event.sample += blockStart;
                midi.push_back(event);
            }
        }
    }

    std::vector<float> lane(int slot) const
    {
        std::vector<float> values;
        values.reserve(rows.size());
        for (const auto& row : rows)
            values.push_back(row.lanes[toSize(slot)]);
        return values;
    }

    std::vector<Row> rows;       ///< The lines on the grid.
    std::vector<MidiEvent> midi; ///< With samples counted from the start.

private:
    void onLine(const Line& line) noexcept override
    {
        if (line.onGrid)
            rows.push_back({blockStart + line.sample, line.seconds, line.lanes.values});
    }

    int blockStart = 0;
};
} // namespace swarmline::test
