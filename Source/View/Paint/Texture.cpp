#include "View/Paint/Texture.h"

#include "View/Paint/PixelRuns.h"
#include "View/Space/Vector.h"

#include <bit>
#include <cstring>

namespace swarmline::view
{
namespace
{
constexpr float longestStride = 16.0F;

/** A row is painted a stretch at a time. Each has the first pixel of the next after its end. */
constexpr std::size_t stretchPixels = 640;
using Stretch = std::array<Pixel, stretchPixels + 2 * runLength>;

PixelRun halfway(PixelRun a, PixelRun b) noexcept
{
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7FU);
}

/** Puts a blend after each of `count` pixels, which is rounded up to whole runs. */
void stretchToTwice(const Pixel* from, std::size_t count, Pixel* to) noexcept
{
    for (std::size_t x = 0; x < count; x += runLength)
    {
        const auto left = PixelRun::load_unaligned(from + x);
        const auto between = halfway(left, PixelRun::load_unaligned(from + x + 1));
        xsimd::zip_lo(left, between).store_unaligned(to + 2 * x);
        xsimd::zip_hi(left, between).store_unaligned(to + 2 * x + runLength);
    }
}

void blendRows(std::span<const Pixel> above, std::span<const Pixel> below, std::span<Pixel> between) noexcept
{
    std::size_t x = 0;
    for (; x + runLength <= between.size(); x += runLength)
        halfway(PixelRun::load_unaligned(&above[x]), PixelRun::load_unaligned(&below[x])).store_unaligned(&between[x]);
    for (; x < between.size(); ++x)
        between[x] = mix(above[x], below[x], 0.5F);
}

/** A tile is the whole range of a coordinate, which then wraps by itself. */
std::uint32_t wrapped(double tiles) noexcept
{
    return std::abs(tiles) < 0x1p30 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(tiles * 0x1p32)) : 0;
}

} // namespace

float chance(int a, int b, int seed) noexcept
{
    auto bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x85EBCA77U +
                static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return static_cast<float>(bits >> 8) * 0x1p-24F;
}

float noise(Point at, int cells, int octaves, int seed) noexcept
{
    float sum = 0.0F;
    float weights = 0.0F;
    float weight = 1.0F;
    for (int octave = 0; octave < octaves; ++octave, cells *= 2, weight *= 0.5F)
    {
        // Each octave is shifted, or their lattices would line up and show.
        const auto shifted = at + Point(0.37F, 0.61F) * static_cast<float>(octave);
        const auto place =
            Point(shifted.x - std::floor(shifted.x), shifted.y - std::floor(shifted.y)) * static_cast<float>(cells);
        const auto x = static_cast<int>(place.x);
        const auto y = static_cast<int>(place.y);
        const float across = ease(place.x - static_cast<float>(x));
        const auto along = [&](int row)
        {
            const float left = chance(x % cells, row % cells, seed + octave);
            return left + (chance((x + 1) % cells, row % cells, seed + octave) - left) * across;
        };
        const float upper = along(y);
        sum += weight * (upper + (along(y + 1) - upper) * ease(place.y - static_cast<float>(y)));
        weights += weight;
    }
    return sum / weights;
}

Texture::Level::Level(int sideTexels, const std::function<Pixel(int, int)>& texelAt) : side(sideTexels)
{
    texels.reserve(toSize((side + 1) * (side + 1)));
    for (int y = 0; y <= side; ++y)
        for (int x = 0; x <= side; ++x)
            texels.push_back(texelAt(x % side, y % side));
}

const Pixel* Texture::Level::round(std::uint32_t u, std::uint32_t v) const noexcept
{
    const std::uint64_t texelsAcross = toSize(side);
    return &texels[(v * texelsAcross >> 32) * (texelsAcross + 1) + (u * texelsAcross >> 32)];
}

Pixel Texture::Level::at(std::uint32_t u, std::uint32_t v) const noexcept
{
    const auto weightAlong = [this](std::uint32_t place) { return place * static_cast<std::uint32_t>(side) >> 24; };
    const auto along = [&](const Pixel* pair) { return mixWide(widen(pair[0]), widen(pair[1]), weightAlong(u)); };
    return narrow(mixWide(along(round(u, v)), along(round(u, v) + side + 1), weightAlong(v)));
}

Texture::Texture(int side, const std::function<Pixel(Point)>& texelAt)
{
    levels.emplace_back(side,
                        [&](int x, int y) { return texelAt(juce::Point(x, y).toFloat() / static_cast<float>(side)); });
    for (int half = side / 2; half >= 1; half /= 2)
    {
        const auto& finer = levels.back();
        const auto middleOfFour = [&](int x, int y)
        { return finer.at(wrapped((x + 0.25) / half), wrapped((y + 0.25) / half)); };
        levels.push_back(Level(half, middleOfFour));
    }
}

Pixel Texture::at(Point place) const noexcept
{
    return levels.front().at(wrapped(place.x), wrapped(place.y));
}

void Texture::paint(std::span<Pixel> row, const Scan& scan) const noexcept
{
    const auto opacity = weightOf(unitClamp(scan.opacity));
    if (opacity == 0)
    {
        std::ranges::fill(row, scan.behind);
        return;
    }

    // A plane seen at a slant is squeezed one way only, so this falls between blur across and shimmer along.
    const float perPixel = scan.step.getDistanceFromOrigin();
    const float across = perPixel * scan.finestPixels;
    const float footprint = std::sqrt(across * std::max(across, scan.rowSpacing));
    const auto& level = *std::find_if(levels.begin(), levels.end() - 1, [&](const Level& each)
                                      { return static_cast<float>(each.side) * footprint < 1.3F; });

    // A sample for each texel is enough, with the pixels between them blended.
    const float texelsPerPixel = perPixel * static_cast<float>(level.side);
    const auto stride = std::bit_floor(
        static_cast<std::size_t>(std::fmin(std::fmax(1.1F / texelsPerPixel, scan.finestPixels), longestStride)));
    const double halfTexel = 0.5 / level.side;
    auto u = wrapped(scan.start.x - halfTexel);
    auto v = wrapped(scan.start.y - halfTexel);
    const auto uStep = wrapped(scan.step.x * static_cast<double>(stride));
    const auto vStep = wrapped(scan.step.y * static_cast<double>(stride));
    const int sideBits = std::countr_zero(toSize(level.side));
    const auto stepsAlongRun = countAlongRun<Pixel>();

    Stretch samples;
    Stretch spare;
    std::array<Stretch, 4> corners;
    for (; !row.empty(); row = row.subspan(std::min(stretchPixels, row.size())))
    {
        // All are fetched first: a run that is loaded straight after being stored piecemeal stalls the processor.
        const auto pixels = std::min(stretchPixels, row.size());
        auto count = (pixels + stride - 1) / stride;
        const auto fetched = (count / runLength + 1) * runLength;
        for (std::uint32_t index = 0; index < fetched; ++index)
        {
            const auto* const upper = level.round(u + index * uStep, v + index * vStep);
            const auto* const lower = upper + level.side + 1;
            corners[0][index] = upper[0];
            corners[1][index] = upper[1];
            corners[2][index] = lower[0];
            corners[3][index] = lower[1];
        }

        auto us = stepsAlongRun * uStep + u;
        auto vs = stepsAlongRun * vStep + v;
        for (std::size_t index = 0; index < fetched;
             index += runLength, us += PixelRun(runLength * uStep), vs += PixelRun(runLength * vStep))
        {
            const auto corner = [&](std::size_t which) { return PixelRun::load_unaligned(&corners[which][index]); };
            const auto rightward = us << sideBits >> 24;
            const auto texels =
                mix(mix(corner(0), corner(1), rightward), mix(corner(2), corner(3), rightward), vs << sideBits >> 24);
            mix(PixelRun(scan.behind), texels, (texels >> 24) * opacity >> 8).store_unaligned(&samples[index]);
        }
        u += static_cast<std::uint32_t>(count) * uStep;
        v += static_cast<std::uint32_t>(count) * vStep;

        auto* from = samples.data();
        auto* to = spare.data();
        for (auto apart = stride; apart > 1; apart /= 2, count *= 2, std::swap(from, to))
        {
            stretchToTwice(from, count, to);
            to[2 * count] = from[count];
        }
        std::copy_n(from, pixels, row.begin());
    }
}

void Texture::paint(Canvas& canvas, int first, int end, const std::function<Scan(int)>& scanOf) const
{
    const int stride = canvas.scale() >= 2.0F ? 2 : 1;
    for (int y = first, painted = first; painted < end; y = std::min(y + stride, end - 1))
    {
        auto scan = scanOf(y);
        scan.rowSpacing *= static_cast<float>(stride);
        paint(canvas.row(y), scan);
        if (y > painted)
            blendRows(canvas.row(y - 2), canvas.row(y), canvas.row(y - 1));
        painted = y + 1;
    }
}
} // namespace swarmline::view
