#include "View/Paint/Glow.h"

#include "Core/Index.h"
#include "View/Space/Vector.h"

#include <bit>
#include <cstring>

namespace swarmline::view
{
namespace
{
constexpr float cellUnits = 5.0F;
constexpr float leastRadiusCells = 2.5F; // a smaller halo would flicker as it crossed the grid
constexpr float fullLight = 255.0F * 256.0F;

// Pixels are written four at a time, a size that compilers turn into vector instructions.
constexpr std::size_t channels = 4;
constexpr std::size_t runPixels = 4;
constexpr std::size_t runChannels = runPixels * channels;
using Run = std::array<std::uint16_t, runChannels>;

constexpr auto dither = []
{
    std::array<Run, 4> runs{};
    for (std::size_t y = 0; y < runs.size(); ++y)
        for (std::size_t i = 0; i < runChannels; ++i)
            runs[y][i] =
                static_cast<std::uint16_t>(256.0F * ditherAt(static_cast<int>(i / channels), static_cast<int>(y)));
    return runs;
}();

std::array<float, channels> lightOf(Pixel pixel, float strength) noexcept
{
    const auto bytes = std::bit_cast<std::array<std::uint8_t, channels>>(pixel);
    std::array<float, channels> light{};
    for (std::size_t c = 0; c < channels; ++c)
        light[c] = static_cast<float>(bytes[c]) * (strength / 255.0F);
    return light;
}

/** Lightens whole runs of pixels by a blend of two stretched rows, each in proportion to how dark it is. */
void shineOnRuns(const std::uint16_t* above, const std::uint16_t* below, std::uint16_t weight, const Run noise,
                 std::span<Pixel> pixels) noexcept
{
    const auto part = [](std::uint16_t value, std::uint16_t share)
    { return static_cast<std::uint16_t>(std::uint32_t{value} * share >> 16); };

    const auto rest = static_cast<std::uint16_t>(~weight);
    for (std::size_t x = 0; x < pixels.size(); x += runPixels, above += runChannels, below += runChannels)
    {
        std::array<std::uint8_t, runChannels> bytes{};
        std::memcpy(bytes.data(), &pixels[x], runChannels);
        for (std::size_t i = 0; i < runChannels; ++i)
        {
            const auto light = static_cast<std::uint16_t>(part(above[i], rest) + part(below[i], weight));
            const auto darkness = static_cast<std::uint16_t>((255 - bytes[i]) << 8);
            bytes[i] = static_cast<std::uint8_t>(bytes[i] +
                                                 (static_cast<std::uint16_t>(part(light, darkness) + noise[i]) >> 8));
        }
        std::memcpy(&pixels[x], bytes.data(), runChannels);
    }
}

juce::Range<int> joined(juce::Range<int> a, juce::Range<int> b) noexcept
{
    if (a.isEmpty() || b.isEmpty())
        return a.isEmpty() ? b : a;
    return a.getUnionWith(b);
}
} // namespace

void Glow::begin(const Canvas& canvas)
{
    cellPixels = std::max(juce::roundToInt(cellUnits * canvas.scale()), 1);
    cellsPerUnit = canvas.scale() / static_cast<float>(cellPixels);
    columns = canvas.width() / cellPixels + 2;
    rows = canvas.height() / cellPixels + 2;
    lights.resize(toSize(columns * rows));
    std::memset(lights.data(), 0, std::span(lights).size_bytes());
    lit.assign(toSize(rows), {});
    above.resize((toSize(columns * cellPixels) + runPixels) * channels);
    below.resize(above.size());
}

void Glow::add(Point centre, float radius, Ink ink, float tallness) noexcept
{
    centre *= cellsPerUnit;
    const float wanted = radius * cellsPerUnit;
    radius = std::max(wanted, leastRadiusCells);
    const float height = std::max(wanted * tallness, leastRadiusCells);
    const auto light = lightOf(ink.colour, ink.opacity * wanted / radius);
    const auto cell = [](float position, int limit)
    { return position > 0.0F ? static_cast<int>(std::min(position + 1.0F, static_cast<float>(limit))) : 0; };

    // Its outskirts are too faint to change a pixel.
    const float faintest = std::sqrt(std::sqrt(0.5F / 255.0F / std::max(ink.opacity, 0.5F)));
    const float perSquare = 1.0F / (radius * radius);
    for (int y = cell(centre.y - height, rows), bottom = cell(centre.y + height, rows); y < bottom; ++y)
    {
        const float dy = (static_cast<float>(y) - centre.y) / height;
        const float atMiddle = 1.0F - dy * dy;
        const float half = radius * std::sqrt(std::max(atMiddle - faintest, 0.0F));
        const Cells cells(cell(centre.x - half, columns), cell(centre.x + half, columns));
        lit[toSize(y)] = joined(lit[toSize(y)], cells);
        for (int x = cells.getStart(); x < cells.getEnd(); ++x)
        {
            const float dx = static_cast<float>(x) - centre.x;
            const float falloff = atMiddle - dx * dx * perSquare;
            const float share = (falloff * falloff) * (falloff * falloff);
            auto sum = lights[toSize(y * columns + x)];
            for (std::size_t c = 0; c < channels; ++c)
                sum[c] += light[c] * share;
            lights[toSize(y * columns + x)] = sum;
        }
    }
}

void Glow::stretchRow(int row, Cells cells, std::vector<std::uint16_t>& into) const noexcept
{
    const auto exposed = [&](int x)
    {
        const auto light = lights[toSize(row * columns + x)];
        std::array<int, channels> seen{};
        for (std::size_t c = 0; c < channels; ++c)
            seen[c] = static_cast<int>(fullLight * light[c] / (1.0F + light[c]));

        std::array<std::uint16_t, channels> words{};
        for (std::size_t c = 0; c < channels; ++c)
            words[c] = static_cast<std::uint16_t>(seen[c]);
        return std::bit_cast<std::uint64_t>(words);
    };

    // The four channels share one word. Each gives up its lowest bits to make room for a weight.
    constexpr int weightBits = 5;
    constexpr std::uint64_t fullWeight = 1U << weightBits;
    constexpr std::uint64_t kept = (0xFFFFU >> weightBits) * 0x0001000100010001U;
    const std::uint64_t weightStep = (fullWeight << 16) / toSize(cellPixels);
    const int steps = cellPixels;

    auto* out = &into[toSize(cells.getStart() * cellPixels) * channels];
    auto from = exposed(cells.getStart()) >> weightBits & kept;
    for (int x = cells.getStart() + 1; x <= cells.getEnd(); ++x)
    {
        const auto to = exposed(x) >> weightBits & kept;
        for (int pixel = 0; pixel < steps; ++pixel, out += channels)
        {
            const auto weight = toSize(pixel) * weightStep >> 16;
            const std::uint64_t between = from * (fullWeight - weight) + to * weight;
            std::memcpy(out, &between, sizeof between);
        }
        from = to;
    }
}

void Glow::shine(Canvas& canvas)
{
    // A band lies between two rows of cells. Its ends are on whole runs, so that the dither stays in place.
    const auto cellsOf = [&](int band)
    {
        const auto cells = band + 1 < rows ? joined(lit[toSize(band)], lit[toSize(band + 1)]) : Cells();
        constexpr int run = runPixels;
        return cells.isEmpty() ? cells
                               : Cells(std::max(cells.getStart() - 1, 0) / run * run,
                                       std::min((cells.getEnd() + run - 1) / run * run, columns - 1));
    };

    stretchRow(0, cellsOf(0), below);
    for (int band = 0; band * cellPixels < canvas.height(); ++band)
    {
        const auto cells = cellsOf(band);
        above.swap(below);
        stretchRow(band + 1, joined(cells, cellsOf(band + 1)), below);

        const auto left = toSize(std::min(cells.getStart() * cellPixels, canvas.width()));
        const auto right = toSize(std::min(cells.getEnd() * cellPixels, canvas.width()));
        const auto tailAt = right - (right - left) % runPixels;
        for (int y = band * cellPixels; y < std::min((band + 1) * cellPixels, canvas.height()); ++y)
        {
            const auto weight = static_cast<std::uint16_t>(y % cellPixels * 0x10000 / cellPixels);
            const auto& noise = dither[toSize(y) % dither.size()];
            const auto row = canvas.row(y).first(right);
            shineOnRuns(&above[left * channels], &below[left * channels], weight, noise,
                        row.subspan(left, tailAt - left));
            if (tailAt == right)
                continue;

            std::array<Pixel, runPixels> tail{};
            std::ranges::copy(row.subspan(tailAt), tail.begin());
            shineOnRuns(&above[tailAt * channels], &below[tailAt * channels], weight, noise, tail);
            std::ranges::copy(std::span(tail).first(right - tailAt), row.subspan(tailAt).begin());
        }
    }
}
} // namespace swarmline::view
