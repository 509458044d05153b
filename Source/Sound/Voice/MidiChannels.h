// What a stream of MIDI has left standing: keys, pedals, bends, and MPE's zones.
#pragma once

#include "Midi/ParameterSelection.h"

#include <array>
#include <bitset>
#include <cstdint>

namespace swarmline
{

/** What a channel does to its notes. Only a member of an MPE zone has pressure and brightness. */
struct ChannelExpression
{
    double bendSemitones = 0.0;
    double pressure = 0.0;   ///< 0 to 1.
    double brightness = 1.0; ///< 0 to nearly 2.
};

/** Channels are numbered from 1. */
class MidiChannels
{
public:
    static constexpr int keyCount = 128;

    void follow(const MidiEvent& event) noexcept;

    /** Lets go of every key, pedal and wheel. Zones and bend ranges stay, since they are announced only once. */
    void letGo() noexcept;

    /** 0 unless the key is down, or a pedal holds it. */
    int heldVelocity(int channel, int key) const noexcept;

    ChannelExpression expressionOf(int channel) const noexcept;
    bool isMember(int channel) const noexcept { return masterOf(channel) != channel; }

    /** The master channel of its zone, or the channel itself if it is in none. */
    int masterOf(int channel) const noexcept;

private:
    static constexpr int neutralTimbre = 64;
    static constexpr double plainBendSemitones = 2.0;

    struct Channel
    {
        std::array<std::uint8_t, keyCount> velocities{};
        std::bitset<keyCount> down;
        bool pedal = false;
        int bend = midi::bendCentre;
        int pressure = 0;
        int timbre = neutralTimbre;
        double bendRangeSemitones = plainBendSemitones;
        ParameterSelection selection;

        void resetControllers() noexcept;
        double bendSemitones() const noexcept;
    };

    Channel& at(int channel) noexcept;
    const Channel& at(int channel) const noexcept;
    void followController(const MidiEvent& event) noexcept;
    void enterData(int channel, int controller, int value) noexcept;
    void setZone(int master, int members) noexcept;
    void dropUnheldKeys() noexcept;

    std::array<Channel, midi::channelCount> channels{};
    int lowerMembers = 0;
    int upperMembers = 0;
};

} // namespace swarmline
