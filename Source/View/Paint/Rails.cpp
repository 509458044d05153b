#include "View/Paint/Rails.h"

#include "Lanes/Sources.h"

namespace swarmline::view
{
namespace
{
constexpr float smallRoomPixels = 34.0F; // from its middle to a side
constexpr float smallRoomWeight = 0.6F;

/** An axis, laid along an edge of the room that is near the viewer and so clear of the swarm. */
struct Rail
{
    Vector along;
    Vector middle;
    Vector outward;
};

std::array<Rail, 3> railsOf(const Frame& frame) noexcept
{
    const float room = frame.room;
    const auto [x, y, z] = unitVectors;
    if (frame.projection.isFlat())
        return {{{x, y * -room, y * -1.0F}, {y, x * -room, x * -1.0F}, {}}};

    const auto side = x * std::copysign(1.0F, frame.camera.towardViewer().x);
    const auto front = z * std::copysign(1.0F, frame.camera.towardViewer().z);
    return {{{x, (front - y) * room, front}, {y, (front - side) * room, front - side}, {z, (side - y) * room, side}}};
}

/** The lanes that read a dimension: the highlighted one, or else the first, and how many there are. */
std::pair<const LaneMark*, int> readersOf(const Annotations& notes, int dimension) noexcept
{
    const LaneMark* chosen = nullptr;
    int count = 0;
    for (const auto& lane : notes.lanes)
        if (usesDimension(lane.source.kind) && lane.source.dimension == dimension &&
            (count++ == 0 || lane.slot == notes.highlightedSlot))
            chosen = &lane;
    return {chosen, count};
}

void paintMarker(const Pen& pen, const Rail& rail, const Body& subject, Ink ink, float weight)
{
    const float room = pen.frame.room;
    const auto at = rail.middle + rail.along * std::clamp(dot(subject.position, rail.along), -room, room);
    pen.line(rail.middle - rail.along * room, at, 3.0F * weight, ink);

    // A level axis reads the subject's foot on the floor, and an upright one the subject itself.
    const bool onFloor = !pen.frame.projection.isFlat() && rail.along.y == 0.0F;
    pen.dashes(at, onFloor ? Vector{subject.position.x, -room, subject.position.z} : subject.position,
               std::max(weight, 1.0F), ink.faded(0.5F * std::max(weight, 1.0F)));
    pen.dot(at, 7.0F * weight, {theme::well, ink.opacity});
    pen.dot(at, 5.0F * weight, ink);
}

/** Returns its name, for the caller to place. */
Caption paintRail(const Pen& pen, const Rail& rail, int axis, float weight, int longestName)
{
    const auto& frame = pen.frame;
    const auto& projection = frame.projection;
    const int dimension = projection.nearestAxes()[toSize(axis)];
    const auto [lane, readers] = readersOf(frame.notes, dimension);
    const auto* subject = lane != nullptr ? subjectOf(frame, lane->source) : nullptr;
    const bool lit = lane != nullptr && lane == frame.notes.highlighted();
    const auto colour = lane != nullptr ? lane->colour : theme::faintText;

    // An axis that is turning mixes two dimensions, and is dimmed until it is one again.
    const float opacity = axis == projection.turningAxis ? std::abs(1.0F - 2.0F * projection.turn) : 1.0F;
    const Ink ink{colour, opacity * (lit || frame.notes.highlighted() == nullptr ? 1.0F : 0.4F)};

    const auto half = rail.along * frame.room;
    pen.line(rail.middle - half, rail.middle + half, lit ? 2.5F : 1.5F, ink.faded(lit ? 0.7F : 0.4F));
    for (const float tick : {-1.0F, 0.0F, 1.0F})
        pen.dot(rail.middle + half * tick, 1.8F * weight, ink.faded(0.8F));
    if (subject != nullptr)
        paintMarker(pen, rail, *subject, ink, (lit ? 1.5F : 1.0F) * weight);

    if (lane == nullptr)
        return {"Dimension " + juce::String(dimension + 1), {}, colour.withAlpha(ink.opacity)};
    return {shortened(lane->name, longestName) + "  " + juce::String(lane->percent) + "%" +
                (readers > 1 ? "  +" + juce::String(readers - 1) : juce::String()),
            {},
            colour.withAlpha(ink.opacity),
            theme::Type::strong};
}

int axisCountOf(const Frame& frame) noexcept
{
    return 3 - static_cast<int>(std::ranges::count(frame.projection.axes, noDimension));
}

void paintPlumbLine(const Pen& pen)
{
    const auto& frame = pen.frame;
    if (frame.projection.isFlat())
        return;
    const auto at = frame.motion.average().position;
    const Vector foot{at.x, -frame.room, at.z};
    const float radius = 0.05F * frame.room;
    pen.dashes(foot, at, 1.0F, {theme::average, 0.35F});
    pen.circle(foot, unitVectors[0] * radius, unitVectors[2] * radius, 1.2F, {theme::average, 0.7F});
}
} // namespace

const Body* subjectOf(const Frame& frame, const Source& source) noexcept
{
    switch (source.kind)
    {
        case SourceKind::gnat: return frame.agent(source.gnat + 1);
        case SourceKind::line:
        case SourceKind::spread:
        case SourceKind::speed: return &frame.motion.average();
        default: return frame.motion.leader();
    }
}

void paintRails(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    if (frame.isClose)
        return;
    const auto rails = railsOf(frame);
    for (int axis = 0; axis < axisCountOf(frame); ++axis)
    {
        const auto& rail = rails[toSize(axis)];
        auto name = paintRail(pen, rail, axis, 1.0F, 20);
        const auto outward = frame.camera.toScreen(rail.outward);
        const auto away = normalised({outward.x, outward.y, 0.0F}, unitVectors[1]);
        if (const auto spot = frame.camera(rail.middle); spot.isInFront())
            captions.add(frame, std::move(name), pointOf(spot) + Point(away.x, away.y) * 12.0F,
                         {std::clamp(2.0F * away.x, -1.0F, 1.0F), std::clamp(2.0F * away.y, -1.0F, 1.0F)});
    }
    paintPlumbLine(pen);
}

void paintSmallRoom(Canvas& canvas, const Frame& frame, Captions& captions)
{
    if (!frame.isClose)
        return;
    constexpr float pitch = Caption::height + 1.0F;
    Point at(8.0F, static_cast<float>(frame.area.getBottom()) - 3.0F * pitch);
    const auto& orbit = frame.camera.placement().orbit;
    const Camera camera({{orbit.yaw, orbit.pitch, 1.0F, {}},
                         {},
                         frame.room,
                         smallRoomPixels,
                         0.5F * legendWidth,
                         at.y - pitch - 1.5F * smallRoomPixels});
    const Pen pen{canvas, frame, camera};

    const bool flat = frame.projection.isFlat();
    pen.square(flat ? Vector{} : unitVectors[1] * -frame.room, unitVectors[0] * frame.room,
               unitVectors[flat ? 1 : 2] * frame.room, 1.0F, {theme::faintText, 0.45F});
    const auto rails = railsOf(frame);
    for (int axis = 0; axis < axisCountOf(frame); ++axis, at.y += pitch)
        captions.add(frame, paintRail(pen, rails[toSize(axis)], axis, smallRoomWeight, 14), at, {1.0F, 0.0F});
    paintPlumbLine(pen);
    pen.ring(frame.motion.average().position, 4.0F, 1.2F, theme::average);
    pen.dot(frame.motion.average().position, 1.6F, theme::average);
}
} // namespace swarmline::view
