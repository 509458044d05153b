#include "Engine/Stream.h"

#include "Core/FloatMode.h"
#include "Engine/SignalMath.h"
#include "Engine/Timing.h"
#include "Lanes/LineRule.h"
#include "Swarm/Flight.h"

namespace swarmline
{
namespace
{
Settings freeSettings(const Patch& patch)
{
    auto settings = patch.values.toSettings();
    settings.flight.seed = patch.structure.seed;
    settings.flight.steering.path = patch.structure.path;
    settings.clock.mode = ClockMode::free;
    return settings;
}
} // namespace

/** The engine's Free clock without the measures that only lanes need, which would be much of a small swarm's cost. */
struct Stream::State
{
    using Average = std::array<float, maxDimensions>;

    explicit State(const Settings& settings)
        : line(settings.lanes.line), timing(timingFor(settings, settings.clock.tempo, {})),
          start{0.0, 0.0, settings.clock.tempo},
          passesPerUnit(settings.clock.freeze ? 0.0 : timing.flight.passesPerUnit),
          width(toSize(settings.flight.dimensions)),
          flight({.cells = settings.flight.dimensions * settings.flight.gnats})
    {
        flight.start(timing.flight.flight);
        flight.readAverage(std::span(averageOf(0)).first(width));
        averageOf(-1) = averageOf(0);
    }

    Average& averageOf(std::int64_t pass) noexcept { return averages[toSize(pass + 1) % averages.size()]; }

    PassPosition positionOf(std::int64_t lineNumber) const noexcept
    {
        double position = static_cast<double>(lineNumber) / timing.lines.linesPerUnit;
        if (timing.lines.inBeats != timing.flight.inBeats)
            position = start.movedTo(position, timing.lines.inBeats).along(timing.flight.inBeats);
        return PassPosition(position * passesPerUnit);
    }

    void flyNextLine(std::span<float> average) noexcept
    {
        const auto at = positionOf(++lines);
        while (passes < at.pass + 2)
        {
            flight.fly();
            if (++passes >= at.pass - 1)
                flight.readAverage(std::span(averageOf(passes)).first(width));
        }

        const auto& from = averageOf(at.pass);
        if (at.share == 0.0F)
        {
            std::copy_n(from.begin(), width, average.begin());
            return;
        }
        const BetweenPasses between{at.share};
        const auto& before = averageOf(at.pass - 1);
        const auto& to = averageOf(at.pass + 1);
        const auto& after = averageOf(at.pass + 2);
        for (std::size_t d = 0; d < width; ++d)
            average[d] = between(before[d], from[d], to[d], after[d]);
    }

    /** Each step is a long loop of its own, which is the form that compilers vectorise well. */
    void writeLines(std::span<std::uint8_t> bytes) noexcept
    {
        const auto values = std::span(batch).first(bytes.size());
        for (std::size_t first = 0; first < values.size(); first += width)
            flyNextLine(values.subspan(first, width));
        std::ranges::transform(values, values.begin(), [rule = line](float value) { return lineValue(value, rule); });
        std::ranges::transform(values, bytes.begin(), [](float value) { return static_cast<std::uint8_t>(value); });
    }

    LineSettings line;
    Timing timing;
    Moment start;
    double passesPerUnit;
    std::size_t width;
    Flight flight;
    alignas(32) std::array<Average, 4> averages{};
    alignas(32) std::array<float, 4 * maxDimensions> batch{};
    std::int64_t passes = 0;
    std::int64_t lines = 0;
};

Stream::Stream(const Patch& patch)
{
    const ScopedFloatMode floatMode;
    state = std::make_unique<State>(freeSettings(patch));
}

Stream::~Stream() = default;

int Stream::width() const noexcept
{
    return static_cast<int>(state->width);
}

void Stream::read(std::span<std::uint8_t> lines) noexcept
{
    const ScopedFloatMode floatMode;
    while (lines.size() >= state->width)
    {
        const auto bytes = std::min(lines.size(), state->batch.size()) / state->width * state->width;
        state->writeLines(lines.first(bytes));
        lines = lines.subspan(bytes);
    }
}
} // namespace swarmline
