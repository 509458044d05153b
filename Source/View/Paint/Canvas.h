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

/** `share` of the way, 0 to 1, from one to the other. Two channels share each multiplication. */
inline Pixel mix(Pixel from, Pixel to, float share) noexcept
{
    constexpr Pixel alternate = 0x00FF00FFU;
    const auto weight = static_cast<Pixel>(static_cast<int>(share * 256.0F));
    const Pixel even = (from & alternate) * (256 - weight) + (to & alternate) * weight;
    const Pixel odd = (from >> 8 & alternate) * (256 - weight) + (to >> 8 & alternate) * weight;
    return (even >> 8 & alternate) | (odd & ~alternate);
}

struct Ink
{
    Pixel colour = 0;
    float opacity = 1.0F;

    Ink(Pixel pixel, float share = 1.0F) noexcept : colour(pixel), opacity(share) {}
    Ink(juce::Colour from, float share = 1.0F) noexcept : colour(pixelOf(from)), opacity(share) {}

    Ink faded(float share) const noexcept { return {colour, opacity * share}; }
};

/** An image with one pixel for each of the screen's. Shapes are given in logical pixels, and may lie anywhere. */
class Canvas
{
public:
    /** An opaque canvas is several times quicker to draw than one with an alpha channel. */
    explicit Canvas(juce::Image::PixelFormat pixelFormat = juce::Image::RGB) : format(pixelFormat) {}

    /** Makes it cover an area of this size at the context's scale. Returns whether that has replaced the pixels. */
    bool fit(juce::Graphics& g, juce::Rectangle<int> newArea);
    void drawTo(juce::Graphics& g);

    void fill(Pixel colour) noexcept;

    /** Moves the first `count` columns left, leaving the last of them as they were. */
    void scrollLeft(int by, int count) noexcept;

    /** With square ends that meet those of the next line without a gap or a bead. */
    void line(Point from, Point to, float thickness, Ink ink) noexcept;
    void disc(Point centre, float radius, Ink ink) noexcept;
    void ring(Point centre, float radius, float thickness, Ink ink) noexcept;

    /** Convex, of up to four corners, in either order. */
    void polygon(std::span<const Point> corners, Ink ink) noexcept;

    void roundCorners(float radius, Pixel outside) noexcept;

    // For painters of their own pixels.
    int width() const noexcept { return columns; }
    int height() const noexcept { return rows; }
    float scale() const noexcept { return pixelsPerUnit; }
    std::span<Pixel> row(int y) noexcept { return {pixels.data() + y * columns, static_cast<std::size_t>(columns)}; }

    /** The pixels that a box, given in pixels, touches. */
    juce::Rectangle<int> clip(float left, float top, float right, float bottom) const noexcept;

private:
    Pixel& at(int x, int y) noexcept { return pixels[toSize(y * columns + x)]; }

    juce::Image::PixelFormat format;
    juce::Image image;
    juce::Rectangle<int> area;
    std::vector<Pixel> pixels;
    int columns = 0;
    int rows = 0;
    float pixelsPerUnit = 1.0F;
};
} // namespace swarmline::view
