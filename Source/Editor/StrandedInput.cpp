#include "Editor/StrandedInput.h"

#include "Io/JuceVersion.h"

namespace swarmline
{
#if JUCE_LINUX
void rescueStrandedInput()
{
    const auto* windowSystem = juce::XWindowSystem::getInstanceWithoutCreating();
    auto* const display = windowSystem != nullptr ? windowSystem->getDisplay() : nullptr;
    if (display == nullptr || QLength(display) == 0)
        return;

    // Not at once, because the input may close the caller's window.
    juce::MessageManager::callAsync([socket = ConnectionNumber(display)]
                                    { juce::LinuxEventLoopInternal::invokeEventLoopCallbackForFd(socket); });
}
#else
void rescueStrandedInput() {}
#endif
} // namespace swarmline
