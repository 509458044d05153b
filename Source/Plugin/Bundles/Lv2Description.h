// Completes the description that JUCE writes into an LV2 bundle.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
/** Gives it a release's version, read-only outputs and the factory presets. It fails if the files are not as JUCE
    has just written them. */
juce::Result completeLv2Description(const juce::File& bundle, const juce::String& pluginUri);
} // namespace swarmline
