#include "View/Worlds/Skybox.h"

namespace swarmline::view
{
namespace
{
constexpr int ridgePoints = 4096;
constexpr float topOfSky = 0.42F; // the elevation of the last of a sky's colours

Pixel colourAt(const SkyColours& colours, float elevation) noexcept
{
    // Most of the change is low down.
    const float place = std::pow(unitClamp(elevation / topOfSky), 0.75F) * static_cast<float>(colours.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), colours.size() - 2);
    return mix(colours[below], colours[below + 1], place - static_cast<float>(below));
}
} // namespace

Ridge::Ridge(Pixel crestColour, Pixel footColour, const std::function<float(float)>& heightAt)
    : crest(crestColour), foot(footColour)
{
    for (int point = 0; point <= ridgePoints; ++point)
        heights.push_back(heightAt(static_cast<float>(point % ridgePoints) / ridgePoints));
}

float TreeLine::operator()(float round) const noexcept
{
    const float wooded = ease(3.25F * (noise({round, 0.0F}, clumps, 2, seed) - 0.37F));
    return 0.002F + wooded * (0.0065F + 0.0165F * noise({round, 0.0F}, treetops, raggedness, seed + 4));
}

Texture makeClouds(Pixel litColour, Pixel shadeColour, float cover)
{
    return {256, [=](Point at)
            {
                // Thin cloud catches the light, and thick cloud is in its own shade.
                const float thickness = (noise(at, 5, 6, 40) - 0.7F + 0.4F * cover) / 0.22F;
                const auto alpha = static_cast<Pixel>(235.0F * ease(thickness));
                return (mix(litColour, shadeColour, ease(0.8F * thickness - 0.3F)) & 0xFFFFFFU) | alpha << 24;
            }};
}

Skybox::Skybox(Canvas& canvasToPaint, const Frame& frameToPaint)
    : canvas(canvasToPaint), frame(frameToPaint), lens(frame.camera.unwidened()),
      heading(-frame.camera.placement().orbit.yaw), focal(frame.camera.focalPixels() * canvas.scale()),
      middle(frame.camera.placement().centreX * canvas.scale()),
      horizon(frame.camera.placement().centreY * canvas.scale() -
              focal * std::tan(frame.camera.placement().orbit.pitch))
{
}

std::optional<Point> Skybox::place(Bearing bearing) const noexcept
{
    constexpr float widest = 1.3F;
    const float aside = std::remainder(bearing.azimuth - heading, 2 * pi);
    if (std::abs(aside) > widest)
        return std::nullopt;
    return Point(middle + focal * std::tan(aside), horizon - focal * bearing.elevation) / canvas.scale();
}

Texture::Scan Skybox::scanOfPlane(int row, float tilesAway, juce::Point<double> overEye) const noexcept
{
    const auto ray = lens.rayThrough(0.0F, (static_cast<float>(row) + 0.5F) / canvas.scale());
    const auto right = lens.fromScreen(unitVectors[0]);
    const float slant = std::max(std::abs(ray.y), 1.0e-3F);
    const float depth = tilesAway / slant;
    return {.start = overEye + Point(ray.x, ray.z).toDouble() * depth,
            .step = Point(right.x, right.z) * (depth / focal),
            .rowSpacing = depth / slant / focal,
            .finestPixels = std::max(2.0F * canvas.scale(), 1.0F)};
}

Texture::Scan Skybox::scanOfDrum(int row, int tilesRound) const noexcept
{
    const float tilesPerRadian = static_cast<float>(tilesRound) / (2 * pi);
    return {.start = Point(heading - middle / focal, -elevationOf(row)).toDouble() * tilesPerRadian,
            .step = {tilesPerRadian / focal, 0.0F}};
}

void Skybox::paintSky(const SkyColours& colours, const Texture& clouds) const
{
    const double blown = 0.0025 * frame.motion.flightSeconds();
    const auto scanOf = [&](int y)
    {
        auto scan = scanOfPlane(y, 0.11F, {blown, 0.3});
        scan.behind = colourAt(colours, elevationOf(y));
        scan.opacity = 0.85F * ease((elevationOf(y) - 0.03F) / 0.14F);
        return scan;
    };
    clouds.paint(canvas, 0, horizonRow(), scanOf);
}

void Skybox::paintStars(int count, bool all) const noexcept
{
    const auto seconds = static_cast<float>(std::fmod(frame.motion.flightSeconds(), 200.0 * pi));
    for (int star = 0; star < count; ++star)
    {
        const float height = chance(star, 1, 7);
        const Bearing bearing{2 * pi * chance(star, 0, 7), all ? 2.4F * height - 1.6F : 0.6F * height};
        const auto at = place(bearing);
        if (!at || !frame.area.toFloat().contains(*at))
            continue;

        const float magnitude = std::pow(chance(star, 2, 7), 5.0F);
        const float twinkle =
            0.8F + 0.2F * std::sin(seconds * static_cast<float>(1 + star % 3) + static_cast<float>(star));
        const Ink ink{mix(0xFFBCD2FFU, 0xFFFFE6C8U, chance(star, 3, 7)),
                      (0.3F + 0.7F * magnitude) * twinkle * (all ? 1.0F : ease((bearing.elevation - 0.08F) / 0.2F))};
        canvas.disc(*at, 0.45F + 0.8F * magnitude, ink);
        if (magnitude > 0.6F)
            canvas.smudge(*at, {5.0F, 5.0F}, ink.faded(0.25F));
    }
}

void Skybox::paintRidge(const Ridge& ridge) const
{
    const int end = horizonRow();
    const float highest = std::ranges::max(ridge.heights);
    std::vector<Pixel> colours;
    colours.reserve(toSize(end));
    for (int y = 0; y < end; ++y)
        colours.push_back(mix(ridge.foot, ridge.crest, unitClamp(1.5F * elevationOf(y) / highest)));

    for (int x = 0; x < canvas.width(); ++x)
    {
        const float turns = (heading + std::atan((static_cast<float>(x) - middle) / focal)) / (2 * pi);
        const float point = (turns - std::floor(turns)) * ridgePoints;
        const auto before = std::min(static_cast<std::size_t>(point), toSize(ridgePoints - 1));
        const float height =
            std::lerp(ridge.heights[before], ridge.heights[before + 1], point - static_cast<float>(before));
        const float top = std::max(horizon - focal * height, 0.0F);
        const auto first = static_cast<int>(top);
        if (first >= end)
            continue;

        auto& edge = canvas.row(first)[toSize(x)];
        edge = mix(colours[toSize(first)], edge, top - static_cast<float>(first));
        for (int y = first + 1; y < end; ++y)
            canvas.row(y)[toSize(x)] = colours[toSize(y)];
    }
}
} // namespace swarmline::view
