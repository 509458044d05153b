// The light that the swarm sheds on whatever is behind it.
#pragma once

#include "View/Paint/Canvas.h"

#include <array>
#include <cstdint>
#include <vector>

namespace swarmline::view
{
/** Light adds up on a coarse grid, whose lit part is then stretched over the canvas: so a halo costs a small share of
    its area, and no more on a sharp screen. */
class Glow
{
public:
    /** Puts out every light. */
    void begin(const Canvas& canvas);

    /** Falls smoothly to nothing at the radius. `tallness` is its height over its width. */
    void add(Point centre, float radius, Ink ink, float tallness = 1.0F) noexcept;

    /** However much light gathers, it nears white and never clips. */
    void shine(Canvas& canvas);

private:
    using Light = std::array<float, 4>; ///< In the order of a pixel's bytes.
    using Cells = juce::Range<int>;

    void stretchRow(int row, Cells cells, std::vector<std::uint16_t>& into) const noexcept;

    int cellPixels = 0;
    float cellsPerUnit = 1.0F;
    int columns = 0;
    int rows = 0;
    std::vector<Light> lights;
    std::vector<Cells> lit;           ///< In each row.
    std::vector<std::uint16_t> above; ///< A row of cells at the canvas's width, in 256ths of a channel's step.
    std::vector<std::uint16_t> below;
};

/** An ordered dither from 0 to 1, without which a dark gradient shows bands. */
constexpr float ditherAt(int x, int y) noexcept
{
    constexpr std::array order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return (static_cast<float>(order[toSize(y % 4 * 4 + x % 4)]) + 0.5F) / 16.0F;
}
} // namespace swarmline::view
