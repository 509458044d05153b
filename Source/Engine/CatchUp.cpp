#include "Engine/CatchUp.h"

#include "Swarm/Workload.h"

#include <utility>

namespace swarmline
{
namespace
{
/** Catching up aims to take this long, at a rate between 2% and 16% of a core. */
constexpr double catchUpSeconds = 0.025;
constexpr double leastCatchUpRate = 2.0e7;
constexpr double mostCatchUpRate = 1.6e8;

/** What may be saved up, so that a jump that was seen coming can be finished within its own block. */
constexpr double leastSavedOperations = 1.0e5;
constexpr double mostSavedOperations = 3.0e5;

/** A new instance whose jump costs no more than this makes it at once, and so is exact from its first sample. */
constexpr double firstBlockOperations = 1.2e6;

constexpr double lockSeconds = 0.09;
constexpr double longestGlideSeconds = 0.5;
} // namespace

void CatchUp::price(const Timing& timing, const LaneSlots& lanes, double shareOfCap) noexcept
{
    const auto& flight = timing.flight.flight;
    const auto lanesUsed = static_cast<double>(std::ranges::count(lanes, true, &LaneSettings::used));
    operationsPerLine = 200.0 + 4.0 * flight.dimensions + 100.0 * lanesUsed;
    jumpOperations = Take::jumpOperations(timing.flight);

    const double passOperations = operationsPerPass(flight) + operationsPerReading(flight);
    const double flightsInAJoin = 3.0;
    const double historyOperations =
        lineMaker.historyLines() * (operationsPerLine + flightsInAJoin * passOperations * timing.pulses.passesPerLine);
    savedOperations = std::min(leastSavedOperations + historyOperations, mostSavedOperations);

    // Whatever the jump costs, catching up must also outrun the flight that it is chasing.
    const double jumpRate = std::max(jumpOperations / catchUpSeconds, leastCatchUpRate);
    const double rate =
        std::min(jumpRate + 2.0 * timing.peakPassesPerSecond * passOperations, shareOfCap * mostCatchUpRate);

    // A jump that is under way may still be flying the heavier swarm of the settings before these.
    operationsPerSecond = underWay() ? std::max(rate, operationsPerSecond) : rate;
}

void CatchUp::earn(double blockSeconds, bool blockIsOffline) noexcept
{
    isOffline = blockIsOffline;
    const bool isFirst = isHeard && !lineMaker.hasReleased() && !underWay();
    const double atOnce = std::exchange(isInAHurry, false) ? jumpOperations + savedOperations
                          : isFirst                        ? jumpOperations
                                                           : 0.0;
    if (isOffline)
        credit = WorkBudget::unlimited();
    else
        credit.earn(operationsPerSecond * blockSeconds + (jumpOperations <= firstBlockOperations ? atOnce : 0.0),
                    savedOperations);
}

void CatchUp::prepareFor(const Moment& landing, const Instant& now, bool playing) noexcept
{
    // One line before the first that will be sent, for a landing between two.
    const auto firstLine = grid.firstLineFrom(landing) - 1 - lineMaker.historyLines();
    if (!isOffline)
        follower.park(now, playing, grid.momentOf(firstLine, landing), credit);
}

void CatchUp::begin(const Instant& now, bool glides, double jumpGlideSeconds) noexcept
{
    jumpGlide = jumpGlideSeconds;
    sinceSeconds = now.realSeconds;
    alwaysGlides = glides || underWay();
    grid.align(now.moment);
    follower.beginJump(isOffline);
}

bool CatchUp::advance(const Instant& now) noexcept
{
    if (!underWay())
        return false;
    if (!follower.hasLanded())
    {
        nextLine = grid.next() - 1 - lineMaker.historyLines();
        if (!follower.land({grid.momentOf(nextLine, now.moment), now.realSeconds}, credit))
            return false;
        lineMaker.forget();
    }

    for (; nextLine < grid.next(); ++nextLine)
    {
        const auto moment = grid.momentOf(nextLine, now.moment);
        if (!follower.flyTo(moment, credit) || !credit.spend(operationsPerLine))
            return false;
        lineMaker.shape(follower, {moment, now.realSeconds}, grid.secondsAfter(nextLine, moment.tempo));
    }
    if (grid.samplesUntilNext(now.moment) > 0.0 && !follower.flyTo(now.moment, credit))
        return false;

    // The wait counts toward Jump Glide, but for a part that is always left to glide in.
    const double waited = now.realSeconds - sinceSeconds;
    const bool wasHeard = isHeard && (lineMaker.hasReleased() || waited > 0.0);
    lineMaker.glide(now.realSeconds, glideSeconds(now), wasHeard ? std::max(jumpGlide - waited, 0.6 * jumpGlide) : 0.0);
    lineMaker.release(now.realSeconds);
    follower.endJump(now);
    return true;
}

double CatchUp::glideSeconds(const Instant& now) const noexcept
{
    const double waited = now.realSeconds - sinceSeconds;
    const double seconds = waited < lockSeconds / 2.0 ? lockSeconds - waited : std::min(waited, longestGlideSeconds);

    // A glide needs lines to be heard on, and something to start from.
    const bool glides = isHeard && !isOffline && (waited > 0.0 || (alwaysGlides && lineMaker.hasReleased())) &&
                        grid.secondsAfter(grid.next(), now.moment.tempo) < seconds;
    return glides ? seconds : 0.0;
}
} // namespace swarmline
