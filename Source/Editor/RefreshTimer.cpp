#include "Editor/RefreshTimer.h"

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
#if JUCE_LINUX && JUCE_MAJOR_VERSION == 7
void setRefreshTimer(const juce::Component& component, int hertz)
{
    auto* const peer = component.getPeer();
    if (peer == nullptr)
        return;

    // The timer is private, but takes the display's rate anew whenever JUCE hears that the window may have moved.
    auto& displays = const_cast<juce::Displays&>(juce::Desktop::getInstance().getDisplays()).displays;
    auto pretended = displays;
    for (auto& display : pretended)
        display.verticalFrequencyHz = hertz;

    const juce::ScopedValueSetter pretence(displays, pretended);
    XEvent mayHaveMoved{.type = GravityNotify};
    juce::XWindowSystem::getInstance()->handleWindowMessage(reinterpret_cast<juce::LinuxComponentPeer*>(peer),
                                                            mayHaveMoved);
}
#else
void setRefreshTimer(const juce::Component& /*component*/, int /*hertz*/) {}
#endif

void stopMousePolling()
{
    // Only this kind of cast reaches a private base.
    using AsTimer = juce::Timer&;
    static_assert(std::is_base_of_v<juce::Timer, juce::Desktop>);
    AsTimer(juce::Desktop::getInstance()).stopTimer();
}
} // namespace swarmline
