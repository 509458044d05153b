// A panel of controls under a heading.
#pragma once

#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{

class Card final : public juce::Component
{
public:
    Card(const juce::String& title, juce::Colour colour) : Component(title), heading(title.toUpperCase()), tint(colour)
    {
        addAndMakeVisible(controls);
    }

    /** A knob, or with `sixths` a field, menu or switch of that share of a row. */
    Control& add(Binding binding, int sixths = 0, std::string_view caption = {})
    {
        sixthsUsed += sixths;
        binding.parameter.control.sixths = sixths;
        binding.parameter.control.caption = caption;
        auto& control = controls.add(std::move(binding));
        control.setTint(tint);
        return control;
    }

    void paint(juce::Graphics& g) override
    {
        theme::fillPanel(g, getLocalBounds());
        theme::drawText(g, heading, {theme::padding, 6, getWidth() - 2 * theme::padding, headingHeight},
                        theme::Type::heading, theme::faintText);
    }

    /** The knobs of cards that stand side by side are level, whatever is below them. */
    void resized() override
    {
        const auto area = getLocalBounds().reduced(theme::padding, 6).withTrimmedTop(headingHeight + 2);
        controls.setBounds(area.withHeight(std::min(area.getHeight(), knobHeight + (sixthsUsed + 5) / 6 * rowPitch)));
    }

private:
    static constexpr int headingHeight = 18;
    static constexpr int knobHeight = 104;
    static constexpr int rowPitch = theme::controlHeight + 6;

    juce::String heading;
    juce::Colour tint;
    ControlFlow controls;
    int sixthsUsed = 0;
};

/** Side by side, each as wide as its weight. */
inline void shareRowBy(juce::Rectangle<int> row, std::initializer_list<std::pair<juce::Component*, int>> weighted)
{
    int left = 0;
    for (const auto& [component, weight] : weighted)
        left += weight;
    for (const auto& [component, weight] : weighted)
        component->setBounds(
            takeLeft(row, (row.getWidth() + theme::gap) * weight / std::exchange(left, left - weight) - theme::gap));
}

} // namespace swarmline
