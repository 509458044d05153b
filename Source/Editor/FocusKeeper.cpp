#include "Editor/FocusKeeper.h"

namespace swarmline
{
void FocusKeeper::timerCallback()
{
    stopTimer();
    auto* const peer = getComponent()->getPeer();
    if (peer == nullptr || peer->isFocused() ||
        !getComponent()->getScreenBounds().contains(juce::Desktop::getMousePosition()))
        return;

    if (auto* const field = dynamic_cast<juce::TextEditor*>(peer->getLastFocusedSubcomponent()))
        field->grabKeyboardFocus();
}

#if JUCE_LINUX || JUCE_BSD
// JUCE brings the window to the front at each press, after taking the keyboard and before handling the press.
void FocusKeeper::componentBroughtToFront(juce::Component& window)
{
    // A window that takes the focus itself is the app's, which has the keyboard before the click.
    auto* const peer = window.getPeer();
    if (!window.isOnDesktop() || window.getWantsKeyboardFocus())
        return;

    constexpr int hostsTurnMilliseconds = 250;
    startTimer(hostsTurnMilliseconds);
    if (window.hasKeyboardFocus(true) || !peer->isFocused())
        return;

    const juce::Component::SafePointer<juce::Component> before(peer->getLastFocusedSubcomponent());
    {
        // The peer remembers whatever last lost the focus with it, and forgets one that is destroyed.
        juce::Component standIn;
        standIn.setWantsKeyboardFocus(true);
        getComponent()->addAndMakeVisible(standIn);
        standIn.grabKeyboardFocus();
        peer->handleFocusLoss();
    }
    if (before != nullptr && before->isShowing())
        before->grabKeyboardFocus();
}
#else
void FocusKeeper::componentBroughtToFront(juce::Component&) {}
#endif
} // namespace swarmline
