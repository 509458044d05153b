#include "View/Picture.h"

#include "Core/Update.h"
#include "Lanes/Sources.h"
#include "View/Paint/Scenery.h"
#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
constexpr float orbitSeconds = 0.07F;
constexpr float refocusSeconds = 0.5F;

/** Eases toward the goal, and lands on it once nobody could tell. */
float settle(float value, float goal, float share) noexcept
{
    return std::abs(goal - value) < 2.0e-4F ? goal : value + (goal - value) * share;
}

/** The axes with a dimension brought into sight, in place of the last one that is not `kept`. */
Axes showing(Axes axes, int dimension, int kept = noDimension) noexcept
{
    if (std::ranges::find(axes, dimension) != axes.end())
        return axes;
    for (int axis = 2; axis >= 0; --axis)
        if (axes[toSize(axis)] != noDimension && axes[toSize(axis)] != kept)
            return assignAxis(axes, axis, dimension);
    return axes;
}

/** Darkens the top or the bottom, so that a toolbar can be read whatever flies behind it. */
void shadeEdge(Canvas& canvas, bool top) noexcept
{
    const float depth = 1.3F * toolbarHeight * canvas.scale();
    const Pixel well = pixelOf(theme::well);
    for (int y = 0; y < std::min(static_cast<int>(depth), canvas.height()); ++y)
    {
        const float share = 0.85F * ease(2.5F * (1.0F - static_cast<float>(y) / depth));
        for (auto& pixel : canvas.row(top ? y : canvas.height() - 1 - y))
            pixel = mix(pixel, well, share);
    }
}

float reachNeeded(const Frame& frame) noexcept
{
    const auto& flight = frame.notes.flight;
    const bool staged = flight.behaviour == BehaviourKind::follow && flight.follow.stage;
    return std::max({0.85F * frame.motion.extent(), steeringReach, staged ? flight.follow.stageSize : 0.0F});
}
} // namespace

bool Picture::chooseProjection(int dimensions, float seconds)
{
    const auto chosen = fitAxes(options.axes, dimensions);
    const bool restarts = update(toured, chosen) || !touring;
    touring = options.tour;
    if (restarts)
        tour.start(chosen);

    // A hand in the view, or on a lane, needs its dimensions in sight and standing still.
    const auto& steering = notes.flight.steering;
    const auto* lane = notes.highlighted();
    const bool laneHasAxis = lane != nullptr && usesDimension(lane->source.kind) && lane->source.dimension < dimensions;
    auto axes = tour.projection().nearestAxes();
    if (notes.editingPath)
        axes = fitAxes({steering.dimensionX, steering.dimensionY, noDimension}, dimensions);
    else if (notes.heldAt)
        axes = fitAxes(
            showing(showing(axes, steering.dimensionX, steering.dimensionY), steering.dimensionY, steering.dimensionX),
            dimensions);
    else if (laneHasAxis)
        axes = showing(axes, lane->source.dimension);

    const auto before = shown.projection;
    const bool tours = touring && !notes.editingPath && !notes.heldAt && !laneHasAxis;
    const bool carriesOn = tours && before == tour.projection();
    if (tours)
    {
        tour.advance(seconds, dimensions);
        tourSeconds += seconds;
    }
    shown.projection = tours ? tour.projection() : Projection{axes};
    return !carriesOn && shown.projection != before;
}

void Picture::placeSteeringPlane(int dimensions)
{
    const auto& steering = notes.flight.steering;
    const Projection settled{shown.projection.nearestAxes()};
    const auto isHidden = [&](int dimension) { return dimension < dimensions && !settled.shows(dimension); };

    // A steered dimension that is not being flown, or is the other one again, borrows a free direction.
    auto& plane = shown.steering;
    const auto freeOf = [](Vector taken, std::size_t first)
    { return unitVectors[taken == unitVectors[first] ? 1 - first : first]; };
    plane.up = settled.direction(steering.dimensionY);
    plane.across = settled.direction(steering.dimensionX);
    if (plane.across == Vector{})
        plane.across = freeOf(plane.up, 0);
    if (plane.up == Vector{} || plane.up == plane.across)
        plane.up = freeOf(plane.across, 1);
    plane.inSight = !isHidden(steering.dimensionX) && !isHidden(steering.dimensionY);

    const auto* leader = shown.motion.leader();
    const auto through = notes.heldAt.value_or(leader != nullptr ? leader->position : Vector{});
    plane.origin = settled.isFlat() ? Vector{} : plane.normal() * dot(through, plane.normal());
}

Orbit Picture::wantedOrbit() const
{
    auto wanted = options.orbit;
    if (shown.projection.isFlat())
    {
        wanted.yaw = wanted.pitch = wanted.pan.z = 0.0F;
        return wanted;
    }

    if (touring)
        wanted.yaw += 0.3F * static_cast<float>(std::sin(0.2 * tourSeconds));

    // Seen edge-on, the steering plane could not be pointed at.
    const auto normal = shown.steering.normal();
    if (notes.heldAt && std::abs(dot(Camera({.orbit = wanted, .focus = {}}).towardViewer(), normal)) < 0.35F)
    {
        wanted.yaw = normal.x != 0.0F ? 1.0F : Orbit{}.yaw;
        wanted.pitch = normal.y != 0.0F ? 0.9F : Orbit{}.pitch;
    }
    return wanted;
}

Vector Picture::focusAfter(float seconds)
{
    const auto focus = shown.camera.placement().focus;
    if (notes.heldAt) // a camera that followed the wasp would carry the pointer's target along with it
    {
        followed.second = noAgent;
        return focus;
    }

    const auto follow = notes.editingPath ? Follow::nothing : options.follow;
    const int agent = follow == Follow::agent && shown.agent(options.selected) != nullptr ? options.selected : 0;
    const auto* body = follow == Follow::centre ? &shown.motion.average() : shown.agent(agent);
    const auto subject = follow == Follow::nothing || body == nullptr ? Vector{} : body->position;

    if (update(followed, {follow, agent}) && started)
    {
        focusOffset = focus - subject;
        secondsToRefocus = refocusSeconds;
    }
    secondsToRefocus = approach(secondsToRefocus, 0.0F, seconds);
    return subject + focusOffset * ease(secondsToRefocus / refocusSeconds);
}

void Picture::moveCamera(float seconds)
{
    if (!started)
        framing.jumpTo(reachNeeded(shown));
    else if (!notes.heldAt && !notes.editingPath)
        framing.advance(reachNeeded(shown), seconds, shown.motion.isFlying());

    const auto wanted = wantedOrbit();
    const float share = started ? 1.0F - std::exp(-seconds / orbitSeconds) : 1.0F;
    orbit.yaw = settle(wanted.yaw + std::remainder(orbit.yaw - wanted.yaw, 2 * pi), wanted.yaw, share);
    orbit.pitch = settle(orbit.pitch, wanted.pitch, share);
    orbit.zoom = settle(orbit.zoom, wanted.zoom, share);
    orbit.pan = {settle(orbit.pan.x, wanted.pan.x, share), settle(orbit.pan.y, wanted.pan.y, share),
                 settle(orbit.pan.z, wanted.pan.z, share)};
    flatness = settle(flatness, shown.projection.isFlat() ? 1.0F : 0.0F, share);

    // A room in perspective is taller than its side, and its near corner hangs low.
    auto free = area.toFloat();
    if (!notes.bare)
        free = free.withTrimmedTop(toolbarHeight).withTrimmedBottom(notes.editingPath ? toolbarHeight : 0.0F);
    const float height = std::max(std::min(free.getHeight(), 0.8F * free.getWidth()), 1.0F);
    const float solidShare = notes.bare ? 0.4F : 0.36F;
    const float lift = std::lerp(notes.bare ? 0.02F : 0.1F, 0.035F, flatness) * height;
    shown.camera = Camera({orbit, focusAfter(seconds), framing.reach(), height * std::lerp(solidShare, 0.42F, flatness),
                           free.getCentreX(), free.getCentreY() - lift});
}

bool Picture::advance(const Scene& scene, double sceneTime, std::uint32_t handovers, float seconds)
{
    const auto cameraBefore = shown.camera.placement();
    const auto projectionBefore = shown.projection;
    bool changed = update(shown.area, area);
    changed |= update(shown.options, options);
    changed |= update(shown.notes, notes);
    changed |= update(shown.neighbourhoodRadius, scene.neighbourhoodRadius);
    changed |= update(shown.pathBeat, scene.pathBeat) && notes.flight.steering.by == SteerBy::path;

    const int dimensions = scene.agents > 0 ? scene.dimensions : notes.flight.dimensions;
    bool jumped = chooseProjection(dimensions, seconds);
    jumped |= update(handoversSeen, handovers);
    shown.motion.aim(scene, sceneTime, shown.projection, jumped && started);
    changed |= shown.motion.advance(seconds);

    placeSteeringPlane(dimensions);
    moveCamera(seconds);
    started = scene.agents > 0;

    changed |= shown.camera.placement() != cameraBefore || shown.projection != projectionBefore;
    stale |= changed;
    return changed;
}

void Picture::render()
{
    const Pen pen{canvas, shown};
    const bool explains = !shown.notes.bare && !shown.motion.agents().empty();
    captions.clear();
    painter.arrange(shown);

    glow.begin(canvas, theme::well.interpolatedWith(theme::grid, 0.4F), theme::well);
    if (shown.options.look == Look::glow)
        painter.shedLight(glow, shown);
    glow.paint(canvas);

    paintScenery(pen);
    if (explains)
        paintAxes(pen, captions);
    AgentPainter::paintTrails(canvas, shown);
    painter.paintBodies(canvas, shown);
    if (explains)
        paintAverage(pen);
    painter.paintWasp(canvas, shown);
    paintSteering(pen);
    if (explains)
        paintMarks(pen, captions);
    if (shown.notes.bare)
        return;

    shadeEdge(canvas, true);
    if (shown.notes.editingPath)
        shadeEdge(canvas, false);
    canvas.roundCorners(theme::panelCorner, pixelOf(theme::window));
}

void Picture::paint(juce::Graphics& g)
{
    const bool replaced = canvas.fit(g, area);
    if (std::exchange(stale, false) || replaced)
        render();
    canvas.drawTo(g);

    for (const auto& caption : captions)
        theme::drawText(g, caption.words, caption.area.withTrimmedLeft(Caption::padding), caption.type, caption.colour);
    if (shown.motion.agents().empty())
        theme::drawText(g, "The swarm appears when audio is running", area, theme::Type::body, theme::dimText,
                        juce::Justification::centred);
}
} // namespace swarmline::view
