// Pictures that repeat without a seam, and the noise that they are made from.
#pragma once

#include "View/Paint/Canvas.h"

#include <functional>

namespace swarmline::view
{
/** From 0 to 1, and always the same for the same numbers. */
float chance(int a, int b, int seed) noexcept;

/** Smooth, from 0 to 1, and repeating with a period of 1 each way. The first octave has `cells` bumps in that. */
float noise(Point at, int cells, int octaves, int seed) noexcept;

class Texture
{
public:
    /** `side` is a power of two. `texelAt` is given places from 0 to 1, and its alpha is not premultiplied. */
    Texture(int side, const std::function<Pixel(Point)>& texelAt);

    /** The texture along one row of the screen. Places and lengths are in tiles. */
    struct Scan
    {
        juce::Point<double> start;
        Point step;           ///< From one pixel to the next.
        float rowSpacing = 0; ///< To the next row's scan. Finer detail than this would shimmer.
        float opacity = 1.0F;
        Pixel behind = 0;
        float finestPixels = 1.0F; ///< The width of the least detail that is worth its cost. At least 1.
    };

    void paint(std::span<Pixel> row, const Scan& scan) const noexcept;

    /** Paints the canvas's rows from `first` up to `end`. On a sharp screen every other one is a blend of its
        neighbours, which is still finer than the samples along a row. */
    void paint(Canvas& canvas, int first, int end, const std::function<Scan(int row)>& scanOf) const;

    /** At its finest. */
    Pixel at(Point place) const noexcept;

private:
    /** Each row has its first texel again at its end, and the first row comes again last. */
    struct Level
    {
        int side = 0;
        std::vector<Pixel> texels;

        Level(int sideTexels, const std::function<Pixel(int, int)>& texelAt);

        /** The first of the four texels round a place, where a tile is the whole range of each coordinate. */
        const Pixel* round(std::uint32_t u, std::uint32_t v) const noexcept;
        Pixel at(std::uint32_t u, std::uint32_t v) const noexcept;
    };

    std::vector<Level> levels; ///< Each half the size of the one before.
};
} // namespace swarmline::view
