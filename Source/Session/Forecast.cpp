#include "Session/Forecast.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
constexpr double sampleRate = 8000.0;
constexpr int blockSamples = 400;

BounceSettings withoutAudio(BounceSettings timeline)
{
    timeline.sampleRate = sampleRate;
    return timeline;
}
} // namespace

class Forecast::Collector final : public Output
{
public:
    void onLine(const Line& line) noexcept override
    {
        // Of lines that come faster than the monitor's, the last stands for all.
        const double time = blockTime + line.sample / sampleRate;
        const auto slotOf = [](double at) { return std::floor(at * Monitor::mostLinesPerSecond); };
        if (lines.empty() || slotOf(lines.back().time) != slotOf(time))
            lines.emplace_back();
        lines.back().take(line, time);
    }

    void end(const BlockEnd& result) override { blockTime += result.block.samples / sampleRate; }

    std::vector<SeenLine> lines;
    double blockTime = 0.0;
};

Forecast::Forecast(const Patch& patch, const BounceSettings& timeline, double startTime)
    : bounce(patch, withoutAudio(timeline)), collector(bounce.path().add<Collector>())
{
    collector.blockTime = startTime;
}

std::vector<SeenLine> Forecast::flyUntil(double time)
{
    while (collector.blockTime < time)
        bounce.process(blockSamples);
    return std::exchange(collector.lines, {});
}
} // namespace swarmline
