#include "Hosting/CacheFolder.h"

namespace swarmline
{
juce::File cacheFolder()
{
#if JUCE_MAC
    return {"~/Library/Caches/Swarmline"};
#elif JUCE_WINDOWS
    return juce::File::getSpecialLocation(juce::File::windowsLocalAppData).getChildFile("Swarmline/Cache");
#else
    const auto chosen = juce::SystemStats::getEnvironmentVariable("XDG_CACHE_HOME", {});
    return juce::File(chosen.startsWithChar('/') ? chosen : "~/.cache").getChildFile("Swarmline");
#endif
}
} // namespace swarmline
