// The ants' things as they are in the meadow: a mound of earth, and cubes of sugar.
#pragma once

#include "View/Paint/Frame.h"
#include "View/Paint/Solids.h"
#include "View/Paint/Texture.h"

#include <optional>

namespace swarmline::view
{
class Anthill
{
public:
    void paint(Canvas& canvas, const Frame& frame, const Thing& thing);

private:
    std::optional<Texture> earth; ///< Made when it is first needed.
};

/** The cube that would hold this solid, were its radii alike. */
void paintSugarCube(Canvas& canvas, const Solid& solid, float opacity) noexcept;
} // namespace swarmline::view
