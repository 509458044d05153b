#include "Engine/Take.h"

#include "Engine/SignalMath.h"
#include "Swarm/Workload.h"

#include <limits>

namespace swarmline
{
namespace
{
constexpr std::int64_t passesAhead = 2;
constexpr double passesInAStart = 4.0;
constexpr double blendOperations = 150.0;

std::size_t ringIndex(std::int64_t index, std::size_t size) noexcept
{
    return toSize(exact::floorModulo(index, static_cast<std::int64_t>(size)));
}

/** From 0 for two flights that have converged to 1 for two that are as far apart as unrelated ones would be. */
float unlikenessOf(const Signals& outgoing, const Signals& incoming) noexcept
{
    float gap = 0.0F;
    for (std::size_t d = 0; d < toSize(incoming.dimensions); ++d)
    {
        const float difference = incoming.reading.average[d] - outgoing.reading.average[d];
        gap += difference * difference;
    }
    const float from = outgoing.swings[static_cast<std::size_t>(SwingOf::average)].deviation;
    const float to = incoming.swings[static_cast<std::size_t>(SwingOf::average)].deviation;
    const float unrelatedGap = (from * from + to * to) * static_cast<float>(incoming.dimensions);
    return std::min(gap / unrelatedGap, 1.0F);
}

void blend(const Signals& outgoing, Signals& incoming, float share, float unlikeness) noexcept
{
    const float gain = equalPowerGain(share, unlikeness);
    combinePositions(
        incoming, [=](float from, float to) { return gain * exact::lerp(from, to, share); }, outgoing, incoming);
    combineLevels(incoming, [=](float from, float to) { return exact::lerp(from, to, share); }, outgoing, incoming);
    if (share < 0.5F)
        incoming.reading.passesSincePulse = outgoing.reading.passesSincePulse;
}

float pulseValue(float ageAtPass, float ageAtNextPass, float share, const PulseTiming& pulses) noexcept
{
    constexpr double slack = 1.0e-3;
    const double sinceNewer = ageAtNextPass - (1.0F - share);
    const double age = sinceNewer > -slack ? sinceNewer : ageAtPass + share;
    if (age + slack < pulses.passesPerLine)
        return 1.0F;
    return static_cast<float>(std::clamp(1.0 - age / pulses.fallPasses, 0.0, 1.0));
}
} // namespace

void Take::begin(const FlightTiming& newTiming) noexcept
{
    setTiming(newTiming);
    plan = newTiming.plan;
    reprobed = false;
    lastPhrase.reset();
    for (auto& phrase : phrases)
        phrase.number.reset();
    oldestPass = std::numeric_limits<std::int64_t>::max();
}

void Take::setTiming(const FlightTiming& newTiming) noexcept
{
    current = newTiming;
    passOperations = operationsPerPass(current.flight);
    readingOperations = operationsPerReading(current.flight);
}

void Take::retune(const FlightTiming& newTiming) noexcept
{
    const bool readsDifferently = newTiming.flight.gnats != current.flight.gnats ||
                                  newTiming.flight.dimensions != current.flight.dimensions ||
                                  newTiming.probes != current.probes;
    setTiming(newTiming);
    for (auto& phrase : phrases)
        if (phrase.number)
            phrase.flight.retune(current.flight);
    if (readsDifferently)
        rereadFrames();
}

void Take::reprobe(const Probes& probes) noexcept
{
    current.probes = probes;
    reprobed = true;

    // A budget may have run out with the flights ahead of the frames, which are then of no use.
    const auto number = joinAt(newestPass).incoming;
    if (slotOf(number).number == number && slotOf(number).pass == newestPass && oldestPass <= newestPass)
        rereadFrames();
    else
        oldestPass = std::numeric_limits<std::int64_t>::max();
}

void Take::rereadFrames() noexcept
{
    // Moving the earlier frames along with the newest makes the change a clean step, which the caller can fade in real
    // time however slow the passes are.
    Signals was = frameOf(newestPass);
    readFrame(newestPass);
    const Signals& is = frameOf(newestPass);
    extendLike(was, is);
    for (auto& frame : frames)
    {
        if (&frame == &is)
            continue;
        extendLike(frame, is);
        combine(frame, [](float value, float old, float fresh) { return value + (fresh - old); }, frame, was, is);
    }
}

void Take::stopPhrasing() noexcept
{
    lastPhrase = joinAt(newestPass).incoming;
}

bool Take::reach(double position, const LiveInput& input, WorkBudget& budget) noexcept
{
    const auto pass = PassPosition(position).pass;
    const auto first = pass - 1;
    const auto last = pass + passesAhead;
    if (first < oldestPass || newestPass < first - 1 || newestPass > last)
    {
        oldestPass = first;
        newestPass = first - 1;
    }

    while (newestPass < last)
    {
        const auto next = newestPass + 1;
        const auto join = joinAt(next);
        const bool blending = join.share < 1.0F;
        if ((blending && !measureJoin(join.incoming, next, input, budget)) ||
            !flyPhrase(join.incoming, next, input, budget) ||
            (blending && !flyPhrase(join.incoming - 1, next, input, budget)) ||
            !budget.spend(blending ? 2.0 * readingOperations + blendOperations : readingOperations))
            return false;
        readFrame(next);
        newestPass = next;
    }
    return runInNextPhrase(position, input, budget);
}

bool Take::measureJoin(std::int64_t incoming, std::int64_t pass, const LiveInput& input, WorkBudget& budget) noexcept
{
    auto& phrase = slotOf(incoming);
    if (phrase.number == incoming && phrase.pass <= pass && phrase.unlikeness)
        return true;

    // Measured once, where the join begins: a gain that followed the gap would add a wobble of its own.
    const auto start = incoming * plan.phrasePasses;
    if (!flyPhrase(incoming, start, input, budget) || !flyPhrase(incoming - 1, start, input, budget))
        return false;
    Signals outgoing;
    read(slotOf(incoming - 1), outgoing);
    read(phrase, scratch);
    phrase.unlikeness = unlikenessOf(outgoing, scratch);
    return true;
}

bool Take::runInNextPhrase(double position, const LiveInput& input, WorkBudget& budget) noexcept
{
    if (plan.phrasePasses == 0 || lastPhrase)
        return true;

    // Paced by the position and not by whole passes, so that it is spread over the blocks even in a very short loop.
    const auto number = joinAt(newestPass).incoming + 1;
    const auto start = number * plan.phrasePasses;
    const double shareLeft =
        (static_cast<double>(start - passesAhead) - position) / static_cast<double>(plan.phrasePasses);
    const auto passesLeft =
        static_cast<std::int64_t>(std::clamp(shareLeft, 0.0, 1.0) * static_cast<double>(plan.runInPasses));
    const auto& phrase = slotOf(number);
    const bool farEnough = phrase.number == number && phrase.pass >= start - passesLeft && phrase.pass <= start;
    return farEnough || flyPhrase(number, start - passesLeft, input, budget);
}

void Take::startPhrase(std::int64_t number) noexcept
{
    auto& phrase = slotOf(number);
    phrase.number = number;
    phrase.firstPass = phrase.pass = number * plan.phrasePasses - plan.runInPasses;

    if (plan.phrasePasses == 0)
        phrase.flight.start(current.flight);
    else
    {
        const bool repeats = plan.phrasesPerLoop > 0;
        const auto loops = repeats ? exact::floorDivide(number, plan.phrasesPerLoop) : 0;
        const auto inLoop = repeats ? exact::floorModulo(number, plan.phrasesPerLoop) : number;
        phrase.flight.start(current.flight, {.phrase = inLoop,
                                             .firstPass = inLoop * plan.phrasePasses - plan.runInPasses,
                                             .variation = static_cast<double>(loops) * current.variationPerLoop});
    }
    phrase.unlikeness.reset();
    phrase.tracker.reset();
    look(phrase);
}

bool Take::flyPhrase(std::int64_t number, std::int64_t pass, const LiveInput& input, WorkBudget& budget) noexcept
{
    auto& phrase = slotOf(number);
    if (phrase.number != number || phrase.pass > std::max(pass, phrase.firstPass))
    {
        if (!budget.spend(passesInAStart * passOperations))
            return false;
        startPhrase(number);
    }

    while (phrase.pass < pass)
    {
        if (!budget.spend(passOperations + readingOperations / SwingTracker::passesPerLook))
            return false;
        phrase.flight.fly(input);
        if ((++phrase.pass - phrase.firstPass) % SwingTracker::passesPerLook == 0)
            look(phrase);
    }
    return true;
}

void Take::look(Phrase& phrase) noexcept
{
    phrase.flight.read(current.probes, scratch.reading);
    phrase.tracker.look(scratch.reading, current.flight.dimensions, current.swingPasses);
}

void Take::read(const Phrase& phrase, Signals& signals) const noexcept
{
    signals.dimensions = current.flight.dimensions;
    signals.gnats = current.flight.gnats;
    phrase.flight.read(current.probes, signals.reading);
    signals.swings =
        phrase.tracker.swings(static_cast<int>((phrase.pass - phrase.firstPass) % SwingTracker::passesPerLook));
}

void Take::readFrame(std::int64_t pass) noexcept
{
    const auto join = joinAt(pass);
    read(slotOf(join.incoming), frameOf(pass));
    if (join.share < 1.0F)
    {
        read(slotOf(join.incoming - 1), scratch);
        blend(scratch, frameOf(pass), join.share, slotOf(join.incoming).unlikeness.value_or(0.0F));
    }
}

void Take::sample(double position, const PulseTiming& pulses, Signals& signals) const noexcept
{
    const PassPosition at(position);
    const auto& from = frameOf(at.pass);
    const auto& to = frameOf(at.pass + 1);
    signals.dimensions = from.dimensions;
    signals.gnats = from.gnats;
    combine(signals, BetweenPasses{at.share}, frameOf(at.pass - 1), from, to, frameOf(at.pass + 2));
    for (std::size_t i = 0; i < signals.pulses.size(); ++i)
        signals.pulses[i] =
            pulseValue(from.reading.passesSincePulse[i], to.reading.passesSincePulse[i], at.share, pulses);
}

void Take::capture(double position, Snapshot& snapshot) const noexcept
{
    const auto join = joinAt(newestPass);
    const auto passesAgo = static_cast<float>(std::clamp(static_cast<double>(newestPass) - position, 0.0, 2.0));
    const auto& incoming = slotOf(join.incoming).flight;
    const auto& outgoing = slotOf(join.incoming - 1).flight;

    // The louder flight supplies what cannot be blended, such as enemies and food.
    const bool outgoingLeads = join.share < 0.5F;
    (outgoingLeads ? outgoing : incoming).capture(snapshot, passesAgo);
    if (join.share < 1.0F)
        (outgoingLeads ? incoming : outgoing).blendInto(snapshot, std::min(join.share, 1.0F - join.share), passesAgo);
}

double Take::jumpOperations(const FlightTiming& timing) noexcept
{
    const auto passes = 3 * timing.plan.runInPasses + timing.plan.phrasePasses + 2 * timing.plan.blendPasses;
    return static_cast<double>(passes) *
           (operationsPerPass(timing.flight) + operationsPerReading(timing.flight) / SwingTracker::passesPerLook);
}

Take::Join Take::joinAt(std::int64_t pass) const noexcept
{
    if (plan.phrasePasses == 0)
        return {0, 1.0F};
    const auto number = lastPhrase.value_or(exact::floorDivide(pass, plan.phrasePasses));
    const auto passesIn = pass - number * plan.phrasePasses;
    if (passesIn >= plan.blendPasses)
        return {number, 1.0F};
    return {number, exact::smoothStep(static_cast<float>(passesIn) / static_cast<float>(plan.blendPasses))};
}

Take::Phrase& Take::slotOf(std::int64_t number) noexcept
{
    return phrases[ringIndex(number, phrases.size())];
}

const Take::Phrase& Take::slotOf(std::int64_t number) const noexcept
{
    return phrases[ringIndex(number, phrases.size())];
}

Signals& Take::frameOf(std::int64_t pass) noexcept
{
    return frames[ringIndex(pass, frames.size())];
}

const Signals& Take::frameOf(std::int64_t pass) const noexcept
{
    return frames[ringIndex(pass, frames.size())];
}
} // namespace swarmline
