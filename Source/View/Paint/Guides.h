// Paints what explains the sound: the average, the key, the selection, the notes' names, and their words.
#pragma once

#include "View/Paint/Captions.h"

namespace swarmline::view
{
void paintAverage(const Pen& pen);
void paintMarks(const Pen& pen, Captions& captions);

/** "Wasp", "Gnat 3", or in Forage "Mound" and "Ant 3". */
juce::String nameOfAgent(int agent, BehaviourKind behaviour);

/** Middle C, 60, is "C4". */
juce::String nameOfPitch(int pitch);
} // namespace swarmline::view
