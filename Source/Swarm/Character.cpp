#include "Swarm/Character.h"

namespace swarmline
{
namespace
{
/** Beyond this the wasp grows restless, or the line would lie still for minutes. */
constexpr double patienceSeconds = 3.0;
} // namespace

WaspPart plainWasp(const FlightSettings& settings) noexcept
{
    return {settings.accelerationFactor, settings.maxAcceleration, settings.maxVelocity, settings.drag,
            settings.pointDuration};
}

WaspPart hoppingWasp(const FlightSettings& settings, float haste) noexcept
{
    const double rate = haste * tamed(settings.accelerationFactor, 1.0, 0.15);
    const double seconds = settings.pointDuration;

    WaspPart part;
    part.pull = static_cast<float>(rate * rate);
    part.maxAcceleration =
        static_cast<float>(300.0 * tamed(settings.maxAcceleration, 10.0, 1.1) * spanOfSpace(settings));
    part.maxSpeed = static_cast<float>(50.0 * tamed(settings.maxVelocity, 30.0, 0.8) * spanOfSpace(settings));
    part.drag = static_cast<float>(1.6 * rate); // as much as stops it without overshoot, with passes of a finite length
    part.pointDuration = seconds < patienceSeconds ? seconds : patienceSeconds * tamed(seconds, patienceSeconds, 0.1);
    part.arrivalDistance = 0.0F;
    part.linger = 0.75F;
    part.ownness = 1.0F;
    return part;
}

WaspPart waspInCharacter(const FlightSettings& settings, const WaspPart& full) noexcept
{
    auto part = plainWasp(settings);
    if (const float character = settings.character; character > 0.0F)
    {
        part.pull = inCharacter(settings, part.pull, full.pull);
        part.maxAcceleration = inCharacter(settings, part.maxAcceleration, full.maxAcceleration);
        part.maxSpeed = inCharacter(settings, part.maxSpeed, full.maxSpeed);
        part.drag = inCharacter(settings, part.drag, full.drag);
        part.reach = exact::lerp(part.reach, full.reach, character);
        part.ownness = character * full.ownness;

        // A quicker wasp arrives sooner, and would turn ever faster if it went on turning early.
        part.arrivalDistance =
            exact::lerp(part.arrivalDistance, full.arrivalDistance, std::min(4.0F * character, 1.0F));
        if (!settings.turnsOnTheBeat)
        {
            part.pointDuration = inCharacter(settings, part.pointDuration, full.pointDuration);
            part.linger = character * full.linger;
        }
    }

    // With one destination to a loop it would sit still.
    if (settings.loopPasses > 0)
        part.pointDuration = std::min(part.pointDuration, std::max(settings.loopSeconds() / 2.0, settings.passSeconds));

    return part;
}

float inCharacter(const FlightSettings& settings, double plain, double full) noexcept
{
    constexpr double knee = 0.05;
    if (settings.character <= 0.0F)
        return static_cast<float>(plain);

    return static_cast<float>(
        std::max((plain + knee) * exact::pow((full + knee) / (plain + knee), settings.character) - knee, 0.0));
}
} // namespace swarmline
