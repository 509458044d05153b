// What the mouse and the keys do in the swarm's view.
#pragma once

#include "Editor/Views/PathEditor.h"
#include "View/Picture.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <optional>

namespace swarmline::view
{
/** What a drag does is settled by what was under the pointer when it was pressed: so one that steers never moves the
    camera, and one that moves the camera never steers. */
class SwarmInput
{
public:
    /** A click on empty space waits this long, in case it is the start of a double click. */
    static constexpr float clickSeconds = 0.25F;

    SwarmInput(Session& session, Picture& picture, PathEditor& pathEditor);

    /** Ends a gesture that the window's closing has cut short. */
    ~SwarmInput();

    SwarmInput(const SwarmInput&) = delete;
    SwarmInput& operator=(const SwarmInput&) = delete;

    void hover(std::optional<Point> at) noexcept { pointer = at; }
    void press(Point at, juce::ModifierKeys keys);
    void drag(Point to);
    void release();
    void doubleClick(Point at);
    void zoom(float factor) noexcept { picture.options.orbit.magnify(factor); }

    /** Returns whether the key was used. */
    bool key(const juce::KeyPress& key);

    /** Once a frame, as things move under a pointer that does not. */
    void advance(float seconds);
    juce::MouseCursor::StandardCursorType cursor() const noexcept;

private:
    enum class Grip
    {
        none,
        orbit,
        pan,
        wasp,
        keyframe
    };

    int agentAt(Point at) const noexcept;
    int keyframeAt(Point at) const noexcept;
    bool isOnWasp(Point at) const noexcept;

    /** From -1 to 1 each way, on the steering plane. */
    std::optional<Point> steeringAt(Point at) const noexcept;

    void beginDrag();
    void endDrag();
    void click(Point at);
    void finishClick();
    void pan(Point by) noexcept;
    void arrow(Point way, juce::ModifierKeys keys);
    void enter();

    Session& session;
    Picture& picture;
    PathEditor& path;

    std::optional<Point> pointer;
    Point pressedAt;
    Point last;
    Grip grip = Grip::none;
    bool dragging = false;
    bool mainButton = false;
    bool overWasp = false;

    /** Steer and Steer By as they were, while a drag has taken them over. */
    std::optional<std::pair<double, double>> borrowed;

    std::optional<Vector> pendingClick;
    float secondsToClick = 0.0F;
};
} // namespace swarmline::view
