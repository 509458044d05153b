#include "View/Paint/AgentPainter.h"

#include "View/Paint/Inks.h"
#include "View/Paint/Trails.h"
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

/** So that a frame's cost has a ceiling, however many gnats there are. */
constexpr std::size_t mostInsects = 72;

/** A body's axes on the screen. A flier keeps upright, and an ant keeps its back to its ground. */
Basis facingOf(const Frame& frame, Vector heading) noexcept
{
    const bool fromAbove = frame.projection.isFlat() || isForaging(frame);
    const auto up = frame.onGround ? unitVectors[1] + frame.camera.towardViewer() * 0.4F
                                   : (fromAbove ? unitVectors[2] : unitVectors[1] + frame.camera.towardViewer() * 1.2F);
    heading = frame.camera.widened(heading);
    heading = normalised(heading - up * (0.6F * dot(heading, up) / dot(up, up))); // it banks more than it dives
    const auto right = normalised(cross(heading, up), unitVectors[1]);
    const auto& camera = frame.camera;
    return {camera.toScreen(heading), camera.toScreen(cross(right, heading)), camera.toScreen(right)};
}

Solid solidAt(Point centre, const Basis& axes, Vector radii) noexcept
{
    return {{centre.x, centre.y, 0.0F}, {axes.x * radii.x, axes.y * radii.y, axes.z * radii.z}};
}

void paintPart(Canvas& canvas, const Frame& frame, const PosedPart& part, Ink body) noexcept
{
    if (part.material == Material::load && frame.onGround)
        paintSugarCube(canvas, part.shape, body.opacity);
    else
        paintSolid(canvas, part.shape, frame.options.look, inkOf(frame, part.material, body));
}
} // namespace

float agentSize(const Frame& frame, int agent, const Spot& spot) noexcept
{
    const float reaches = agent == 0 ? 0.135F : (frame.onGround ? 1.3F : 1.0F) * (0.012F + 0.056F * elbowRoom(frame));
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
        const auto spot = frame.spotOf(body->position);
        auto ink = inkOf(frame, agent, body->state);
        ink.colour = mix(ink.colour, pixelOf(theme::average), std::max(0.6F * body->favour, 0.9F * body->note.light()));
        add({body, nullptr, agent, spot, agentSize(frame, agent, spot), ink});
    }
    for (const auto& thing : frame.motion.things())
    {
        auto spot = frame.camera(thing.body.position);
        if (frame.onGround && thing.kind == Prop::Kind::mound)
            spot.depth += 0.5F * frame.moundRadius() / frame.reach(); // it hides only the ants on its far slope
        add({&thing.body, &thing, noAgent, spot, 0.8F * agentSize(frame, 0, spot), inkOf(frame, thing.kind)});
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
        if (frame.onGround && actor.thing != nullptr)
            continue;
        const float sizes =
            actor.agent > 0 ? 3.4F : (actor.thing != nullptr && isShot(actor.thing->kind) ? 1.2F : 2.6F);
        const float distance = std::min(16.0F / actor.size, 1.0F); // up close, a halo would drown the body
        glow.add(pointOf(actor.spot), std::min(sizes * actor.size, widest),
                 deepened(actor.ink).faded((actor.agent > 0 ? 0.55F * share : 0.6F) * distance));

        // However large the crowd, a note stands out of it.
        if (const float light = actor.body->note.light(); light > 0.0F)
        {
            glow.add(pointOf(actor.spot), 40.0F + 50.0F * light,
                     deepened(inkOf(frame, actor.agent, actor.body->state)).faded(1.1F * light));
            glow.add(pointOf(actor.spot), 14.0F + 14.0F * light, {theme::average, 1.6F * light * light});
        }
    }

    if (actors.size() <= mostInsects)
        shedLightOfTrails(glow, frame);

    // The whole swarm lights the air about it.
    if (const auto spot = frame.camera(frame.motion.average().position); spot.isInFront())
        glow.add(pointOf(spot), std::min(1.9F * frame.reach() * spot.scale, 240.0F),
                 deepened({mix(coloursOf(frame).gnat, coloursOf(frame).oddGnat, 0.7F),
                           0.17F * frame.motion.average().opacity}));
}

void AgentPainter::paintBodies(Canvas& canvas, const Frame& frame)
{
    for (const auto& actor : actors)
    {
        if (actor.thing != nullptr && frame.onGround)
            anthill.paint(canvas, frame, *actor.thing);
        else if (actor.thing != nullptr)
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
    const Ink ink{mix(inkOf(frame, actor.agent, actor.body->state).colour, pixelOf(theme::average), 0.5F),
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
        paintPart(canvas, frame,
                  {solidAt(at + Point(facing.x.x, facing.x.y) * size, facing, Vector{1, 1, 1} * (0.5F * size)),
                   Material::load},
                  actor.ink);
}

void AgentPainter::paintInsect(Canvas& canvas, const Frame& frame, const Actor& actor, const Basis& facing)
{
    const auto state = actor.body->state;
    const auto& insect =
        actor.agent == 0 ? frame.insects.wasp : (isForaging(frame) ? frame.insects.ant : frame.insects.gnat);
    const char* const moving = state == AgentState::carrying ? "carry" : "move";
    const double pace = 0.9F + 0.2F * quirkOf(actor.agent);
    insect.pose(state == AgentState::knockedOut ? "stunned" : moving,
                frame.motion.flightSeconds() * pace + quirkOf(actor.agent), posed);

    const auto toScreen = solidAt(pointOf(actor.spot), facing, Vector{1, 1, 1} * actor.size);
    placeOnScreen(posed, toScreen);

    // Fog darkens the parts: thinning them would show one through another.
    const float heat =
        actor.agent > 0 && frame.options.look == Look::glow ? unitClamp(0.6F - actor.size / 30.0F) : 0.0F;
    const auto colour = mix(inkOf(frame, actor.agent, state).colour, pixelOf(theme::average),
                            std::max(heat, 0.9F * actor.body->note.light()));
    const Ink ink{mix(pixelOf(theme::window), colour, std::sqrt(frame.clarity(actor.spot))), actor.body->opacity};
    for (const auto& part : posed)
        if ((part.material != Material::load || state == AgentState::carrying) &&
            length(part.shape.radii.z) * canvas.scale() > thinnestPart)
            paintPart(canvas, frame, part, ink);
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
            paint(at, facingOf(frame, actor.body->heading), {0.4F, 0.16F, 0.16F},
                  inkOf(frame, Material::pale, actor.ink));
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
            paint(at, fromAbove, {0.4F, 1.25F, 1.25F}, inkOf(frame, Material::dark, actor.ink));
            paint(at + rise * 0.25F, fromAbove, {0.55F, 0.92F, 0.92F}, actor.ink);
            paint(at + rise * 0.75F, fromAbove, {0.03F, 0.3F, 0.3F}, {theme::well, actor.body->opacity});
            break;
        }
    }
}
} // namespace swarmline::view
