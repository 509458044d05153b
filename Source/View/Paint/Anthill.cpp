#include "View/Paint/Anthill.h"

#include "View/Paint/PixelRuns.h"

namespace swarmline::view
{
namespace
{
constexpr Pixel shadow = 0xFF0C0C06U;
constexpr Vector toLight{0.6F, -0.7F, 0.39F}; // on the screen

Pixel earthAt(Point at) noexcept
{
    const float clods = noise(at, 8, 3, 200);
    const float grains = noise(at, 64, 2, 210);
    const Pixel soil = mix(0xFF6A4226U, 0xFFC8935AU, ease(1.5F * clods - 0.25F));
    return grains < 0.5F ? mix(0xFF2E1C10U, soil, ease(3.0F * grains - 0.4F))
                         : mix(soil, 0xFFF0CE98U, ease(3.0F * grains - 1.7F));
}

/** A paraboloid with a crater, found along the ray through each pixel. Its foot crumbles into the grass.
    In radii from the middle of its foot, its surface is y = rise * (1 - x * x - z * z). */
struct MoundSurface
{
    /** At these places on the screen, in radii from the middle of its foot. */
    InkRun inkAt(FloatRun across, float below) const noexcept
    {
        const auto from = [&](float Vector::* axis) { return across * right.*axis + below * down.*axis; };
        const auto fromX = from(&Vector::x);
        const auto fromZ = from(&Vector::z);
        const float a = std::max(rise * (ray.x * ray.x + ray.z * ray.z), 1.0e-3F);
        const auto b = rise * (fromX * ray.x + fromZ * ray.z) + 0.5F * ray.y;
        const auto depthSquared = b * b - a * (rise * (fromX * fromX + fromZ * fromZ - 1.0F) + from(&Vector::y));
        const auto back = (b + xsimd::sqrt(xsimd::max(depthSquared, FloatRun(0.0F)))) / a;
        const auto x = fromX - back * ray.x;
        const auto z = fromZ - back * ray.z;
        const auto out = xsimd::sqrt(x * x + z * z);
        if (!xsimd::any(depthSquared > FloatRun(0.0F) && out < FloatRun(1.0F)))
            return {PixelRun(shadow), FloatRun(0.0F)};

        const auto soil = soilAt(x * (0.45F + 0.15F * out), z * (0.45F + 0.15F * out));
        const auto grain =
            xsimd::to_float(std::bit_cast<xsimd::batch<std::int32_t>>(soil >> 16 & 0xFFU)) * (1.0F / 255.0F);
        const float steepness = 2.0F * rise;
        const auto facing =
            (steepness * (x * light.x + z * light.z) + light.y) / xsimd::sqrt(steepness * steepness * out * out + 1.0F);
        const auto lit = unitClamp(0.3F + 0.75F * facing) * ease(8.0F * (out + 0.1F * grain) - 1.5F);
        return {mix(PixelRun(shadow), soil, weightsOf(lit)),
                unitClamp(depthSquared * (radiusPixels / a)) * ease(9.0F * (1.0F - out) - 1.2F * (1.0F - grain))};
    }

    PixelRun soilAt(FloatRun x, FloatRun z) const noexcept
    {
        const auto xs = std::bit_cast<std::array<float, runLength>>(x);
        const auto zs = std::bit_cast<std::array<float, runLength>>(z);
        std::array<Pixel, runLength> soil{};
        std::ranges::transform(xs, zs, soil.begin(), [this](float atX, float atZ) { return earth.at({atX, atZ}); });
        return std::bit_cast<PixelRun>(soil);
    }

    const Texture& earth;
    float rise = 0.0F;
    float radiusPixels = 0.0F;

    // Directions in space.
    Vector ray;
    Vector right;
    Vector down;
    Vector light;
};

void paintMound(Canvas& canvas, const Frame& frame, const Body& mound, const Texture& earth)
{
    const auto spot = frame.camera(mound.position);
    const float radius = frame.moundRadius() * spot.scale;
    const auto ray = normalised(mound.position - frame.camera.eye());
    const auto right = frame.camera.fromScreen(unitVectors[0]);
    canvas.smudge(pointOf(spot).translated(-0.2F * radius, 0.0F), Point(1.35F, -1.4F * ray.y) * radius,
                  {shadow, 0.8F * mound.opacity});

    const auto centre = pointOf(spot) * canvas.scale();
    const float pixels = radius * canvas.scale();
    const MoundSurface surface{earth,
                               frame.moundHeight() / frame.moundRadius(),
                               pixels,
                               ray,
                               right,
                               normalised(cross(ray, right)),
                               frame.camera.fromScreen(toLight)};
    const auto box = canvas.clip(centre.x - pixels, centre.y - pixels, centre.x + pixels, centre.y + pixels);

    // Its grain is no finer on a sharp screen, or from close by, so one sample serves for a square of pixels.
    const int stride = std::max({static_cast<int>(canvas.scale()), within(pixels / 130.0F, 8), 1});
    std::vector<Pixel> colours(toSize(box.getWidth() + runLength * stride));
    std::vector<float> opacities(colours.size());
    const auto spread = [stride](const auto& samples, auto out)
    {
        for (const auto sample : samples)
            out = std::fill_n(out, stride, sample);
    };

    for (int y = box.getY(); y < box.getBottom(); y += stride)
    {
        // Most of the box is not mound.
        int first = box.getWidth();
        int end = 0;
        for (int x = 0; x < box.getWidth(); x += runLength * stride)
        {
            const auto across =
                countAlongRun<float>() * static_cast<float>(stride) + (static_cast<float>(box.getX() + x) - centre.x);
            const auto ink = surface.inkAt(across * (1.0F / pixels), (static_cast<float>(y) - centre.y) / pixels);
            if (xsimd::any(ink.opacities > FloatRun(0.0F)))
            {
                first = std::min(first, x);
                end = std::min(x + runLength * stride, box.getWidth());
            }
            spread(std::bit_cast<std::array<Pixel, runLength>>(ink.colours), colours.begin() + x);
            spread(std::bit_cast<std::array<float, runLength>>(ink.opacities * mound.opacity), opacities.begin() + x);
        }
        for (int row = y; row < std::min(y + stride, box.getBottom()); ++row)
            paintRow(canvas, row, box.getX() + first, box.getX() + end,
                     [&](FloatRun x)
                     {
                         const auto index = toSize(static_cast<int>(x.get(0)) - box.getX());
                         return InkRun{PixelRun::load_unaligned(&colours[index]),
                                       FloatRun::load_unaligned(&opacities[index])};
                     });
    }
}

/** Cubes in a heap, taken from the top. */
void paintSugar(Canvas& canvas, const Frame& frame, const Thing& pile) noexcept
{
    constexpr auto heap = std::to_array<Vector>(
        {{0, 1, 0}, {2.3F, 1, 0.6F}, {0.7F, 1, 2.4F}, {-2.4F, 1, 1.1F}, {-1, 1, -2.4F}, {1, 3, 0.9F}});
    const float half = 0.04F * frame.room;
    const auto count = static_cast<std::size_t>(std::ceil(unitClamp(pile.strength) * heap.size()));
    const auto foot = frame.spotOf(pile.body.position);
    canvas.smudge(pointOf(foot), Point(6.0F, 2.6F) * (half * foot.scale), {shadow, 0.7F * pile.body.opacity});

    std::array<Solid, heap.size()> cubes;
    for (std::size_t index = 0; index < heap.size(); ++index)
    {
        const float angle = 2 * pi * chance(static_cast<int>(index), static_cast<int>(pile.id % 1024), 220);
        const auto spot = frame.spotOf(pile.body.position + heap[index] * half);
        const auto edge = [&](Vector way)
        { return frame.camera.toScreen(way) * (index < count ? half * spot.scale : 0.0F); };
        cubes[index] = {{spot.x, spot.y, heap[index].y - spot.depth},
                        {edge({std::cos(angle), 0, std::sin(angle)}), edge({0, 1, 0}),
                         edge({-std::sin(angle), 0, std::cos(angle)})}};
    }
    std::ranges::sort(cubes, {}, [](const Solid& cube) { return cube.centre.z; });
    for (const auto& cube : cubes)
        paintSugarCube(canvas, cube, pile.body.opacity);
}
} // namespace

void paintSugarCube(Canvas& canvas, const Solid& solid, float opacity) noexcept
{
    const float half = length(solid.radii.x);
    if (!(half > 0.0F))
        return;
    const std::array axes{solid.radii.x, normalised(solid.radii.y) * half, normalised(solid.radii.z) * half};
    for (std::size_t face = 0; face < axes.size(); ++face)
    {
        const auto out = axes[face] * std::copysign(1.0F, axes[face].z);
        const auto at = [&](float u, float v)
        {
            const auto point = solid.centre + out + axes[(face + 1) % 3] * u + axes[(face + 2) % 3] * v;
            return Point(point.x, point.y);
        };
        const Pixel colour = mix(0xFF9C9AB4U, 0xFFFFF8ECU, unitClamp(0.4F + 0.7F * dot(out, toLight) / half));
        canvas.polygon(std::array{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, {colour, opacity});

        // Crystals, which catch the light or shade it.
        for (int crystal = 0; crystal < std::min(static_cast<int>(3.0F * half) - 12, 30); ++crystal)
        {
            const auto place = [&](int which) { return 1.7F * chance(crystal, which, static_cast<int>(face)) - 0.85F; };
            canvas.disc(at(place(0), place(1)), 0.06F * half,
                        {crystal % 2 == 0 ? 0xFFFFFFFFU : 0xFF8C88A0U, 0.4F * opacity});
        }
    }
}

void Anthill::paint(Canvas& canvas, const Frame& frame, const Thing& thing)
{
    if (thing.kind == Prop::Kind::food)
        paintSugar(canvas, frame, thing);
    if (thing.kind != Prop::Kind::mound)
        return;
    if (!earth)
        earth.emplace(256, earthAt);
    paintMound(canvas, frame, thing.body, *earth);
}
} // namespace swarmline::view
