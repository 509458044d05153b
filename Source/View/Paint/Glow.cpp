#include "View/Paint/Glow.h"

#include "Core/Index.h"
#include "View/Space/Vector.h"

#include <bit>
#include <cstring>

namespace swarmline::view
{
namespace
{
constexpr float cellUnits = 4.0F;
constexpr float leastRadiusCells = 2.5F; // a smaller halo would flicker as it crossed the grid
constexpr float fullLight = 255.0F * 256.0F;

// Pixels are written four at a time, a size that compilers turn into vector instructions.
constexpr std::size_t channels = 4;
constexpr std::size_t runPixels = 4;
constexpr std::size_t runChannels = runPixels * channels;
using Run = std::array<std::uint16_t, runChannels>;

/** An ordered dither, without which so dark a gradient shows bands. */
constexpr auto dither = []
{
    constexpr std::array<std::array<int, runPixels>, 4> order{
        {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
    std::array<Run, order.size()> runs{};
    for (std::size_t y = 0; y < runs.size(); ++y)
        for (std::size_t i = 0; i < runChannels; ++i)
            runs[y][i] = static_cast<std::uint16_t>(order[y][i / channels] * 16 + 8);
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

/** Fills whole runs of pixels with a blend of two stretched rows. */
void blendRuns(const std::uint16_t* above, const std::uint16_t* below, std::uint16_t weight, const Run noise,
               std::span<Pixel> pixels) noexcept
{
    const auto part = [](std::uint16_t value, std::uint16_t share)
    { return static_cast<std::uint16_t>(std::uint32_t{value} * share >> 16); };

    const auto rest = static_cast<std::uint16_t>(~weight);
    for (std::size_t x = 0; x < pixels.size(); x += runPixels, above += runChannels, below += runChannels)
    {
        std::array<std::uint8_t, runChannels> bytes{};
        for (std::size_t i = 0; i < runChannels; ++i)
            bytes[i] = static_cast<std::uint8_t>(
                static_cast<std::uint16_t>(part(above[i], rest) + part(below[i], weight) + noise[i]) >> 8);
        std::memcpy(&pixels[x], bytes.data(), runChannels);
    }
}
} // namespace

void Glow::begin(const Canvas& canvas, juce::Colour middle, juce::Colour edge)
{
    cellPixels = std::max(juce::roundToInt(cellUnits * canvas.scale()), 1);
    cellsPerUnit = canvas.scale() / static_cast<float>(cellPixels);
    const int newColumns = canvas.width() / cellPixels + 2;
    const int newRows = canvas.height() / cellPixels + 2;
    if (newColumns != columns || newRows != rows)
    {
        columns = newColumns;
        rows = newRows;
        const auto inner = lightOf(pixelOf(middle), 1.0F);
        const auto outer = lightOf(pixelOf(edge), 1.0F);
        backdrop.resize(toSize(columns * rows));
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < columns; ++x)
            {
                const float away = ease(length({static_cast<float>(x) / static_cast<float>(columns) - 0.5F,
                                                static_cast<float>(y) / static_cast<float>(rows) - 0.55F, 0.0F}) /
                                        0.68F);
                for (std::size_t c = 0; c < channels; ++c)
                    backdrop[toSize(y * columns + x)][c] = inner[c] + (outer[c] - inner[c]) * away;
            }
    }
    lights.assign(backdrop.size(), Light{});
    above.resize((toSize(columns * cellPixels) + runPixels) * channels);
    below.resize(above.size());
}

void Glow::add(Point centre, float radius, Ink ink) noexcept
{
    centre *= cellsPerUnit;
    const float wanted = radius * cellsPerUnit;
    radius = std::max(wanted, leastRadiusCells);
    const auto light = lightOf(ink.colour, ink.opacity * wanted / radius);
    const auto cell = [](float position, int limit)
    { return position > 0.0F ? static_cast<int>(std::min(position + 1.0F, static_cast<float>(limit))) : 0; };

    const int left = cell(centre.x - radius, columns);
    const int right = cell(centre.x + radius, columns);
    const float perSquare = 1.0F / (radius * radius);
    for (int y = cell(centre.y - radius, rows), bottom = cell(centre.y + radius, rows); y < bottom; ++y)
    {
        const float dy = static_cast<float>(y) - centre.y;
        for (int x = left; x < right; ++x)
        {
            const float dx = static_cast<float>(x) - centre.x;
            const float falloff = std::max(1.0F - (dx * dx + dy * dy) * perSquare, 0.0F);
            const float share = falloff * falloff * falloff * falloff;
            auto sum = lights[toSize(y * columns + x)];
            for (std::size_t c = 0; c < channels; ++c)
                sum[c] += light[c] * share;
            lights[toSize(y * columns + x)] = sum;
        }
    }
}

void Glow::stretchRow(int row, std::vector<std::uint16_t>& into) const noexcept
{
    // However much light gathers, it nears white and never clips.
    const auto exposed = [&](int x)
    {
        const auto light = lights[toSize(row * columns + x)];
        const auto behind = backdrop[toSize(row * columns + x)];
        std::array<int, channels> seen{};
        for (std::size_t c = 0; c < channels; ++c)
            seen[c] = static_cast<int>(fullLight * (behind[c] + light[c]) / (1.0F + light[c]));

        std::array<std::uint16_t, channels> narrow{};
        for (std::size_t c = 0; c < channels; ++c)
            narrow[c] = static_cast<std::uint16_t>(seen[c]);
        return std::bit_cast<std::uint64_t>(narrow);
    };

    // The four channels share one word. Each gives up its lowest bits to make room for a weight.
    constexpr int weightBits = 5;
    constexpr std::uint64_t fullWeight = 1U << weightBits;
    constexpr std::uint64_t kept = (0xFFFFU >> weightBits) * 0x0001000100010001U;
    const std::uint64_t weightStep = (fullWeight << 16) / toSize(cellPixels);
    const int steps = cellPixels;

    auto* out = into.data();
    auto from = exposed(0) >> weightBits & kept;
    for (int x = 1, end = columns; x < end; ++x)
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

void Glow::paint(Canvas& canvas)
{
    stretchRow(0, below);
    for (int y = 0; y < canvas.height(); ++y)
    {
        if (y % cellPixels == 0)
        {
            above.swap(below);
            stretchRow(y / cellPixels + 1, below);
        }

        const auto weight = static_cast<std::uint16_t>(y % cellPixels * 0x10000 / cellPixels);
        const auto& noise = dither[toSize(y) % dither.size()];
        const auto row = canvas.row(y);
        const auto whole = row.size() - row.size() % runPixels;
        blendRuns(above.data(), below.data(), weight, noise, row.first(whole));

        std::array<Pixel, runPixels> tail{};
        blendRuns(&above[whole * channels], &below[whole * channels], weight, noise, tail);
        std::ranges::copy(std::span(tail).first(row.size() - whole), row.subspan(whole).begin());
    }
}
} // namespace swarmline::view
