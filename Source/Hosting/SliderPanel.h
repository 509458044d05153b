// What stands in for a hosted plugin's own window.
#pragma once

#include <juce_audio_processors/juce_audio_processors.h>

#include <memory>

namespace swarmline
{
class Knobs;

/** A control for each parameter, at its own value, or words that say what to do if there is none. It must not outlive
 * the plugin. */
std::unique_ptr<juce::Component> makeSliderPanel(juce::AudioProcessor& plugin, const Knobs& knobs);
} // namespace swarmline
