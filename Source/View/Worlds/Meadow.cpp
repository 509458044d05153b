// Grass and flowers at sundown, ringed by woods and hills.
#include "View/Paint/Inks.h"
#include "View/Worlds/Backdrop.h"
#include "View/Worlds/Skybox.h"

namespace swarmline::view
{
namespace
{
constexpr SkyColours sky{0xFFFFC07CU, 0xFFD98A7AU, 0xFF6F6394U, 0xFF314677U, 0xFF172850U};
constexpr Bearing sun{-0.05F, 0.072F};
constexpr Pixel haze = 0xFF5C6C42U;
constexpr Pixel shade = 0xFF06140CU;
constexpr Pixel deepGrass = 0xFF123016U;
constexpr Pixel litGrass = 0xFF5F8C2EU;
constexpr Pixel dryGrass = 0xFFA9A544U;
constexpr std::array<Pixel, 4> petals{0xFFF6F0E0U, 0xFFFFD24AU, 0xFFF6F0E0U, 0xFFC9A0F0U};

// In units of space.
constexpr float tileSize = 44.0F;
constexpr float tuftSpacing = 3.6F;
constexpr float tuftsReach = 105.0F;

/** Thousands of short blades, strewn over patches of light and shade. */
Texture makeGrass()
{
    constexpr int side = 512;
    constexpr int blades = 22000;
    const Texture patches(64,
                          [](Point at) { return mix(deepGrass, litGrass, ease(0.95F * noise(at, 7, 4, 1) + 0.02F)); });

    Canvas sheet;
    sheet.fit({side, side}, {side, side}, 1.0F);
    for (int y = 0; y < side; ++y)
        patches.paint(sheet.row(y), {{0.0, static_cast<double>(y) / side}, {1.0F / side, 0.0F}, 0.0F, 0.8F, shade});

    for (int blade = 0; blade < blades; ++blade)
    {
        const Point root(chance(blade, 0, 2), chance(blade, 1, 2));
        const auto way =
            Point(0.0F, 4.0F + 7.0F * chance(blade, 2, 2)).rotatedAboutOrigin(2 * pi * chance(blade, 3, 2));
        const float tone = chance(blade, 4, 2);
        const Pixel colour = tone < 0.35F ? mix(patches.at(root), shade, 0.6F)
                                          : mix(patches.at(root), dryGrass, 0.45F * tone * tone * tone);

        // One that crosses an edge comes in again at the other.
        const auto start = root * side;
        for (const float x : {start.x, start.x + (root.x < 0.5F ? 1.0F : -1.0F) * side})
            for (const float y : {start.y, start.y + (root.y < 0.5F ? 1.0F : -1.0F) * side})
                sheet.line({x, y}, Point(x, y) + way, 1.2F, {colour, 0.85F});
    }
    return {side, [&](Point at)
            { return sheet.row(static_cast<int>(at.y * side))[static_cast<std::size_t>(at.x * side)] | 0xFF000000U; }};
}

/** How much of the ground is lost in the haze, this many reaches from the eye. */
float hazeAt(float reaches) noexcept
{
    return 1.0F - std::exp(-std::max(reaches - 3.0F, 0.0F) / 12.0F);
}

void paintTuft(Canvas& canvas, const Frame& frame, const Camera& camera, juce::Point<int> cell, float sway)
{
    const auto luck = [&](int which) { return chance(cell.x, cell.y, 100 + which); };
    const Vector root{(static_cast<float>(cell.x) + luck(0)) * tuftSpacing, frame.floor,
                      (static_cast<float>(cell.y) + luck(1)) * tuftSpacing};
    const auto spot = camera(root);
    const float height = (1.0F + 2.4F * luck(2) * luck(2)) * (frame.onGround ? 0.6F : 1.0F) * spot.scale;
    if (!spot.isInFront() || !frame.area.toFloat().expanded(height).contains(pointOf(spot)))
        return;

    const auto away = root - camera.eye();
    const float opacity =
        unitClamp(4.0F * (1.0F - length({away.x, 0.0F, away.z}) / tuftsReach)) * unitClamp(height / 3.0F - 0.5F);
    if (opacity == 0.0F ||
        (frame.onGround && length(root - frame.motion.leader()->position) < 1.3F * frame.moundRadius()))
        return;

    const float hazy = hazeAt(length(away) / frame.reach());
    const float lean = 0.12F * std::sin(sway + 0.11F * root.x + 0.07F * root.z);
    const float thickness = std::min(0.09F * spot.scale, 1.6F);
    const auto foot = pointOf(spot);
    for (int blade = 0; blade < 4; ++blade)
    {
        const float fan = 0.3F * (static_cast<float>(blade) - 2.0F + luck(3 + blade)) + lean;
        const float tall = height * (0.6F + 0.4F * luck(7 + blade));
        const auto knee = foot + Point(0.35F * fan, -0.6F) * tall;
        const Pixel colour = mix(litGrass, dryGrass, 0.7F * luck(11 + blade) * luck(2));
        canvas.line(foot, knee, thickness, {mix(mix(deepGrass, colour, 0.35F), haze, hazy), opacity});
        canvas.line(knee, foot + Point(fan, -1.0F) * tall, 0.6F * thickness, {mix(colour, haze, hazy), opacity});
    }

    if (luck(15) < 0.2F)
    {
        const auto head = foot + Point(lean, -1.15F) * height;
        const float radius = std::min(0.3F * spot.scale, 4.5F);
        canvas.line(foot, head, 0.7F * thickness, {mix(litGrass, haze, hazy), opacity});
        const Ink petal{mix(petals[static_cast<std::size_t>(luck(16) * petals.size())], haze, 0.15F + 0.85F * hazy),
                        opacity};
        for (int leaf = 0; leaf < 5; ++leaf)
        {
            const auto way = Point(0.0F, radius).rotatedAboutOrigin(0.4F * pi * static_cast<float>(leaf) + luck(17));
            canvas.line(head, head + Point(way.x, 0.7F * way.y), 0.6F * radius, petal);
        }
        canvas.disc(head, 0.3F * radius, {0xFFE8A020U, opacity});
    }
}

void paintTufts(Canvas& canvas, const Frame& frame, const Camera& camera)
{
    // From so far off, each would be a speck.
    if (frame.reach() > tuftsReach)
        return;
    const auto eye = camera.eye() * (1.0F / tuftSpacing);
    const juce::Point middle(juce::roundToInt(eye.x), juce::roundToInt(eye.z));
    const auto sway = static_cast<float>(std::fmod(1.3 * frame.motion.flightSeconds(), 2.0 * pi));
    constexpr auto cells = static_cast<int>(tuftsReach / tuftSpacing);
    for (int z = -cells; z <= cells; ++z)
        for (int x = -cells; x <= cells; ++x)
            paintTuft(canvas, frame, camera, middle.translated(x, z), sway);
}

/** Each agent's shadow, and the pool of light beneath one that plays. */
void paintShadows(Canvas& canvas, Glow& glow, const Frame& frame)
{
    constexpr int mostShadows = 64;
    const float strength = 0.15F + 0.35F * elbowRoom(frame);
    for (int agent = isForaging(frame) ? 1 : 0; agent < mostShadows && frame.agent(agent) != nullptr; ++agent)
    {
        const auto* body = frame.agent(agent);
        const auto spot = frame.camera({body->position.x, frame.floor, body->position.z});
        const float radius = (agent == 0 ? 0.13F : 0.02F + 0.05F * elbowRoom(frame)) * frame.reach() * spot.scale;
        if (!spot.isInFront())
            continue;
        canvas.smudge(pointOf(spot), {radius, 0.35F * radius}, {shade, strength * body->opacity});
        if (const float light = body->note.light(); light > 0.0F)
            glow.add(pointOf(spot), 130.0F, deepened(inkOf(frame, agent, body->state)).faded(0.45F * light), 0.3F);
    }
}

class Meadow final : public Backdrop
{
public:
    void paint(Canvas& canvas, Glow& glow, const Frame& frame) override
    {
        const Skybox skybox(canvas, frame);
        skybox.paintSky(sky, clouds);
        if (const auto at = skybox.place(sun))
        {
            canvas.disc(*at, 13.0F, Ink{0xFFFFF0C4U});
            glow.add(*at, 330.0F, {0xFFFF8A2AU, 0.55F}, 0.55F);
            glow.add(*at, 70.0F, {0xFFFFD890U, 1.8F});
        }
        for (const auto& ridge : ridges)
            skybox.paintRidge(ridge);

        const auto eye = frame.camera.eye();
        const float height = std::max(eye.y - frame.floor, 0.1F);
        const auto scanOf = [&](int y)
        {
            auto scan = skybox.scanOfPlane(y, height / tileSize, Point(eye.x, eye.z).toDouble() / tileSize);
            scan.behind = haze;
            scan.opacity = 1.0F - hazeAt(height / frame.reach() / std::max(-skybox.elevationOf(y), 1.0e-3F));
            return scan;
        };
        grass.paint(canvas, skybox.horizonRow(), canvas.height(), scanOf);
        paintShadows(canvas, glow, frame);
        paintTufts(canvas, frame, skybox.camera());
    }

private:
    Texture grass = makeGrass();
    Texture clouds = makeClouds(0xFFFFB48CU, 0xFF57507EU, 0.5F);
    std::array<Ridge, 3> ridges{
        Ridge(0xFF84688AU, 0xFFC58E82U, [](float round) { return 0.1F * noise({round, 0.0F}, 17, 5, 11); }),
        Ridge(0xFF484F6AU, 0xFF7F7474U, [](float round) { return 0.055F * noise({round, 0.0F}, 23, 3, 21); }),
        Ridge(0xFF22382FU, 0xFF485A3EU, TreeLine{.clumps = 41, .treetops = 420, .raggedness = 3, .seed = 31})};
};
} // namespace

std::unique_ptr<Backdrop> makeMeadow()
{
    return std::make_unique<Meadow>();
}
} // namespace swarmline::view
