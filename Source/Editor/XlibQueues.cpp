#include "Editor/XlibQueues.h"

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

void sendFrameSoon()
{
    juce::MessageManager::callAsync(
        []
        {
            if (const auto* windowSystem = juce::XWindowSystem::getInstanceWithoutCreating();
                windowSystem != nullptr && windowSystem->getDisplay() != nullptr)
                juce::X11Symbols::getInstance()->xFlush(windowSystem->getDisplay());
        });
}
#else
void rescueStrandedInput() {}
void sendFrameSoon() {}
#endif
} // namespace swarmline
