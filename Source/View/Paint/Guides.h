// Paints what explains the sound: the average, the lanes' axes and markers, the selection, and their words.
#pragma once

#include "View/Paint/Pen.h"
#include "View/Theme.h"

#include <vector>

namespace swarmline::view
{
/** Words wait until the canvas is done, and are then drawn over it. */
struct Caption
{
    static constexpr int padding = 4;

    juce::String words;
    juce::Rectangle<int> area;
    juce::Colour colour;
    theme::Type type = theme::Type::caption;
};

using Captions = std::vector<Caption>;

/** Behind the agents. */
void paintAxes(const Pen& pen, Captions& captions);

// In front of it.
void paintAverage(const Pen& pen);
void paintMarks(const Pen& pen, Captions& captions);

/** "Wasp", "Gnat 3", or in Forage "Mound" and "Ant 3". */
juce::String nameOfAgent(int agent, BehaviourKind behaviour);

/** Middle C, 60, is "C4". */
juce::String nameOfPitch(int pitch);
} // namespace swarmline::view
