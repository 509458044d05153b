#include "Editor/Overlays.h"

#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/MainButton.h"

namespace swarmline
{
namespace
{
constexpr int cardMargin = 20;
constexpr int cardTitleHeight = 56;
constexpr int bannerIconWidth = 40;
constexpr double successSeconds = 3.5;
constexpr double newsSeconds = 10.0;

class Question final : public Form
{
public:
    Question(const juce::String& title, const juce::String& question, const juce::String& verb,
             std::function<void()> actionToTake)
        : Form(title, verb, question), words(question), action(std::move(actionToTake))
    {
        constexpr int width = 420;
        words.wrap();
        addAndMakeVisible(words);
        setSize(width, std::min(words.idealHeight(width), 400) + 50);
    }

private:
    void layOut(juce::Rectangle<int> area) override { words.setBounds(area); }

    void submit() override
    {
        dismiss();
        action();
    }

    Label words;
    std::function<void()> action;
};
} // namespace

Sheet::Sheet(std::unique_ptr<juce::Component> contentToShow) : content(std::move(contentToShow))
{
    setTitle(content->getTitle());
    setFocusContainerType(FocusContainerType::keyboardFocusContainer);
    addAll(*this, {content.get(), &close});
    content->setExplicitFocusOrder(1);
    close.onClick = [this]
    {
        // A second click may already be on its way when the first closes the sheet.
        if (auto* dialogs = Dialogs::of(*this))
            dialogs->closeSheet();
    };
}

void Sheet::takeFocus()
{
    if (isShowing())
        grabKeyboardFocus();
}

void Sheet::giveFocusBack()
{
    if (focusedBefore != nullptr && focusedBefore->isShowing())
        focusedBefore->grabKeyboardFocus();
}

juce::Rectangle<int> Sheet::card() const
{
    return getLocalBounds().withSizeKeepingCentre(content->getWidth() + 2 * cardMargin,
                                                  content->getHeight() + cardTitleHeight + cardMargin);
}

void Sheet::paint(juce::Graphics& g)
{
    g.fillAll(theme::well.withAlpha(0.72F));
    theme::fillPanel(g, card().expanded(1), theme::outline);
    theme::fillPanel(g, card());
    theme::drawText(g, getTitle(), card().withHeight(cardTitleHeight).reduced(cardMargin, 0), theme::Type::title,
                    theme::text);
}

void Sheet::resized()
{
    content->setTopLeftPosition(card().getPosition().translated(cardMargin, cardTitleHeight));
    close.setBounds(card().withHeight(cardTitleHeight).removeFromRight(cardTitleHeight).reduced(14));
}

void Sheet::mouseDown(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods) && !card().contains(event.getPosition()))
        close.triggerClick();
}

std::unique_ptr<juce::AccessibilityHandler> Sheet::createAccessibilityHandler()
{
    return std::make_unique<juce::AccessibilityHandler>(*this, juce::AccessibilityRole::dialogWindow);
}

Form::Form(const juce::String& title, const juce::String& verb, const juce::String& help)
    : accept(verb, help, Icon::none, Button::Look::primary)
{
    setTitle(title);
    addAll(*this, {&cancel, &accept});
    cancel.onClick = [this] { dismiss(); };
    accept.onClick = [this]
    {
        // A second press may already be on its way when the first closes the sheet.
        if (Dialogs::of(*this) != nullptr)
            submit();
    };
}

bool Form::keyPressed(const juce::KeyPress& key)
{
    if (key != juce::KeyPress::returnKey)
        return false;
    accept.triggerClick();
    return true;
}

void Form::resized()
{
    auto area = getLocalBounds();
    auto buttons = takeBottomRow(area, 30);
    accept.setBounds(takeRight(buttons, std::max(accept.idealWidth(), 96)));
    cancel.setBounds(takeRight(buttons, 96));
    layOut(area);
}

void Form::dismiss()
{
    if (auto* dialogs = Dialogs::of(*this))
        dialogs->closeSheet();
}

std::unique_ptr<juce::Component> makeQuestion(const juce::String& title, const juce::String& question,
                                              const juce::String& verb, std::function<void()> action)
{
    return std::make_unique<Question>(title, question, verb, std::move(action));
}

Banner::Banner()
{
    words.wrap();
    addAll(*this, {&words, &dismiss});
    setAlwaysOnTop(true);
    dismiss.onClick = [this] { setVisible(false); };
}

void Banner::show(Severity newSeverity, const juce::String& message)
{
    severity = newSeverity;
    shownAt = juce::Time::getCurrentTime();
    words.setText(message);
    parentSizeChanged();
    setVisible(true);
    repaint();
    juce::AccessibilityHandler::postAnnouncement(message, juce::AccessibilityHandler::AnnouncementPriority::medium);
}

void Banner::poll()
{
    const double shownFor = (juce::Time::getCurrentTime() - shownAt).inSeconds();
    if ((severity == Severity::success && shownFor > successSeconds) ||
        (severity == Severity::news && shownFor > newsSeconds && !isMouseOver(true)))
        setVisible(false);
}

void Banner::parentSizeChanged()
{
    const int width = std::min(words.idealWidth() + 2, 680);
    const int height = std::min(words.idealHeight(width), 420);
    setSize(width + 2 * bannerIconWidth, height + 2 * theme::padding);
    setTopLeftPosition((getParentWidth() - getWidth()) / 2, getParentHeight() - getHeight() - 34);
    words.setBounds(bannerIconWidth, theme::padding, width, height);
    dismiss.setBounds(getWidth() - 33, 8, theme::controlHeight, theme::controlHeight);
}

void Banner::paint(juce::Graphics& g)
{
    const bool isSuccess = severity == Severity::success || severity == Severity::news;
    const auto trouble = severity == Severity::error ? theme::danger : theme::warning;
    const auto colour = isSuccess ? theme::good : trouble;
    theme::fillPanel(g, getLocalBounds(), colour);
    theme::fillPanel(g, getLocalBounds().reduced(1), theme::raised);
    drawIcon(g, isSuccess ? Icon::tick : Icon::warning, {13.0F, 12.0F, 17.0F, 17.0F}, colour);
}
} // namespace swarmline
