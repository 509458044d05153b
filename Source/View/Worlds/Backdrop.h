// What the swarm is seen against. Each world is one of these.
#pragma once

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
std::unique_ptr<Backdrop> makeMeadow();
std::unique_ptr<Backdrop> makeLake();
std::unique_ptr<Backdrop> makeSpace();

inline std::unique_ptr<Backdrop> makeBackdrop(World world)
{
    switch (world)
    {
        case World::studio: break;
        case World::meadow: return makeMeadow();
        case World::lake: return makeLake();
        case World::space: return makeSpace();
    }
    return makeStudio();
}
} // namespace swarmline::view
