#include "Editor/Stage/StageWindow.h"

#include "Core/Update.h"
#include "Editor/Widgets/MainButton.h"
#include "View/Theme.h"

namespace swarmline
{
namespace
{
constexpr int usualWidth = 960;
constexpr int usualHeight = 540;

juce::Rectangle<int> usualBoundsIn(juce::Rectangle<int> area)
{
    return area.withSizeKeepingCentre(usualWidth, usualHeight).constrainedWithin(area);
}
} // namespace

StageWindow::StageWindow(Session& sessionToShow, const view::Picture& leadPicture)
    : Component("Swarmline Stage"), session(sessionToShow), lead(leadPicture)
{
    setTitle("Stage");
    setDescription("The swarm alone. F or a double click fills the display, and Escape comes back or closes it.");
    setOpaque(true);
    setRepaintsOnMouseActivity(true);
    setWantsKeyboardFocus(true);
    limits.setMinimumSize(usualWidth / 4, usualHeight / 4);
    addAndMakeVisible(edges);
    setSize(usualWidth, usualHeight);
}

void StageWindow::place(juce::Rectangle<int> bounds, bool full)
{
    fullScreen.reset();
    edges.setVisible(!full);
    setMouseCursor(full ? juce::MouseCursor::NoCursor : juce::MouseCursor::NormalCursor);
    setBounds(bounds);
    setVisible(true);

    // Under X11, JUCE passes off a window with no shadow as a drop-down list, which may not fill a display.
    using Peer = juce::ComponentPeer;
    if (!isOnDesktop())
        addToDesktop(Peer::windowAppearsOnTaskbar | Peer::windowIsResizable | Peer::windowHasDropShadow);
    if (full)
        fullScreen.emplace(*this);
    toFront(true);
}

void StageWindow::showWithin(juce::Rectangle<int> area)
{
    place(usualBoundsIn(area), false);
}

void StageWindow::fill(const juce::Displays::Display& display)
{
    const bool isThere = isOnDesktop() && !isFullScreen() && display.totalArea.contains(getBounds().getCentre());
    windowed = isThere ? getBounds() : usualBoundsIn(display.userArea);
    place(display.totalArea, true);
}

void StageWindow::toggleFullScreen()
{
    if (isFullScreen())
        place(windowed, false);
    else if (const auto* display = juce::Desktop::getInstance().getDisplays().getDisplayForRect(getBounds()))
        fill(*display);
}

void StageWindow::poll()
{
    advance(secondsSince(lastPollSeconds));
}

bool StageWindow::advance(float seconds)
{
    auto& monitor = session.monitor;
    monitor.poll();
    if (update(revision, std::optional(session.revision())))
        look = session.document.preset().look;
    scale = stage.setStage(look, {getWidth(), getHeight()});
    stage.options = lead.options;
    update(stage.insects, lead.insects);

    const bool changed = stage.advance(monitor.snapshot(), monitor.time(), monitor.status().handovers, seconds);
    if (changed)
        repaint();
    return changed;
}

void StageWindow::paint(juce::Graphics& g)
{
    pacer.startPainting();
    const juce::Graphics::ScopedSaveState saved(g);
    g.addTransform(juce::AffineTransform::scale(scale));
    stage.paint(g);
}

void StageWindow::paintOverChildren(juce::Graphics& g)
{
    // With no title bar, nothing else says how to leave. An audience never sees it.
    if (!isFullScreen() && isMouseOver(true))
    {
        const auto strip = getLocalBounds().removeFromTop(theme::controlHeight);
        g.setColour(theme::well.withAlpha(0.7F));
        g.fillRect(strip);
        theme::drawText(g, "Drag to move. F fills the display, and Escape closes.", strip, theme::Type::caption,
                        theme::text, juce::Justification::centred);
    }
    pacer.finishPainting();
}

void StageWindow::resized()
{
    edges.setBounds(getLocalBounds());
    advance(0.0F);
}

void StageWindow::mouseDown(const juce::MouseEvent& event)
{
    dragger.startDraggingComponent(this, event);
}

void StageWindow::mouseDrag(const juce::MouseEvent& event)
{
    if (!isFullScreen() && event.mouseWasDraggedSinceMouseDown())
        dragger.dragComponent(this, event, nullptr);
}

void StageWindow::mouseDoubleClick(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods))
        toggleFullScreen();
}

bool StageWindow::keyPressed(const juce::KeyPress& key)
{
    const bool escapes = key == juce::KeyPress::escapeKey;
    const bool isF =
        juce::CharacterFunctions::toLowerCase(key.getTextCharacter()) == 'f' && !key.getModifiers().isCommandDown();
    if (!escapes && !isF)
        return onOtherKey(key);

    if (escapes && !isFullScreen())
        setVisible(false);
    else
        toggleFullScreen();
    return true;
}
} // namespace swarmline
