// The swarm, projected, with its own toolbar, and the place where the wasp is played by hand.
#pragma once

#include "Editor/Widgets/Polled.h"
#include "Session/Session.h"
#include "View/Space/Options.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace swarmline
{
namespace view
{
class Picture;
}

class SwarmView final : public juce::Component, public juce::TooltipClient, public Polled
{
public:
    explicit SwarmView(Session& session);
    ~SwarmView() override;

    /** Lights up what the lane in this slot reads, turning to its dimension if that is out of sight. -1 for none. */
    void setHighlightedLane(int slot);

    /** To fill the window: the swarm alone, with no toolbar, axes or words. */
    void setBare(bool bare);

    /** The toolbar's button, the F key, or Escape while bare. The owner resizes the view and calls setBare(). */
    std::function<void()> onFullWindow;

    /** Is offered F before the view takes it, since F is also a note. */
    std::function<bool(const juce::KeyPress&)> playsKey = [](const juce::KeyPress&) { return false; };

    /** The projection, the look and the camera. */
    const view::Options& options() const noexcept;
    void setOptions(const view::Options& options);

    /** Called when the user has changed the options. */
    std::function<void()> onOptionsChange;

    void poll() override;

    /** As poll(), for a frame this long. Returns whether there was anything new to draw. */
    bool advance(float seconds);

    const view::Picture& picture() const noexcept;

    void paint(juce::Graphics& g) override;
    void resized() override;
    void mouseMove(const juce::MouseEvent& event) override;
    void mouseExit(const juce::MouseEvent& event) override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    void mouseDoubleClick(const juce::MouseEvent& event) override;
    void mouseWheelMove(const juce::MouseEvent& event, const juce::MouseWheelDetails& wheel) override;
    void mouseMagnify(const juce::MouseEvent& event, float factor) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void focusGained(FocusChangeType cause) override;
    void focusLost(FocusChangeType cause) override;
    juce::String getTooltip() override;
    std::unique_ptr<juce::AccessibilityHandler> createAccessibilityHandler() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
