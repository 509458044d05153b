#include "View/Paint/Trails.h"

#include "View/Paint/Inks.h"
#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
// What a frame may spend, so that its cost has a ceiling however many gnats there are and however fast they fly.
constexpr int mostTrailSteps = 9000;
constexpr float mostTrailPixels = 90000.0F;

constexpr float shortestStepPixels = 4.0F; // a bend within this does not show
constexpr float faintestTrail = 0.025F;
constexpr float longestTrailReaches = 7.0F; // any longer, and a swarm that fills the frame is lost in the tangle

struct Streak
{
    int points = 0;
    int stride = 1;
    float mostPixels = 0.0F;
    float thickness = 1.0F;
};

/** Calls step(from, to, thickness, ink) along a trail, from the head to the tail. */
void walkTrail(const Frame& frame, const Body& body, const Streak& streak, Ink ink, const auto& step) noexcept
{
    auto from = frame.spotOf(body.position);
    const int end = std::min(streak.points, body.trail.size());
    float pixels = 0.0F;

    // Every frame picks the same points, or else a tight curve would tremble.
    for (int age = 1 + (body.trail.laid() - 1) % streak.stride; age < end && pixels < streak.mostPixels;
         age += streak.stride)
    {
        const auto to = frame.spotOf(body.trail[age]);
        if (!from.isInFront() || !to.isInFront())
            return;
        const float left = 1.0F - std::max(static_cast<float>(age - 1) / static_cast<float>(streak.points),
                                           pixels / streak.mostPixels);
        if (left * left * ink.opacity < faintestTrail)
            return;
        const float stepPixels = std::abs(to.x - from.x) + std::abs(to.y - from.y);
        if (stepPixels < shortestStepPixels && age + streak.stride < end)
            continue;

        step(pointOf(from), pointOf(to), streak.thickness * (0.45F + 0.55F * left),
             ink.faded(left * left * body.opacity * frame.clarity(to)));
        pixels += stepPixels;
        from = to;
    }
}

/** The same along every trail, taking one point in `coarseness` of the usual. */
void walkTrails(const Frame& frame, int coarseness, const auto& step) noexcept
{
    const auto& agents = frame.motion.agents();
    const auto count = static_cast<int>(agents.size());
    const auto& placement = frame.camera.placement();
    const float weight = std::clamp(std::sqrt(placement.orbit.zoom * placement.reachPixels / 130.0F), 0.9F, 1.7F);

    for (const auto& thing : frame.motion.things())
        if (isShot(thing.kind))
            walkTrail(frame, thing.body, {10, 1, 200.0F, 2.0F * weight}, inkOf(frame, thing.kind), step);
    if (!frame.options.trails || agents.empty())
        return;

    const bool crowded = count > 96;
    const int stride = (crowded ? 4 : 2) / (frame.notes.stage || count <= 32 ? 2 : 1); // or corners would show
    const float pixels = std::min(mostTrailPixels / static_cast<float>(count),
                                  longestTrailReaches * placement.reachPixels * placement.orbit.zoom);
    const Streak gnats{std::min(stride * mostTrailSteps / count, isForaging(frame) ? 40 : 220), stride * coarseness,
                       pixels, crowded ? 1.0F : 1.4F * weight};
    const float strength = 0.2F + 0.55F * elbowRoom(frame);
    for (int agent = 1; agent < count; ++agent)
        walkTrail(frame, agents[toSize(agent)], gnats, inkOf(frame, agent, agents[toSize(agent)].state).faded(strength),
                  step);

    const Streak longest{Trail::capacity, coarseness, 4000.0F, 2.2F * weight};
    walkTrail(frame, agents.front(), longest, isForaging(frame) ? Ink{theme::mound} : Ink{coloursOf(frame).wasp}, step);
    if (!frame.notes.bare)
        walkTrail(frame, frame.motion.average(), longest, {theme::average, 0.9F}, step);
}
} // namespace

void paintTrails(Canvas& canvas, const Frame& frame) noexcept
{
    walkTrails(frame, 1,
               [&](Point from, Point to, float thickness, Ink ink) { canvas.line(from, to, thickness, ink); });
}

void shedLightOfTrails(Glow& glow, const Frame& frame) noexcept
{
    const float share = elbowRoom(frame);
    walkTrails(frame, 4,
               [&](Point from, Point to, float thickness, Ink ink)
               {
                   // Lights that are far apart would show as beads, and are left out.
                   const float step = std::abs(to.x - from.x) + std::abs(to.y - from.y);
                   const float pixels = std::min(step, 2.0F * (18.0F - step));
                   if (pixels > 0.0F)
                       glow.add(to, 13.0F, deepened(ink).faded(0.017F * thickness * pixels * share));
               });
}
} // namespace swarmline::view
