#include "App/AppPlayhead.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
/** Four ticks at the slowest tempo. Without a clock the transport runs on at the last tempo. */
constexpr double silenceSeconds = 0.5;

/** The playhead never leaps to meet the clock, which the engine would take for a jump: it leans on the tempo. */
constexpr double catchUpSeconds = 0.5;
constexpr double mostLean = 0.25;
constexpr double shareOfEachTick = 0.25;
} // namespace

void AppPlayhead::beginBlock(const juce::MidiBuffer& midi, int samples, double sampleRate) noexcept
{
    if (rewindWanted.exchange(false))
    {
        locate(0.0);
        nextTick.reset();
    }

    const bool following = followsClock;
    if (!following || uptimeSeconds - lastTickSeconds > silenceSeconds)
    {
        if (playing)
            nextTick.reset();
        ticksHeard = 0;
        beatsBehind = 0.0;
    }
    if (following)
        for (const auto message : midi)
            hear(message, message.samplePosition / sampleRate);
    clockHeard = ticksHeard > 1;

    const bool running = playing;
    const double bpm = running ? runningTempo() : tempo.load();
    const int bar = beatsPerBar;
    position.setIsPlaying(running);
    position.setBpm(bpm);
    position.setTimeSignature(TimeSignature{bar, 4});
    position.setPpqPosition(songBeats);
    position.setPpqPositionOfLastBarStart(std::floor(songBeats / bar) * bar);
    position.setTimeInSeconds(songSeconds);
    position.setTimeInSamples(std::llround(songSeconds * sampleRate));
    shownBeats = songBeats;

    const double blockSeconds = samples / sampleRate;
    uptimeSeconds += blockSeconds;
    if (running)
    {
        songSeconds += blockSeconds;
        songBeats += blockSeconds * bpm / 60.0;
    }
}

void AppPlayhead::hear(const juce::MidiMessageMetadata& message, double offsetSeconds) noexcept
{
    switch (message.numBytes > 0 ? message.data[0] : 0)
    {
        case midiClock::tick: tick(offsetSeconds); break;
        case midiClock::start:
            playing = false;
            nextTick = 0;
            startsAtNextTick = true;
            locate(0.0);
            break;
        case midiClock::resume: startsAtNextTick = !playing; break;
        case midiClock::stop: playing = startsAtNextTick = false; break;
        case midiClock::songPosition:
            if (message.numBytes == 3)
            {
                const int sixteenths = message.data[2] << 7 | message.data[1];
                nextTick = sixteenths * midiClock::ticksPerSixteenth;
                locate(sixteenths / 4.0);
            }
            break;
        default: break;
    }
}

void AppPlayhead::tick(double offsetSeconds) noexcept
{
    lastTickSeconds = uptimeSeconds + offsetSeconds;
    tickTimes[ticksHeard % tickTimes.size()] = lastTickSeconds;
    const auto gaps = std::min(ticksHeard, tickTimes.size() - 1);
    const double span = lastTickSeconds - tickTimes[(ticksHeard - gaps) % tickTimes.size()];
    if (span > 0.0)
        tempo = std::clamp(60.0 * static_cast<double>(gaps) / ticksPerBeat / span, slowestTempo, fastestTempo);
    ++ticksHeard;

    const bool starts = std::exchange(startsAtNextTick, false);
    if (!starts && !playing)
        return;

    const double offsetBeats = offsetSeconds * runningTempo() / 60.0;
    if (!nextTick)
        nextTick = std::llround((songBeats + offsetBeats) * ticksPerBeat);
    const double dueBeats = static_cast<double>((*nextTick)++) / ticksPerBeat - offsetBeats;

    // More than a beat apart, the clock has not drifted: the song is somewhere else.
    if (starts || std::abs(dueBeats - songBeats) > 1.0)
        locate(dueBeats);
    if (starts)
        playing = true;
    beatsBehind += shareOfEachTick * (dueBeats - songBeats - beatsBehind);
}

void AppPlayhead::locate(double toBeats) noexcept
{
    songBeats = toBeats;
    songSeconds = toBeats * 60.0 / tempo;
    beatsBehind = 0.0;
}

double AppPlayhead::runningTempo() const noexcept
{
    const double steady = tempo;
    return steady + std::clamp(60.0 * beatsBehind / catchUpSeconds, -mostLean * steady, mostLean * steady);
}
double AppPlayhead::secondsIntoBar() const noexcept
{
    return std::fmod(std::max(position.getPpqPosition().orFallback(0.0), 0.0), beatsPerBar) * 60.0 / tempo;
}

} // namespace swarmline
