// Places a sound between the loudspeakers.
#pragma once

#include <cmath>

namespace swarmline
{

struct PanGains
{
    double left = 1.0;
    double right = 1.0;
};

/** From -1 to 1, at constant power. Both gains are exactly 1 in the middle. */
inline PanGains panGains(double pan) noexcept
{
    const double scale = 1.0 / std::sqrt(1.0 + pan * pan);
    return {(1.0 - pan) * scale, (1.0 + pan) * scale};
}

} // namespace swarmline
