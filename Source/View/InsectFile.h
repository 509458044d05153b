// The insects as JSON: those that are built in, and the user's own.
#pragma once

#include "View/Paint/Insects.h"

namespace swarmline::view
{

const Insects& builtInInsects();

juce::File userInsectsFile();

struct LoadedInsects
{
    Insects insects = builtInInsects();
    juce::String problem; ///< For the user, if the file is there and cannot be used.
};

LoadedInsects loadInsects(const juce::File& file);
juce::Result saveInsects(const Insects& insects, const juce::File& file);
} // namespace swarmline::view
