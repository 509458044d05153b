// Controls of a toggle or a choice.
#pragma once

#include "Editor/Widgets/Control.h"
#include "Editor/Widgets/Icons.h"

namespace swarmline
{
class Switch final : public Control
{
public:
    enum class Look
    {
        slider, ///< A small slide switch, then the name.
        button  ///< A button that stays lit.
    };

    explicit Switch(Binding binding, Look look = Look::slider, Icon icon = Icon::none);

    int idealWidth() const;
    void paint(juce::Graphics& g) override;

private:
    void press(const juce::MouseEvent&) override { activate(); }
    void activate() override;

    Look look;
    Icon icon;
};

/** Its name on the left, and the choice on the right. */
class Dropdown final : public Control
{
public:
    using Control::Control;

    /** In place of the plain list of choices. */
    std::function<juce::PopupMenu()> makeMenu;

    void paint(juce::Graphics& g) override;

private:
    void press(const juce::MouseEvent&) override { activate(); }
    void activate() override;
};

/** Every choice, side by side at equal widths. */
class Segments final : public Control
{
public:
    using Control::Control;

    juce::Rectangle<int> areaOf(int choice) const;
    void paint(juce::Graphics& g) override;

private:
    void press(const juce::MouseEvent& event) override;
    void activate() override;
    int count() const;
};
} // namespace swarmline
