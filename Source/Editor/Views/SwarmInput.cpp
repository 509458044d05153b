#include "Editor/Views/SwarmInput.h"

#include "Editor/Widgets/MainButton.h"
#include "View/Paint/Scenery.h"

#include <utility>

namespace swarmline::view
{
namespace
{
constexpr float dragThreshold = 4.0F;
constexpr float waspReach = 24.0F; // generous, for a target that moves
constexpr float markReach = 12.0F;
constexpr float radiansPerPixel = 0.008F;
constexpr float pixelsPerKey = 16.0F;
constexpr float zoomPerKey = 1.25F;
constexpr float coarseNudge = 0.1F;
constexpr float fineNudge = 0.01F;

float pixelsBetween(const Frame& frame, Vector point, Point at) noexcept
{
    const auto spot = frame.camera(point);
    return spot.isInFront() ? pointOf(spot).getDistanceFrom(at) : std::numeric_limits<float>::infinity();
}

bool takesDrops(const Annotations& notes) noexcept
{
    return notes.flight.behaviour == BehaviourKind::guard || notes.flight.behaviour == BehaviourKind::forage;
}

std::optional<Point> wayOf(const juce::KeyPress& key) noexcept
{
    if (key.isKeyCode(juce::KeyPress::leftKey) || key.isKeyCode(juce::KeyPress::rightKey))
        return Point(key.isKeyCode(juce::KeyPress::leftKey) ? -1.0F : 1.0F, 0.0F);
    if (key.isKeyCode(juce::KeyPress::upKey) || key.isKeyCode(juce::KeyPress::downKey))
        return Point(0.0F, key.isKeyCode(juce::KeyPress::upKey) ? -1.0F : 1.0F);
    return std::nullopt;
}
} // namespace

SwarmInput::SwarmInput(Session& sessionToPlay, Picture& pictureToMove, PathEditor& pathEditor)
    : session(sessionToPlay), picture(pictureToMove), path(pathEditor)
{
}

SwarmInput::~SwarmInput()
{
    endDrag();
}

int SwarmInput::agentAt(Point at) const noexcept
{
    const auto& frame = picture.frame();
    int nearest = noAgent;
    float least = markReach;
    for (int agent = 0; const auto* body = frame.agent(agent); ++agent)
    {
        const float size = agentSize(frame, agent, frame.camera(body->position));
        if (const float gap = pixelsBetween(frame, body->position, at) - 0.5F * size; gap < least && body->present)
        {
            nearest = agent;
            least = gap;
        }
    }
    return nearest;
}

int SwarmInput::keyframeAt(Point at) const noexcept
{
    int nearest = noKeyframe;
    float least = markReach;
    for (int index = 0; picture.notes.editingPath && index < path.path().count; ++index)
    {
        const auto& keyframe = path.path().keyframes[toSize(index)];
        const auto& frame = picture.frame();
        if (const float gap = pixelsBetween(frame, frame.steering.at(keyframe.x, keyframe.y), at); gap < least)
        {
            nearest = index;
            least = gap;
        }
    }
    return nearest;
}

bool SwarmInput::isOnWasp(Point at) const noexcept
{
    const auto& frame = picture.frame();
    const auto* leader = frame.motion.leader();
    if (leader == nullptr || picture.notes.editingPath)
        return false;
    const auto& steering = frame.notes.flight.steering;
    return pixelsBetween(frame, leader->position, at) <
               std::max(waspReach, agentSize(frame, 0, frame.camera(leader->position))) ||
           (showsSteeringPoint(frame) &&
            pixelsBetween(frame, frame.steering.at(steering.x, steering.y), at) < markReach);
}

std::optional<Point> SwarmInput::steeringAt(Point at) const noexcept
{
    const auto& plane = picture.frame().steering;
    const auto point = picture.frame().camera.pointOnPlane(at.x, at.y, plane.origin, plane.normal());
    if (!point)
        return std::nullopt;
    return Point(std::clamp(dot(*point, plane.across) / steeringReach, -1.0F, 1.0F),
                 std::clamp(dot(*point, plane.up) / steeringReach, -1.0F, 1.0F));
}

void SwarmInput::press(Point at, juce::ModifierKeys keys)
{
    endDrag();
    if (at.getDistanceFrom(pressedAt) > 2.0F * dragThreshold)
        finishClick();
    pendingClick.reset();

    pressedAt = last = at;
    mainButton = isMainButton(keys);
    if (!mainButton || keys.isShiftDown())
        grip = Grip::pan;
    else if (const int keyframe = keyframeAt(at); keyframe != noKeyframe)
    {
        grip = Grip::keyframe;
        picture.notes.keyframe = keyframe;
    }
    else if (isOnWasp(at))
        grip = Grip::wasp;
    else
        grip = picture.frame().projection.isFlat() ? Grip::pan : Grip::orbit;
}

void SwarmInput::beginDrag()
{
    dragging = true;
    if (grip == Grip::keyframe)
        session.document.beginStep("Move keyframe");
    if (grip != Grip::wasp)
        return;

    const auto* leader = picture.frame().motion.leader();
    picture.notes.heldAt = leader != nullptr ? leader->position : Vector{};
    session.document.beginStep("Steer the wasp");
    session.beginGesture(ParameterId::steerX);
    session.beginGesture(ParameterId::steerY);

    // A wasp that would not heed the pointer is picked up, and goes back to what it was doing when it is let go.
    // The host hears of that too, so that a recorded drag plays back.
    constexpr auto byPointer = static_cast<double>(SteerBy::pointer);
    if (session.document.value(ParameterId::steer) > 0.0 && session.document.value(ParameterId::steerBy) == byPointer)
        return;
    borrowed = {session.document.value(ParameterId::steer), session.document.value(ParameterId::steerBy)};
    session.beginGesture(ParameterId::steer);
    session.setValue(ParameterId::steer, 100.0);
    if (borrowed->second != byPointer)
    {
        session.beginGesture(ParameterId::steerBy);
        session.setValue(ParameterId::steerBy, byPointer);
    }
}

void SwarmInput::endDrag()
{
    const auto held = std::exchange(grip, Grip::none);
    if (!std::exchange(dragging, false))
        return;

    if (const auto before = std::exchange(borrowed, std::nullopt))
    {
        session.setValue(ParameterId::steer, before->first);
        session.endGesture(ParameterId::steer);
        if (before->second != static_cast<double>(SteerBy::pointer))
        {
            session.setValue(ParameterId::steerBy, before->second);
            session.endGesture(ParameterId::steerBy);
        }
    }
    if (held == Grip::wasp)
    {
        session.endGesture(ParameterId::steerX);
        session.endGesture(ParameterId::steerY);
        picture.notes.heldAt.reset();
    }
    if (held == Grip::wasp || held == Grip::keyframe)
        session.document.endStep();
}

void SwarmInput::drag(Point to)
{
    if (grip == Grip::none || (!dragging && to.getDistanceFrom(pressedAt) < dragThreshold))
        return;
    if (!dragging)
        beginDrag();

    const auto by = to - std::exchange(last, to);
    const auto target = steeringAt(to);
    if (grip == Grip::orbit)
        picture.options.orbit.turn(-by.x * radiansPerPixel, by.y * radiansPerPixel);
    else if (grip == Grip::pan)
        pan(by);
    else if (grip == Grip::keyframe && target)
        path.moveTo(target->x, target->y);
    else if (grip == Grip::wasp && target)
    {
        session.setValue(ParameterId::steerX, 100.0 * target->x);
        session.setValue(ParameterId::steerY, 100.0 * target->y);
    }
}

void SwarmInput::release()
{
    const bool clicked = !dragging && mainButton && grip != Grip::none && grip != Grip::keyframe;
    const bool onWasp = grip == Grip::wasp;
    endDrag();
    if (!clicked)
        return;

    const int agent = picture.notes.editingPath ? noAgent : agentAt(pressedAt);
    if (agent != noAgent || onWasp)
        picture.options.selected = std::max(agent, 0);
    else
        click(pressedAt);
}

void SwarmInput::click(Point at)
{
    const auto& frame = picture.frame();
    if (!picture.notes.editingPath && !takesDrops(picture.notes))
    {
        picture.options.selected = noAgent;
        return;
    }

    // At the leader's depth, where the swarm can get at it, and on the ants' ground if that faces the viewer.
    const auto* leader = frame.motion.leader();
    const auto origin = leader != nullptr ? leader->position : Vector{};
    const auto toward = frame.camera.towardViewer();
    pendingClick = frame.camera.pointOnPlane(at.x, at.y, origin, std::abs(toward.z) > 0.5F ? unitVectors[2] : toward);
    secondsToClick = clickSeconds;
    if (pendingClick)
        picture.showClick(*pendingClick);
}

void SwarmInput::finishClick()
{
    const auto at = std::exchange(pendingClick, std::nullopt);
    if (!at)
        return;
    const auto& frame = picture.frame();
    if (picture.notes.editingPath)
        path.add(dot(*at, frame.steering.across) / steeringReach, dot(*at, frame.steering.up) / steeringReach);
    else
        session.live.drop(frame.projection.place(*at));
}

void SwarmInput::doubleClick(Point at)
{
    pendingClick.reset();
    if (const int keyframe = keyframeAt(at); keyframe != noKeyframe)
    {
        picture.notes.keyframe = keyframe;
        path.remove();
    }
    else
        picture.options.orbit = {};
}

void SwarmInput::pan(Point by) noexcept
{
    auto& offset = picture.options.orbit.pan;
    offset = offset + picture.frame().camera.panFor(by.x, by.y);
}

void SwarmInput::arrow(Point way, juce::ModifierKeys keys)
{
    const auto* keyframe = picture.notes.editingPath ? path.selected() : nullptr;
    if (keyframe != nullptr && keys.isAltDown())
        path.setBeat(keyframe->beat + (way.x - way.y) * (keys.isShiftDown() ? finestBeat : 1.0));
    else if (keyframe != nullptr)
    {
        const auto by = way * (keys.isShiftDown() ? fineNudge : coarseNudge);
        path.nudge(by.x, -by.y);
    }
    else if (keys.isShiftDown() || picture.frame().projection.isFlat())
        pan(way * pixelsPerKey);
    else
        picture.options.orbit.turn(-way.x * pixelsPerKey * radiansPerPixel, way.y * pixelsPerKey * radiansPerPixel);
}

void SwarmInput::enter()
{
    const auto& frame = picture.frame();
    if (picture.notes.editingPath)
        path.addBetween();
    else
    {
        picture.showClick(frame.motion.destination());
        session.live.drop(frame.projection.place(frame.motion.destination()));
    }
}

bool SwarmInput::key(const juce::KeyPress& key)
{
    if (key.getModifiers().isCommandDown())
        return false;

    const bool editing = picture.notes.editingPath;
    const auto typed = key.getTextCharacter();
    if (const auto way = wayOf(key))
        arrow(*way, key.getModifiers());
    else if (typed == '+' || typed == '=' || typed == '-')
        zoom(typed == '-' ? 1.0F / zoomPerKey : zoomPerKey);
    else if (typed == '0' || key.isKeyCode(juce::KeyPress::homeKey))
        picture.options.orbit = {};
    else if ((typed == ',' || typed == '.') && editing)
        path.step(typed == '.' ? 1 : -1);
    else if (typed == ',' || typed == '.')
        picture.options.stepSelection(typed == '.' ? 1 : -1, static_cast<int>(picture.frame().motion.agents().size()));
    else if (key.isKeyCode(juce::KeyPress::returnKey) && (editing || takesDrops(picture.notes)))
        enter();
    else if (editing && (key.isKeyCode(juce::KeyPress::deleteKey) || key.isKeyCode(juce::KeyPress::backspaceKey)))
        path.remove();
    else if (editing && key.isKeyCode(juce::KeyPress::escapeKey))
        path.setOpen(false);
    else
        return false;
    return true;
}

void SwarmInput::advance(float seconds)
{
    secondsToClick -= seconds;
    if (secondsToClick <= 0.0F)
        finishClick();

    const bool points = pointer && !dragging && !picture.notes.editingPath;
    overWasp = points && isOnWasp(*pointer);
    picture.notes.hovered = overWasp ? 0 : (points ? agentAt(*pointer) : noAgent);
}

juce::MouseCursor::StandardCursorType SwarmInput::cursor() const noexcept
{
    if (dragging)
        return grip == Grip::orbit || grip == Grip::pan ? juce::MouseCursor::UpDownLeftRightResizeCursor
                                                        : juce::MouseCursor::DraggingHandCursor;
    if (overWasp || (pointer && keyframeAt(*pointer) != noKeyframe))
        return juce::MouseCursor::DraggingHandCursor;
    if (picture.notes.hovered != noAgent)
        return juce::MouseCursor::PointingHandCursor;
    return picture.notes.editingPath || takesDrops(picture.notes) ? juce::MouseCursor::CrosshairCursor
                                                                  : juce::MouseCursor::NormalCursor;
}
} // namespace swarmline::view
