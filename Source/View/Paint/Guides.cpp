#include "View/Paint/Guides.h"

#include "Core/Text.h"
#include "View/Paint/AgentPainter.h"
#include "View/Paint/Rails.h"

#include <juce_audio_basics/juce_audio_basics.h>

namespace swarmline::view
{
namespace
{
constexpr float closestWithKey = 1.8F; // any closer, and the swarm would be flying through it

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
        captions.add(frame, {words, {}, theme::dimText}, at.translated(8.0F, 0.0F), {1.0F, 0.0F});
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
    captions.addPlate(pen, {shortened(lane.name), {}, lane.colour, theme::Type::strong}, at, radius + 3.0F);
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
        captions.addPlate(pen, {hovered == 0 ? "Drag to steer" : nameOfAgent(hovered, behaviour), {}, theme::text},
                          body->position, clearance + 7.0F);
    }
    if (const auto* body = frame.agent(frame.options.selected))
    {
        const float clearance = clearanceOf(frame, frame.options.selected, *body);
        pen.sights(body->position, clearance, clearance + 6.0F, theme::text);
        captions.addPlate(pen, {nameOfAgent(frame.options.selected, behaviour), {}, theme::text}, body->position,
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
        const Caption name{nameOfPitch(body->note.pitch()),
                           {},
                           theme::text.withAlpha(body->note.presence() * body->opacity),
                           theme::Type::strong};
        for (const auto side : {Point(0, -1), Point(0, 1), Point(1, 0), Point(-1, 0)})
            if (captions.addPlate(pen, name, body->position, clearanceOf(frame, agent, *body), side))
                break;
    }
}

void captionKeyframes(const Pen& pen, Captions& captions)
{
    const auto& frame = pen.frame;
    const auto& path = frame.notes.flight.steering.path;
    for (const auto& keyframe : std::span(path.keyframes).first(toSize(path.count)))
        captions.addPlate(pen, {fromUtf8(formatRounded(keyframe.beat, 6)), {}, theme::good},
                          frame.steering.at(keyframe.x, keyframe.y), 12.0F);
    if (path.count == 0)
        captions.addPlate(pen, {"Click to add the path's first keyframe", {}, theme::text, theme::Type::strong}, {},
                          0.0F);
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
