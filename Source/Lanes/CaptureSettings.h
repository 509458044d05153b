// How the knobs follow the swarm between the captured sounds.
#pragma once

namespace swarmline
{

struct CaptureSettings
{
    bool flies = true;
    float wander = 0.0F;
    double lagMilliseconds = 700.0;
    float overshoot = 0.0F;

    bool operator==(const CaptureSettings&) const = default;
};

} // namespace swarmline
