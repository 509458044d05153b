// Decides, frame by frame, where the camera is and what it looks at.
#pragma once

#include "View/Paint/Frame.h"
#include "View/Space/Tracking.h"

#include <vector>

namespace swarmline::view
{
class Director
{
public:
    /** Sets the frame's camera, room and floor from the rest of it. With `cuts`, nothing is eased. */
    void advance(Frame& frame, double tourSeconds, float seconds, bool cuts);

private:
    Orbit wantedOrbit(const Frame& frame, double tourSeconds) const;
    void turn(const Frame& frame, const Orbit& wanted, float share);
    void refocus(const Frame& frame, float seconds, bool cuts);
    void track(const Frame& frame, float aspect, float seconds, bool cuts);

    Framing framing;
    Orbit orbit;
    float flatness = 0.0F;
    double driftSeconds = 0.0;

    // The camera stands back, or follows one body, or else is close and tracks the swarm.
    std::pair<Follow, int> followed{Follow::nothing, 0};
    Vector focus;
    Vector focusOffset;
    float secondsToRefocus = 0.0F;

    Tracking tracking;
    std::vector<Vector> marks;
    float closeness = 0.0F;
    bool waspHasLeft = false;
};
} // namespace swarmline::view
