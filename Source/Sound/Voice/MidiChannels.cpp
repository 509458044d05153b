#include "Sound/Voice/MidiChannels.h"

#include "Core/Index.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int lowerMaster = 1;
constexpr int upperMaster = 16;
constexpr int mostMembers = 15;
constexpr int bendRangeParameter = 0;
constexpr int zoneParameter = 6;
constexpr double memberBendSemitones = 48.0;
constexpr int pedalDown = 64;
} // namespace

void MidiChannels::Channel::resetControllers() noexcept
{
    pedal = false;
    bend = midi::bendCentre;
    pressure = 0;
}

double MidiChannels::Channel::bendSemitones() const noexcept
{
    return bendRangeSemitones * (bend - midi::bendCentre) / midi::bendCentre;
}

MidiChannels::Channel& MidiChannels::at(int channel) noexcept
{
    return channels[toSize(channel - 1)];
}

const MidiChannels::Channel& MidiChannels::at(int channel) const noexcept
{
    return channels[toSize(channel - 1)];
}

int MidiChannels::masterOf(int channel) const noexcept
{
    if (lowerMembers > 0 && channel <= lowerMaster + lowerMembers)
        return lowerMaster;
    return channel >= upperMaster - upperMembers ? upperMaster : channel;
}

int MidiChannels::heldVelocity(int channel, int key) const noexcept
{
    return at(channel).velocities[toSize(key)];
}

ChannelExpression MidiChannels::expressionOf(int channel) const noexcept
{
    const auto& own = at(channel);
    if (!isMember(channel))
        return {own.bendSemitones()};
    return {own.bendSemitones() + at(masterOf(channel)).bendSemitones(), own.pressure / double{midi::top7},
            own.timbre / double{neutralTimbre}};
}

void MidiChannels::follow(const MidiEvent& event) noexcept
{
    if (event.bytes[1] > midi::top7 || event.bytes[2] > midi::top7)
        return;

    auto& channel = at(event.channel());
    const std::size_t key = event.bytes[1];
    if (event.isNoteOn())
    {
        channel.down[key] = true;
        channel.velocities[key] = event.bytes[2];
    }
    else if (event.isNoteOff())
    {
        channel.down[key] = false;
        if (!channel.pedal && !at(masterOf(event.channel())).pedal)
            channel.velocities[key] = 0;
    }
    else if (event.isController())
        followController(event);
    else if (event.status() == midi::pitchBend && event.size == 3)
        channel.bend = midi::bendOf(event);
    else if (event.status() == midi::channelPressure && event.size == 2)
        channel.pressure = event.bytes[1];
}

void MidiChannels::followController(const MidiEvent& event) noexcept
{
    const int from = event.channel();
    const int number = event.bytes[1];
    const int value = event.bytes[2];
    at(from).selection.follow(event);

    if (number == midi::timbre)
        at(from).timbre = value;
    else if (number == midi::dataEntry || number == midi::dataEntryLsb)
        enterData(from, number, value);
    else if (number == midi::sustain)
    {
        at(from).pedal = value >= pedalDown;
        dropUnheldKeys();
    }
    else if (number == midi::resetControllers || event.endsAllNotes())
    {
        for (int channel = 1; channel <= midi::channelCount; ++channel)
        {
            if (channel != from && masterOf(channel) != from)
                continue;
            if (number == midi::resetControllers)
                at(channel).resetControllers();
            else
            {
                // Pedalled notes end too, as this is what a panic button sends.
                at(channel).down.reset();
                at(channel).velocities = {};
            }
        }
        dropUnheldKeys();
    }
}

void MidiChannels::enterData(int channel, int controller, int value) noexcept
{
    const auto& own = at(channel);
    if (own.selection.isRpn(zoneParameter) && controller == midi::dataEntry)
        setZone(channel, std::min(value, mostMembers));
    if (!own.selection.isRpn(bendRangeParameter))
        return;

    const double semitones =
        controller == midi::dataEntry ? value : std::floor(own.bendRangeSemitones) + std::min(value, 99) / 100.0;

    // The members of a zone share one range.
    for (int other = 1; other <= midi::channelCount; ++other)
        if (other == channel || (isMember(channel) && isMember(other) && masterOf(other) == masterOf(channel)))
            at(other).bendRangeSemitones = semitones;
}

void MidiChannels::setZone(int master, int members) noexcept
{
    if (master != lowerMaster && master != upperMaster)
        return;

    std::array<int, midi::channelCount> oldMasters{};
    for (int channel = 1; channel <= midi::channelCount; ++channel)
        oldMasters[toSize(channel - 1)] = masterOf(channel);

    (master == lowerMaster ? lowerMembers : upperMembers) = members;
    auto& others = master == lowerMaster ? upperMembers : lowerMembers;
    if (members > 0)
        others = std::clamp(mostMembers - 1 - members, 0, others);

    for (int channel = 1; channel <= midi::channelCount; ++channel)
    {
        const bool hasMoved = masterOf(channel) != oldMasters[toSize(channel - 1)];
        if (hasMoved || (members > 0 && masterOf(channel) == master))
            at(channel).bendRangeSemitones = isMember(channel) ? memberBendSemitones : plainBendSemitones;

        // What was a small bend in its old range would be octaves in the new one.
        if (hasMoved)
        {
            at(channel).resetControllers();
            at(channel).timbre = neutralTimbre;
        }
    }
    dropUnheldKeys();
}

void MidiChannels::dropUnheldKeys() noexcept
{
    for (int number = 1; number <= midi::channelCount; ++number)
        if (auto& channel = at(number); !channel.pedal && !at(masterOf(number)).pedal)
            for (std::size_t key = 0; key < channel.velocities.size(); ++key)
                if (!channel.down[key])
                    channel.velocities[key] = 0;
}

void MidiChannels::letGo() noexcept
{
    for (auto& channel : channels)
    {
        const double range = channel.bendRangeSemitones;
        channel = {};
        channel.bendRangeSemitones = range;
    }
}

} // namespace swarmline
