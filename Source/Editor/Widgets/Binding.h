// Joins a control to a value that lives somewhere else.
#pragma once

#include "Patch/Parameter.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>

namespace swarmline
{
/** Where something other than the user has the value just now. */
struct Modulation
{
    float travel = 0.0F;
    juce::Colour colour;

    bool operator==(const Modulation&) const = default;
};

/** Only the first three members are needed. */
struct Binding
{
    /** Name, unit, range, default and help. It need not be in the table, but its text must outlive the control. */
    Parameter parameter;
    std::function<double()> get;
    std::function<void(double)> set;

    /** Round each drag, and each single change. */
    std::function<void()> beginGesture{};
    std::function<void()> endGesture{};

    /** What Reset gives, where that is not always the parameter's initial value. */
    std::function<double()> resetValue{};

    /** While it is false, the control is dimmed. */
    std::function<bool()> hasEffect{};

    /** While it gives a reason, the control is dimmed and its tooltip says why, but it can still be set. */
    std::function<juce::String()> whyIdle{};

    /** In place of the number and its unit. */
    std::function<juce::String(double)> describe{};

    /** Adds to the control's menu. */
    std::function<void(juce::PopupMenu&)> extendMenu{};

    /** A word or two to wear, such as the controller that it has learned. */
    std::function<juce::String()> badge{};

    /** A knob marks it on its arc. */
    std::function<std::optional<Modulation>()> modulation{};

    /** At a press of the main button, before anything is changed. */
    std::function<void()> onTouch{};
};

} // namespace swarmline
