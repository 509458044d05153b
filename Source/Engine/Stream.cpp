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
          width(toSize(settings.flight.dimensions)), flight(settings.flight.dimensions * settings.flight.gnats)
    {
        flight.start(timing.flight.flight);
        flight.readAverage(std::span(averageOf(0)).first(width));
        averageOf(-1) = averageOf(0);
    }

    Average& averageOf(std::int64_t pass) noexcept { return averages[toSize(pass + 1) % averages.size()]; }

    void writeLine(std::span<std::uint8_t> bytes) noexcept
    {
        const auto moment =
            start.movedTo(static_cast<double>(++lines) / timing.lines.linesPerUnit, timing.lines.inBeats);
        const PassPosition at(moment.along(timing.flight.inBeats) * passesPerUnit);
        while (passes < at.pass + 2)
        {
            flight.fly();
            if (++passes >= at.pass - 1)
                flight.readAverage(std::span(averageOf(passes)).first(width));
        }

        // Copies, because a byte may alias anything, and the loop would not be vectorised.
        const auto rule = line;
        const BetweenPasses between{at.share};
        const float* before = averageOf(at.pass - 1).data();
        const float* from = averageOf(at.pass).data();
        const float* to = averageOf(at.pass + 1).data();
        const float* after = averageOf(at.pass + 2).data();
        const auto toByte = [rule](float average) { return static_cast<std::uint8_t>(lineValue(average, rule)); };
        if (at.share == 0.0F)
            std::transform(from, from + bytes.size(), bytes.begin(), toByte);
        else
            for (std::size_t d = 0; d < bytes.size(); ++d)
                bytes[d] = toByte(between(before[d], from[d], to[d], after[d]));
    }

    LineSettings line;
    Timing timing;
    Moment start;
    double passesPerUnit;
    std::size_t width;
    Flight flight;
    std::array<Average, 4> averages{};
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
    for (; lines.size() >= state->width; lines = lines.subspan(state->width))
        state->writeLine(lines.first(state->width));
}
} // namespace swarmline
