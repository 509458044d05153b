// A second window, for an audience: the swarm alone in its world, with no title bar.
#pragma once

#include "Editor/FramePacer.h"
#include "Editor/Stage/FullScreen.h"
#include "Session/Session.h"
#include "View/Picture.h"

namespace swarmline
{
/** It shows the preset's look, through the options and with the insects of `lead`, the first window's picture.
    Closing it only hides it, for its owner to notice. */
class StageWindow final : public juce::Component
{
public:
    StageWindow(Session& session, const view::Picture& lead);

    /** In a window, in the middle of this part of the desktop. */
    void showWithin(juce::Rectangle<int> area);
    void fill(const juce::Displays::Display& display);
    bool fills(const juce::Displays::Display& display) const
    {
        return isFullScreen() && getBounds() == display.totalArea;
    }
    bool isFullScreen() const noexcept { return fullScreen.has_value(); }

    /** Offered the keys that are not the stage's own. Returns whether it has used one. */
    std::function<bool(const juce::KeyPress&)> onOtherKey = [](const juce::KeyPress&) { return false; };

    /** Moves on by a frame this long. Returns whether there was anything new to draw. */
    bool advance(float seconds);
    const view::Picture& picture() const noexcept { return stage; }

    void paint(juce::Graphics& g) override;
    void paintOverChildren(juce::Graphics& g) override;
    void resized() override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseDoubleClick(const juce::MouseEvent& event) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void userTriedToCloseWindow() override { setVisible(false); }

private:
    /** To resize by, and not to be seen. */
    struct Edges final : juce::ResizableBorderComponent
    {
        using ResizableBorderComponent::ResizableBorderComponent;
        void paint(juce::Graphics& /*g*/) override {}
    };

    void place(juce::Rectangle<int> bounds, bool full);
    void toggleFullScreen();
    void poll();

    Session& session;
    const view::Picture& lead;
    Monitor::Watch watch{session.monitor};
    view::Picture stage;
    StageLook look;
    std::optional<std::uint64_t> revision;
    float scale = 1.0F;
    double lastPollSeconds = 0.0;

    std::optional<FullScreen> fullScreen;
    juce::Rectangle<int> windowed;
    juce::ComponentBoundsConstrainer limits;
    juce::ComponentDragger dragger;
    Edges edges{this, &limits};
    FramePacer pacer{*this, Pace::full, [this] { poll(); }};
};
} // namespace swarmline
