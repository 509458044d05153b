#include "Hosting/EmbeddedKeys.h"

#include <span>

namespace swarmline
{
#if JUCE_LINUX
namespace
{
/** JUCE's windows for catching keys are one pixel wide, and are passed over. */
::Window innermostOf(::Display* display, ::Window window)
{
    const auto& x11 = *juce::X11Symbols::getInstance();
    ::Window root = 0;
    ::Window parent = 0;
    ::Window* children = nullptr;
    unsigned int count = 0;
    if (x11.xQueryTree(display, window, &root, &parent, &children, &count) == 0 || children == nullptr)
        return window;

    ::Window widest = 0;
    int widestWidth = 1;
    for (const auto child : std::span(children, count))
        if (XWindowAttributes attributes{};
            x11.xGetWindowAttributes(display, child, &attributes) != 0 && attributes.width > widestWidth)
        {
            widest = child;
            widestWidth = attributes.width;
        }
    x11.xFree(children);
    return widest != 0 ? innermostOf(display, widest) : window;
}

bool isOurs(::Window window)
{
    for (int index = 0; index < juce::ComponentPeer::getNumPeers(); ++index)
        if (reinterpret_cast<::Window>(juce::ComponentPeer::getPeer(index)->getNativeHandle()) == window)
            return true;
    return false;
}

KeySym keySymOf(const juce::KeyPress& key)
{
    if (const auto character = key.getTextCharacter(); character >= ' ' && character <= 0xFF && character != 0x7F)
        return static_cast<KeySym>(character);

    // JUCE's codes for Return, the arrows and the like are the low bytes of X11's.
    const auto code = static_cast<KeySym>(key.getKeyCode());
    return code < ' ' || code > 0xFFFF ? 0xFF00U | (code & 0xFFU) : code;
}
} // namespace

void typeIntoEmbeddedView(const juce::Component& window, const juce::KeyPress& key)
{
    const auto* peer = window.getPeer();
    auto* const display = juce::XWindowSystem::getInstance()->getDisplay();
    if (peer == nullptr || display == nullptr)
        return;

    const juce::XWindowSystemUtilities::ScopedXLock lock;
    const auto& x11 = *juce::X11Symbols::getInstance();
    const auto view = innermostOf(display, reinterpret_cast<::Window>(peer->getNativeHandle()));
    if (isOurs(view))
        return;

    const auto modifiers = key.getModifiers();
    XEvent event{};
    event.xkey.window = view;
    event.xkey.same_screen = True;
    event.xkey.keycode = x11.xKeysymToKeycode(display, keySymOf(key));
    event.xkey.state = static_cast<unsigned int>((modifiers.isShiftDown() ? ShiftMask : 0) |
                                                 (modifiers.isCtrlDown() ? ControlMask : 0));
    for (const int type : {KeyRelease - 1, KeyRelease}) // JUCE has taken X11's name for the first, KeyPress
    {
        event.xkey.type = type;
        x11.xSendEvent(display, view, False, KeyPressMask | KeyReleaseMask, &event);
    }
    x11.xFlush(display);
}
#else
void typeIntoEmbeddedView(const juce::Component&, const juce::KeyPress&) {}
#endif
} // namespace swarmline
