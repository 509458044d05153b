#include "View/Paint/AgentPainter.h"

#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
// In pixels. Edges and facets need more room than smooth shapes to read as an insect.
constexpr float leastInsectSize = 4.0F;
constexpr float leastMeshInsectSize = 9.0F;
constexpr float thinnestPart = 0.2F;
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
        case AgentState::attacking: return theme::line;
        case AgentState::knockedOut: return {theme::faintText, 0.7F};
        case AgentState::carrying: return mix(pixelOf(theme::gnat), pixelOf(theme::food), 0.55F);
    }
    return mix(pixelOf(theme::gnat), pixelOf(theme::line), 0.85F * quirkOf(agent) * quirkOf(agent));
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
        case Material::wing: return {mix(body.colour, pixelOf(theme::text), 0.6F), 0.58F * body.opacity};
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
    const auto up = fromAbove ? unitVectors[2] : unitVectors[1] + frame.camera.towardViewer() * 1.2F;
    heading = normalised(heading - up * (0.6F * dot(heading, up) / dot(up, up))); // it banks more than it dives
    const auto right = normalised(cross(heading, up), unitVectors[1]);
    const auto& camera = frame.camera;
    return {camera.toScreen(heading), camera.toScreen(cross(right, heading)), camera.toScreen(right)};
}

Solid solidAt(Point centre, const Basis& axes, Vector radii) noexcept
{
    return {{centre.x, centre.y, 0.0F}, {axes.x * radii.x, axes.y * radii.y, axes.z * radii.z}};
}

/** The ink's hue, deepened, as light of a pale colour adds up to grey. */
Ink deepened(Ink ink) noexcept
{
    Pixel deep = 0xFF000000U;
    for (const int shift : {0, 8, 16})
    {
        const Pixel channel = ink.colour >> shift & 0xFFU;
        deep |= channel * channel * channel / (255U * 255U) << shift;
    }
    return {deep, ink.opacity};
}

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
    auto from = frame.camera(body.position);
    const int end = std::min(streak.points, body.trail.size());
    float pixels = 0.0F;

    // Every frame picks the same points, or else a tight curve would tremble.
    for (int age = 1 + (body.trail.laid() - 1) % streak.stride; age < end && pixels < streak.mostPixels;
         age += streak.stride)
    {
        const auto to = frame.camera(body.trail[age]);
        if (!from.isInFront() || !to.isInFront())
            return;
        const float left = 1.0F - std::max(static_cast<float>(age - 1) / static_cast<float>(streak.points),
                                           pixels / streak.mostPixels);
        if (left * left * ink.opacity < faintestTrail)
            return;
        step(pointOf(from), pointOf(to), streak.thickness * (0.45F + 0.55F * left),
             ink.faded(left * left * body.opacity * frame.clarity(to)));
        pixels += std::abs(to.x - from.x) + std::abs(to.y - from.y);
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
            walkTrail(frame, thing.body, {10, 1, 200.0F, 2.0F * weight}, inkOf(thing.kind), step);
    if (!frame.options.trails || agents.empty())
        return;

    const bool crowded = count > 96;
    const int stride = crowded ? 4 : 2;
    const float pixels = std::min(mostTrailPixels / static_cast<float>(count),
                                  longestTrailReaches * placement.reachPixels * placement.orbit.zoom);
    const Streak gnats{std::min(stride * mostTrailSteps / count, isForaging(frame) ? 40 : 220), stride * coarseness,
                       pixels, crowded ? 1.0F : 1.4F * weight};
    const float strength = 0.2F + 0.55F * elbowRoom(frame);
    for (int agent = 1; agent < count; ++agent)
        walkTrail(frame, agents[toSize(agent)], gnats, inkOf(agent, agents[toSize(agent)].state).faded(strength), step);

    const Streak longest{Trail::capacity, coarseness, 4000.0F, 2.2F * weight};
    walkTrail(frame, agents.front(), longest, isForaging(frame) ? theme::mound : theme::wasp, step);
    if (!frame.notes.bare)
        walkTrail(frame, frame.motion.average(), longest, {theme::average, 0.9F}, step);
}
} // namespace

float agentSize(const Frame& frame, int agent, const Spot& spot) noexcept
{
    const float reaches = agent == 0 ? 0.115F : 0.012F + 0.044F * elbowRoom(frame);
    const auto* body = frame.agent(agent);
    const float prominence = body != nullptr ? 1.0F + 0.7F * body->favour + 0.35F * body->note.light() : 1.0F;
    return std::min(prominence * reaches * frame.reach() * spot.scale, largestSize);
}

void AgentPainter::arrange(const Frame& frame)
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
        auto ink = inkOf(agent, body->state);
        ink.colour = mix(ink.colour, pixelOf(theme::average), std::max(0.6F * body->favour, 0.9F * body->note.light()));
        add({body, nullptr, agent, spot, agentSize(frame, agent, spot), ink});
    }
    for (const auto& thing : frame.motion.things())
    {
        const auto spot = frame.camera(thing.body.position);
        add({&thing.body, &thing, noAgent, spot, 0.8F * agentSize(frame, 0, spot), inkOf(thing.kind)});
    }

    // At one depth, as all are in two dimensions, things lie under the gnats.
    std::ranges::sort(actors, {}, [](const Actor& actor) { return std::pair(-actor.spot.depth, actor.agent); });
}

void AgentPainter::shedLight(Glow& glow, const Frame& frame) const noexcept
{
    const float share = elbowRoom(frame);
    const float widest = 20.0F + 90.0F * share * share;
    for (const auto& actor : actors)
    {
        const float sizes =
            actor.agent > 0 ? 3.4F : (actor.thing != nullptr && isShot(actor.thing->kind) ? 1.2F : 2.6F);
        const float distance = std::min(16.0F / actor.size, 1.0F); // up close, a halo would drown the body
        glow.add(pointOf(actor.spot), std::min(sizes * actor.size, widest),
                 deepened(actor.ink).faded((actor.agent > 0 ? 0.55F * share : 0.6F) * distance));

        // However large the crowd, a note stands out of it.
        if (const float light = actor.body->note.light(); light > 0.0F)
        {
            glow.add(pointOf(actor.spot), 40.0F + 50.0F * light,
                     deepened(inkOf(actor.agent, actor.body->state)).faded(1.1F * light));
            glow.add(pointOf(actor.spot), 14.0F + 14.0F * light, {theme::average, 1.6F * light * light});
        }
    }

    if (actors.size() <= mostInsects)
        walkTrails(frame, 4,
                   [&](Point from, Point to, float thickness, Ink ink)
                   {
                       // Lights that are far apart would show as beads, and are left out.
                       const float step = std::abs(to.x - from.x) + std::abs(to.y - from.y);
                       const float pixels = std::min(step, 2.0F * (18.0F - step));
                       if (pixels > 0.0F)
                           glow.add(to, 13.0F, deepened(ink).faded(0.017F * thickness * pixels * share));
                   });

    // The whole swarm lights the air about it.
    if (const auto spot = frame.camera(frame.motion.average().position); spot.isInFront())
        glow.add(
            pointOf(spot), std::min(1.9F * frame.reach() * spot.scale, 240.0F),
            deepened({mix(pixelOf(theme::gnat), pixelOf(theme::line), 0.7F), 0.17F * frame.motion.average().opacity}));
}

void AgentPainter::paintTrails(Canvas& canvas, const Frame& frame) noexcept
{
    walkTrails(frame, 1,
               [&](Point from, Point to, float thickness, Ink ink) { canvas.line(from, to, thickness, ink); });
}

void AgentPainter::paintBodies(Canvas& canvas, const Frame& frame)
{
    for (const auto& actor : actors)
    {
        if (actor.thing != nullptr)
            paintThing(canvas, frame, actor);
        else if (actor.agent > 0)
            paintAgent(canvas, frame, actor);
    }
    for (const auto& actor : actors)
        paintNote(canvas, frame, actor);
}

void AgentPainter::paintNote(Canvas& canvas, const Frame& frame, const Actor& actor) noexcept
{
    const auto& note = actor.body->note;
    if (note.presence() == 0.0F)
        return;
    const auto at = pointOf(actor.spot);
    const Ink ink{mix(inkOf(actor.agent, actor.body->state).colour, pixelOf(theme::average), 0.5F),
                  actor.body->opacity};
    const float body = std::max(actor.size, 5.0F);
    if (const float left = note.ringing(); left > 0.0F)
        canvas.ring(at, body + (14.0F + 34.0F * note.velocity()) * (1.0F - left * left * left), 0.8F + 1.8F * left,
                    ink.faded(left * left * (0.45F + 0.55F * note.velocity())));

    // The other looks have no halo to show it by.
    if (frame.options.look != Look::glow)
        canvas.disc(at, 1.5F * body, ink.faded(0.5F * note.light()));
}

void AgentPainter::paintWasp(Canvas& canvas, const Frame& frame)
{
    if (const auto found = std::ranges::find(actors, 0, &Actor::agent); found != actors.end())
        paintAgent(canvas, frame, *found);
}

void AgentPainter::paintAgent(Canvas& canvas, const Frame& frame, const Actor& actor)
{
    const auto facing = facingOf(frame, actor.body->heading);
    const bool singledOut = actor.agent == 0 || actor.agent == frame.options.selected;

    // Judged at the focus, so that a gnat does not change its shape as it flies to and fro.
    const float usualSize = agentSize(frame, actor.agent, frame.camera(frame.camera.focus()));
    const auto look = frame.options.look;
    if (usualSize >= (look == Look::glow ? leastInsectSize : leastMeshInsectSize) &&
        (singledOut || actors.size() <= mostInsects))
    {
        paintInsect(canvas, frame, actor, facing);
        return;
    }

    const float size = std::min(actor.size, singledOut ? largestSize : 9.0F);
    const float girth = std::min(0.5F, 1.6F / size); // a crowd close up is a drift of seeds, and not a wall
    const auto shape = look == Look::glow ? Vector{0.6F, girth, girth} : Vector{1.1F, 0.5F, 0.5F};
    const auto at = pointOf(actor.spot);
    if (actor.body->state == AgentState::knockedOut)
    {
        for (const float slope : {-1.0F, 1.0F})
            canvas.line(at - Point(1, slope) * 0.6F * size, at + Point(1, slope) * 0.6F * size, 1.3F, actor.ink);
        return;
    }
    const float heat = look == Look::glow ? 0.45F * elbowRoom(frame) : 0.0F;
    paintSolid(canvas, solidAt(at, facing, shape * size), look,
               {mix(actor.ink.colour, pixelOf(theme::average), heat), actor.ink.opacity});
    if (actor.body->state == AgentState::carrying)
        paintSolid(canvas, solidAt(at + Point(facing.x.x, facing.x.y) * size, facing, Vector{1, 1, 1} * (0.5F * size)),
                   look, inkOf(Material::load, actor.ink));
}

void AgentPainter::paintInsect(Canvas& canvas, const Frame& frame, const Actor& actor, const Basis& facing)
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
    const float heat =
        actor.agent > 0 && frame.options.look == Look::glow ? unitClamp(0.6F - actor.size / 30.0F) : 0.0F;
    const auto colour =
        mix(inkOf(actor.agent, state).colour, pixelOf(theme::average), std::max(heat, 0.9F * actor.body->note.light()));
    const Ink ink{mix(pixelOf(theme::window), colour, std::sqrt(frame.clarity(actor.spot))), actor.body->opacity};
    for (const auto& [shape, material] : posed)
        if ((material != Material::load || state == AgentState::carrying) &&
            length(shape.radii.z) * canvas.scale() > thinnestPart)
            paintSolid(canvas, shape, frame.options.look, inkOf(material, ink));
}

void AgentPainter::paintThing(Canvas& canvas, const Frame& frame, const Actor& actor) noexcept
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
