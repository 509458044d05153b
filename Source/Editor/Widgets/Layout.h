// Rows of components.
#pragma once

#include "View/Theme.h"

#include <initializer_list>

namespace swarmline
{
using Components = std::initializer_list<juce::Component*>;

inline void addAll(juce::Component& parent, Components children)
{
    for (auto* child : children)
        parent.addAndMakeVisible(child);
}

/** Each takes a strip off the area, and the gap beside it. */
inline juce::Rectangle<int> takeRow(juce::Rectangle<int>& area, int height = theme::controlHeight, int gap = theme::gap)
{
    return area.removeFromTop(height + gap).withHeight(height);
}

inline juce::Rectangle<int> takeBottomRow(juce::Rectangle<int>& area, int height = theme::controlHeight)
{
    return area.removeFromBottom(height + theme::gap).withTrimmedTop(theme::gap);
}

inline juce::Rectangle<int> takeLeft(juce::Rectangle<int>& area, int width, int gap = theme::gap)
{
    return area.removeFromLeft(width + gap).withWidth(width);
}

inline juce::Rectangle<int> takeRight(juce::Rectangle<int>& area, int width, int gap = theme::gap)
{
    return area.removeFromRight(width + gap).withTrimmedLeft(gap);
}

/** Side by side, at equal widths. */
template <typename Range = Components>
void shareRow(juce::Rectangle<int> row, const Range& components, int gap = theme::gap)
{
    for (auto left = static_cast<int>(std::size(components)); const auto& component : components)
        component->setBounds(takeLeft(row, (row.getWidth() + gap) / left-- - gap, gap));
}

/** From one end of the row, each as wide as it would like to be. */
template <typename... Widgets>
void packLeft(juce::Rectangle<int>& row, int gap, Widgets&... widgets)
{
    (widgets.setBounds(takeLeft(row, widgets.idealWidth(), gap)), ...);
}

template <typename... Widgets>
void packRight(juce::Rectangle<int>& row, int gap, Widgets&... widgets)
{
    (widgets.setBounds(takeRight(row, widgets.idealWidth(), gap)), ...);
}
} // namespace swarmline
