// Where the window's file choosers open.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
inline juce::File startFolder()
{
    const auto documents = juce::File::getSpecialLocation(juce::File::userDocumentsDirectory);
    return documents.isDirectory() ? documents : juce::File::getSpecialLocation(juce::File::userHomeDirectory);
}
} // namespace swarmline
