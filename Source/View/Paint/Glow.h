// The backdrop, and the light that the swarm sheds on it.
#pragma once

#include "View/Paint/Canvas.h"

#include <array>
#include <cstdint>
#include <vector>

namespace swarmline::view
{
/** Light adds up on a coarse grid, which is then stretched over the canvas: so a halo costs a sixteenth of its area,
    and no more on a sharp screen. */
class Glow
{
public:
    /** Puts out every light. The backdrop runs from `middle` to `edge`. */
    void begin(const Canvas& canvas, juce::Colour middle, juce::Colour edge);

    /** Falls smoothly to nothing at the radius. */
    void add(Point centre, float radius, Ink ink) noexcept;

    /** Replaces every pixel. */
    void paint(Canvas& canvas);

private:
    using Light = std::array<float, 4>; ///< In the order of a pixel's bytes, 0 to 1.

    void stretchRow(int row, std::vector<std::uint16_t>& into) const noexcept;

    int cellPixels = 0;
    float cellsPerUnit = 1.0F;
    int columns = 0;
    int rows = 0;
    std::vector<Light> backdrop;
    std::vector<Light> lights;
    std::vector<std::uint16_t> above; ///< A row of cells at the canvas's width, in 256ths of a channel's step.
    std::vector<std::uint16_t> below;
};
} // namespace swarmline::view
