// Everything that one picture of the swarm is a function of.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Patch/StageLook.h"
#include "View/Paint/Canvas.h"
#include "View/Paint/Insects.h"
#include "View/Space/Motion.h"
#include "View/Space/Options.h"
#include "View/Space/PathEdits.h"

#include <optional>
#include <vector>

namespace swarmline::view
{
inline constexpr int toolbarHeight = 34;
inline constexpr int legendWidth = 140; ///< At the left, for the key and the small room.

struct LaneMark
{
    int slot = 0;
    juce::String name;
    juce::Colour colour;
    Source source;
    int percent = 0; ///< What it is sending.

    bool operator==(const LaneMark&) const = default;
};

/** A captured sound's place. */
struct CaptureMark
{
    Vector place;
    float share = 0.0F; ///< Of what is heard.

    bool operator==(const CaptureMark&) const = default;
};

/** What is drawn that a Snapshot does not hold. */
struct Annotations
{
    FlightSettings flight;
    std::vector<LaneMark> lanes;
    std::vector<juce::String> captureNames;
    int highlightedSlot = -1;
    int hovered = noAgent;
    std::optional<Vector> heldAt; ///< Where the wasp was picked up, while it is being dragged.
    bool editingPath = false;
    int keyframe = noKeyframe;
    bool bare = false;              ///< No controls, axes or words.
    std::optional<StageLook> stage; ///< Bare, and with no marks either.

    const LaneMark* highlighted() const noexcept
    {
        const auto found = std::ranges::find(lanes, highlightedSlot, &LaneMark::slot);
        return found == lanes.end() ? nullptr : &*found;
    }

    bool operator==(const Annotations&) const = default;
};

/** The square that Steer X and Y, and a path, move in. */
struct SteeringPlane
{
    Vector origin;
    Vector across = unitVectors[0];
    Vector up = unitVectors[1];
    bool inSight = true;

    Vector at(float x, float y) const noexcept { return origin + (across * x + up * y) * steeringReach; }
    Vector normal() const noexcept { return cross(across, up); }
};

struct Frame
{
    juce::Rectangle<int> area;
    Options options;
    Annotations notes;
    Insects insects;
    Projection projection;
    Camera camera;
    Motion motion;
    SteeringPlane steering;
    std::vector<CaptureMark> captures; ///< Empty while their two dimensions are not both in sight.
    float neighbourhoodRadius = 0.0F;
    double pathBeat = 0.0;

    float room = 1.0F;     ///< From the origin to each end of the axes.
    float floor = -1.0F;   ///< Its height. When the camera is close, it keeps just beneath the swarm.
    bool isClose = false;  ///< The camera is tracking the swarm, and the room's edges are out of sight.
    bool onGround = false; ///< The ants walk on the floor.

    World world() const noexcept { return notes.stage ? notes.stage->world : World::studio; }
    bool hasHorizon() const noexcept { return world() == World::meadow || world() == World::lake; }

    float moundRadius() const noexcept { return 0.25F * room; }
    float moundHeight() const noexcept { return 0.55F * moundRadius(); }

    /** Where an agent at this point is seen: one on the ground climbs the mound. */
    Spot spotOf(Vector point) const noexcept
    {
        if (onGround)
        {
            const auto offset = (point - motion.leader()->position) * (1.0F / moundRadius());
            point.y += moundHeight() * unitClamp(1.0F - dot(offset, offset));
        }
        return camera(point);
    }

    /** The radius of the space that is framed. */
    float reach() const noexcept { return camera.placement().reach; }

    /** 1 at the front, falling with depth if there is fog. */
    float clarity(const Spot& spot) const noexcept
    {
        return options.fog ? std::clamp(0.92F - 0.34F * spot.depth, 0.15F, 1.0F) : 1.0F;
    }

    const Body* agent(int index) const noexcept
    {
        return index >= 0 && toSize(index) < motion.agents().size() ? &motion.agents()[toSize(index)] : nullptr;
    }
};

inline Point pointOf(const Spot& spot) noexcept
{
    return {spot.x, spot.y};
}
} // namespace swarmline::view
