#include "Engine/TakeFollower.h"

namespace swarmline
{
namespace
{
constexpr double settlingSeconds = 0.25;
constexpr double shortestReturnSeconds = 0.5;
constexpr double longestReturnSeconds = 4.0;
} // namespace

TakeFollower::Course TakeFollower::Course::of(const FlightTiming& timing) noexcept
{
    return {timing.inBeats, timing.origin, 0.0, timing.passesPerUnit};
}

double TakeFollower::Course::passAt(const Moment& moment) const noexcept
{
    return passAtOrigin + (moment.along(inBeats) - origin) * passesPerUnit;
}

TakeFollower::TakeFollower(SwarmRoom room) : takes{Take(room), Take(room)}
{
    restart({});
}

void TakeFollower::configure(const Timing& timing, bool freeze, const Instant& now) noexcept
{
    pulses = timing.pulses;
    returnGlideSeconds = std::clamp(timing.flight.swingPasses / timing.nominalPassesPerSecond / 6.0,
                                    shortestReturnSeconds, longestReturnSeconds);
    if (timing.flight.probes != wanted.probes && timing.flight.fliesLike(wanted))
    {
        wanted.probes = timing.flight.probes;
        spare().reprobe(wanted.probes);
        if (!jumping())
            reprobeHeard(now.realSeconds);
    }
    if (timing.flight == wanted && freeze == frozen)
        return;

    // A spare that is awaited keeps its timing until the settings are still, or it might never arrive.
    if (timing.flight != wanted && state != State::landing && state != State::changingLoop)
        spareIsBegun = false;
    wanted = timing.flight;
    frozen = freeze;
    settledAtSeconds = now.realSeconds + settlingSeconds;
    if (!jumping())
        applySettings(now);
}

void TakeFollower::applySettings(const Instant& now) noexcept
{
    const auto& flown = heard().timing();
    const bool wasOnLoop = flown.loops() && heard().phrasing() && course == Course::of(flown);
    const bool staysOnLoop = wasOnLoop && wanted.loops() && !frozen;

    // A loop must stay on its bar lines, so one of another shape is not bent into: the old plays until the new is
    // ready.
    const bool needsNewLoop =
        wanted.loops() && !(wasOnLoop && flown.plan == wanted.plan && course == Course::of(wanted));
    leadOffUntil(now.realSeconds + automationMemorySeconds);
    if (needsNewLoop)
        returnAtSeconds = now.realSeconds;
    if (staysOnLoop && needsNewLoop)
        return;

    const bool swarmChanges = flown.flight.gnats != wanted.flight.gnats ||
                              flown.flight.dimensions != wanted.flight.dimensions || flown.probes != wanted.probes;
    if (!staysOnLoop)
    {
        heard().stopPhrasing();
        setCourseFrom(now.moment);
    }
    if (!swarmChanges)
    {
        heard().retune(wanted);
        return;
    }

    Signals before;
    sample(now.realSeconds, before);
    heard().retune(wanted);
    glideFrom(before, now.realSeconds, editFadeSeconds);
}

void TakeFollower::reprobeHeard(double realSeconds) noexcept
{
    Signals before;
    Signals after;
    heard().sample(position, pulses, before);
    probeGlide.apply(before, realSeconds);
    heard().reprobe(wanted.probes);
    heard().sample(position, pulses, after);
    probeGlide.begin(before, after, realSeconds, editFadeSeconds);
}

void TakeFollower::glideFrom(const Signals& before, double realSeconds, double seconds) noexcept
{
    Signals after;
    heard().sample(position, pulses, after);
    glide.begin(before, after, realSeconds, seconds);
    probeGlide.cancel();
}

void TakeFollower::setCourseFrom(const Moment& now) noexcept
{
    course = {wanted.inBeats, now.along(wanted.inBeats), position, frozen ? 0.0 : wanted.passesPerUnit};
}

void TakeFollower::leadOffUntil(double realSeconds) noexcept
{
    returnAtSeconds = std::max(returnAtSeconds, realSeconds);
    if (state == State::onTake)
        state = State::ledOff;
}

void TakeFollower::carryOnFrom(const Instant& now) noexcept
{
    heard().stopPhrasing();
    setCourseFrom(now.moment);
    leadOffUntil(now.realSeconds);
    returnAtSeconds = now.realSeconds;
}

void TakeFollower::restart(const Instant& now) noexcept
{
    auto endless = wanted;
    endless.plan = {};
    heard().begin(endless);
    state = State::ledOff;
    spareIsBegun = false;
    glide.cancel();
    probeGlide.cancel();
    ++handoverCount;

    position = 0.0;
    setCourseFrom(now.moment);
    flyTo(now.moment);

    // A loop takes over again where it next comes round.
    double memorySeconds = playerMemorySeconds;
    if (wanted.loops())
    {
        const double loopBeats =
            static_cast<double>(wanted.plan.phrasePasses * wanted.plan.phrasesPerLoop) / wanted.passesPerUnit;
        const double loops = (now.moment.beats - wanted.origin) / loopBeats;
        const double beatsLeft = (std::floor(loops + 1.01) - loops) * loopBeats;
        memorySeconds = std::min(memorySeconds, beatsLeft / now.moment.beatsPerSecond());
    }
    leadOffUntil(now.realSeconds + memorySeconds);
    playWhatWaited(now);
}

void TakeFollower::readySpare(double realSeconds) noexcept
{
    if (spareIsBegun && (realSeconds < settledAtSeconds || spare().timing() == wanted))
        return;
    spare().begin(wanted);
    spareIsBegun = true;
    parkedAt.reset();
}

bool TakeFollower::swapAt(const Moment& moment, WorkBudget& budget) noexcept
{
    parkedAt.reset();
    const auto spareCourse = Course::of(spare().timing());
    if (!spare().reach(spareCourse.passAt(moment), {}, budget))
        return false;

    heardIndex = 1 - heardIndex;
    course = spareCourse;
    position = course.passAt(moment);
    input = {};
    state = state == State::landing ? State::landed : State::onTake;
    returnAtSeconds = 0.0;
    spareIsBegun = false;
    ++handoverCount;
    return true;
}

void TakeFollower::beginJump(bool offline) noexcept
{
    spareIsBegun = spareIsBegun && spare().timing() == wanted && !(offline && spare().wasReprobed());
    state = State::landing;
    playingUntilSeconds = 0.0;
    glide.cancel();
    probeGlide.cancel();
}

bool TakeFollower::land(const Instant& instant, WorkBudget& budget) noexcept
{
    readySpare(instant.realSeconds);
    return swapAt(instant.moment, budget);
}

void TakeFollower::endJump(const Instant& now) noexcept
{
    state = State::onTake;
    if (frozen || !heard().timing().fliesLike(wanted))
    {
        flyTo(now.moment);
        applySettings(now);
    }
    else if (heard().timing() != wanted)
        reprobeHeard(now.realSeconds);
    playWhatWaited(now);
}

void TakeFollower::playWhatWaited(const Instant& now) noexcept
{
    for (Note note; notesInJump.pop(note);)
        playNote(note, now);
    for (Place place; dropsInJump.pop(place);)
        drop(place, now);
}

bool TakeFollower::flyTo(const Moment& moment, WorkBudget& budget) noexcept
{
    // Never backward: a host's jitter must not make a phrase start over.
    const double target = std::max(position, course.passAt(moment));
    if (!heard().reach(target, input, budget))
        return false;
    position = target;
    return true;
}

void TakeFollower::flyTo(const Moment& moment) noexcept
{
    auto budget = WorkBudget::unlimited();
    flyTo(moment, budget);
}

void TakeFollower::park(const Instant& now, bool playing, const Moment& landing, WorkBudget& budget) noexcept
{
    // Flying the spare again makes its probes exact, but while the song plays it may be needed at any moment.
    if (!playing && state != State::changingLoop && spare().wasReprobed())
        spareIsBegun = false;

    const bool spareIsBusy = awaitsReturn(playing) && now.realSeconds >= returnAtSeconds;
    if (spareIsBusy || now.realSeconds < settledAtSeconds || (spareIsBegun && parkedAt == landing))
        return;

    if (state == State::changingLoop)
    {
        state = State::ledOff;
        spareIsBegun = false;
    }
    readySpare(now.realSeconds);
    parkedAt.reset();
    if (spare().reach(Course::of(wanted).passAt(landing), {}, budget))
        parkedAt = landing;
}

void TakeFollower::returnIfDue(const Instant& now, bool playing, WorkBudget& budget) noexcept
{
    if (!awaitsReturn(playing) || frozen || now.realSeconds < returnAtSeconds || glide.activeAt(now.realSeconds))
        return;

    if (state == State::changingLoop && !(wanted.loops() && spare().timing().loops()))
        spareIsBegun = false;
    state = wanted.loops() ? State::changingLoop : State::ledOff;
    readySpare(now.realSeconds);

    Signals before;
    sample(now.realSeconds, before);
    const auto playersInput = input;
    if (!swapAt(now.moment, budget))
        return;

    glideFrom(before, now.realSeconds, wanted.loops() ? shortestReturnSeconds : returnGlideSeconds);
    if (heard().timing() != wanted)
        applySettings(now);
    if (now.realSeconds < playingUntilSeconds)
    {
        input = playersInput;
        leadOffLive(now);
    }
}

void TakeFollower::prolongLiveInput(const Instant& now) noexcept
{
    if (!jumping() && input.pitch >= 0)
        leadOffLive(now);
}

void TakeFollower::leadOffLive(const Instant& now) noexcept
{
    if (!wanted.loops())
        heard().stopPhrasing(); // or the next phrase would wipe out what the player has just done

    // A loop that is waiting to begin, or to change its shape, does not wait for the player too.
    playingUntilSeconds = now.realSeconds + playerMemorySeconds;
    if (!wanted.loops() || (heard().timing() == wanted && heard().phrasing()))
        leadOffUntil(playingUntilSeconds);
}

void TakeFollower::expectNote(const Note& note) noexcept
{
    input.pitch = note.pitch;
    input.velocity = note.velocity;
}

void TakeFollower::playNote(const Note& note, const Instant& now) noexcept
{
    if (jumping())
    {
        notesInJump.push(note);
        return;
    }
    flyTo(now.moment);
    expectNote(note);
    heard().touchFlights([&](Flight& flight) { flight.playNote(note.pitch, note.velocity); });
    leadOffLive(now);
}

void TakeFollower::hear(float level, bool onset, const Instant& now) noexcept
{
    if (jumping())
        return;
    flyTo(now.moment);
    input.level = level;
    if (onset)
        heard().touchFlights([](Flight& flight) { flight.turnNow(); });
    if (onset || level > 0.0F)
        leadOffLive(now);
}

void TakeFollower::drop(const Place& place, const Instant& now) noexcept
{
    if (jumping())
    {
        dropsInJump.push(place);
        return;
    }
    heard().touchFlights([&](Flight& flight) { flight.drop(place); });
    leadOffLive(now);
}

void TakeFollower::sample(double realSeconds, Signals& signals) const noexcept
{
    heard().sample(position, pulses, signals);
    probeGlide.apply(signals, realSeconds);
    glide.apply(signals, realSeconds);
}

void TakeFollower::capture(Snapshot& snapshot) const noexcept
{
    heard().capture(position, snapshot);
}
} // namespace swarmline
