#include "View/Paint/Texture.h"

#include "View/Space/Vector.h"

#include <bit>
#include <cstring>

namespace swarmline::view
{
namespace
{
constexpr float longestStride = 16.0F;

/** A row is painted a stretch at a time. Each has the first pixel of the next at its end. */
constexpr std::size_t stretchPixels = 128;
using Stretch = std::array<Pixel, stretchPixels + 1>;

/** Puts a blend between each two of `count` pixels, four at a time, which compilers turn into vector instructions. */
void stretchToTwice(const Stretch& from, std::size_t count, Stretch& to) noexcept
{
    constexpr std::size_t run = 4;
    for (std::size_t x = 0; x < count; x += run)
    {
        std::array<Pixel, 2 * run> doubled{};
        for (std::size_t i = 0; i < run; ++i)
        {
            const Pixel left = from[x + i];
            const Pixel right = from[x + i + 1];
            doubled[2 * i] = left;
            doubled[2 * i + 1] = (left & right) + ((left ^ right) >> 1 & 0x7F7F7F7FU);
        }
        std::memcpy(&to[2 * x], doubled.data(), sizeof doubled);
    }
    to[2 * count] = from[count];
}

/** A tile is the whole range of a coordinate, which then wraps by itself. */
std::uint32_t wrapped(double tiles) noexcept
{
    return std::abs(tiles) < 0x1p30 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(tiles * 0x1p32)) : 0;
}

/** Blends the four texels round a place. */
inline WidePixel sample(const WidePixel* texels, std::uint64_t side, std::uint32_t u, std::uint32_t v) noexcept
{
    const auto x = u * side >> 24;
    const auto y = v * side >> 24;
    const auto* const upper = texels + (y >> 8) * (side + 1) + (x >> 8);
    const auto* const lower = upper + side + 1;
    const auto across = static_cast<std::uint32_t>(x & 0xFF);
    return mixWide(mixWide(upper[0], upper[1], across), mixWide(lower[0], lower[1], across),
                   static_cast<std::uint32_t>(y & 0xFF));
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
            texels.push_back(widen(texelAt(x % side, y % side)));
}

Texture::Texture(int side, const std::function<Pixel(Point)>& texelAt)
{
    levels.emplace_back(side,
                        [&](int x, int y) { return texelAt(juce::Point(x, y).toFloat() / static_cast<float>(side)); });
    for (int half = side / 2; half >= 1; half /= 2)
    {
        const auto& finer = levels.back();
        const auto middleOfFour = [&](int x, int y)
        {
            return narrow(sample(finer.texels.data(), toSize(finer.side), wrapped((x + 0.25) / half),
                                 wrapped((y + 0.25) / half)));
        };
        levels.push_back(Level(half, middleOfFour));
    }
}

Pixel Texture::at(Point place) const noexcept
{
    return narrow(
        sample(levels.front().texels.data(), toSize(levels.front().side), wrapped(place.x), wrapped(place.y)));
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
    const auto behind = widen(scan.behind);
    const auto next = [&, texels = level.texels.data(), side = static_cast<std::uint64_t>(level.side)]
    {
        const auto texel = sample(texels, side, std::exchange(u, u + uStep), std::exchange(v, v + vStep));
        return mixWide(behind, texel, static_cast<std::uint32_t>(texel >> 48) * opacity >> 8);
    };

    std::array<Stretch, 2> stretches{};
    auto last = narrow(next());
    for (; !row.empty(); row = row.subspan(std::min(stretchPixels, row.size())))
    {
        auto* from = stretches.data();
        auto* to = from + 1;
        auto count = stretchPixels / stride;
        (*from)[0] = last;
        for (std::size_t index = 1; index <= count; ++index)
            (*from)[index] = last = narrow(next());
        for (; count < stretchPixels; count *= 2, std::swap(from, to))
            stretchToTwice(*from, count, *to);
        std::copy_n(from->begin(), std::min(stretchPixels, row.size()), row.begin());
    }
}
} // namespace swarmline::view
