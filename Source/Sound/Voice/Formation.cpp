#include "Sound/Voice/Formation.h"

#include "Core/Index.h"
#include "Sound/Voice/PanLaw.h"

namespace swarmline
{
namespace
{
constexpr double slewSeconds = 0.005;
constexpr double levelDepth = 0.6;

/** Notes that all began in phase would all begin with the same sweep. This much cannot cancel the fundamental. */
constexpr double mostFirstLead = 0.2;
constexpr double smearForMostLead = 0.25;

/** For a stray of 1. The lower half of the knob is a chorus, of up to half a semitone. */
double smearSemitones(double smear) noexcept
{
    constexpr double most = 4.0;
    constexpr double curve = 4.0;
    return most * std::expm1(curve * smear) / std::expm1(curve);
}
} // namespace

void Formation::update(const SoundSettings& settings, const LaneValues& lanes, const Tick& tick) noexcept
{
    const double octaves = smearSemitones(settings.smear) / 12.0;
    const double lead = mostFirstLead * std::min(settings.smear / smearForMostLead, 1.0);

    count = 0;
    for (std::size_t index = 0; index < all.size(); ++index)
    {
        auto& slew = slews[index];
        const auto& stray = lanes.strays[index];
        const double presence = slew.presence.follow(index < toSize(lanes.soloists) ? 1.0 : 0.0, slewSeconds, tick);
        const double pitch = slew.pitch.follow(stray.pitch, slewSeconds, tick);
        const double pan = slew.pan.follow(stray.pan, slewSeconds, tick);
        const double level = slew.level.follow(stray.level, slewSeconds, tick);
        if (presence > 0.0)
            count = index + 1;

        const double gain = presence * (1.0 + levelDepth * level);
        const auto [left, right] = panGains(settings.width * pan);
        all[index] = {std::exp2(octaves * pitch) - 1.0, gain * left, gain * right, lead * level};
    }
}

} // namespace swarmline
