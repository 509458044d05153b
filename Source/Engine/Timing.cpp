#include "Engine/Timing.h"

#include "Swarm/Workload.h"

#include <algorithm>
#include <numbers>

namespace swarmline
{
namespace
{
constexpr double fixedPassSeconds = 1.0 / 32.0;
constexpr double longestClassicPassSeconds = 1.0 / 16.0;
constexpr double pulseFallSeconds = 0.15;

/** The cap on work cannot follow the host's tempo without changing the take, so it allows for this one. */
constexpr double fastTempo = 300.0;

/** A rate for each second or for each beat. */
struct Rate
{
    double value;
    bool perBeat;

    double per(bool beat, double tempo) const noexcept
    {
        if (beat == perBeat)
            return value;
        return beat ? value * 60.0 / tempo : value * tempo / 60.0;
    }
};

double atLeastOne(double count) noexcept
{
    return std::max(1.0, std::floor(count + 0.5));
}

/** The slowest of the limits on the wasp's swing, as a power of two so that most edits leave the phrases alone. */
double swingSeconds(const FlightSettings& flight) noexcept
{
    constexpr double tiny = 1.0e-6;
    const double distance = 20.0 * std::sqrt(static_cast<double>(flight.dimensions)); // between two destinations
    const double pull = flight.accelerationFactor + tiny;
    const double acceleration = flight.maxAcceleration + tiny;
    const double topSpeed = std::min(flight.maxVelocity + tiny, acceleration / (flight.drag + tiny));
    const double slowest = std::max({2.0 * std::numbers::pi / std::sqrt(pull), 4.0 * flight.drag / pull,
                                     4.0 * std::sqrt(2.0 * distance / acceleration), 4.0 * distance / topSpeed});
    double seconds = 16.0;
    while (seconds < slowest && seconds < 256.0)
        seconds *= 2.0;
    return seconds;
}

PhrasePlan songPlan(double swingPasses) noexcept
{
    const auto runIn = static_cast<std::int64_t>(swingPasses);
    return {.phrasePasses = 2 * runIn, .runInPasses = runIn, .blendPasses = runIn};
}

PhrasePlan loopPlan(double swingPasses, double loopPasses) noexcept
{
    auto plan = songPlan(swingPasses);
    const double phrases = std::ceil(loopPasses / static_cast<double>(plan.phrasePasses));
    plan.phrasesPerLoop = static_cast<std::int64_t>(phrases);
    plan.phrasePasses = static_cast<std::int64_t>(atLeastOne(loopPasses / phrases));

    // A loop much shorter than a swing is a nearly straight line, and has to fly back along it while it blends. In
    // three quarters of its length it can do so at the speed at which it left. A longer one needs all the time there
    // is.
    const bool nearlyStraight = 2 * plan.phrasePasses < plan.runInPasses;
    plan.blendPasses = std::min(plan.blendPasses, nearlyStraight ? plan.phrasePasses * 3 / 4 : plan.phrasePasses);

    // Each time round is run in afresh, which a very short loop could not otherwise afford.
    plan.runInPasses = std::min(plan.runInPasses, 16 * plan.phrasePasses);
    return plan;
}

/** Has the flight itself go round the loop. It is run in for over two turns, so that Auto Level has measured one. */
void closeLoop(FlightTiming& course) noexcept
{
    auto& plan = course.plan;
    course.flight.loopPasses = plan.phrasePasses * plan.phrasesPerLoop;
    if (plan.phrasesPerLoop == 1)
        plan.runInPasses = std::max(plan.runInPasses,
                                    std::min(plan.phrasePasses, static_cast<std::int64_t>(course.swingPasses)) * 5 / 2);
}

double passSecondsFor(const ClockSettings& clock, double swarmSecondsPerLine) noexcept
{
    if (!clock.classicPasses)
        return fixedPassSeconds;
    return swarmSecondsPerLine / std::max(1.0, std::ceil(swarmSecondsPerLine / longestClassicPassSeconds - 1.0e-9));
}

LineTiming lineTimingFor(const Rate& lines, double tempo, double loopBeats, double origin) noexcept
{
    if (loopBeats == 0.0)
        return {lines.perBeat, lines.perBeat, lines.value};
    const double perBeat = lines.perBeat ? lines.value : atLeastOne(lines.per(true, tempo) * loopBeats) / loopBeats;
    return {true, lines.perBeat, perBeat, loopBeats, origin};
}
} // namespace

Timing timingFor(const Settings& settings, double tempo, const Meter& meter) noexcept
{
    const auto& clock = settings.clock;
    const auto& steering = settings.flight.steering;
    const bool loops = clock.mode == ClockMode::loop;
    const bool pointSynced = clock.syncAll || clock.syncPoint;
    const bool followsPath = steering.by == SteerBy::path && steering.amount > 0.0F && steering.path.count > 0;
    const double loopBeats = loops ? wholeLoopBars(clock.loopBars) * meter.beatsPerBar : 0.0;
    const Rate lines =
        clock.syncAll || clock.syncLines ? Rate{1.0 / clock.lineBeats, true} : Rate{clock.linesPerSecond, false};
    const Rate speed =
        clock.syncAll || clock.syncSpeed ? Rate{1.0 / clock.swarmSecondBeats, true} : Rate{clock.speed, false};

    Timing timing;
    timing.tempo = tempo;
    timing.meter = meter;
    auto& course = timing.flight;
    course.flight = settings.flight;
    course.inBeats = loops || pointSynced || followsPath || speed.perBeat;
    course.origin = loops ? meter.barOrigin : 0.0;
    timing.lines = lineTimingFor(lines, tempo, loopBeats, course.origin);

    const double passSeconds = passSecondsFor(clock, speed.per(lines.perBeat, tempo) / lines.value);
    const Rate passes{speed.value / passSeconds, speed.perBeat};
    constexpr double mostSwingPasses = 16384.0; // keeps a jump bounded however short the classic passes are
    course.flight.passSeconds = passSeconds;
    course.passesPerUnit = passes.per(course.inBeats, tempo);
    course.swingPasses = std::min(atLeastOne(swingSeconds(course.flight) / passSeconds), mostSwingPasses);

    if (clock.mode == ClockMode::song)
        course.plan = songPlan(course.swingPasses);
    if (loops)
    {
        course.plan = loopPlan(course.swingPasses, course.passesPerUnit * loopBeats);
        if (course.flight.character > 0.0F || course.flight.autoLevel)
            closeLoop(course);

        course.passesPerUnit = static_cast<double>(course.plan.phrasePasses * course.plan.phrasesPerLoop) / loopBeats;
        course.variationPerLoop = clock.mutate * clock.mutate;
    }

    course.flight.speedIsSynced = speed.perBeat;
    course.flight.turnsOnTheBeat = pointSynced;
    if (pointSynced)
        course.flight.pointDuration = clock.pointBeats * course.passesPerUnit * passSeconds;
    if (followsPath)
        course.flight.beatsPerPass = 1.0 / course.passesPerUnit;

    const Rate flown{course.passesPerUnit, course.inBeats};
    timing.nominalLinesPerSecond = std::min(lines.per(false, clock.tempo), maxLinesPerSecond);
    timing.nominalPassesPerSecond = passes.per(false, clock.tempo);
    timing.pulses.passesPerLine = flown.per(timing.lines.inBeats, tempo) / timing.lines.linesPerUnit;
    timing.pulses.fallPasses =
        std::min(pulseFallSeconds * timing.nominalPassesPerSecond, 0.5 * course.flight.pointDuration / passSeconds);

    // Two flights blend while a third runs in. Every clock but Loop is charged as Song, so that they fly the same
    // swarm.
    const auto plan = loops ? course.plan : songPlan(course.swingPasses);
    const double flights = 2.0 + static_cast<double>(plan.runInPasses) / static_cast<double>(plan.phrasePasses);
    const Rate charged = loops ? flown : passes;
    timing.peakPassesPerSecond = flights * charged.per(false, speed.perBeat ? fastTempo : tempo);
    return timing;
}

void capWork(Timing& timing, const Allowance& allowance) noexcept
{
    const double operations = std::min(maxOperationsPerSecond / timing.peakPassesPerSecond, maxOperationsPerPass);
    auto& flight = timing.flight.flight;
    flight.gnats = std::min(flight.gnats, allowance.room.mostGnats(flight.dimensions));
    flight = limitWork(flight, allowance.shareOfCap * operations);
}
} // namespace swarmline
