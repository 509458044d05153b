#include "Engine/SwingTracker.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"

namespace swarmline
{
namespace
{
constexpr float guessWeightInLooks = 4.0F;
constexpr float leastDeviation = 0.05F; // below it, auto-range would only magnify a swarm that has come to rest

float meanSquare(const std::array<float, maxDimensions>& position, int dimensions) noexcept
{
    float sum = 0.0F;
    for (std::size_t d = 0; d < toSize(dimensions); ++d)
        sum += position[d] * position[d];
    return sum / static_cast<float>(dimensions);
}
} // namespace

void SwingTracker::look(const Reading& reading, int dimensions, double memoryPasses) noexcept
{
    // A plain average until the memory is full, and a fading one from then on.
    const bool first = looks == 0.0F;
    looks = std::min(looks + 1.0F, static_cast<float>(memoryPasses / passesPerLook));
    const float weight = 1.0F / (looks + guessWeightInLooks);
    const auto measure = [&](Measure which) { return reading.measures[static_cast<std::size_t>(which)]; };

    const auto trackPosition = [&](SwingOf which, float square)
    {
        auto& variance = moments[static_cast<std::size_t>(which)].variance;
        variance = exact::lerp(variance, square, weight);
    };
    const float averageSquare = meanSquare(reading.average, dimensions);
    trackPosition(SwingOf::average, averageSquare);
    trackPosition(SwingOf::wasp, meanSquare(reading.wasp, dimensions));
    trackPosition(SwingOf::gnat,
                  reading.evenSquare.value_or(averageSquare) + measure(Measure::spread) * measure(Measure::spread));

    const auto trackMeasure = [&](SwingOf which, float value)
    {
        auto& [mean, variance] = moments[static_cast<std::size_t>(which)];
        mean = exact::lerp(mean, value, first ? 1.0F : std::max(weight, 1.0F / (looks + 1.0F)));
        variance = exact::lerp(first ? 0.25F : variance, (value - mean) * (value - mean), weight);
    };
    trackMeasure(SwingOf::spread, measure(Measure::spread));
    trackMeasure(SwingOf::speed, measure(Measure::speed));
    trackMeasure(SwingOf::lag, measure(Measure::lag));

    earlier = latest;
    for (std::size_t i = 0; i < moments.size(); ++i)
        latest[i] = {moments[i].mean, std::max(std::sqrt(moments[i].variance), leastDeviation)};
    if (first)
        earlier = latest;
}

std::array<Swing, swingCount> SwingTracker::swings(int passesSinceLook) const noexcept
{
    const float share = static_cast<float>(passesSinceLook) / passesPerLook;
    std::array<Swing, swingCount> result;
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = {exact::lerp(earlier[i].centre, latest[i].centre, share),
                     exact::lerp(earlier[i].deviation, latest[i].deviation, share)};
    return result;
}
} // namespace swarmline
