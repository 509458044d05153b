#include "View/Paint/Canvas.h"

#include "Core/Index.h"
#include "View/Paint/DirectCopy.h"
#include "View/Paint/PixelRuns.h"
#include "View/Space/Vector.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace swarmline::view
{
namespace
{
constexpr float farthestPixels = 1.0e6F;

float centreOf(int pixel) noexcept
{
    return static_cast<float>(pixel) + 0.5F;
}

/** Into the three bytes a pixel of a software RGB image. */
void packRow(std::span<const Pixel> pixels, std::uint8_t* bytes) noexcept
{
    // Where the channels are in the same order, two pixels go in one word, whose spare bytes the next pixel covers.
    constexpr bool sameOrder = std::endian::native == std::endian::little && juce::PixelRGB::indexB == 0;
    std::size_t x = 0;
    for (; sameOrder && x + 2 < pixels.size(); x += 2, bytes += 6)
    {
        const std::uint64_t pair = (pixels[x] & 0xFFFFFFU) | std::uint64_t{pixels[x + 1]} << 24;
        std::memcpy(bytes, &pair, sizeof pair);
    }
    for (; x < pixels.size(); ++x, bytes += 3)
    {
        bytes[juce::PixelRGB::indexR] = static_cast<std::uint8_t>(pixels[x] >> 16);
        bytes[juce::PixelRGB::indexG] = static_cast<std::uint8_t>(pixels[x] >> 8);
        bytes[juce::PixelRGB::indexB] = static_cast<std::uint8_t>(pixels[x]);
    }
}
} // namespace

void tint(std::span<Pixel> pixels, Ink ink) noexcept
{
    const PixelRun weights(weightOf(unitClamp(ink.opacity)));
    for (; pixels.size() >= runLength; pixels = pixels.subspan(runLength))
        mix(PixelRun::load_unaligned(pixels.data()), PixelRun(ink.colour), weights).store_unaligned(pixels.data());
    for (auto& pixel : pixels)
        pixel = mix(pixel, ink.colour, unitClamp(ink.opacity));
}

bool Canvas::fit(juce::Graphics& g, juce::Rectangle<int> newArea)
{
    const float newScale = g.getInternalContext().getPhysicalPixelScaleFactor();
    return fit(newArea, (newArea.withZeroOrigin().toFloat() * newScale).getSmallestIntegerContainer().getBottomRight(),
               newScale);
}

bool Canvas::fit(juce::Rectangle<int> newArea, juce::Point<int> size, float newScale)
{
    size = {std::max(size.x, 1), std::max(size.y, 1)};
    if (newArea == area && size == juce::Point(columns, rows) && newScale == pixelsPerUnit)
        return false;

    area = newArea;
    pixelsPerUnit = newScale;
    columns = size.x;
    rows = size.y;
    pixels.assign(toSize(columns * rows + sparePixels), 0);
    image = {};
    return true;
}

void Canvas::drawTo(juce::Graphics& g)
{
    if (copyDirectly(*this, g, area.getPosition().toFloat()))
        return;

    // An image with no alpha channel is several times quicker to draw.
    if (image.isNull())
        image = juce::Image(juce::Image::RGB, columns, rows, false, juce::SoftwareImageType());
    {
        const juce::Image::BitmapData data(image, juce::Image::BitmapData::writeOnly);
        for (int y = 0; y < rows; ++y)
            packRow(row(y), data.getLinePointer(y));
    }

    // The lowest quality snaps to whole pixels, which makes this a copy and not a resampling.
    const juce::Graphics::ScopedSaveState saved(g);
    g.setImageResamplingQuality(juce::Graphics::lowResamplingQuality);
    g.setOpacity(1.0F);
    g.drawImageTransformed(image,
                           juce::AffineTransform::scale(1.0F / pixelsPerUnit).translated(area.getPosition().toFloat()));
}

void Canvas::fill(Pixel colour) noexcept
{
    std::ranges::fill(row(0), colour);
    for (int y = 1; y < rows; ++y)
        std::ranges::copy(row(0), row(y).begin());
}

void Canvas::scrollLeft(int by, int count) noexcept
{
    for (int y = 0; y < rows && by > 0 && by < count; ++y)
        std::ranges::copy(row(y).first(toSize(count)).subspan(toSize(by)), row(y).begin());
}

juce::Rectangle<int> Canvas::clip(float left, float top, float right, float bottom) const noexcept
{
    return juce::Rectangle<int>::leftTopRightBottom(within(left, columns), within(top, rows),
                                                    within(right + 1.0F, columns), within(bottom + 1.0F, rows));
}

void Canvas::line(Point from, Point to, float thickness, Ink ink) noexcept
{
    // It runs along x, having swapped the axes if it is steep.
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto oriented = [&](Point p) { return (steep ? Point(p.y, p.x) : p) * pixelsPerUnit; };
    from = oriented(from);
    to = oriented(to);
    if (from.x > to.x)
        std::swap(from, to);
    if (!(to.x - from.x > 1.0e-3F) || ink.opacity < 1.0F / 256.0F)
        return;

    const int alongLimit = steep ? rows : columns;
    const int acrossLimit = steep ? columns : rows;

    const float slope = (to.y - from.y) / (to.x - from.x);
    const float wanted = thickness * pixelsPerUnit;
    const float half = wanted <= 1.0F ? 0.5F : 0.5F * wanted * std::sqrt(1.0F + slope * slope);
    const float opacity = unitClamp(ink.opacity * std::min(wanted, 1.0F));
    if (std::max(from.y, to.y) + half < 0.0F || std::min(from.y, to.y) - half > static_cast<float>(acrossLimit))
        return;

    // Each pixel belongs to the one line that crosses its centre.
    const int first = within(from.x + 0.5F, alongLimit);
    const int end = within(to.x + 0.5F, alongLimit);
    const float start = from.y + (centreOf(first) - from.x) * slope;
    if (first >= end || !(std::abs(start) + half < farthestPixels))
        return;
    // A pixel is covered by as much as its centre is within this of the line, measured across.
    const float reach = half + 0.5F;
    const PixelRun colours(ink.colour);
    const auto inkAt = [&](FloatRun across)
    { return InkRun{colours, unitClamp(reach - xsimd::abs(across)) * opacity}; };

    if (steep)
    {
        for (int y = first; y < end; ++y)
        {
            const float middle = start + static_cast<float>(y - first) * slope;
            paintRow(*this, y, within(middle - half, columns), within(middle + half + 1.0F, columns),
                     [&](FloatRun x) { return inkAt(x - middle); });
        }
        return;
    }

    const float finish = start + static_cast<float>(end - 1 - first) * slope;
    const float run = 1.0F / std::copysign(std::max(std::abs(slope), 1.0F / farthestPixels), slope);
    const float halfRun = reach * std::abs(run);
    const int bottom = within(std::max(start, finish) + half + 1.0F, rows);
    for (int y = within(std::min(start, finish) - half, rows); y < bottom; ++y)
    {
        const float below = centreOf(y) - start;
        const float middle = below * run + 1.0F;
        paintRow(*this, y, first + within(middle - halfRun, end - first), first + within(middle + halfRun, end - first),
                 [&](FloatRun x) { return inkAt((x - centreOf(first)) * slope - below); });
    }
}

void Canvas::smudge(Point centre, Point radii, Ink ink) noexcept
{
    centre *= pixelsPerUnit;
    radii = Point(std::max(radii.x, 0.5F), std::max(radii.y, 0.5F)) * pixelsPerUnit;
    const float opacity = unitClamp(ink.opacity);
    const float perColumn = 1.0F / radii.x;
    const auto box = clip(centre.x - radii.x, centre.y - radii.y, centre.x + radii.x, centre.y + radii.y);
    for (int y = box.getY(); y < box.getBottom(); ++y)
    {
        const float dy = (centreOf(y) - centre.y) / radii.y;
        const float atMiddle = 1.0F - dy * dy;
        const float half = radii.x * std::sqrt(std::max(atMiddle, 0.0F));
        paintRow(*this, y, within(centre.x - half, columns), within(centre.x + half + 1.0F, columns),
                 [&](FloatRun x)
                 {
                     const auto dx = (x - centre.x) * perColumn;
                     const auto inside = unitClamp(atMiddle - dx * dx);
                     return InkRun{PixelRun(ink.colour), opacity * inside * inside};
                 });
    }
}

void Canvas::disc(Point centre, float radius, Ink ink) noexcept
{
    ring(centre, 0.0F, 2.0F * radius, ink);
}

void Canvas::ring(Point centre, float radius, float thickness, Ink ink) noexcept
{
    centre *= pixelsPerUnit;
    radius *= pixelsPerUnit;
    const float half = 0.5F * thickness * pixelsPerUnit + 0.5F;
    const float outer = radius + half;
    const float inner = std::max(radius - half, 0.0F);
    const float opacity = unitClamp(ink.opacity);

    const auto box = clip(centre.x - outer, centre.y - outer, centre.x + outer, centre.y + outer);
    for (int y = box.getY(); y < box.getBottom(); ++y)
    {
        const float dy = centreOf(y) - centre.y;
        const float rim = std::sqrt(std::max(outer * outer - dy * dy, 0.0F));
        const float hole = std::sqrt(std::max(inner * inner - dy * dy, 0.0F));
        const auto inkAt = [&](FloatRun x)
        {
            const auto dx = x - centre.x;
            const auto covered = unitClamp(half - xsimd::abs(xsimd::sqrt(dx * dx + dy * dy) - radius));
            return InkRun{PixelRun(ink.colour), opacity * covered};
        };
        const auto columnAt = [&](float offset) { return within(centre.x + offset + 0.5F, columns); };
        if (hole > 0.0F)
            paintRow(*this, y, columnAt(-rim), columnAt(-hole), inkAt);
        paintRow(*this, y, columnAt(hole > 0.0F ? hole : -rim), columnAt(rim), inkAt);
    }
}

void Canvas::polygon(std::span<const Point> corners, Ink ink) noexcept
{
    const auto bounds = juce::Rectangle<float>::findAreaContainingPoints(corners.data(), //
                                                                         static_cast<int>(corners.size())) *
                        pixelsPerUnit;
    const auto box = clip(bounds.getX(), bounds.getY(), bounds.getRight(), bounds.getBottom());
    if (box.isEmpty())
        return;

    float twiceArea = 0.0F;
    for (std::size_t i = 2; i < corners.size(); ++i)
    {
        const auto a = corners[i - 1] - corners[0];
        const auto b = corners[i] - corners[0];
        twiceArea += a.x * b.y - a.y * b.x;
    }

    // Each edge gives the distance inside it as dot(edge, {x, y, 1}). A little extra hides seams between facets.
    constexpr float coverAtEdge = 0.7F;
    std::array<Vector, 4> edges;
    edges.fill({0.0F, 0.0F, 1.0F});
    for (std::size_t i = 0; i < corners.size(); ++i)
    {
        const auto start = corners[i] * pixelsPerUnit;
        const auto along = corners[(i + 1) % corners.size()] * pixelsPerUnit - start;
        const auto inward = normalised({-along.y, along.x, 0.0F}, {}) * std::copysign(1.0F, twiceArea);
        if (inward != Vector{})
            edges[i] = {inward.x, inward.y, coverAtEdge - inward.x * start.x - inward.y * start.y};
    }

    const float opacity = unitClamp(ink.opacity);
    for (int y = box.getY(); y < box.getBottom(); ++y)
        paintRow(*this, y, box.getX(), box.getRight(),
                 [&](FloatRun x)
                 {
                     FloatRun inside(1.0F);
                     for (const auto& edge : edges)
                         inside = xsimd::min(inside, edge.x * x + (edge.y * centreOf(y) + edge.z));
                     return InkRun{PixelRun(ink.colour), opacity * unitClamp(inside)};
                 });
}

void Canvas::stamp(const juce::Image& stencil, Point topLeft, Ink ink)
{
    const juce::Image::BitmapData data(stencil, juce::Image::BitmapData::readOnly);
    const auto corner = (topLeft * pixelsPerUnit).roundToInt();
    const auto box = (stencil.getBounds() + corner).getIntersection({columns, rows});
    const float opacity = unitClamp(ink.opacity) / 255.0F;
    for (int y = box.getY(); y < box.getBottom(); ++y)
        for (int x = box.getX(); x < box.getRight(); ++x)
            if (const auto alpha = data.getPixelPointer(x - corner.x, y - corner.y)[juce::PixelARGB::indexA];
                alpha != 0)
                at(x, y) = mix(at(x, y), ink.colour, opacity * static_cast<float>(alpha));
}

void Canvas::roundCorners(float radius, Pixel outside) noexcept
{
    radius *= pixelsPerUnit;
    const int size = std::min({static_cast<int>(std::ceil(radius)), columns / 2, rows / 2});
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
        {
            const float cut = unitClamp(length({radius - centreOf(x), radius - centreOf(y), 0.0F}) - radius + 0.5F);
            for (const int atY : {y, rows - 1 - y})
                for (const int atX : {x, columns - 1 - x})
                    at(atX, atY) = mix(at(atX, atY), outside, cut);
        }
}
} // namespace swarmline::view
