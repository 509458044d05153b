// What all controls of a value share: gestures, keys, typed entry, the menu and accessibility.
#pragma once

#include "Editor/Widgets/Binding.h"
#include "Editor/Widgets/Dimmer.h"
#include "Editor/Widgets/Polled.h"
#include "Patch/Wording.h"
#include "View/Theme.h"

#include <memory>
#include <optional>

namespace swarmline
{
class Control : public juce::Component, public juce::SettableTooltipClient, public Polled
{
public:
    explicit Control(Binding binding);

    /** Ends a gesture that the window's closing has cut short. */
    ~Control() override;

    void setTint(juce::Colour newTint);

    /** What it shows as its name, where less than the accessible name will do. May be empty. */
    void setCaption(const juce::String& newCaption);

    const Parameter& parameter() const noexcept { return binding.parameter; }
    const Wording& wording() const noexcept { return words; }
    const juce::String& shownCaption() const noexcept { return caption; }
    double value() const noexcept { return shown; }
    juce::String valueText() const;

    /** One whole gesture. */
    void change(double newValue);

    void reset();

    void poll() override;
    /** Adds what the host calls the setting, where the window has other words for it. */
    juce::String getTooltip() override;
    void mouseDown(const juce::MouseEvent& event) final;
    void mouseExit(const juce::MouseEvent&) override { endRun(); }
    bool keyPressed(const juce::KeyPress& key) override;
    void paintOverChildren(juce::Graphics& g) override;
    void focusGained(FocusChangeType cause) override { theme::noteFocus(*this, cause); }
    void focusLost(FocusChangeType cause) override;
    void enablementChanged() override;
    std::unique_ptr<juce::AccessibilityHandler> createAccessibilityHandler() override;

protected:
    /** A press of the main button. */
    virtual void press(const juce::MouseEvent& event) = 0;

    /** Return, or a screen reader's press. */
    virtual void activate() = 0;

    /** Adds what only this kind of control can do to its menu. */
    virtual void addOptions(juce::PopupMenu&) {}

    void beginGesture();
    void set(double newValue);
    void endGesture();

    /** A step that joins those just before it in one gesture, which ends when the wheel rests. */
    void scroll(double steps);

    juce::Colour tint = theme::accent;
    juce::String caption;
    std::optional<Modulation> modulation;

private:
    class SpokenValue;

    /** By whole numbers or choices, or else by hundredths of the travel. It leaves its gesture open. */
    void step(double steps);
    void stepByKey(int keyCode, double steps);

    /** Ends the gesture of a turning wheel or a repeating key, if there is one. */
    void endRun();

    void showValue();
    void showOptions();
    double valueAfter(double from, double steps) const;

    Binding binding;
    Wording words;
    double shown = 0.0;
    juce::String badge;
    Dimmer dimmer;
    bool inGesture = false;
    int framesUntilRunEnds = 0;
    std::optional<int> heldKey;
};
} // namespace swarmline
