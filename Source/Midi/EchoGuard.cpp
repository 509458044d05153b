#include "Midi/EchoGuard.h"

#include "Core/Index.h"

#include <cstdlib>
#include <utility>

namespace swarmline
{
namespace
{
/** Outside our own buffers, which add a block each way. */
constexpr double longestEchoSeconds = 0.25;
constexpr double secondsBetweenProbes = 1.0;
constexpr int matchesToSuspect = 3;
constexpr std::size_t mostRemembered = 2048;

/** Clock at 400 bpm with time code and active sensing comes to under 300. */
constexpr int mostTicksPerSecond = 500;

constexpr int choicesPerProbeKey = 7;

bool isSystem(const MidiEvent& event) noexcept
{
    return event.status() >= midi::systemMessage;
}

/** Time code, clock and active sensing, which repeat by nature. */
bool isTick(const MidiEvent& event) noexcept
{
    return event.bytes[0] == 0xF1 || event.bytes[0] == 0xF8 || event.bytes[0] == 0xFE;
}

/** A synth may send either form of note-off for the other. */
std::uint32_t identityOf(const MidiEvent& event) noexcept
{
    const auto plain = event.isNoteOff() ? midi::message(midi::noteOff, event.channel(), event.bytes[1]) : event;
    auto identity = static_cast<std::uint32_t>(plain.size);
    for (const auto byte : plain.bytes)
        identity = identity << 8U | byte;
    return identity;
}
} // namespace

EchoGuard::Sent& EchoGuard::Channel::at(std::uint64_t index) noexcept
{
    return ring[index % mostRemembered];
}

int EchoGuard::Channel::probeReturns() const noexcept
{
    return std::ranges::min(probe, {}, &ProbeKey::returns).returns;
}

EchoGuard::EchoGuard(std::uint32_t seed) : random(seed)
{
    for (auto& channel : channels)
        channel.ring.resize(mostRemembered);
}

void EchoGuard::beginBlock(int samples, double sampleRate) noexcept
{
    now += std::exchange(blockSeconds, samples / sampleRate);
    const double horizon = now - longestEchoSeconds - 2.0 * blockSeconds;
    for (auto& channel : channels)
    {
        while (channel.oldest < channel.end && channel.at(channel.oldest).at < horizon)
            ++channel.oldest;
        if (channel.probing && channel.probedAt < horizon)
        {
            channel.probing = false;
            setCopies(channel, channel.probeReturns());
        }
    }
    if (now - ticksSince >= 1.0)
    {
        ticksSince = now;
        ticks = 0;
    }
}

bool EchoGuard::admitsIn(const MidiEvent& event) noexcept
{
    auto& channel = channelOf(event);
    if (isTick(event))
    {
        channel.suspected = channel.suspected || ++ticks > mostTicksPerSecond;
        return true;
    }
    if (takeProbeKey(channel, event))
        return false;

    const bool matches = takeMatch(channel, event);
    if (matches && channel.copies > 0 && !isSystem(event))
        return false;
    channel.matchesInARow = matches ? std::min(channel.matchesInARow + 1, matchesToSuspect) : 0;
    channel.suspected = channel.suspected || channel.matchesInARow == matchesToSuspect;
    channel.lastKey = event.isNoteOn() || event.isNoteOff() ? std::optional<int>(event.bytes[1]) : std::nullopt;
    heard.follow(event);
    return true;
}

bool EchoGuard::admitsOut(const MidiEvent& event) noexcept
{
    if (isSystem(event) && hearsEcho())
        return false;
    if (!isTick(event))
    {
        auto& channel = channelOf(event);
        if (channel.end - channel.oldest == mostRemembered)
            ++channel.oldest;
        channel.at(channel.end++) = {now, identityOf(event)};
        sounding.follow(event);
    }
    return true;
}

/** System messages have no channel, so the first stands for them. */
EchoGuard::Channel& EchoGuard::channelOf(const MidiEvent& event) noexcept
{
    return channels[isSystem(event) ? 0 : toSize(event.channel() - 1)];
}

bool EchoGuard::takeProbeKey(Channel& channel, const MidiEvent& event) noexcept
{
    if (!channel.probing || !event.isNoteOff())
        return false;

    // A panic button ends every key in turn, the probe's among them.
    if (channel.lastKey && std::abs(*channel.lastKey - event.bytes[1]) == 1)
        return false;
    const auto key = std::ranges::find(channel.probe, event.bytes[1], &ProbeKey::number);
    if (key == channel.probe.end() || heard.isDown(event.channel(), key->number))
        return false;
    ++key->returns;
    channel.lastKey.reset();
    setCopies(channel, std::max(channel.copies, channel.probeReturns()));
    return true;
}

bool EchoGuard::takeMatch(Channel& channel, const MidiEvent& event) noexcept
{
    const auto message = identityOf(event);
    bool mayBeUncounted = false;
    for (auto index = channel.oldest; index < channel.end; ++index)
    {
        auto& sent = channel.at(index);
        if (sent.message != message)
            continue;
        if (sent.returns < std::max(channel.copies, 1))
        {
            ++sent.returns;
            return true;
        }
        // Until the number of copies was known, returns may have been put down to the wrong message.
        mayBeUncounted = mayBeUncounted || sent.at < channel.copiesSince;
    }
    return mayBeUncounted && channel.copies > 0;
}

void EchoGuard::setCopies(Channel& channel, int copies) noexcept
{
    if (copies == channel.copies)
        return;

    // Once one channel echoes, the others are tried before anything is played on them.
    if (!hearsEcho())
        for (auto& other : channels)
            other.suspected = &other != &channel;

    // If it was only the probe that got lost, the next match tries again.
    if (copies == 0)
        channel.nextProbeAt = now;
    channel.copies = copies;
    channel.copiesSince = now;
    channel.matchesInARow = 0;
    hasChanged = true;
}

const EchoGuard::Probe* EchoGuard::startProbe(int channelNumber) noexcept
{
    auto& channel = channels[toSize(channelNumber - 1)];
    if (channel.probing || now < channel.nextProbeAt || !(channel.suspected || channel.copies > 0))
        return nullptr;

    // Odd keys, so that none is next to another or first in a sweep.
    int lowest = 1;
    for (auto& key : channel.probe)
    {
        int number = lowest + 2 * static_cast<int>(random() % choicesPerProbeKey);
        while (number < midi::top7 && sounding.isDown(channelNumber, number))
            number += 2;
        if (number >= midi::top7)
            return nullptr;
        key = {number, 0};
        lowest = std::max(lowest + 2 * choicesPerProbeKey, number + 2);
    }
    channel.probing = true;
    channel.suspected = false;
    channel.probedAt = now;
    channel.nextProbeAt = now + secondsBetweenProbes;
    return &channel.probe;
}
} // namespace swarmline
