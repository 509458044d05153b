// Still water under a moon, which mirrors the mountains and the swarm's light.
#include "View/Paint/Inks.h"
#include "View/Worlds/Backdrop.h"
#include "View/Worlds/Skybox.h"

namespace swarmline::view
{
namespace
{
constexpr SkyColours sky{0xFF4E7C96U, 0xFF2A4C74U, 0xFF172A54U, 0xFF0D1738U, 0xFF070C22U};
constexpr Bearing moon{-0.86F, 0.2F};
constexpr Pixel moonlight = 0xFFE6EEFFU;
constexpr Pixel depths = 0xFF040914U;

/** The swell along a row of the water, from -1 to 1. Waves crowd together toward the horizon. */
float swellAt(float depression, double seconds) noexcept
{
    const double distance = 1.0 / (depression + 0.035);
    return static_cast<float>(0.6 * std::sin(17.0 * distance + 1.1 * seconds) +
                              0.4 * std::sin(41.0 * distance - 1.7 * seconds));
}

/** Each row is one from above the horizon, shifted by the swell and darkened the more steeply it is looked into. */
void paintWater(Canvas& canvas, const Frame& frame, const Skybox& skybox) noexcept
{
    const int horizon = skybox.horizonRow();
    if (horizon == 0)
    {
        canvas.fill(depths);
        return;
    }

    for (int y = horizon; y < canvas.height(); ++y)
    {
        const auto row = canvas.row(y);
        const float depression = -skybox.elevationOf(y);
        const float swell = swellAt(depression, frame.motion.flightSeconds());
        const float sway = swell * (0.6F + 34.0F * depression) * canvas.scale();

        // There is more water than sky, so the top of the sky is drawn out to last.
        const float skies = (static_cast<float>(y - horizon) + 0.8F * sway) / static_cast<float>(horizon);
        const float risen = skies / std::pow(1.0F + std::pow(skies, 6.0F), 1.0F / 6.0F);
        const auto source = canvas.row(static_cast<int>(static_cast<float>(horizon - 1) * unitClamp(1.0F - risen)));
        const float darkness = 0.2F + 1.2F * depression + 0.07F * swell;
        const int shift = std::clamp(juce::roundToInt(sway), 1 - canvas.width(), canvas.width() - 1);
        std::ranges::copy(source, row.begin()); // for the end that the shift leaves bare
        std::ranges::copy(source.subspan(toSize(std::max(shift, 0)), toSize(canvas.width() - std::abs(shift))),
                          row.begin() + std::max(-shift, 0));
        tint(row, {depths, darkness});
    }
}

/** A light on rippled water is a column of glints. */
void paintGlints(Canvas& canvas, Glow& glow, const Frame& frame) noexcept
{
    constexpr int mostReflected = 48;
    const auto seconds = static_cast<float>(std::fmod(frame.motion.flightSeconds(), 2.0 * pi));
    for (int agent = 0; agent < mostReflected && frame.agent(agent) != nullptr; ++agent)
    {
        const auto& body = *frame.agent(agent);
        const auto spot = frame.camera({body.position.x, frame.floor, body.position.z});
        if (!spot.isInFront())
            continue;
        const float light = body.note.light();
        const auto ink =
            inkOf(frame, agent, body.state).faded(body.opacity * ((agent == 0 ? 0.5F : 0.22F) + 0.5F * light));
        glow.add(pointOf(spot), 30.0F + 30.0F * light, deepened(ink).faded(0.5F), 2.2F);
        for (int glint = -4; glint <= 4; ++glint)
        {
            const auto step = static_cast<float>(glint);
            const float phase = 3.0F * seconds + 2.3F * step + static_cast<float>(agent);
            canvas.smudge(pointOf(spot).translated(5.0F * std::sin(phase), 7.0F * step),
                          {13.0F + 5.0F * std::cos(2.0F * phase), 1.3F}, ink.faded(1.0F - std::abs(step) / 5.0F));
        }
    }
}

class Lake final : public Backdrop
{
public:
    void paint(Canvas& canvas, Glow& glow, const Frame& frame) override
    {
        const Skybox skybox(canvas, frame);
        skybox.paintSky(sky, clouds);
        skybox.paintStars(2200, false);
        if (const auto at = skybox.place(moon))
        {
            canvas.disc(*at, 15.0F, moonlight);
            for (const auto sea : {Point(-4.0F, -5.0F), Point(5.0F, -1.0F), Point(-3.0F, 5.0F)})
                canvas.smudge(*at + sea, {7.0F, 6.0F}, {0xFF8A9CC4U, 0.55F});
            glow.add(*at, 170.0F, {0xFF7FA4FFU, 0.4F});
        }
        for (const auto& ridge : ridges)
            skybox.paintRidge(ridge);
        paintWater(canvas, frame, skybox);
        paintGlints(canvas, glow, frame);
    }

private:
    Texture clouds = makeClouds(0xFF5A74A4U, 0xFF141E3CU, 0.3F);
    std::array<Ridge, 3> ridges{
        Ridge(0xFF1F3558U, 0xFF3C6280U,
              [](float round) { return 0.19F * std::pow(noise({round, 0.0F}, 21, 7, 51), 1.5F); }),
        Ridge(0xFF101E38U, 0xFF274560U, [](float round) { return 0.075F * noise({round, 0.0F}, 19, 6, 61); }),
        Ridge(0xFF070F1CU, 0xFF0F2030U, TreeLine{.clumps = 29, .treetops = 1300, .raggedness = 1, .seed = 71})};
};
} // namespace

std::unique_ptr<Backdrop> makeLake()
{
    return std::make_unique<Lake>();
}
} // namespace swarmline::view
