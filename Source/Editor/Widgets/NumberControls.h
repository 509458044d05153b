// Controls of a number: drag, with Shift for fine; double-click for the default; type to enter it.
#pragma once

#include "Editor/Widgets/Control.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
class NumberControl : public Control
{
public:
    using Control::Control;

    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    void mouseDoubleClick(const juce::MouseEvent& event) override;
    void mouseWheelMove(const juce::MouseEvent& event, const juce::MouseWheelDetails& wheel) override;
    bool keyPressed(const juce::KeyPress& key) override;

protected:
    virtual juce::Rectangle<int> entryArea() const = 0;

    /** 0 to 1: where the value is, and where its bar or arc grows from. */
    float travel() const;
    float origin() const;

private:
    void press(const juce::MouseEvent& event) override;
    void activate() override;
    void addOptions(juce::PopupMenu& menu) override;
    void finishEntry(bool accept);

    double draggedTravel = 0.0;
    juce::Point<float> lastPointer;
    float wheelTravel = 0.0F;
    std::unique_ptr<TextField> entry;
};

/** Its name above and its value below. The dial takes the height that is left. */
class Knob final : public NumberControl
{
public:
    static constexpr int usualHeight = 96;

    using NumberControl::NumberControl;

    void paint(juce::Graphics& g) override;

private:
    juce::Rectangle<int> entryArea() const override;
};

/** A bar one control high, with its name on the left and its value on the right. */
class NumberField final : public NumberControl
{
public:
    using NumberControl::NumberControl;
    void paint(juce::Graphics& g) override;

private:
    juce::Rectangle<int> entryArea() const override { return getLocalBounds(); }
};
} // namespace swarmline
