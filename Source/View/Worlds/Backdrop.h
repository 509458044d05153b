// What the swarm is seen against. Each world is one of these.
#pragma once

#include "Patch/StageLook.h"
#include "View/Paint/Frame.h"
#include "View/Paint/Glow.h"

#include <memory>

namespace swarmline::view
{
class Backdrop
{
public:
    virtual ~Backdrop() = default;

    /** Replaces every pixel, and may add lights of its own. */
    virtual void paint(Canvas& canvas, Glow& glow, const Frame& frame) = 0;
};

std::unique_ptr<Backdrop> makeStudio();
} // namespace swarmline::view
