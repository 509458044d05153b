#include "Editor/View/Paint/Cast.h"

#include "Editor/Theme.h"

namespace swarmline::view
{
namespace
{
constexpr float leastInsectSize = 8.0F;
constexpr float largestSize = 90.0F;

// What a frame may spend, so that its cost has a ceiling however many gnats there are and however fast they fly.
constexpr std::size_t mostInsects = 72;
constexpr int mostTrailSteps = 9000;
constexpr float mostTrailPixels = 90000.0F;

/** 1 for a few gnats, falling as a crowd grows, which then has smaller bodies and fainter light. */
float elbowRoom(const Frame& frame) noexcept
{
    return std::min(std::sqrt(32.0F / static_cast<float>(frame.motion.agents().size() + 1)), 1.0F);
}

/** A fixed number from 0 to 1 for each agent, so that no two look or move quite alike. */
float quirkOf(int agent) noexcept
{
    const float turns = static_cast<float>(agent) * std::numbers::phi_v<float>;
    return turns - std::floor(turns);
}

Ink inkOf(int agent, AgentState state) noexcept
{
    if (agent == 0)
        return theme::wasp;
    switch (state)
    {
        case AgentState::flying: break;
        case AgentState::waiting: return theme::dimText;
        case AgentState::attacking: return theme::warning;
        case AgentState::knockedOut: return {theme::faintText, 0.7F};
        case AgentState::carrying: return mix(pixelOf(theme::gnat), pixelOf(theme::food), 0.55F);
    }
    return mix(pixelOf(theme::gnat), pixelOf(theme::line), 0.6F * quirkOf(agent) * quirkOf(agent));
}

Ink inkOf(Prop::Kind kind) noexcept
{
    switch (kind)
    {
        case Prop::Kind::enemy:
        case Prop::Kind::enemyShot: return theme::enemy;
        case Prop::Kind::waspShot: return theme::wasp;
        case Prop::Kind::food: return theme::food;
        case Prop::Kind::mound: break;
    }
    return theme::mound;
}

Ink inkOf(Material material, Ink body) noexcept
{
    switch (material)
    {
        case Material::body: break;
        case Material::dark: return {mix(body.colour, pixelOf(theme::well), 0.68F), body.opacity};
        case Material::pale: return {mix(body.colour, pixelOf(theme::text), 0.7F), body.opacity};
        case Material::wing: return {mix(body.colour, pixelOf(theme::text), 0.75F), 0.42F * body.opacity};
        case Material::load: return {theme::food, body.opacity};
    }
    return body;
}

bool isShot(Prop::Kind kind) noexcept
{
    return kind == Prop::Kind::enemyShot || kind == Prop::Kind::waspShot;
}

bool isForaging(const Frame& frame) noexcept
{
    return frame.motion.leader() != frame.agent(0);
}

/** A body's axes on the screen. A flier keeps upright, and an ant keeps its back to the third axis. */
Basis facingOf(const Frame& frame, Vector heading) noexcept
{
    const bool fromAbove = frame.projection.isFlat() || isForaging(frame);
    const auto up = fromAbove ? unitVectors[2] : unitVectors[1] + frame.camera.towardViewer() * 0.7F;
    const auto right = normalised(cross(heading, up), unitVectors[1]);
    const auto& camera = frame.camera;
    return {camera.toScreen(heading), camera.toScreen(cross(right, heading)), camera.toScreen(right)};
}

Solid solidAt(Point centre, const Basis& axes, Vector radii) noexcept
{
    return {{centre.x, centre.y, 0.0F}, {axes.x * radii.x, axes.y * radii.y, axes.z * radii.z}};
}

struct Streak
{
    int points = 0;
    int stride = 1;
    float mostPixels = 0.0F;
    float thickness = 1.0F;
};

void paintTrail(Canvas& canvas, const Frame& frame, const Body& body, const Streak& streak, Ink ink) noexcept
{
    auto from = frame.camera(body.position);
    const int end = std::min(streak.points, body.trail.size());
    float pixels = 0.0F;
    for (int age = streak.stride; age < end && pixels < streak.mostPixels; age += streak.stride)
    {
        const auto to = frame.camera(body.trail[age]);
        if (!from.isInFront() || !to.isInFront())
            return;
        const float left = 1.0F - std::max(static_cast<float>(age - streak.stride) / static_cast<float>(streak.points),
                                           pixels / streak.mostPixels);
        canvas.line(pointOf(from), pointOf(to), streak.thickness * (0.45F + 0.55F * left),
                    ink.faded(left * left * body.opacity * frame.clarity(to)));
        pixels += std::abs(to.x - from.x) + std::abs(to.y - from.y);
        from = to;
    }
}
} // namespace

float agentSize(const Frame& frame, int agent, const Spot& spot) noexcept
{
    const float reaches = agent == 0 ? 0.085F : 0.018F + 0.026F * elbowRoom(frame);
    return std::min(reaches * frame.room() * spot.scale, largestSize);
}

void Cast::arrange(const Frame& frame)
{
    actors.clear();
    const auto add = [&](Actor actor)
    {
        actor.ink = actor.ink.faded(actor.body->opacity * frame.clarity(actor.spot));
        if (actor.spot.isInFront() && frame.area.toFloat().expanded(4.0F * actor.size).contains(pointOf(actor.spot)))
            actors.push_back(actor);
    };

    for (int agent = isForaging(frame) ? 1 : 0; const auto* body = frame.agent(agent); ++agent)
    {
        const auto spot = frame.camera(body->position);
        add({body, nullptr, agent, spot, agentSize(frame, agent, spot), inkOf(agent, body->state)});
    }
    for (const auto& thing : frame.motion.things())
    {
        const auto spot = frame.camera(thing.body.position);
        add({&thing.body, &thing, noAgent, spot, agentSize(frame, 0, spot), inkOf(thing.kind)});
    }

    // At one depth, as all are in two dimensions, things lie under the gnats and the wasp is on top.
    const auto layer = [](const Actor& actor)
    { return std::pair(-actor.spot.depth, actor.agent == 0 ? maxGnats + 1 : actor.agent); };
    std::ranges::sort(actors, {}, layer);
}

void Cast::shedLight(Glow& glow, const Frame& frame) const noexcept
{
    const float share = elbowRoom(frame);
    const float widest = 24.0F + 3000.0F / std::sqrt(static_cast<float>(actors.size()) + 400.0F) * share;
    for (const auto& actor : actors)
    {
        const bool isGnat = actor.agent > 0;
        const float radius = actor.thing != nullptr && isShot(actor.thing->kind) ? 2.0F : 5.5F;
        const float closeness = std::min(14.0F / actor.size, 1.0F); // up close, a halo would drown the body
        glow.add(pointOf(actor.spot), std::min(radius * actor.size, widest),
                 actor.ink.faded((isGnat ? 0.5F * share : 0.55F) * (0.3F + 0.7F * closeness)));
    }

    // The whole swarm lights the air about it.
    if (const auto spot = frame.camera(frame.motion.average().position); spot.isInFront())
        glow.add(pointOf(spot), std::min(1.7F * frame.room() * spot.scale, 260.0F),
                 {mix(pixelOf(theme::gnat), pixelOf(theme::line), 0.6F), 0.09F * frame.motion.average().opacity});
}

void Cast::paintTrails(Canvas& canvas, const Frame& frame) const noexcept
{
    const auto& agents = frame.motion.agents();
    const int count = std::max(static_cast<int>(agents.size()), 1);
    const float zoom = std::sqrt(frame.camera.setup().orbit.zoom * frame.camera.setup().reachPixels / 130.0F);
    const float weight = std::clamp(zoom, 0.9F, 2.0F);
    const float share = elbowRoom(frame);

    for (const auto& thing : frame.motion.things())
        if (isShot(thing.kind))
            paintTrail(canvas, frame, thing.body, {10, 1, 200.0F, 2.0F * weight}, inkOf(thing.kind));
    if (!frame.options.trails)
        return;

    const int stride = count > 96 ? 2 : 1;
    const Streak gnats{std::min(stride * mostTrailSteps / count, isForaging(frame) ? 24 : 72), stride,
                       mostTrailPixels / static_cast<float>(count), count > 96 ? 1.0F : 1.4F * weight};
    for (int agent = 1; agent < count; ++agent)
        paintTrail(canvas, frame, agents[toSize(agent)], gnats,
                   inkOf(agent, agents[toSize(agent)].state).faded(0.25F + 0.4F * share));

    const Streak longest{Trail::capacity, 1, 4000.0F, 2.2F * weight};
    if (!agents.empty())
        paintTrail(canvas, frame, agents.front(), longest, {isForaging(frame) ? theme::mound : theme::wasp, 0.85F});
    if (!frame.notes.bare)
        paintTrail(canvas, frame, frame.motion.average(), longest, {theme::average, 0.8F});
}

void Cast::paintBodies(Canvas& canvas, const Frame& frame)
{
    for (const auto& actor : actors)
    {
        if (actor.thing != nullptr)
            paintThing(canvas, frame, actor);
        else
            paintAgent(canvas, frame, actor);
    }
}

void Cast::paintAgent(Canvas& canvas, const Frame& frame, const Actor& actor)
{
    const auto facing = facingOf(frame, actor.body->heading);
    const bool singledOut = actor.agent == 0 || actor.agent == frame.options.selected;

    // Judged at the focus, so that a gnat does not change its shape as it flies to and fro.
    const float usualSize = agentSize(frame, actor.agent, frame.camera(frame.camera.focus()));
    if (usualSize >= leastInsectSize && (singledOut || actors.size() <= mostInsects))
    {
        paintInsect(canvas, frame, actor, facing);
        return;
    }

    const float size = std::min(actor.size, singledOut ? largestSize : 14.0F);
    const auto look = frame.options.look;
    const auto shape = look == Look::glow ? Vector{0.85F, 0.42F, 0.42F} : Vector{1.1F, 0.5F, 0.5F};
    const auto at = pointOf(actor.spot);
    if (actor.body->state == AgentState::knockedOut)
    {
        for (const float slope : {-1.0F, 1.0F})
            canvas.line(at - Point(1, slope) * 0.6F * size, at + Point(1, slope) * 0.6F * size, 1.3F, actor.ink);
        return;
    }
    paintSolid(canvas, solidAt(at, facing, shape * size), look, actor.ink);
    if (actor.body->state == AgentState::carrying)
        paintSolid(canvas, solidAt(at + Point(facing.x.x, facing.x.y) * size, facing, Vector{1, 1, 1} * (0.5F * size)),
                   look, inkOf(Material::load, actor.ink));
}

void Cast::paintInsect(Canvas& canvas, const Frame& frame, const Actor& actor, const Basis& facing)
{
    const auto state = actor.body->state;
    const auto& insect = actor.agent == 0 ? wasp : (isForaging(frame) ? ant : gnat);
    const char* const moving = state == AgentState::carrying ? "carry" : "move";
    const double pace = 0.9F + 0.2F * quirkOf(actor.agent);
    insect.pose(state == AgentState::knockedOut ? "stunned" : moving,
                frame.motion.flightSeconds() * pace + quirkOf(actor.agent), posed);

    const auto toScreen = solidAt(pointOf(actor.spot), facing, Vector{1, 1, 1} * actor.size);
    for (auto& [shape, material] : posed)
        shape = {toScreen.centre + toScreen.radii(shape.centre), toScreen.radii * shape.radii};
    std::ranges::sort(posed, {}, [](const PosedPart& part) { return part.shape.centre.z; });

    // Fog darkens the parts: thinning them would show one through another.
    const Ink ink{mix(pixelOf(theme::window), inkOf(actor.agent, state).colour, frame.clarity(actor.spot)),
                  actor.body->opacity};
    for (const auto& [shape, material] : posed)
        if (material != Material::load || state == AgentState::carrying)
            paintSolid(canvas, shape, frame.options.look, inkOf(material, ink));
}

void Cast::paintThing(Canvas& canvas, const Frame& frame, const Actor& actor) noexcept
{
    const auto at = pointOf(actor.spot);
    const float size = actor.size;
    const float strength = unitClamp(actor.thing->strength);
    const auto paint = [&](Point centre, const Basis& axes, Vector radii, Ink ink)
    { paintSolid(canvas, solidAt(centre, axes, radii * size), frame.options.look, ink); };
    const auto turned = [](float angle)
    { return Basis{{std::cos(angle), std::sin(angle), 0}, {-std::sin(angle), std::cos(angle), 0}}; };
    const auto facingViewer = Basis{{0.0F, -0.5F, 0.87F}, {1, 0, 0}, {0.0F, 0.87F, 0.5F}};

    switch (actor.thing->kind)
    {
        case Prop::Kind::enemy:
        {
            // A burr, whose spikes wear down.
            const auto spin = static_cast<float>(std::fmod(frame.motion.flightSeconds(), 2.0 * pi));
            for (int spike = 0; spike < 4; ++spike)
                paint(at, turned(spin + pi / 4 * static_cast<float>(spike)), {0.5F + 0.7F * strength, 0.13F, 0.13F},
                      actor.ink);
            paint(at, facingViewer, Vector{1, 1, 1} * (0.3F + 0.22F * strength), actor.ink);
            break;
        }
        case Prop::Kind::enemyShot:
        case Prop::Kind::waspShot:
            paint(at, facingOf(frame, actor.body->heading), {0.4F, 0.16F, 0.16F}, inkOf(Material::pale, actor.ink));
            break;
        case Prop::Kind::food:
            // Crumbs in a sunflower's spiral, taken from the outside in.
            for (int crumb = static_cast<int>(std::ceil(7.0F * strength)) - 1; crumb >= 0; --crumb)
            {
                const auto way = turned(2.4F * static_cast<float>(crumb + static_cast<int>(actor.thing->id % 8))).x;
                paint(at + Point(way.x, way.y) * (0.27F * size * std::sqrt(static_cast<float>(crumb))), facingViewer,
                      Vector{1, 1, 1} * 0.25F, actor.ink);
            }
            break;
        case Prop::Kind::mound:
        {
            const auto axes = facingOf(frame, unitVectors[0]);
            const Basis fromAbove{axes.y, axes.z, axes.x};
            const Point rise(axes.y.x * size, axes.y.y * size);
            paint(at, fromAbove, {0.4F, 1.25F, 1.25F}, inkOf(Material::dark, actor.ink));
            paint(at + rise * 0.25F, fromAbove, {0.55F, 0.92F, 0.92F}, actor.ink);
            paint(at + rise * 0.75F, fromAbove, {0.03F, 0.3F, 0.3F}, {theme::well, actor.body->opacity});
            break;
        }
    }
}
} // namespace swarmline::view
