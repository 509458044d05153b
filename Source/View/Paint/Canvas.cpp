#include "View/Paint/Canvas.h"

#include "Core/Index.h"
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

/** Rounds down into 0 to `limit`, whatever the number. */
int within(float position, int limit) noexcept
{
    return position > 0.0F ? static_cast<int>(std::min(position, static_cast<float>(limit))) : 0;
}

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
    // Four at a time is a size that compilers turn into vector instructions.
    constexpr std::size_t run = 4;
    using Bytes = std::array<std::uint8_t, run * sizeof(Pixel)>;
    const auto colour = std::bit_cast<Bytes>(std::array{ink.colour, ink.colour, ink.colour, ink.colour});
    const auto weight = static_cast<std::uint16_t>(weightOf(unitClamp(ink.opacity)));
    const auto rest = static_cast<std::uint16_t>(256 - weight);
    for (; pixels.size() >= run; pixels = pixels.subspan(run))
    {
        Bytes bytes{};
        std::memcpy(bytes.data(), pixels.data(), bytes.size());
        for (std::size_t i = 0; i < bytes.size(); ++i)
            bytes[i] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(bytes[i] * rest + colour[i] * weight) >> 8);
        std::memcpy(pixels.data(), bytes.data(), bytes.size());
    }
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
    pixels.assign(toSize(columns * rows), 0);
    image = {};
    return true;
}

void Canvas::drawTo(juce::Graphics& g)
{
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
    // Walks along x, having swapped the axes of a steep line, and covers a run of y at each step.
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
    const int alongStride = steep ? columns : 1;
    const int acrossStride = steep ? 1 : columns;

    const float slope = (to.y - from.y) / (to.x - from.x);
    const float wanted = thickness * pixelsPerUnit;
    const float half = 0.5F * std::max(wanted, 1.0F) * std::sqrt(1.0F + slope * slope);
    const float opacity = unitClamp(ink.opacity * std::min(wanted, 1.0F));
    if (std::max(from.y, to.y) + half < 0.0F || std::min(from.y, to.y) - half > static_cast<float>(acrossLimit))
        return;

    // Each pixel belongs to the one line that crosses its centre. Places across are in 65,536ths of a pixel.
    const int first = within(from.x + 0.5F, alongLimit);
    const int end = within(to.x + 0.5F, alongLimit);
    const float start = from.y + (centreOf(first) - from.x) * slope;
    if (first >= end || !(std::abs(start) + half < farthestPixels))
        return;
    const auto fixed = [](float place) { return static_cast<std::int64_t>(place * 65536.0F); };
    const auto step = fixed(slope);
    const auto width = wanted <= 1.0F ? fixed(1.0F) : fixed(2.0F * half);
    const auto limit = std::int64_t{acrossLimit} << 16;
    const auto colour = widen(ink.colour);
    const auto weight = weightOf(opacity);
    const auto cover = [&](Pixel& pixel, std::int64_t share)
    { pixel = narrow(mixWide(widen(pixel), colour, static_cast<std::uint32_t>(share) * weight >> 16)); };

    auto* const run = pixels.data() + first * alongStride;
    auto edge = fixed(start) - width / 2;
    for (int along = first; along < end; ++along, edge += step)
    {
        auto* const origin = run + (along - first) * alongStride;
        const auto top = std::max<std::int64_t>(edge, 0);
        const auto bottom = std::min(edge + width, limit - 1);
        if (top >= bottom)
            continue;
        auto across = top >> 16;
        const auto last = bottom >> 16;
        cover(origin[across * acrossStride], std::min((across + 1) << 16, bottom) - top);
        if (across == last)
            continue;
        while (++across < last)
            cover(origin[across * acrossStride], 1 << 16);
        cover(origin[last * acrossStride], bottom & 0xFFFF);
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
        for (int x = box.getX(); x < box.getRight(); ++x)
        {
            const float dx = (centreOf(x) - centre.x) * perColumn;
            if (const float inside = 1.0F - dx * dx - dy * dy; inside > 0.0F)
                at(x, y) = mix(at(x, y), ink.colour, opacity * inside * inside);
        }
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
        const auto cover = [&](int first, int end)
        {
            for (int x = first; x < end; ++x)
            {
                const float dx = centreOf(x) - centre.x;
                const float covered = unitClamp(half - std::abs(std::sqrt(dx * dx + dy * dy) - radius));
                at(x, y) = mix(at(x, y), ink.colour, opacity * covered);
            }
        };
        cover(within(centre.x - rim + 0.5F, columns), within(centre.x - hole + 0.5F, columns));
        cover(within(centre.x + hole + 0.5F, columns), within(centre.x + rim + 0.5F, columns));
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
        for (int x = box.getX(); x < box.getRight(); ++x)
        {
            const Vector here{centreOf(x), centreOf(y), 1.0F};
            const float inside = std::min(std::min(dot(edges[0], here), dot(edges[1], here)), //
                                          std::min(dot(edges[2], here), dot(edges[3], here)));
            if (inside > 0.0F)
                at(x, y) = mix(at(x, y), ink.colour, opacity * std::min(inside, 1.0F));
        }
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
