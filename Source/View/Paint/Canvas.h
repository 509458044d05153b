// Antialiased lines and shapes written straight into pixels, at a fraction of the cost of filling paths.
#pragma once

#include "Core/Index.h"

#include <juce_graphics/juce_graphics.h>

#include <cstdint>
#include <span>
#include <vector>

namespace swarmline::view
{
using Point = juce::Point<float>;

/** 0xAARRGGBB, premultiplied. */
using Pixel = std::uint32_t;

inline Pixel pixelOf(juce::Colour colour) noexcept
{
    return colour.getPixelARGB().getNativeARGB();
}

/** A pixel with a spare byte above each channel, so that one multiplication serves all four. */
using WidePixel = std::uint64_t;
inline constexpr WidePixel wideChannels = 0x00FF00FF00FF00FFU;

constexpr WidePixel widen(Pixel pixel) noexcept
{
    return (pixel | WidePixel{pixel} << 24) & wideChannels;
}

constexpr Pixel narrow(WidePixel wide) noexcept
{
    return static_cast<Pixel>(wide | wide >> 24);
}

/** `weight` 256ths of the way from one to the other. */
constexpr WidePixel mixWide(WidePixel from, WidePixel to, std::uint32_t weight) noexcept
{
    return ((from << 8) + (to - from) * weight) >> 8 & wideChannels;
}

constexpr std::uint32_t weightOf(float share) noexcept
{
    return static_cast<std::uint32_t>(static_cast<int>(share * 256.0F));
}

/** `share` of the way, 0 to 1, from one to the other. */
constexpr Pixel mix(Pixel from, Pixel to, float share) noexcept
{
    return narrow(mixWide(widen(from), widen(to), weightOf(share)));
}

struct Ink
{
    Pixel colour = 0;
    float opacity = 1.0F;

    Ink(Pixel pixel, float share = 1.0F) noexcept : colour(pixel), opacity(share) {}
    Ink(juce::Colour from, float share = 1.0F) noexcept : colour(pixelOf(from)), opacity(share) {}

    Ink faded(float share) const noexcept { return {colour, opacity * share}; }
};

/** Mixes the ink into every pixel. */
void tint(std::span<Pixel> pixels, Ink ink) noexcept;

/** An opaque image with one pixel for each of the screen's. Shapes are given in logical pixels, and may lie anywhere.
 */
class Canvas
{
public:
    /** So many follow the last row, for painters that work in whole runs. */
    static constexpr int sparePixels = 16;

    /** Makes it cover an area of this size at the context's scale. Returns whether that has replaced the pixels. */
    bool fit(juce::Graphics& g, juce::Rectangle<int> newArea);
    bool fit(juce::Rectangle<int> newArea, juce::Point<int> size, float newScale);
    void drawTo(juce::Graphics& g);

    void fill(Pixel colour) noexcept;

    /** Moves the first `count` columns left, leaving the last of them as they were. */
    void scrollLeft(int by, int count) noexcept;

    /** With square ends that meet those of the next line without a gap or a bead. */
    void line(Point from, Point to, float thickness, Ink ink) noexcept;
    void disc(Point centre, float radius, Ink ink) noexcept;
    void ring(Point centre, float radius, float thickness, Ink ink) noexcept;

    /** An ellipse that fades to nothing at its edge. */
    void smudge(Point centre, Point radii, Ink ink) noexcept;

    /** Convex, of up to four corners, in either order. */
    void polygon(std::span<const Point> corners, Ink ink) noexcept;

    /** Inks through an ARGB image's alpha, pixel for pixel. */
    void stamp(const juce::Image& stencil, Point topLeft, Ink ink);

    void roundCorners(float radius, Pixel outside) noexcept;

    // For painters of their own pixels.
    int width() const noexcept { return columns; }
    int height() const noexcept { return rows; }
    float scale() const noexcept { return pixelsPerUnit; }
    std::span<Pixel> row(int y) noexcept { return {pixels.data() + y * columns, static_cast<std::size_t>(columns)}; }

    std::span<Pixel> all() noexcept { return {pixels.data(), toSize(columns * rows)}; }

    /** The pixels that a box, given in pixels, touches. */
    juce::Rectangle<int> clip(float left, float top, float right, float bottom) const noexcept;

private:
    Pixel& at(int x, int y) noexcept { return pixels[toSize(y * columns + x)]; }

    juce::Image image;
    juce::Rectangle<int> area;
    std::vector<Pixel> pixels;
    int columns = 0;
    int rows = 0;
    float pixelsPerUnit = 1.0F;
};
} // namespace swarmline::view
