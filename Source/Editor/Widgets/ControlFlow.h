// Makes the controls that rows ask for, and lays them out in the order of the rows.
#pragma once

#include "Editor/Widgets/Control.h"

namespace swarmline
{
/** The kind of control that suits the binding's row. */
std::unique_ptr<Control> makeControl(Binding binding);

/** Knobs share one row at the top. The other controls fill rows below it, each as wide as its style says. */
class ControlFlow final : public juce::Component
{
public:
    Control& add(std::unique_ptr<Control> control);
    Control& add(Binding binding) { return add(makeControl(std::move(binding))); }

    void setTint(juce::Colour tint);

    /** Nothing if there are knobs, which take whatever height they are given. */
    std::optional<int> idealHeight() const;

    void resized() override;

private:
    std::vector<std::unique_ptr<Control>> controls;
    std::vector<Control*> knobs;
    std::vector<std::vector<Control*>> rows;
    int sixthsLeft = 0;
};
} // namespace swarmline
