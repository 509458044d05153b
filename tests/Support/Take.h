// Everything that the engine sends in a bounce, to compare files and presets with.
#pragma once

#include "Engine/Bounce.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace swarmline::test
{
class Take
{
public:
    struct Row
    {
        int sample = 0;
        double seconds = 0.0;
        std::array<float, maxLanes> lanes{};
    };

    /** A note is struck every `blocksPerNote` blocks, unless that is 0. */
    Take(const Patch& patch, double seconds, const BounceSettings& settings = {}, int blocksPerNote = 0)
    {
        constexpr int blockSamples = 500;
        const auto total = static_cast<int>(std::lround(seconds * settings.sampleRate));
        Bounce bounce(patch, settings);
        bounce.path().add<Log>(*this);
        for (; blockStart < total; blockStart += blockSamples)
        {
            const std::array strike{MidiEvent{0, 3, {0x80, 60, 0}}, MidiEvent{0, 3, {0x90, 60, 100}}};
            const bool strikes = blocksPerNote > 0 && blockStart % (blocksPerNote * blockSamples) == 0;
            for (auto event :
                 bounce.process(std::min(blockSamples, total - blockStart), std::span(strike).first(strikes ? 2 : 0)))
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
    struct Log final : Output
    {
        explicit Log(Take& owner) : take(owner) {}

        void onLine(const Line& line) noexcept override
        {
            if (line.onGrid)
                take.rows.push_back({take.blockStart + line.sample, line.seconds, line.lanes.values});
        }

        Take& take;
    };

    int blockStart = 0;
};
} // namespace swarmline::test
