// One knob on its way between the captured sounds.
#pragma once

#include "Core/Draws.h"
#include "Core/ExactMath.h"
#include "Lanes/LaneValues.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <string_view>

namespace swarmline
{

/** It never leaves the stretch between its lowest and highest captured places. Places are shares of its travel. */
class FlownKnob
{
public:
    /** Its id gives it a lag, an overshoot and a drift of its own, which are the same on every machine. */
    FlownKnob(std::string_view id, std::span<const float> capturedPlaces, bool isStepped) noexcept
        : low(std::ranges::min(capturedPlaces)), high(std::ranges::max(capturedPlaces)), steps(isStepped)
    {
        places.fill(capturedPlaces.front());
        std::ranges::copy(capturedPlaces, places.begin());

        std::uint64_t hash = 0;
        for (const char letter : id)
            hash = mix(hash + static_cast<unsigned char>(letter));
        const Draws draws({}, 0, static_cast<std::int64_t>(hash));
        lag = static_cast<std::size_t>(draws.unit(0) * (CaptureMix::lagCount - 1));
        eagerness = draws.between(-0.75F, 1.5F, 1);
        for (int index = 0; auto& lean : leans)
            lean = draws.between(-0.6F, 0.6F, 2 + index++);
    }

    /** Exactly `own` while the sounds are not flown. */
    float at(const CaptureMix& captures, float own) const noexcept
    {
        if (captures.presence <= 0.0F)
            return own;
        if (steps)
            return captures.presence < 0.5F ? own : places[static_cast<std::size_t>(captures.nearest)];

        // Running ahead of the slowest blend overshoots, and comes to rest when that one does.
        const auto blend = [this](const auto& shares)
        { return std::inner_product(shares.begin(), shares.end(), places.begin(), 0.0F); };
        const float quick = blend(captures.lagged[lag]);
        const float ahead =
            (quick - blend(captures.lagged.back())) * eagerness * (eagerness > 0.0F ? captures.overshoot : 1.0F);
        const float drift =
            (high - low) * std::inner_product(leans.begin(), leans.end(), captures.drifts.begin(), 0.0F);
        const float flown = std::clamp(quick + ahead + drift, low, high);
        return captures.presence < 1.0F ? exact::lerp(own, flown, captures.presence) : flown;
    }

    bool isStepped() const noexcept { return steps; }
    float lowest() const noexcept { return low; }
    float highest() const noexcept { return high; }
    float span() const noexcept { return high - low; }

    bool operator==(const FlownKnob&) const = default;

private:
    CaptureMix::Shares places{};
    float low;
    float high;
    bool steps;
    std::size_t lag = 0;
    float eagerness = 0.0F;
    decltype(CaptureMix::drifts) leans{};
};

} // namespace swarmline
