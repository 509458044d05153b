#include "View/Paint/Guides.h"

#include "Core/Text.h"
#include "Lanes/Sources.h"
#include "View/Paint/AgentPainter.h"

#include <juce_audio_basics/juce_audio_basics.h>

namespace swarmline::view
{
namespace
{
constexpr int captionHeight = 16;
constexpr int longestName = 20;
constexpr float closestWithKey = 1.8F; // any closer, and the swarm would be flying through it

juce::String shortened(const juce::String& name)
{
    return name.length() > longestName ? name.substring(0, longestName - 1).trimEnd() + fromUtf8("\u2026") : name;
}

/** Sets words beside a point, on the side that `away` leads to, unless they would cover others or leave the view. */
void addCaption(const Frame& frame, Captions& captions, Caption caption, Point at, Point away)
{
    // Every digit takes the room of a nought, so that the words stay put as a number changes.
    const int width =
        theme::widthOf(caption.words.replaceCharacters("123456789", "000000000"), caption.type) + 2 * Caption::padding;
    const auto centre = at + Point(away.x * 0.5F * static_cast<float>(width), away.y * 0.5F * captionHeight);
    const auto room =
        frame.area.withTrimmedTop(toolbarHeight).withTrimmedBottom(frame.notes.editingPath ? toolbarHeight : 0);
    if (!frame.area.toFloat().contains(at))
        return;
    caption.area = juce::Rectangle(width, captionHeight).withCentre(centre.roundToInt()).constrainedWithin(room);
    if (caption.area.getWidth() == width &&
        std::ranges::none_of(captions, [&](const Caption& other) { return other.area.intersects(caption.area); }))
        captions.push_back(std::move(caption));
}

/** On a dark plate, as the swarm may be behind it. Returns whether there was room. */
bool captionBeside(const Pen& pen, Captions& captions, Caption caption, Vector at, float clearance, Point side)
{
    const auto count = captions.size();
    if (const auto spot = pen.frame.camera(at); spot.isInFront())
        addCaption(pen.frame, captions, std::move(caption), pointOf(spot) + side * clearance, side);
    if (captions.size() == count)
        return false;
    const auto plate = captions.back().area.toFloat();
    pen.canvas.line({plate.getX(), plate.getCentreY()}, {plate.getRight(), plate.getCentreY()}, plate.getHeight(),
                    {theme::well, 0.7F * captions.back().colour.getFloatAlpha()});
    return true;
}

void captionAbove(const Pen& pen, Captions& captions, Caption caption, Vector at, float clearance)
{
    captionBeside(pen, captions, std::move(caption), at, clearance, {0.0F, -1.0F});
}

/** The body that a source is measured on. Null if it is not flying. */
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

/** An axis, laid along an edge of the room that is near the viewer and so clear of the swarm. */
struct Rail
{
    Vector along;
    Vector middle;
    Vector outward;
};

std::array<Rail, 3> railsOf(const Frame& frame) noexcept
{
    const float room = frame.room();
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

void paintMarker(const Pen& pen, const Rail& rail, const Body& subject, Ink ink, float emphasis)
{
    const float room = pen.frame.room();
    const auto at = rail.middle + rail.along * std::clamp(dot(subject.position, rail.along), -room, room);
    pen.line(rail.middle - rail.along * room, at, 3.0F * emphasis, ink);

    // A level axis reads the subject's foot on the floor, and an upright one the subject itself.
    const bool onFloor = !pen.frame.projection.isFlat() && rail.along.y == 0.0F;
    pen.dashes(at, onFloor ? Vector{subject.position.x, -room, subject.position.z} : subject.position, emphasis,
               ink.faded(0.5F * emphasis));
    pen.dot(at, 7.0F * emphasis, {theme::well, ink.opacity});
    pen.dot(at, 5.0F * emphasis, ink);
}

void paintRail(const Pen& pen, Captions& captions, const Rail& rail, int dimension, float opacity)
{
    const auto& frame = pen.frame;
    const auto [lane, readers] = readersOf(frame.notes, dimension);
    const auto* subject = lane != nullptr ? subjectOf(frame, lane->source) : nullptr;
    const bool lit = lane != nullptr && lane == frame.notes.highlighted();
    const auto colour = lane != nullptr ? lane->colour : theme::faintText;
    const Ink ink{colour, opacity * (lit || frame.notes.highlighted() == nullptr ? 1.0F : 0.4F)};

    const auto half = rail.along * frame.room();
    pen.line(rail.middle - half, rail.middle + half, lit ? 2.5F : 1.5F, ink.faded(lit ? 0.7F : 0.4F));
    for (const float tick : {-1.0F, 0.0F, 1.0F})
        pen.dot(rail.middle + half * tick, 1.8F, ink.faded(0.8F));
    if (subject != nullptr)
        paintMarker(pen, rail, *subject, ink, lit ? 1.5F : 1.0F);

    auto words = "Dimension " + juce::String(dimension + 1);
    if (lane != nullptr)
        words = shortened(lane->name) + "  " + juce::String(lane->percent) + "%" +
                (readers > 1 ? "  +" + juce::String(readers - 1) : juce::String());
    const auto spot = frame.camera(rail.middle);
    const auto outward = frame.camera.toScreen(rail.outward);
    const auto away = normalised({outward.x, outward.y, 0.0F}, unitVectors[1]);
    if (spot.isInFront())
        addCaption(
            frame, captions,
            {words, {}, colour.withAlpha(ink.opacity), lane != nullptr ? theme::Type::strong : theme::Type::caption},
            pointOf(spot) + Point(away.x, away.y) * 12.0F,
            {std::clamp(2.0F * away.x, -1.0F, 1.0F), std::clamp(2.0F * away.y, -1.0F, 1.0F)});
}

void paintAverageSign(Canvas& canvas, Point at, float size) noexcept
{
    canvas.ring(at, size, 0.55F * size, {theme::well, 0.55F});
    canvas.ring(at, size, 0.24F * size, theme::average);
    canvas.disc(at, 0.36F * size, theme::average);
}

/** Who is who, named in a corner. */
void paintKey(Canvas& canvas, const Frame& frame, Captions& captions)
{
    const auto behaviour = frame.notes.flight.behaviour;
    const bool forage = behaviour == BehaviourKind::forage;
    Point at(18.0F, toolbarHeight + 14.0F);
    const auto name = [&](const juce::String& words)
    {
        addCaption(frame, captions, {words, {}, theme::dimText}, at.translated(8.0F, 0.0F), {1.0F, 0.0F});
        at.y += 18.0F;
    };
    const auto solid = [&](juce::Colour colour, float length, float girth)
    {
        paintSolid(canvas, {{at.x, at.y, 0}, {{length, 0, 0}, {0, girth, 0}, {0, 0, girth}}}, frame.options.look,
                   colour);
    };

    paintAverageSign(canvas, at, 5.0F);
    name("Average");
    solid(forage ? theme::mound : theme::wasp, 6.0F, forage ? 5.0F : 3.2F);
    name(nameOfAgent(0, behaviour) + ": drag to steer");
    solid(theme::gnat, 4.5F, 2.2F);
    name(forage ? "Ants" : "Gnats");
    for (const auto arm : {Point(5.0F, 0.0F), Point(0.0F, 5.0F)})
        canvas.line(at - arm, at + arm, 1.5F, theme::destination);
    name("Destination");
    if (forage || behaviour == BehaviourKind::guard)
    {
        solid(forage ? theme::food : theme::enemy, 4.0F, 4.0F);
        name(forage ? "Food: click to add" : "Enemy: click to add");
    }
}

float clearanceOf(const Frame& frame, int agent, const Body& body) noexcept
{
    return 1.3F * agentSize(frame, agent, frame.camera(body.position)) + 5.0F;
}

float spreadOf(const Motion& motion) noexcept
{
    float sum = 0.0F;
    for (const auto& body : motion.agents())
        sum += dot(body.position - motion.average().position, body.position - motion.average().position);
    return std::sqrt(sum / static_cast<float>(motion.agents().size()));
}

void paintHighlight(const Pen& pen, Captions& captions, const LaneMark& lane)
{
    const auto& frame = pen.frame;
    const auto* subject = subjectOf(frame, lane.source);
    if (subject == nullptr)
        return;

    const auto kind = lane.source.kind;
    const auto at = kind == SourceKind::destinationPulse ? frame.motion.destination() : subject->position;
    float radius = std::max(clearanceOf(frame, subject == frame.motion.leader() ? 0 : 1, *subject), 14.0F);
    if (kind == SourceKind::spread)
        radius = std::max(spreadOf(frame.motion) * frame.camera(at).scale, radius);
    else if (kind == SourceKind::lag)
        pen.line(at, frame.motion.average().position, 2.5F, lane.colour);
    pen.ring(at, radius, 2.5F, lane.colour);
    captionAbove(pen, captions, {shortened(lane.name), {}, lane.colour, theme::Type::strong}, at, radius + 3.0F);
}

void paintChosen(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    const auto behaviour = frame.notes.flight.behaviour;
    const int hovered = frame.notes.hovered;
    if (const auto* body = frame.agent(hovered); body != nullptr && !frame.notes.heldAt)
    {
        const float clearance = clearanceOf(frame, hovered, *body);
        pen.ring(body->position, clearance, 1.2F, {theme::text, 0.55F});
        captionAbove(pen, captions, {hovered == 0 ? "Drag to steer" : nameOfAgent(hovered, behaviour), {}, theme::text},
                     body->position, clearance + 7.0F);
    }
    if (const auto* body = frame.agent(frame.options.selected))
    {
        const float clearance = clearanceOf(frame, frame.options.selected, *body);
        pen.sights(body->position, clearance, clearance + 6.0F, theme::text);
        captionAbove(pen, captions, {nameOfAgent(frame.options.selected, behaviour), {}, theme::text}, body->position,
                     clearance + 7.0F);
    }
}

/** Above its gnat, or on another side if that is taken: the gnats of a chord fly close together. */
void captionNotes(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    for (int agent = 1; agent <= maxSoloists; ++agent)
    {
        const auto* body = frame.agent(agent);
        if (body == nullptr || body->note.presence() == 0.0F)
            continue;
        const Caption name{nameOfPitch(body->note.pitch()), {}, theme::text.withAlpha(body->note.presence() * body->opacity), theme::Type::strong};
        for (const auto side : {Point(0, -1), Point(0, 1), Point(1, 0), Point(-1, 0)})
            if (captionBeside(pen, captions, name, body->position, clearanceOf(frame, agent, *body), side))
                break;
    }
}

void captionKeyframes(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    const auto& path = frame.notes.flight.steering.path;
    for (const auto& keyframe : std::span(path.keyframes).first(toSize(path.count)))
        captionAbove(pen, captions, {fromUtf8(formatRounded(keyframe.beat, 6)), {}, theme::good},
                     frame.steering.at(keyframe.x, keyframe.y), 12.0F);
    if (path.count == 0)
        captionAbove(pen, captions, {"Click to add the path's first keyframe", {}, theme::text, theme::Type::strong},
                     {}, 0.0F);
}
} // namespace

juce::String nameOfAgent(int agent, BehaviourKind behaviour)
{
    const bool forage = behaviour == BehaviourKind::forage;
    if (agent == 0)
        return forage ? "Mound" : "Wasp";
    return (forage ? "Ant " : "Gnat ") + juce::String(agent);
}

juce::String nameOfPitch(int pitch)
{
    constexpr int octaveOfMiddleC = 4;
    return juce::MidiMessage::getMidiNoteName(pitch, true, true, octaveOfMiddleC);
}

void paintAxes(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    const auto& projection = frame.projection;
    const auto rails = railsOf(frame);
    const auto axes = projection.nearestAxes();

    // An axis that is turning mixes two dimensions, and is dimmed until it is one again.
    for (int axis = 0; axis < 3; ++axis)
        if (axes[toSize(axis)] != noDimension)
            paintRail(pen, captions, rails[toSize(axis)], axes[toSize(axis)],
                      axis == projection.turningAxis ? std::abs(1.0F - 2.0F * projection.turn) : 1.0F);

    if (!projection.isFlat())
    {
        const auto at = frame.motion.average().position;
        const Vector foot{at.x, -frame.room(), at.z};
        const float radius = 0.05F * frame.room();
        pen.dashes(foot, at, 1.0F, {theme::average, 0.35F});
        pen.circle(foot, unitVectors[0] * radius, unitVectors[2] * radius, 1.2F, {theme::average, 0.7F});
    }
}

void paintAverage(const Pen& pen)
{
    if (const auto spot = pen.frame.camera(pen.frame.motion.average().position); spot.isInFront())
        paintAverageSign(pen.canvas, pointOf(spot), 8.0F);
}

void paintMarks(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    if (frame.camera.placement().orbit.zoom < closestWithKey)
        paintKey(pen.canvas, frame, captions);
    if (const auto* lane = frame.notes.highlighted())
        paintHighlight(pen, captions, *lane);
    if (frame.notes.editingPath)
        captionKeyframes(pen, captions);
    paintChosen(pen, captions);
    captionNotes(pen, captions);
}
} // namespace swarmline::view
