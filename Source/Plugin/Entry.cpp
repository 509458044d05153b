// What JUCE's wrappers call to make an instance. It is compiled once for each variant.
#include "Plugin/Entry.h"

#include "Plugin/Processor.h"

namespace
{
thread_local juce::AudioProcessor* newest = nullptr;
} // namespace

juce::AudioProcessor* swarmline::newestProcessor() noexcept
{
    return newest;
}

juce::AudioProcessor* JUCE_CALLTYPE createPluginFilter();

juce::AudioProcessor* JUCE_CALLTYPE createPluginFilter()
{
    using swarmline::CvBuses;

    // JUCE's LV2 wrapper makes every bus compulsory.
    const bool isLv2 = juce::PluginHostType::getPluginLoadedAs() == juce::AudioProcessor::wrapperType_LV2;
    newest =
        new swarmline::Processor(swarmline::Variant::SWARMLINE_VARIANT, isLv2 ? CvBuses::omitted : CvBuses::offered);
    return newest;
}
