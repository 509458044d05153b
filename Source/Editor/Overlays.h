// What lies over the window: sheets, questions and the banner of notices.
#pragma once

#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Polled.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
/** Dims the window and shows a card in its middle. Tab stays inside it. */
class Sheet final : public juce::Component
{
public:
    explicit Sheet(std::unique_ptr<juce::Component> content);

    void takeFocus();
    void giveFocusBack();

    void paint(juce::Graphics& g) override;
    void resized() override;
    void mouseDown(const juce::MouseEvent& event) override;
    std::unique_ptr<juce::AccessibilityHandler> createAccessibilityHandler() override;

private:
    juce::Rectangle<int> card() const;

    std::unique_ptr<juce::Component> content;
    Button close{"Close", "Closes this sheet. So does Escape.", Icon::close, Button::Look::icon};
    SafePointer<juce::Component> focusedBefore{getCurrentlyFocusedComponent()};
};

/** A sheet's content that ends in Cancel and one button that goes ahead. */
class Form : public juce::Component
{
public:
    Form(const juce::String& title, const juce::String& verb, const juce::String& help);

    /** Return, where no control takes it, goes ahead. */
    bool keyPressed(const juce::KeyPress& key) override;
    void resized() final;

protected:
    virtual void layOut(juce::Rectangle<int> area) = 0;
    virtual void submit() = 0;
    void dismiss();

    Button accept;

private:
    Button cancel{"Cancel", "Closes this sheet and changes nothing."};
};

std::unique_ptr<juce::Component> makeQuestion(const juce::String& title, const juce::String& question,
                                              const juce::String& verb, std::function<void()> action);

class Banner final : public juce::Component, public Polled
{
public:
    Banner();

    void show(Severity severity, const juce::String& message);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void parentSizeChanged() override;

private:
    Severity severity = Severity::success;
    juce::Time shownAt;
    Label words{{}, theme::Type::body, theme::text};
    Button dismiss{"Dismiss", "Hides this notice.", Icon::close, Button::Look::icon};
};
} // namespace swarmline
