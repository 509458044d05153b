// A short cut from a canvas to the screen. JUCE's software renderer would draw it a channel at a time.
#pragma once

#include "View/Paint/Canvas.h"

namespace swarmline::view
{
/** Copies the canvas, with its top left at this place, straight into the image that the context paints. Returns false,
    having done nothing, unless that is JUCE 7's software renderer with four bytes a pixel and a clip of rectangles. */
bool copyDirectly(Canvas& canvas, juce::Graphics& g, Point topLeft);
} // namespace swarmline::view
