#include "Swarm/HeardAverage.h"

namespace swarmline
{
namespace
{
constexpr float fadeSeconds = 0.75F;

/** Of the gesture, at full Together. What is left keeps the picture from collapsing to a line. */
constexpr float mostInCommon = 0.97F;

/** Spread evenly from 0 to 1 however many dimensions there are, and different for each step. */
float scattered(int dimension, float step) noexcept
{
    const float turns = static_cast<float>(dimension) * step;
    return turns - std::floor(turns);
}
} // namespace

HeardAverage::Shares HeardAverage::wantedShares() const noexcept
{
    const auto& settings = swarm.settings;
    return {settings.character, settings.together, settings.autoLevel ? 1.0F : 0.0F};
}

void HeardAverage::start() noexcept
{
    shares = wantedShares();
    plain = shares == Shares{};
    if (!plain)
        wake();
}

void HeardAverage::wake() noexcept
{
    plain = false;
    readSwarm();
    std::fill_n(echoes.data(), swarm.dimensions(), favoured[0]);
    std::fill_n(echoSpeeds.data(), swarm.dimensions(), 0.0F);
    leveller.start(swarm.settings, swarm.schedule.seconds());
    mix();
    level();
    previous = heard;
}

void HeardAverage::retune(const FlightSettings& before) noexcept
{
    if (plain)
    {
        if (wantedShares() != Shares{})
            wake();
    }
    else if (swarm.dimensions() != before.dimensions || swarm.gnats.count() != before.gnats)
    {
        leveller.widen(before.dimensions, swarm.dimensions());
        for (int dimension = before.dimensions; dimension < swarm.dimensions(); ++dimension)
        {
            echoes[dimension] = favoured[0];
            echoSpeeds[dimension] = 0.0F;
        }

        readSwarm();
        mix();
        level();
        previous = heard;
    }
}

void HeardAverage::advance() noexcept
{
    if (plain)
        return;

    const auto wanted = wantedShares();
    const float step = swarm.passSeconds() / fadeSeconds;
    for (const auto share : {&Shares::favour, &Shares::together, &Shares::level})
        shares.*share = std::clamp(wanted.*share, shares.*share - step, shares.*share + step);

    plain = shares == Shares{};
    std::copy_n(heard.data(), swarm.dimensions(), previous.data());
    readSwarm();
    echoGesture();
    mix();
    leveller.follow(mixed, swarm.settings, swarm.schedule.seconds());
    level();
}

void HeardAverage::readSwarm() noexcept
{
    const auto& gnats = swarm.gnats;
    const int count = favouredAmong(gnats.count());
    const float favour = count > 0 ? shares.favour : 0.0F;
    if (favour < 1.0F)
        gnats.averageWith(gnats.cells().positions, swarm.wasp.position, favoured.data());

    for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
        favoured[dimension] = favour < 1.0F ? favoured[dimension] * (1.0F - favour) : 0.0F;

    for (int gnat = 0; favour > 0.0F && gnat < count; ++gnat)
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
            favoured[dimension] += gnats.position(gnat)[dimension] * (favour / static_cast<float>(count));
}

/** Each dimension follows on a spring of its own, which gives it its own lag and overshoot. */
void HeardAverage::echoGesture() noexcept
{
    const float seconds = swarm.passSeconds();
    for (int dimension = 1; dimension < swarm.dimensions(); ++dimension)
    {
        const float rate = exact::lerp(6.0F, 13.0F, scattered(dimension, 0.618034F));
        const float damping = exact::lerp(0.5F, 1.0F, scattered(dimension, 0.414214F));
        auto& speed = echoSpeeds[dimension];
        speed = (speed + rate * rate * (favoured[0] - echoes[dimension]) * seconds) /
                (1.0F + 2.0F * damping * rate * seconds);
        echoes[dimension] += speed * seconds;
    }
}

float HeardAverage::freedomOf(int dimension) const noexcept
{
    const auto& steering = swarm.settings.steering;
    const bool steersY = steering.by != SteerBy::audio;
    return dimension == steering.dimensionX || (steersY && dimension == steering.dimensionY) ? 1.0F - steering.amount
                                                                                             : 1.0F;
}

HeardAverage::Weights HeardAverage::weightsOf(int dimension) const noexcept
{
    const float freedom = freedomOf(dimension);
    // The plane of the captured sounds is neither leant on nor moved, or some of them would never be reached.
    const bool holdsCaptures = swarm.settings.captures > 0 && dimension < 2;
    const float together = dimension > 0 && !holdsCaptures ? shares.together * freedom : 0.0F;
    const float common = mostInCommon * together * (1.5F - 0.5F * together * together);
    const float level = shares.level * freedom;
    return {std::sqrt(1.0F - common * common), common, holdsCaptures ? 0.0F : level * leveller.centre(dimension),
            exact::lerp(1.0F, leveller.gain(dimension), level)};
}

void HeardAverage::mix() noexcept
{
    for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
    {
        const auto weights = weightsOf(dimension);
        mixed[dimension] = weights.own * favoured[dimension] + weights.common * echoes[dimension];
    }
}

void HeardAverage::level() noexcept
{
    for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
    {
        const auto weights = weightsOf(dimension);
        heard[dimension] = (mixed[dimension] - weights.centre) * weights.gain;
    }
}

void HeardAverage::toHeardSpace(std::span<float> point) const noexcept
{
    const float first = point.front();
    for (int dimension = 0; auto& coordinate : point)
    {
        const auto weights = weightsOf(dimension++);
        coordinate = (weights.own * coordinate + weights.common * first - weights.centre) * weights.gain;
    }
}

float HeardAverage::fromHeardSpace(int dimension, float coordinate, float ownFirstCoordinate) const noexcept
{
    const auto weights = weightsOf(dimension);
    return (coordinate / weights.gain + weights.centre - weights.common * ownFirstCoordinate) / weights.own;
}
} // namespace swarmline
