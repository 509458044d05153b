// Words to read, and words to type.
#pragma once

#include "View/Theme.h"

namespace swarmline
{
class Label final : public juce::Component, public juce::SettableTooltipClient
{
public:
    explicit Label(const juce::String& words = {}, theme::Type type = theme::Type::body,
                   juce::Colour colour = theme::dimText);

    /** Each repaints only on a change. */
    void setText(const juce::String& words);
    void setTextColour(juce::Colour newColour);

    /** Makes it a paragraph that runs down from its top. */
    void wrap() { wraps = true; }
    void align(juce::Justification newJustification) { justification = newJustification; }

    int idealWidth() const { return theme::widthOf(getTitle(), type); }
    int idealHeight(int width) const { return theme::heightOf(getTitle(), width, type); }

    void paint(juce::Graphics& g) override;
    std::unique_ptr<juce::AccessibilityHandler> createAccessibilityHandler() override;

private:
    theme::Type type;
    juce::Colour colour;
    juce::Justification justification = juce::Justification::centredLeft;
    bool wraps = false;
};

class TextField : public juce::TextEditor
{
public:
    TextField(const juce::String& name, const juce::String& help, const juce::String& placeholder = {});

    /** Shows the text, unless the user is typing here. */
    void show(const juce::String& words);

    /** Makes it the editor of what show() is given: Return or leaving the field commits a change, and Escape drops it.
        Either key gives up the keyboard, so that the DAW has its space bar back. */
    std::function<void(const juce::String&)> onCommit;
    void commit();

    void paintOverChildren(juce::Graphics& g) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void focusLost(FocusChangeType cause) override;

private:
    juce::String shown;
};
} // namespace swarmline
