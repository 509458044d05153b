#include "View/Space/Tracking.h"

namespace swarmline::view
{
namespace
{
constexpr float leastReach = 9.0F;
constexpr float margin = 1.0F;
constexpr float mostWidening = 3.2F;
constexpr float wideningSeconds = 5.0F;
constexpr float keepingUpSeconds = 0.05F;
constexpr float easingSeconds = 0.15F;
constexpr float leadSeconds = 0.22F;
constexpr int paceSteps = 6; // of a trail, to tell the swarm's pace by

// How long a place stays in the frame once it has been left. Ants rest between trips, and will be back.
constexpr float memorySeconds = 1.3F;
constexpr float antsMemorySeconds = 2.0F;

/** A gnat farther from the rest than this many deviations is let go, or it would shrink the picture for all. */
constexpr float deviationsKept = 2.3F;

Vector lesser(Vector a, Vector b) noexcept
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

Vector greater(Vector a, Vector b) noexcept
{
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

struct Box
{
    Vector low;
    Vector high;

    void include(Vector point) noexcept
    {
        low = lesser(low, point);
        high = greater(high, point);
    }
};

Box bulkOf(std::span<const Body> bodies, const Camera& camera) noexcept
{
    const auto first = camera.toScreen(bodies.front().position);
    Box all{first, first};
    Vector sum;
    Vector squares;
    for (const auto& body : bodies)
    {
        const auto at = camera.toScreen(body.position);
        const auto offset = at - first;
        all.include(at);
        sum = sum + offset;
        squares = squares + Vector{offset.x * offset.x, offset.y * offset.y, offset.z * offset.z};
    }

    const float share = 1.0F / static_cast<float>(bodies.size());
    const auto mean = sum * share;
    const auto kept = [&](float Vector::* axis)
    { return deviationsKept * std::sqrt(std::max(squares.*axis * share - mean.*axis * mean.*axis, 0.0F)); };
    const Vector half{kept(&Vector::x), kept(&Vector::y), kept(&Vector::z)};
    return {greater(all.low, first + mean - half), lesser(all.high, first + mean + half)};
}

Box wantedOf(const Motion& motion, const Tracking::View& view) noexcept
{
    auto box = bulkOf(motion.agents(), view.camera);
    const auto include = [&](Vector point) { box.include(view.camera.toScreen(point)); };
    const auto wasp = motion.leader()->position;
    include(wasp);
    include(motion.average().position);

    // Looking ahead makes up for the easing.
    include(wasp + (motion.destination() - wasp) * 0.3F);
    if (const auto& trail = motion.average().trail; trail.size() > paceSteps)
    {
        const auto lead =
            view.camera.toScreen(trail[0] - trail[paceSteps]) * (leadSeconds / (paceSteps * Trail::stepSeconds));
        box = {lesser(box.low, box.low + lead), greater(box.high, box.high + lead)};
    }

    const auto corner = Vector{1, 1, 1} * view.room;
    for (const auto& thing : motion.things())
        if (thing.kind == Prop::Kind::food || thing.kind == Prop::Kind::enemy)
            include(greater(corner * -1.0F, lesser(thing.body.position, corner)));
    std::ranges::for_each(view.marks, include);
    return box;
}
} // namespace

void Tracking::Shot::easeToward(const Shot& goal, float share) noexcept
{
    const bool arrives = length(goal.centre - centre) + std::abs(goal.reach - reach) < 5.0e-4F * reach;
    *this = arrives ? goal : Shot{centre + (goal.centre - centre) * share, std::lerp(reach, goal.reach, share)};
}

void Tracking::widen(const View& view, float seconds) noexcept
{
    const float most = view.mayWiden ? std::min(mostWidening, view.aspect * view.aspect) : 1.0F;
    const float fitting = view.aspect * heldHalf.y / std::max(heldHalf.x, 1.0e-3F);
    const float eased =
        spread + (std::clamp(fitting, 1.0F, most) - spread) * (1.0F - std::exp(-seconds / wideningSeconds));
    spread = std::min(started ? eased : view.aspect, most);
}

void Tracking::keepUp(const Motion& motion, const View& view, float seconds) noexcept
{
    const auto bulk = bulkOf(motion.agents(), view.camera);
    const auto middle = view.camera.toScreen(shown.centre);
    const float eye = view.camera.placement().eyeReaches;

    // How far the bulk juts out on each side. What is near the eye looks farther out.
    Box beyond;
    for (const auto& body : motion.agents())
    {
        const auto at = greater(bulk.low, lesser(view.camera.toScreen(body.position), bulk.high)) - middle;
        const float height = std::max(shown.reach / margin - at.z / eye, 0.0F);
        const Vector half{height * view.aspect / spread, height, std::abs(at.z)};
        beyond.include(at - greater(half * -1.0F, lesser(at, half)));
    }

    const auto pull = view.camera.fromScreen(beyond.low + beyond.high) * (1.0F - std::exp(-seconds / keepingUpSeconds));
    shown.centre = shown.centre + pull;
    leading.centre = leading.centre + pull;
}

void Tracking::advance(const Motion& motion, const View& view, float seconds) noexcept
{
    if (motion.agents().empty())
        return;

    const auto wanted = wantedOf(motion, view);
    const auto middle = view.camera.toScreen(heldCentre);
    const Box held{middle - heldHalf, middle + heldHalf};
    const float memory = motion.leader() == &motion.agents().front() ? memorySeconds : antsMemorySeconds;
    const float forgotten = !started ? 1.0F : (motion.isFlying() ? 1.0F - std::exp(-seconds / memory) : 0.0F);
    const Box box{lesser(wanted.low, held.low + (wanted.low - held.low) * forgotten),
                  greater(wanted.high, held.high + (wanted.high - held.high) * forgotten)};

    // Rounding alone must not keep a still picture moving.
    if (!started || length(box.low - held.low) + length(box.high - held.high) > 1.0e-4F * shown.reach)
    {
        heldCentre = view.camera.fromScreen((box.low + box.high) * 0.5F);
        heldHalf = (box.high - box.low) * 0.5F;
    }

    const float flown = motion.isFlying() ? seconds : 0.0F;
    widen(view, flown);

    // What is near the eye looks farther out, and must not pass behind it.
    const float nearness = heldHalf.z / view.camera.placement().eyeReaches;
    const float fitted = std::max(heldHalf.y, heldHalf.x * spread / view.aspect) + 0.4F * nearness;
    const Shot goal{heldCentre, std::max({margin * fitted, 2.0F * nearness, leastReach})};
    const float share = started ? 1.0F - std::exp(-seconds / easingSeconds) : 1.0F;
    leading.easeToward(goal, share);
    shown.easeToward(leading, share);
    keepUp(motion, view, flown);
    started = true;
}
} // namespace swarmline::view
