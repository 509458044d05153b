// Turns the soloists' strays into the tuning and the place of each oscillator, which all the notes share.
#pragma once

#include "Lanes/LaneValues.h"
#include "Patch/SoundSettings.h"
#include "Sound/Voice/Tick.h"

#include <span>

namespace swarmline
{

class Formation
{
public:
    struct Member
    {
        double detune = 0.0; ///< As a share of the note's frequency.
        double left = 0.0;
        double right = 0.0;
        double firstLead = 0.0; ///< In turns: how far it is ahead of a note that starts now.
    };

    void update(const SoundSettings& settings, const LaneValues& lanes, const Tick& tick) noexcept;

    /** The soloists, and any that are still fading out. */
    std::span<const Member> members() const noexcept { return std::span(all).first(count); }

private:
    struct Slews
    {
        Slew presence, pitch, pan, level;
    };

    std::array<Member, maxSoloists> all{};
    std::array<Slews, maxSoloists> slews{};
    std::size_t count = 0;
};

} // namespace swarmline
