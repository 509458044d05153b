// Where hosting keeps what it has learned about this machine's plugins.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
/** It may not exist yet, and the user may delete it at any time. */
juce::File cacheFolder();
} // namespace swarmline
