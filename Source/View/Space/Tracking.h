// Works the camera so that the swarm fills the frame, wherever in the room it is.
#pragma once

#include "View/Space/Camera.h"
#include "View/Space/Motion.h"

#include <span>

namespace swarmline::view
{
/** It takes in where the swarm has lately been as well as where it is, so that a hop is seen as a hop. */
class Tracking
{
public:
    struct View
    {
        const Camera& camera;          ///< For the way that it faces, and its lens.
        float aspect = 1.0F;           ///< The frame's width over its height.
        float room = 1.0F;             ///< What lies farther from the origin is not waited for.
        std::span<const Vector> marks; ///< To keep in sight besides the swarm.
        bool mayWiden = true;
    };

    void advance(const Motion& motion, const View& view, float seconds) noexcept;

    /** The next advance() cuts to the swarm. */
    void restart() noexcept { started = false; }

    Vector centre() const noexcept { return shown.centre; }

    /** From the middle of the frame to its top, in units of space. */
    float reach() const noexcept { return shown.reach; }

    /** What spreads the swarm across a wide frame: see Camera::Placement. It changes too slowly to be seen as motion.
     */
    float widening() const noexcept { return spread; }

private:
    struct Shot
    {
        Vector centre;
        float reach = 1.0F;

        void easeToward(const Shot& goal, float share) noexcept;
    };

    void widen(const View& view, float seconds) noexcept;

    /** The eased camera lags, so it is pulled along by whatever would otherwise leave the frame. */
    void keepUp(const Motion& motion, const View& view, float seconds) noexcept;

    // The box that is framed. Its sides are along the screen's axes, and its centre is in space.
    Vector heldCentre;
    Vector heldHalf;

    Shot leading; ///< Eased toward the box, and `shown` toward this, so that the camera never starts with a jerk.
    Shot shown;
    float spread = 1.0F;
    bool started = false;
};
} // namespace swarmline::view
