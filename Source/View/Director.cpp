#include "View/Director.h"

#include "Core/Update.h"
#include "View/Paint/Scenery.h"

namespace swarmline::view
{
namespace
{
constexpr float orbitSeconds = 0.07F;
constexpr double driftRadiansPerSecond = 0.06;
constexpr float refocusSeconds = 0.5F;

/** Eases toward the goal, and lands on it once nobody could tell. */
float settle(float value, float goal, float share) noexcept
{
    return std::abs(goal - value) < 2.0e-4F ? goal : value + (goal - value) * share;
}

bool isFenced(const FlightSettings& flight) noexcept
{
    return flight.behaviour == BehaviourKind::follow && flight.follow.stage;
}

float roomNeeded(const Frame& frame) noexcept
{
    const auto& flight = frame.notes.flight;
    return std::max({0.85F * frame.motion.extent(), steeringReach, isFenced(flight) ? flight.follow.stageSize : 0.0F});
}

/** The stage has a wider lens, which takes in more of its world. */
float eyeReachesOf(const Frame& frame) noexcept
{
    return frame.notes.stage ? 3.0F : Camera::Placement{}.eyeReaches;
}

/** What the toolbars leave. */
juce::Rectangle<float> freeAreaOf(const Frame& frame) noexcept
{
    const auto area = frame.area.toFloat();
    if (frame.notes.bare)
        return area;
    return area.withTrimmedTop(toolbarHeight).withTrimmedBottom(frame.notes.editingPath ? toolbarHeight : 0.0F);
}
} // namespace

Orbit Director::wantedOrbit(const Frame& frame, double tourSeconds) const
{
    auto wanted = frame.options.orbit;
    if (frame.projection.isFlat())
    {
        wanted.yaw = wanted.pitch = wanted.pan.z = 0.0F;
        return wanted;
    }

    if (frame.options.tour)
        wanted.yaw += 0.3F * static_cast<float>(std::sin(0.2 * tourSeconds));

    if (frame.notes.stage)
    {
        wanted.yaw += static_cast<float>(std::remainder(driftRadiansPerSecond * driftSeconds, 2.0 * pi));
        wanted.pitch += 0.12F * static_cast<float>(std::sin(0.11 * driftSeconds));
    }

    // Out of doors the camera keeps above the ground, and low enough to see the sky.
    if (frame.hasHorizon())
        wanted.pitch =
            frame.onGround ? std::clamp(0.26F + 0.3F * wanted.pitch, 0.2F, 0.8F) : std::max(0.3F * wanted.pitch, 0.0F);

    // Seen edge-on, the steering plane could not be pointed at.
    const auto normal = frame.steering.normal();
    if (frame.notes.heldAt && std::abs(dot(Camera({.orbit = wanted, .focus = {}}).towardViewer(), normal)) < 0.35F)
    {
        wanted.yaw = normal.x != 0.0F ? 1.0F : Orbit{}.yaw;
        wanted.pitch = normal.y != 0.0F ? 0.9F : Orbit{}.pitch;
    }
    return wanted;
}

void Director::turn(const Frame& frame, const Orbit& wanted, float share)
{
    orbit.yaw = settle(wanted.yaw + std::remainder(orbit.yaw - wanted.yaw, 2 * pi), wanted.yaw, share);
    orbit.pitch = settle(orbit.pitch, wanted.pitch, share);
    orbit.zoom = settle(orbit.zoom, wanted.zoom, share);
    orbit.pan = {settle(orbit.pan.x, wanted.pan.x, share), settle(orbit.pan.y, wanted.pan.y, share),
                 settle(orbit.pan.z, wanted.pan.z, share)};
    flatness = settle(flatness, frame.projection.isFlat() ? 1.0F : 0.0F, share);
}

void Director::refocus(const Frame& frame, float seconds, bool cuts)
{
    if (frame.notes.heldAt) // a camera that followed the wasp would carry the pointer's target along with it
    {
        followed.second = noAgent;
        return;
    }

    const auto& options = frame.options;
    const auto follow = frame.notes.editingPath || options.follow == Follow::swarm ? Follow::nothing : options.follow;
    const int agent = follow == Follow::agent && frame.agent(options.selected) != nullptr ? options.selected : 0;
    const auto* body = follow == Follow::centre ? &frame.motion.average() : frame.agent(agent);
    const auto subject = follow == Follow::nothing || body == nullptr ? Vector{} : body->position;

    if (update(followed, {follow, agent}) && !cuts)
    {
        focusOffset = focus - subject;
        secondsToRefocus = refocusSeconds;
    }
    secondsToRefocus = approach(secondsToRefocus, 0.0F, seconds);
    focus = subject + focusOffset * ease(secondsToRefocus / refocusSeconds);
}

void Director::track(const Frame& frame, float aspect, float seconds, bool cuts)
{
    // A wasp that is dragged out of the picture needs the whole room, until it is let go.
    const auto& notes = frame.notes;
    const auto* leader = frame.motion.leader();
    waspHasLeft = notes.heldAt && leader != nullptr &&
                  (waspHasLeft || !freeAreaOf(frame).contains(pointOf(frame.camera(leader->position))));
    const bool isClose = frame.options.follow == Follow::swarm && !notes.editingPath && !waspHasLeft;
    closeness = approach(closeness, isClose ? 1.0F : 0.0F, cuts ? 1.0F : seconds / refocusSeconds);

    // What is held, or has just been dropped, stays under the pointer.
    const auto& ripples = frame.motion.ripples();
    if (cuts)
        tracking.restart();
    else if (notes.heldAt || std::ranges::count(ripples, Ripple::Cause::click, &Ripple::cause) > 0)
        return;

    marks.clear();
    for (const auto& capture : frame.captures)
        marks.push_back(capture.place);
    const auto& steering = notes.flight.steering;
    if (showsSteeringPoint(frame) && !notes.bare)
        marks.push_back(frame.steering.at(steering.x, steering.y));
    else if (steering.by == SteerBy::path && frame.steering.inSight)
        for (const auto& keyframe : std::span(steering.path.keyframes).first(toSize(steering.path.count)))
            marks.push_back(frame.steering.at(keyframe.x, keyframe.y));

    const Camera facing({.orbit = orbit, .focus = {}, .eyeReaches = eyeReachesOf(frame)});
    tracking.advance(frame.motion, {facing, aspect, framing.reach(), marks, !frame.onGround}, seconds);
}

void Director::advance(Frame& frame, double tourSeconds, float seconds, bool cuts)
{
    const auto& notes = frame.notes;
    if (cuts)
        framing.jumpTo(roomNeeded(frame));
    else if (!notes.heldAt && !notes.editingPath)
        framing.advance(roomNeeded(frame), seconds, frame.motion.isFlying());
    if (notes.stage && notes.stage->drift)
        driftSeconds += seconds;
    turn(frame, wantedOrbit(frame, tourSeconds), cuts ? 1.0F : 1.0F - std::exp(-seconds / orbitSeconds));
    refocus(frame, seconds, cuts);

    const auto free = freeAreaOf(frame);
    const auto filled = notes.bare ? free : free.withTrimmedLeft(legendWidth);
    const float closeHeight = std::max(std::min(filled.getHeight(), filled.getWidth()), 1.0F);
    track(frame, std::max(filled.getWidth() / closeHeight, 1.0F), seconds, cuts);

    // A room in perspective is taller than its side, and its near corner hangs low.
    const float height = std::max(std::min(free.getHeight(), 0.8F * free.getWidth()), 1.0F);
    const float roomPixels = height * std::lerp(notes.bare ? 0.4F : 0.36F, 0.42F, flatness);
    const float lift = std::lerp(notes.bare ? 0.02F : 0.1F, 0.035F, flatness) * height;

    // The ants keep to the lower half, to leave room for the sky, and fliers clear of the ground.
    const float drop =
        frame.onGround ? 0.17F * free.getHeight() : (frame.hasHorizon() ? -0.03F * free.getHeight() : 0.0F);
    const float close = ease(closeness);
    frame.camera = Camera(
        {orbit, focus + (tracking.centre() - focus) * close, std::lerp(framing.reach(), tracking.reach(), close),
         std::lerp(roomPixels, 0.47F * closeHeight, close), std::lerp(free.getCentreX(), filled.getCentreX(), close),
         free.getCentreY() - lift * (1.0F - close) + drop, eyeReachesOf(frame),
         std::lerp(1.0F, tracking.widening(), close)});
    frame.room = framing.reach();
    frame.floor =
        frame.onGround ? 0.0F : std::lerp(-framing.reach(), tracking.centre().y - 0.9F * tracking.reach(), close);
    frame.isClose = close > 0.5F;
}
} // namespace swarmline::view
