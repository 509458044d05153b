#include "Plugin/Buses.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{
bool isLayoutSupported(Variant variant, const juce::AudioProcessor::BusesLayout& layout)
{
    if (variant == Variant::midi)
        return layout.inputBuses.isEmpty() && layout.outputBuses.isEmpty();

    const auto main = layout.getMainOutputChannelSet();
    if (main != juce::AudioChannelSet::mono() && main != juce::AudioChannelSet::stereo())
        return false;
    if (variant == Variant::effect && layout.getMainInputChannelSet() != main)
        return false;
    return std::all_of(layout.outputBuses.begin() + 1, layout.outputBuses.end(),
                       [](const auto& cv) { return cv.isDisabled() || cv == juce::AudioChannelSet::mono(); });
}

ChannelMap::ChannelMap(const juce::AudioProcessor::BusesLayout& layout) : ChannelMap()
{
    mainChannels = layout.getMainOutputChannels();
    int next = mainChannels;
    for (int output = 0; output < cvOutputCount; ++output)
        if (layout.getNumChannels(false, output + 1) > 0)
            cv[toSize(output)] = next++;
}
} // namespace swarmline
