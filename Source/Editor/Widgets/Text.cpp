#include "Editor/Widgets/Text.h"

namespace swarmline
{
Label::Label(const juce::String& words, theme::Type initialType, juce::Colour initialColour)
    : type(initialType), colour(initialColour)
{
    setTitle(words);
}

void Label::setText(const juce::String& words)
{
    if (words == getTitle())
        return;
    setTitle(words);
    repaint();
}

void Label::setTextColour(juce::Colour newColour)
{
    if (std::exchange(colour, newColour) != newColour)
        repaint();
}

void Label::paint(juce::Graphics& g)
{
    if (wraps)
        theme::drawParagraph(g, getTitle(), getLocalBounds(), type, colour);
    else
        theme::drawText(g, getTitle(), getLocalBounds(), type, colour, justification);
}

std::unique_ptr<juce::AccessibilityHandler> Label::createAccessibilityHandler()
{
    return std::make_unique<juce::AccessibilityHandler>(*this, juce::AccessibilityRole::staticText);
}

TextField::TextField(const juce::String& name, const juce::String& help, const juce::String& placeholder)
{
    setTitle(name);
    setTooltip(help);
    setFont(theme::font());
    setJustification(juce::Justification::centredLeft);
    setIndents(7, 0);
    setBorder({});
    setSelectAllWhenFocused(true);
    setEscapeAndReturnKeysConsumed(false);
    setTextToShowWhenEmpty(placeholder, juce::Colours::transparentBlack);
    setColour(textColourId, theme::text);
    setColour(backgroundColourId, juce::Colours::transparentBlack);
}

void TextField::show(const juce::String& words)
{
    if (hasKeyboardFocus(true))
        return;
    shown = words;
    if (getText() != words)
        setText(words, false);
}

// JUCE hides the placeholder on focus, which is just when a sheet's first field needs it.
void TextField::paintOverChildren(juce::Graphics& g)
{
    if (isEmpty())
        theme::drawText(g, getTextToShowWhenEmpty(), getLocalBounds().reduced(10, 0), theme::Type::body,
                        theme::faintText);
    TextEditor::paintOverChildren(g);
}

void TextField::commit()
{
    if (onCommit && std::exchange(shown, getText()) != getText())
        onCommit(shown);
}

bool TextField::keyPressed(const juce::KeyPress& key)
{
    if (!onCommit || (key != juce::KeyPress::returnKey && key != juce::KeyPress::escapeKey))
        return TextEditor::keyPressed(key);
    if (key == juce::KeyPress::escapeKey)
        setText(shown, false);
    moveCaretToEnd();
    moveKeyboardFocusToSibling(true);
    return true;
}

void TextField::focusLost(FocusChangeType cause)
{
    TextEditor::focusLost(cause);
    commit();
}
} // namespace swarmline
