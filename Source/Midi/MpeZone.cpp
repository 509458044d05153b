#include "Midi/MpeZone.h"

#include "Core/Index.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int upperMasterChannel = 16;
constexpr int mostMembers = 15;
constexpr int mostMembersOfTwoZones = 14;
constexpr int zoneParameter = 6;
constexpr int bendRangeParameter = 0;
constexpr int zoneBendSemitones = 48; // what announcing a zone sets
constexpr int plainBendSemitones = 2; // General MIDI's
constexpr int messagesPerParameter = 3;
} // namespace

void MpeZone::announce(int channels, int bendSemitones) noexcept
{
    const Layout layout{channels, bendSemitones};
    if (synthHasOurs && announced == layout)
        return;
    const int bendChannels = bendSemitones == zoneBendSemitones ? 0 : channels;
    if (!wire.hasRoomFor(messagesPerParameter * (1 + bendChannels)))
        return;

    wire.putRegistered(masterChannel, zoneParameter, channels);
    putBendRange(masterChannel + 1, bendChannels, bendSemitones);
    announced = layout;
    announcedAt = wire.now();
    synthHasOurs = true;
}

void MpeZone::withdraw() noexcept
{
    constexpr int mostParameters = 2 + mostMembers;
    if (!announced || !wire.hasRoomFor(messagesPerParameter * mostParameters))
        return;

    wire.putRegistered(masterChannel, zoneParameter, player.lowerChannels);
    if (player.upperChannels > 0)
        wire.putRegistered(upperMasterChannel, zoneParameter, player.upperChannels);

    if (player.lowerChannels + player.upperChannels == 0)
    {
        // A synth that knows no zones has kept the range that each channel was given.
        if (player.bendSemitones || announced->bendSemitones != zoneBendSemitones)
            putBendRange(masterChannel + 1, announced->channels, player.bendSemitones.value_or(plainBendSemitones));
    }
    else if (const int semitones = player.bendSemitones.value_or(zoneBendSemitones); semitones != zoneBendSemitones)
    {
        putBendRange(masterChannel + 1, player.lowerChannels, semitones);
        putBendRange(upperMasterChannel - player.upperChannels, player.upperChannels, semitones);
    }
    announced.reset();
}

void MpeZone::putBendRange(int firstChannel, int channels, int semitones) noexcept
{
    for (int channel = firstChannel; channel < firstChannel + channels; ++channel)
        wire.putRegistered(channel, bendRangeParameter, semitones);
}

bool MpeZone::admits(const MidiEvent& controller, bool keepsZone) noexcept
{
    const int channel = controller.channel();
    const int number = controller.bytes[1];
    auto& selection = selections[toSize(channel - 1)];
    selection.follow(controller);
    if (!midi::belongsToDataEntry(number) || midi::selectsParameter(number))
        return true;

    const bool setsZone = selection.isRpn(zoneParameter);
    if (!setsZone && !(selection.isRpn(bendRangeParameter) && channel != masterChannel))
        return true;

    if (number == midi::dataEntry && setsZone)
        noteZone(channel, std::min<int>(controller.bytes[2], mostMembers));
    else if (number == midi::dataEntry && (channel != upperMasterChannel || player.upperChannels == 0))
        player.bendSemitones = controller.bytes[2];

    synthHasOurs = synthHasOurs && keepsZone;
    return !keepsZone;
}

void MpeZone::noteZone(int channel, int channels) noexcept
{
    if (channel != masterChannel && channel != upperMasterChannel)
        return;
    const bool lower = channel == masterChannel;
    (lower ? player.lowerChannels : player.upperChannels) = channels;
    if (channels > 0)
    {
        auto& other = lower ? player.upperChannels : player.lowerChannels;
        other = std::min(other, std::max(mostMembersOfTwoZones - channels, 0));
        player.bendSemitones = zoneBendSemitones;
    }
    else if (player.lowerChannels + player.upperChannels == 0)
        player.bendSemitones.reset();
}

int MpeZone::convertBend(int played, int bendSemitones) const noexcept
{
    const double ratio = static_cast<double>(player.bendSemitones.value_or(bendSemitones)) / bendSemitones;
    return midi::bendCentre + static_cast<int>(std::lround((played - midi::bendCentre) * ratio));
}
} // namespace swarmline
