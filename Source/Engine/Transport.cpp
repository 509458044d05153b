#include "Engine/Transport.h"

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
constexpr double farthestPosition = 1.0e7; // months of song; beyond it a position is taken for garbage
constexpr double slowestTempo = 1.0;
constexpr double fastestTempo = 1000.0;

constexpr double jitterSeconds = 0.002;
constexpr double jitterBeats = 1.0 / 900.0; // hosts that count in ticks

// Jumps this close together, this many times, are someone dragging the playhead.
constexpr double quickJumpSeconds = 0.06;
constexpr int jumpsInAScrub = 3;

std::optional<double> within(std::optional<double> value, double low, double high) noexcept
{
    return value && *value >= low && *value <= high ? value : std::nullopt;
}

std::optional<double> asPosition(std::optional<double> value) noexcept
{
    return within(value, -farthestPosition, farthestPosition);
}
} // namespace

void Transport::setSampleRate(double rate) noexcept
{
    sampleRate = rate;
    interrupted = true;
    song.setSampleRate(rate);
    host.setSampleRate(rate);
}

Transport::Change Transport::beginBlock(const Block& block, const Needs& needs) noexcept
{
    const bool wasPlaying = playing();
    const auto givenTempo = block.position ? within(block.position->tempo, slowestTempo, fastestTempo) : std::nullopt;
    hasTempo = hasTempo || givenTempo.has_value();
    const double tempo = givenTempo.value_or(hasTempo ? host.now().tempo : needs.fallbackTempo);

    if (std::exchange(offline, block.offline) != block.offline)
    {
        interrupted = true;
        hostHasWrapped = false;
    }

    bool jumped = false;
    if (block.position)
    {
        jumped = readPosition(*block.position, needs, tempo) && hostPlaying;
        hostPlaying = block.position->playing;
        readBarsAndLoop(*block.position);
    }
    host.setTempo(tempo);
    song.setTempo(tempo);
    countJumps(jumped);
    if (jumped && loop && host.now().beats >= loop->startBeats - jitterBeats &&
        host.now().beats <= loop->startBeats + previousBlockSeconds * tempo / 60.0)
        hostHasWrapped = !interrupted;

    // Between two bounces a host may send no block in which it is stopped.
    const bool startsAgain = std::exchange(interrupted, false) && jumped;
    previousBlockSeconds = block.samples / sampleRate;

    if (playing())
        song = host;
    if (playing() && loop)
        landing = host.now().movedTo(loop->startBeats, true);
    else if (!playing() || !wasPlaying || jumped)
        landing = host.now();

    if (!playing())
        return Change::none;
    if (!wasPlaying || startsAgain)
        return Change::started;
    return jumped ? Change::jumped : Change::none;
}

bool Transport::readPosition(const HostPosition& position, const Needs& needs, double tempo) noexcept
{
    auto seconds = asPosition(position.seconds);
    // With no tempo, the host's beats would run at another rate than ours.
    const auto beats = seconds && !hasTempo ? std::nullopt : asPosition(position.beats);
    if (!seconds && !beats)
        return false;

    const double beatsPerSecond = tempo / 60.0;
    if (seconds && beats && *beats < 0.0 && *seconds == 0.0)
        seconds = *beats / beatsPerSecond; // VST3 holds the sample time at zero through a count-in
    hasSeconds = hasSeconds || seconds.has_value();
    hasBeats = hasBeats || beats.has_value();

    // The tempo may have changed anywhere in the last block.
    const Moment expected = host.now();
    const double beatTolerance =
        jitterSeconds * beatsPerSecond + jitterBeats + std::abs(tempo - expected.tempo) / 60.0 * previousBlockSeconds;
    const auto secondsBreak = [&](double value) { return std::abs(value - expected.seconds) > jitterSeconds; };
    const auto beatsBreak = [&](double value) { return std::abs(value - expected.beats) > beatTolerance; };

    // A measure that has only dropped out carries on; one that never comes is worked out from the other.
    // That assumes one tempo since the start of the song, so past a change of tempo it carries on too.
    const bool isRolling = hostPlaying && position.playing && !interrupted;
    Moment given{seconds.value_or(expected.seconds), beats.value_or(expected.beats), tempo};
    if (const double steady = given.beats / beatsPerSecond;
        !seconds && (beatsBreak(given.beats) || (!hasSeconds && !(isRolling && secondsBreak(steady)))))
        given.seconds = steady;
    if (const double steady = given.seconds * beatsPerSecond;
        !beats && (secondsBreak(given.seconds) || (!hasBeats && !(isRolling && beatsBreak(steady)))))
        given.beats = steady;

    host.set(given);
    return (needs.seconds && secondsBreak(given.seconds)) || (needs.beats && beatsBreak(given.beats));
}

void Transport::readBarsAndLoop(const HostPosition& position) noexcept
{
    loop.reset();
    if (const auto beatsPerBar = within(position.beatsPerBar, 1.0 / 16.0, 256.0))
    {
        if (*beatsPerBar != currentMeter.beatsPerBar)
            currentMeter = {*beatsPerBar, 0.0};
    }
    if (!hasBeats)
        return;

    if (const auto barStart = asPosition(position.barStartBeats))
    {
        const double start = Moment::roundedBeats(*barStart);
        currentMeter.barOrigin = start - std::floor(start / currentMeter.beatsPerBar) * currentMeter.beatsPerBar;
    }

    constexpr double shortestLoopBeats = 1.0 / 16.0;
    const auto start = asPosition(position.loopStartBeats);
    const auto end = asPosition(position.loopEndBeats);
    if (start && end && *end - *start >= shortestLoopBeats)
        loop = Loop{*start, *end};
}

void Transport::countJumps(bool jumped) noexcept
{
    if (offline || secondsSinceJump > quickJumpSeconds)
        quickJumps = 0;
    if (jumped)
    {
        quickJumps = std::min(quickJumps + 1, jumpsInAScrub);
        secondsSinceJump = 0.0;
    }
}

bool Transport::scrubbing() const noexcept
{
    return quickJumps == jumpsInAScrub;
}

void Transport::run(int samples) noexcept
{
    song.run(samples);
    if (hostPlaying)
        host.run(samples);
    secondsSinceJump += samples / sampleRate;
}

std::optional<int> Transport::samplesUntilWrap() const noexcept
{
    // A bounce may play straight through a loop that is switched on.
    if (!loop || !playing() || (offline && !hostHasWrapped))
        return std::nullopt;
    const Moment now = song.now();
    const double samples = std::floor((loop->endBeats - now.beats) / now.beatsPerSecond() * sampleRate + 0.5);
    if (samples < 1.0 || samples > 1.0e9)
        return std::nullopt;
    return static_cast<int>(samples);
}

void Transport::wrap() noexcept
{
    const Moment now = song.now();
    const double length = loop->endBeats - loop->startBeats;
    host.set({now.seconds - length / now.beatsPerSecond(), now.beats - length, now.tempo});
    song = host;
}
} // namespace swarmline
