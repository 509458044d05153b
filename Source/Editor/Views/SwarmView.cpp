#include "Editor/Views/SwarmView.h"

#include "Editor/FramePacer.h"
#include "Editor/Views/SwarmInput.h"
#include "Editor/Views/Toolbars.h"
#include "Editor/Widgets/MainButton.h"
#include "View/LaneMarks.h"

namespace swarmline
{
namespace
{
/** Once the pointer has been here this long in all, its owner is watching and wants no tooltip over the swarm. */
constexpr float helpSeconds = 6.0F;
} // namespace

struct SwarmView::Parts
{
    Parts(Session& sessionToShow, std::function<void()> onFullWindow)
        : session(sessionToShow), toolbar(session, picture, path, std::move(onFullWindow))
    {
    }

    void readSession();

    Session& session;
    Monitor::Watch watch{session.monitor};
    view::Picture picture;
    view::PathEditor path{session, picture.notes};
    view::SwarmInput input{session, picture, path};
    view::Toolbar toolbar;
    view::PathBar pathBar{session, path};

    std::optional<std::uint64_t> revision;
    view::Options reported;
    double lastPollSeconds = 0.0;
    float secondsPointedAt = 0.0F;
    bool tabbedTo = false;
};

void SwarmView::Parts::readSession()
{
    auto& notes = picture.notes;
    const auto before = notes.flight.steering;
    const bool first = !revision;
    notes.flight = session.document.values().toSettings().flight;
    notes.flight.steering.path = before.path;
    if (update(revision, std::optional(session.revision())))
    {
        const auto preset = session.document.preset();
        notes.lanes = view::marksOf(preset);
        notes.captureNames.clear();
        if (const auto& captures = preset.patch.structure.captures)
            for (const auto& sound : captures->sounds)
                notes.captureNames.push_back(fromUtf8(sound.name));
        notes.flight.steering.path = preset.patch.structure.path;
    }

    // Choosing Path when there is none can only mean drawing one.
    const auto& steering = notes.flight.steering;
    if (steering.by != SteerBy::path || notes.bare)
        notes.editingPath = false;
    else if (before.by != SteerBy::path && steering.path.count == 0 && !first)
        notes.editingPath = true;

    const auto& monitor = session.monitor;
    if (monitor.endLine() > monitor.firstLine())
        for (auto& lane : notes.lanes)
            lane.percent = juce::roundToInt(100.0F * monitor.line(monitor.endLine() - 1).lanes[toSize(lane.slot)]);
}

SwarmView::SwarmView(Session& session)
    : parts(std::make_unique<Parts>(session, [this] { juce::NullCheckedInvocation::invoke(onFullWindow); }))
{
    setTitle("Swarm");
    setDescription(
        "The swarm in flight. The arrow keys turn the camera, plus and minus zoom, comma and full stop select "
        "an agent, and F fills the window.");
    setOpaque(true);
    setWantsKeyboardFocus(true);
    addAndMakeVisible(parts->toolbar);
    addChildComponent(parts->pathBar);

    auto loaded = view::loadInsects(view::userInsectsFile());
    parts->picture.insects = std::move(loaded.insects);
    if (loaded.problem.isNotEmpty())
        session.setNotice(loaded.problem.toStdString());
    advance(0.0F);
}

SwarmView::~SwarmView() = default;

void SwarmView::setHighlightedLane(int slot)
{
    parts->picture.notes.highlightedSlot = slot;
}

void SwarmView::setBare(bool bare)
{
    parts->picture.notes.bare = bare;
    parts->toolbar.setVisible(!bare);
    if (bare && isShowing())
        grabKeyboardFocus();
    advance(0.0F);
    repaint();
}

const view::Options& SwarmView::options() const noexcept
{
    return parts->picture.options;
}

void SwarmView::setOptions(const view::Options& options)
{
    parts->picture.options = parts->reported = options;
}

const view::Picture& SwarmView::picture() const noexcept
{
    return parts->picture;
}

void SwarmView::poll()
{
    advance(secondsSince(parts->lastPollSeconds));
}

bool SwarmView::advance(float seconds)
{
    auto& monitor = parts->session.monitor;
    auto& picture = parts->picture;
    monitor.poll();
    parts->input.advance(seconds);
    parts->readSession();
    // isMouseOver() would ask the window system, every frame.
    if (juce::Desktop::getInstance().getMainMouseSource().getComponentUnderMouse() == this)
        parts->secondsPointedAt += seconds;

    const bool changed = picture.advance(monitor.snapshot(), monitor.time(), monitor.status().handovers, seconds);
    if (changed)
        repaint(getLocalBounds().withTrimmedTop(picture.notes.bare ? 0 : view::toolbarHeight));

    setMouseCursor(parts->input.cursor());
    parts->toolbar.refresh();
    if (picture.notes.editingPath && !parts->pathBar.isVisible())
        parts->secondsPointedAt = 0.0F;
    parts->pathBar.setVisible(picture.notes.editingPath);
    parts->pathBar.refresh();
    if (update(parts->reported, picture.options))
        juce::NullCheckedInvocation::invoke(onOptionsChange);
    return changed;
}

void SwarmView::paint(juce::Graphics& g)
{
    parts->picture.paint(g);
    if (parts->tabbedTo && !parts->picture.notes.bare)
        theme::drawFocus(g, *this, theme::panelCorner);
}

void SwarmView::resized()
{
    parts->picture.area = getLocalBounds();
    parts->toolbar.setBounds(getLocalBounds().removeFromTop(view::toolbarHeight));
    parts->pathBar.setBounds(getLocalBounds().removeFromBottom(view::toolbarHeight));
    advance(0.0F);
}

void SwarmView::mouseMove(const juce::MouseEvent& event)
{
    parts->input.hover(event.position);
}

void SwarmView::mouseExit(const juce::MouseEvent& /*event*/)
{
    parts->input.hover(std::nullopt);
}

void SwarmView::mouseDown(const juce::MouseEvent& event)
{
    parts->secondsPointedAt = helpSeconds;
    parts->input.press(event.position, event.mods);
}

void SwarmView::mouseDrag(const juce::MouseEvent& event)
{
    parts->input.hover(event.position);
    parts->input.drag(event.position);
}

void SwarmView::mouseUp(const juce::MouseEvent& /*event*/)
{
    parts->input.release();
}

void SwarmView::mouseDoubleClick(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods) && !event.mouseWasDraggedSinceMouseDown())
        parts->input.doubleClick(event.position);
}

void SwarmView::mouseWheelMove(const juce::MouseEvent& /*event*/, const juce::MouseWheelDetails& wheel)
{
    parts->input.zoom(std::exp(wheel.deltaY));
}

void SwarmView::mouseMagnify(const juce::MouseEvent& /*event*/, float factor)
{
    parts->input.zoom(factor);
}

bool SwarmView::keyPressed(const juce::KeyPress& key)
{
    const bool leaves = parts->picture.notes.bare && key.isKeyCode(juce::KeyPress::escapeKey);
    const bool toggles =
        juce::CharacterFunctions::toLowerCase(key.getTextCharacter()) == 'f' && !key.getModifiers().isCommandDown();
    if (!leaves && !toggles)
        return parts->input.key(key);
    if (leaves || !playsKey(key))
        juce::NullCheckedInvocation::invoke(onFullWindow);
    return true;
}

void SwarmView::focusGained(FocusChangeType cause)
{
    parts->tabbedTo = cause == focusChangedByTabKey;
    repaint();
}

void SwarmView::focusLost(FocusChangeType /*cause*/)
{
    repaint();
}

juce::String SwarmView::getTooltip()
{
    const auto& notes = parts->picture.notes;
    if (notes.bare || parts->secondsPointedAt >= helpSeconds)
        return {};
    if (notes.editingPath)
        return "Click to add a keyframe, drag one to move it, and double-click one to delete it. The arrow keys nudge "
               "it, finely with Shift; with Alt they change its beat.";
    return "The lanes follow the swarm's average. Drag the wasp to steer it, or drag anywhere else to turn the view. "
           "The wheel zooms, a right-drag pans and a double click resets.";
}

std::unique_ptr<juce::AccessibilityHandler> SwarmView::createAccessibilityHandler()
{
    return std::make_unique<juce::AccessibilityHandler>(*this, juce::AccessibilityRole::group);
}
} // namespace swarmline
