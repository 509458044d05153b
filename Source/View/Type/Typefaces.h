// Loads a bundled face so that it can write any name.
#pragma once

#include <juce_graphics/juce_graphics.h>

namespace swarmline
{
/** JUCE 8 borrows the characters that a face lacks from the system's fonts. On Linux this does so for JUCE 7, in the
    colour of the text. The bytes must outlive the face. */
juce::Typeface::Ptr loadTypeface(const char* bytes, int size);
} // namespace swarmline
