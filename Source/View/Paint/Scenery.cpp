#include "View/Paint/Scenery.h"

#include "Swarm/Steering.h"
#include "View/Paint/Inks.h"
#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
/** The floor, or in two dimensions a sheet of squared paper, fading with distance from what the camera looks at. */
void paintGrid(const Pen& pen)
{
    const auto& frame = pen.frame;
    const bool flat = frame.projection.isFlat();
    const auto origin = flat ? Vector{} : Vector{0.0F, frame.floor, 0.0F};
    const auto away = unitVectors[flat ? 1 : 2];
    const Pixel colour = mix(pixelOf(theme::grid), pixelOf(theme::faintText), 0.4F);

    constexpr int cellsInRoom = 4;
    constexpr int cells = 11;
    const float cellSize = frame.room / cellsInRoom;
    const auto middle = frame.isClose ? frame.camera.placement().focus * (1.0F / cellSize) : Vector{};
    const Point centre(middle.x, dot(middle, away));
    const auto corner = centre.roundToInt().translated(-cells, -cells);
    const float radius = frame.isClose && !flat ? std::min(2.6F * frame.reach() / cellSize, 1.0F * cells) : cells;
    const auto segment = [&](juce::Point<int> from, juce::Point<int> to)
    {
        const auto inSpace = [&](juce::Point<int> node)
        {
            return origin +
                   (unitVectors[0] * static_cast<float>(node.x) + away * static_cast<float>(node.y)) * cellSize;
        };
        const auto offset = (from + to).toFloat() * 0.5F - centre;
        const float distance = length({offset.x, offset.y, 0.0F}) / radius;
        if (distance >= 0.9F)
            return;
        const bool inRoom = !frame.isClose && std::max(std::abs(offset.x), std::abs(offset.y)) <= cellsInRoom;
        const float fading = (frame.isClose && !flat ? 0.7F : 0.4F) * ease(1.0F - distance);
        pen.line(inSpace(from), inSpace(to), 1.0F, {colour, inRoom ? (flat ? 0.36F : 0.6F) : fading});
    };
    for (int row = 0; row <= 2 * cells; ++row)
        for (int column = 0; column <= 2 * cells; ++column)
        {
            const auto node = corner.translated(column, row);
            segment(node, node.translated(1, 0));
            segment(node, node.translated(0, 1));
        }

    if (flat || frame.motion.agents().size() > 128)
        return;
    for (const auto& body : frame.motion.agents())
        pen.dot({body.position.x, frame.floor, body.position.z}, 1.3F, {coloursOf(frame).gnat, 0.28F * body.opacity});
}

void paintStage(const Pen& pen)
{
    const auto& follow = pen.frame.notes.flight.follow;
    if (follow.stage)
    {
        const Ink ink{theme::gnat, 0.4F};
        const Basis half{unitVectors[0] * follow.stageSize, unitVectors[1] * follow.stageSize,
                         pen.frame.projection.isFlat() ? Vector{} : unitVectors[2] * follow.stageSize};
        for (const float side : {-1.0F, 1.0F})
        {
            pen.square(half.z * side, half.x, half.y, 1.2F, ink);
            for (const float level : {-1.0F, 1.0F})
                pen.line(half({side, level, -1.0F}), half({side, level, 1.0F}), 1.2F, ink);
        }
    }
    if ((follow.stage || follow.noOverlap) && pen.frame.motion.agents().size() <= 256)
        for (int agent = 1; const auto* body = pen.frame.agent(agent); ++agent)
            pen.ring(body->position, follow.bodyRadius * pen.frame.camera(body->position).scale, 1.0F,
                     {theme::gnat, 0.3F * body->opacity});
}

/** Round the selected gnat, or else the first. */
void paintNeighbourhood(const Pen& pen)
{
    const auto& frame = pen.frame;
    if (const auto* body = frame.agent(std::max(frame.options.selected, 1)))
    {
        const auto right = normalised(cross(unitVectors[1], frame.camera.towardViewer()));
        const auto up = cross(frame.camera.towardViewer(), right);
        const float radius = frame.neighbourhoodRadius;
        pen.circle(body->position, right * radius, up * radius, 1.2F, {theme::gnat, 0.45F}, true);
        pen.ring(body->position, 7.0F, 1.0F, {theme::gnat, 0.45F});
    }
}

/** The guard's ring and the ants' ground lie in the first two dimensions. */
void paintRoundLeader(const Pen& pen, float radius, Ink ink, bool dashed)
{
    const auto& frame = pen.frame;
    if (const auto* leader = frame.motion.leader())
        pen.circle(leader->position, frame.projection.direction(0) * radius, frame.projection.direction(1) * radius,
                   1.2F, ink, dashed);
}

void paintBounds(const Pen& pen)
{
    const auto& flight = pen.frame.notes.flight;
    switch (flight.behaviour)
    {
        case BehaviourKind::chase: break;
        case BehaviourKind::follow: paintStage(pen); break;
        case BehaviourKind::flock: paintNeighbourhood(pen); break;
        case BehaviourKind::guard: paintRoundLeader(pen, flight.guard.ringRadius, {theme::gnat, 0.45F}, false); break;
        case BehaviourKind::forage: paintRoundLeader(pen, flight.forage.leash, {theme::mound, 0.55F}, true); break;
    }
}

void paintDestination(const Pen& pen)
{
    const auto* leader = pen.frame.motion.leader();
    if (leader == nullptr)
        return;
    const auto at = pen.frame.motion.destination();
    const float heeded = 1.0F - 0.75F * pen.frame.notes.flight.steering.amount;
    pen.dashes(at, leader->position, 1.0F, {theme::destination, 0.3F * heeded});
    pen.sights(at, 3.0F, 8.0F, {theme::destination, heeded});
}

void paintPath(const Pen& pen)
{
    const auto& notes = pen.frame.notes;
    const auto& plane = pen.frame.steering;
    const auto& path = notes.flight.steering.path;
    const auto at = [&](int index)
    {
        const auto& keyframe = path.keyframes[toSize(index)];
        return plane.at(keyframe.x, keyframe.y);
    };
    const Ink ink{theme::good, notes.editingPath ? 1.0F : 0.5F};

    for (int index = 0; index + 1 < path.count; ++index)
        pen.line(at(index), at(index + 1), 1.4F, ink.faded(0.7F));
    if (path.count > 2)
        pen.dashes(at(path.count - 1), at(0), 1.4F, ink.faded(0.6F));
    for (int index = 0; index < path.count; ++index)
    {
        pen.diamond(at(index), notes.editingPath ? 7.0F : 4.0F, ink);
        if (notes.editingPath && index == notes.keyframe)
            pen.ring(at(index), 11.0F, 1.5F, theme::text);
        else if (notes.editingPath)
            pen.diamond(at(index), 4.0F, theme::well);
    }
    if (path.count > 0)
    {
        const auto [x, y] = pointOnPath(path, pen.frame.pathBeat);
        pen.dot(plane.at(x, y), 2.5F, theme::text);
    }
}

juce::Colour colourOf(Ripple::Cause cause) noexcept
{
    switch (cause)
    {
        case Ripple::Cause::click: break;
        case Ripple::Cause::destination: return theme::destination;
        case Ripple::Cause::enemyGone: return theme::enemy;
        case Ripple::Cause::knockOut: return theme::warning;
        case Ripple::Cause::delivery: return theme::food;
    }
    return theme::text;
}

Pixel stageColourOf(const Frame& frame, Ripple::Cause cause) noexcept
{
    const auto& colours = coloursOf(frame);
    return cause == Ripple::Cause::enemyGone ? colours.enemy
                                             : (cause == Ripple::Cause::delivery ? colours.food : colours.wasp);
}

/** The stage has no marks, so what happens to an agent is a burst. */
void paintSparks(const Pen& pen)
{
    constexpr int sparks = 12;
    for (const auto& ripple : pen.frame.motion.ripples())
    {
        const auto spot = pen.frame.spotOf(ripple.position);
        const float left = 1.0F - ripple.seconds / Ripple::lifeSeconds;
        for (int spark = 0; spark < sparks && spot.isInFront() && ripple.cause != Ripple::Cause::destination; ++spark)
        {
            const auto way = Point(0.0F, 25.0F + 35.0F * quirkOf(spark))
                                 .rotatedAboutOrigin(2.4F * static_cast<float>(spark) + ripple.position.x);
            const float flown = 1.0F - left * left;
            pen.canvas.line(pointOf(spot) + way * (flown * (1.0F - 0.4F * left)), pointOf(spot) + way * flown, 1.2F,
                            {stageColourOf(pen.frame, ripple.cause), left});
        }
    }
}
} // namespace

void shedLightOfEvents(Glow& glow, const Frame& frame) noexcept
{
    for (const auto& ripple : frame.motion.ripples())
    {
        // A new destination is nowhere to be seen, so it is the wasp that flares as it sets off.
        const bool setsOff = ripple.cause == Ripple::Cause::destination && frame.motion.leader() != nullptr;
        const auto spot = frame.spotOf(setsOff ? frame.motion.leader()->position : ripple.position);
        const float left = 1.0F - ripple.seconds / Ripple::lifeSeconds;
        if (spot.isInFront())
            glow.add(pointOf(spot), 150.0F - 60.0F * left,
                     deepened({stageColourOf(frame, ripple.cause), 0.8F * left * left}));
    }
}

bool showsSteeringPoint(const Frame& frame) noexcept
{
    const auto& steering = frame.notes.flight.steering;
    return frame.steering.inSight && frame.motion.leader() != nullptr && !frame.notes.editingPath &&
           steering.by == SteerBy::pointer && steering.amount > 0.0F;
}

void paintSteering(const Pen& pen)
{
    const auto& frame = pen.frame;
    const auto& steering = frame.notes.flight.steering;
    const auto& plane = frame.steering;
    if (frame.notes.heldAt || frame.notes.editingPath)
        pen.square(plane.origin, plane.across * steeringReach, plane.up * steeringReach, 1.0F, {theme::good, 0.35F});

    if (showsSteeringPoint(frame))
    {
        const auto at = plane.at(steering.x, steering.y);
        pen.dashes(at, frame.motion.leader()->position, 1.2F, {theme::good, 0.6F});
        pen.ring(at, 8.0F, 1.5F, theme::good);
        pen.dot(at, 2.0F, theme::good);
    }
    else if (plane.inSight && (frame.notes.editingPath || steering.by == SteerBy::path))
        paintPath(pen);
}

void paintScenery(const Pen& pen)
{
    if (pen.frame.options.grid && pen.frame.world() == World::studio)
        paintGrid(pen);
    if (pen.frame.notes.stage)
    {
        paintSparks(pen);
        return;
    }
    paintBounds(pen);
    paintDestination(pen);

    for (const auto& ripple : pen.frame.motion.ripples())
    {
        const float left = 1.0F - ripple.seconds / Ripple::lifeSeconds;
        pen.ring(ripple.position, 26.0F - 22.0F * left * left, 1.5F, {colourOf(ripple.cause), 0.8F * left * left});
    }
}
} // namespace swarmline::view
