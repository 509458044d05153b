#include "Swarm/Steering.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace swarmline
{
namespace
{
std::array<Lead, 2> leadTo(const SteeringPoint& point, float amount) noexcept
{
    return {Lead{amount, point[0] * steeringReach}, Lead{amount, point[1] * steeringReach}};
}

std::array<Lead, 2> leadAlongPath(const FlightSettings& settings, double beat) noexcept
{
    const auto& steering = settings.steering;
    auto leads = leadTo(pointOnPath(steering.path, beat), steering.amount);
    const auto next = pointOnPath(steering.path, beat + settings.beatsPerPass);
    for (std::size_t axis = 0; axis < leads.size(); ++axis)
        leads[axis].velocity =
            (next[axis] * steeringReach - leads[axis].position) / static_cast<float>(settings.passSeconds);
    return leads;
}
} // namespace

SteeringPoint pointOnPath(const Path& path, double beat) noexcept
{
    const auto keyframes = std::span(path.keyframes).first(toSize(path.count));
    beat -= std::floor(beat / path.lengthBeats) * path.lengthBeats;

    const auto next = std::ranges::upper_bound(keyframes, beat, {}, &Keyframe::beat);
    const bool beforeFirst = next == keyframes.begin();
    const bool afterLast = next == keyframes.end();
    const auto& from = beforeFirst ? keyframes.back() : *(next - 1);
    const auto& to = afterLast ? keyframes.front() : *next;
    const double fromBeat = beforeFirst ? from.beat - path.lengthBeats : from.beat;
    const double toBeat = afterLast ? to.beat + path.lengthBeats : to.beat;

    const auto share = toBeat > fromBeat ? static_cast<float>((beat - fromBeat) / (toBeat - fromBeat)) : 0.0F;
    return {exact::lerp(from.x, to.x, share), exact::lerp(from.y, to.y, share)};
}

SteeringPoint pointOfNote(int pitch, int velocity) noexcept
{
    return {std::clamp(static_cast<float>(pitch - 60) / 24.0F, -1.0F, 1.0F),
            std::clamp(static_cast<float>(velocity - 64) / 63.0F, -1.0F, 1.0F)};
}

std::array<Lead, 2> leadsFor(const FlightSettings& settings, const LiveInput& input, double pathBeat) noexcept
{
    const auto& steering = settings.steering;
    switch (steering.by)
    {
        case SteerBy::pointer: return leadTo({steering.x, steering.y}, steering.amount);
        case SteerBy::notes:
            return leadTo(pointOfNote(input.pitch, input.velocity), input.pitch < 0 ? 0.0F : steering.amount);
        case SteerBy::audio: return {Lead{steering.amount * input.level, steeringReach}, Lead{}};
        case SteerBy::path:
            if (steering.path.count > 0)
                return leadAlongPath(settings, pathBeat);
    }
    return {};
}
} // namespace swarmline
