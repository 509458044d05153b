#include "View/Paint/Solids.h"

#include "Core/Index.h"
#include "View/Paint/PixelRuns.h"

#include <array>

namespace swarmline::view
{
namespace
{
constexpr Pixel black = 0xFF000000U;
constexpr Pixel white = 0xFFFFFFFFU;
constexpr Vector toLight{-0.42F, -0.62F, 0.66F};
constexpr Vector toHighlight{-0.23F, -0.34F, 0.91F};

Point flatten(Vector v) noexcept
{
    return {v.x, v.y};
}

Pixel lit(Pixel colour, Vector normal) noexcept
{
    constexpr float ambient = 0.45F;
    return mix(black, colour, unitClamp(ambient + (1.1F - ambient) * std::max(dot(normal, toLight), 0.0F)));
}

/** The colour of a shiny ball at these places on its outline, the unit disc, where its surface is at `z`. */
PixelRun glossy(Pixel colour, FloatRun x, FloatRun y, FloatRun z, float ambient) noexcept
{
    const auto facing = [&](Vector way) { return unitClamp(x * way.x + y * way.y + z * way.z); };
    auto shine = facing(toHighlight);
    for (int squaring = 0; squaring < 4; ++squaring)
        shine *= shine;

    const auto withRim = ambient + 0.35F * (1.0F - z) * (1.0F - z);
    const auto light = unitClamp(withRim + (1.1F - withRim) * facing(toLight));
    return mix(mix(PixelRun(black), PixelRun(colour), weightsOf(light)), PixelRun(white), weightsOf(0.6F * shine));
}

/** An ellipsoid's outline is an ellipse: this shades that as the unit ball which it is a stretch of. */
void paintSmooth(Canvas& canvas, const Solid& solid, Ink ink) noexcept
{
    // The outline is where p' M^-1 p = 1, with M = [xx xy; xy yy]. The extra keeps a thin one a pixel wide.
    constexpr float leastSquare = 0.2F;
    const auto& radii = solid.radii;
    const auto acrossX = Vector{radii.x.x, radii.y.x, radii.z.x} * canvas.scale();
    const auto acrossY = Vector{radii.x.y, radii.y.y, radii.z.y} * canvas.scale();
    const float xx = dot(acrossX, acrossX) + leastSquare;
    const float xy = dot(acrossX, acrossY);
    const float yy = dot(acrossY, acrossY) + leastSquare;
    const float root = std::sqrt(std::max(xx * yy - xy * xy, leastSquare * leastSquare));

    // M to the power of -1/2 takes the ellipse to the unit disc without turning it.
    const float divisor = 1.0F / (root * std::sqrt(xx + yy + 2.0F * root));
    const auto toDisc = [wide = (yy + root) * divisor, tall = (xx + root) * divisor, skew = xy * divisor](
                            FloatRun x, FloatRun y) { return std::pair(wide * x - skew * y, tall * y - skew * x); };

    const auto centre = flatten(solid.centre) * canvas.scale();
    const float halfHeight = std::sqrt(yy) + 0.5F;
    const float lean = xy / yy;
    const float halfRow = root / std::sqrt(yy) + 0.5F + std::abs(lean);
    const float opacity = unitClamp(ink.opacity);
    const float ambient = std::clamp(0.9F - 0.01F * root / (canvas.scale() * canvas.scale()), 0.45F, 0.9F);
    const bool shaded = root > 5.0F; // a few pixels show no shading

    const auto rows = canvas.clip(0.0F, centre.y - halfHeight, 0.0F, centre.y + halfHeight);
    for (int y = rows.getY(); y < rows.getBottom(); ++y)
    {
        const float dy = static_cast<float>(y) + 0.5F - centre.y;
        const float middle = centre.x + lean * dy;
        paintRow(canvas, y, within(middle - halfRow, canvas.width()), within(middle + halfRow + 1.0F, canvas.width()),
                 [&](FloatRun x)
                 {
                     const auto [u, v] = toDisc(x - centre.x, FloatRun(dy));
                     const auto inside = 1.0F - u * u - v * v;
                     const auto [slopeX, slopeY] = toDisc(u, v);
                     const auto covered =
                         0.5F + 0.5F * inside / xsimd::sqrt(slopeX * slopeX + slopeY * slopeY + 1.0e-9F);
                     return InkRun{shaded ? glossy(ink.colour, u, v, xsimd::sqrt(unitClamp(inside)), ambient)
                                          : PixelRun(ink.colour),
                                   opacity * unitClamp(covered)};
                 });
    }
}

/** Rings of corners from pole to pole, relative to the centre. A small solid makes do with an octahedron. */
class Mesh
{
public:
    explicit Mesh(const Basis& radii) noexcept
    {
        static const auto coarse = ball(2, 4);
        static const auto fine = ball(mostBands, mostSides);
        const bool isSmall = std::max(length(radii.y), length(radii.z)) < 5.0F;
        bands = isSmall ? 2 : mostBands;
        sides = isSmall ? 4 : mostSides;
        for (int i = 0; i < (bands + 1) * sides; ++i)
            corners[toSize(i)] = radii((isSmall ? coarse : fine)[toSize(i)]);
    }

    void forEachFacet(const auto& action) const
    {
        for (int band = 0; band < bands; ++band)
            for (int side = 0; side < sides; ++side)
                action(std::array{at(band, side), at(band + 1, side), at(band + 1, side + 1), at(band, side + 1)});
    }

private:
    static constexpr int mostBands = 4;
    static constexpr int mostSides = 6;
    using Corners = std::array<Vector, (mostBands + 1) * mostSides>;

    static Corners ball(int bandCount, int sideCount) noexcept
    {
        Corners points;
        for (int band = 0; band <= bandCount; ++band)
            for (int side = 0; side < sideCount; ++side)
            {
                const float down = pi * static_cast<float>(band) / static_cast<float>(bandCount);
                const float round = 2 * pi * static_cast<float>(side) / static_cast<float>(sideCount);
                points[toSize(band * sideCount + side)] = {std::cos(down), std::sin(down) * std::cos(round),
                                                           std::sin(down) * std::sin(round)};
            }
        return points;
    }

    Vector at(int band, int side) const noexcept { return corners[toSize(band * sides + side % sides)]; }

    Corners corners;
    int bands = 0;
    int sides = 0;
};

void paintFlat(Canvas& canvas, const Solid& solid, Ink ink) noexcept
{
    Mesh(solid.radii)
        .forEachFacet(
            [&](const std::array<Vector, 4>& facet)
            {
                auto normal = normalised(cross(facet[2] - facet[0], facet[3] - facet[1]), {});
                if (dot(normal, facet[0] + facet[2]) < 0.0F)
                    normal = normal * -1.0F;
                if (normal.z <= 0.0F)
                    return;
                std::array<Point, 4> corners;
                std::ranges::transform(facet, corners.begin(), [&](Vector v) { return flatten(solid.centre + v); });
                canvas.polygon(corners, {lit(ink.colour, normal), ink.opacity});
            });
}

void paintWire(Canvas& canvas, const Solid& solid, Ink ink) noexcept
{
    const auto edge = [&](Vector from, Vector to, float share)
    { canvas.line(flatten(solid.centre + from), flatten(solid.centre + to), 1.0F, ink.faded(share)); };

    // Too thin for its edges to be told apart, it is a kite.
    const auto& radii = solid.radii;
    if (const float girth = std::max(length(radii.y), length(radii.z)); girth < 3.0F)
    {
        const auto along = normalised({radii.x.x, radii.x.y, 0.0F});
        const auto nose = along * std::max(dot(along, radii.x), girth);
        const auto side = Vector{-along.y, along.x, 0.0F} * girth;
        for (const float sign : {-1.0F, 1.0F})
        {
            edge(nose, side * sign, 1.0F);
            edge(nose * -1.0F, side * sign, 1.0F);
        }
        return;
    }

    Mesh(radii).forEachFacet(
        [&](const std::array<Vector, 4>& facet)
        {
            for (const auto& end : {facet[1], facet[3]})
                edge(facet[0], end, (facet[0] + end).z < 0.0F ? 0.3F : 0.95F);
        });
}
} // namespace

void paintSolid(Canvas& canvas, const Solid& solid, Look look, Ink ink) noexcept
{
    switch (look)
    {
        case Look::wire: paintWire(canvas, solid, ink); break;
        case Look::flat: paintFlat(canvas, solid, ink); break;
        case Look::glow: paintSmooth(canvas, solid, ink); break;
    }
}
} // namespace swarmline::view
