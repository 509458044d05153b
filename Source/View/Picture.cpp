#include "View/Picture.h"

#include "Core/Update.h"
#include "Lanes/Sources.h"
#include "View/Paint/CaptureMarks.h"
#include "View/Paint/Rails.h"
#include "View/Paint/Scenery.h"
#include "View/Paint/Trails.h"
#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
float stageScaleOf(juce::Point<int> size) noexcept
{
    constexpr float shorterSide = 540.0F;
    return static_cast<float>(std::max(std::min(size.x, size.y), 1)) / shorterSide;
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

/** Blanks the top or the bottom for a toolbar, which then need not be painted again as the swarm moves. */
void clearEdge(Canvas& canvas, bool top) noexcept
{
    constexpr float fadeDepth = 10.0F;
    const Pixel well = pixelOf(theme::well);
    for (int y = 0; y < canvas.height(); ++y)
    {
        const float beyond = (static_cast<float>(y - 1) / canvas.scale() - toolbarHeight) / fadeDepth;
        const auto row = canvas.row(top ? y : canvas.height() - 1 - y);
        if (beyond >= 1.0F)
            break;
        if (beyond <= 0.0F)
            std::ranges::fill(row, well);
        else
            tint(row, {well, 1.0F - ease(beyond)});
    }
}
} // namespace

bool Picture::chooseProjection(int dimensions, bool onGround, float seconds)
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
    if (onGround)
        axes = {0, noDimension, 1};
    else if (notes.editingPath)
        axes = fitAxes({steering.dimensionX, steering.dimensionY, noDimension}, dimensions);
    else if (notes.heldAt)
        axes = fitAxes(
            showing(showing(axes, steering.dimensionX, steering.dimensionY), steering.dimensionY, steering.dimensionX),
            dimensions);
    else if (laneHasAxis)
        axes = showing(axes, lane->source.dimension);
    else if (!touring && !shown.captures.empty())
        axes = {0, 1, noDimension}; // depth would only hide which sound is near

    const auto before = shown.projection;
    const bool tours = touring && !onGround && !notes.editingPath && !notes.heldAt && !laneHasAxis;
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

bool Picture::advance(const Snapshot& snapshot, double snapshotTime, std::uint32_t handovers, float seconds)
{
    const auto cameraBefore = shown.camera.placement();
    const float roomBefore = shown.room;
    const auto projectionBefore = shown.projection;
    bool changed = update(shown.area, area);
    changed |= update(shown.options, options);
    changed |= update(shown.notes, notes);
    changed |= update(shown.insects, insects);
    changed |= update(shown.neighbourhoodRadius, snapshot.neighbourhoodRadius);
    changed |= update(shown.pathBeat, snapshot.pathBeat) && notes.flight.steering.by == SteerBy::path;

    const int dimensions = snapshot.agents > 0 ? snapshot.dimensions : notes.flight.dimensions;
    shown.onGround =
        shown.world() == World::meadow && snapshot.agents > 0 && snapshot.behaviour == BehaviourKind::forage;
    bool jumped = chooseProjection(dimensions, shown.onGround, seconds);
    jumped |= update(handoversSeen, handovers);
    shown.motion.aim(snapshot, snapshotTime, shown.projection, jumped && started);
    changed |= shown.motion.advance(seconds);

    placeSteeringPlane(dimensions);
    changed |= update(shown.captures, captureMarksOf(snapshot, shown));
    director.advance(shown, tourSeconds, seconds, !started);
    started = snapshot.agents > 0;

    changed |=
        shown.camera.placement() != cameraBefore || shown.room != roomBefore || shown.projection != projectionBefore;
    stale |= changed;
    return changed;
}

void Picture::render()
{
    const Pen pen{canvas, shown};
    const bool explains = !shown.notes.bare && !shown.motion.agents().empty();
    captions.clear();
    painter.arrange(shown);

    if (update(backdropWorld, shown.world()))
        backdrop = makeBackdrop(backdropWorld);
    glow.begin(canvas);
    backdrop->paint(canvas, glow, shown);
    if (shown.options.look == Look::glow)
        painter.shedLight(glow, shown);
    if (shown.notes.stage)
        shedLightOfEvents(glow, shown);
    glow.shine(canvas);

    paintScenery(pen);
    if (explains)
    {
        paintCaptureMarks(pen, captions);
        paintRails(pen, captions);
    }
    paintTrails(canvas, shown);
    painter.paintBodies(canvas, shown);
    if (explains)
        paintAverage(pen);
    painter.paintWasp(canvas, shown);
    if (!shown.notes.stage)
        paintSteering(pen);
    if (explains)
    {
        paintSmallRoom(canvas, shown, captions);
        paintMarks(pen, captions);
    }
    if (shown.notes.bare)
        return;

    clearEdge(canvas, true);
    if (shown.notes.editingPath)
        clearEdge(canvas, false);
    captions.paint(canvas);
    canvas.roundCorners(theme::panelCorner, pixelOf(theme::window));
}

float Picture::setStage(const StageLook& look, juce::Point<int> size)
{
    notes.bare = true;
    notes.stage = look;
    const float scale = stageScaleOf(size);
    area = (juce::Rectangle(size.x, size.y).toFloat() / scale).getSmallestIntegerContainer();
    return scale;
}

Canvas& Picture::paintStage(juce::Point<int> size)
{
    const bool replaced = canvas.fit(area, size, stageScaleOf(size));
    if (std::exchange(stale, false) || replaced)
        render();
    return canvas;
}

void Picture::paint(juce::Graphics& g)
{
    const bool replaced = canvas.fit(g, area);
    if (std::exchange(stale, false) || replaced)
        render();
    canvas.drawTo(g);

    if (shown.motion.agents().empty() && !shown.notes.stage)
        theme::drawText(g, "The swarm appears when audio is running", area, theme::Type::body, theme::dimText,
                        juce::Justification::centred);
}
} // namespace swarmline::view
