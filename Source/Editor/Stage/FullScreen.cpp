#include "Editor/Stage/FullScreen.h"

namespace swarmline
{
namespace
{
#if JUCE_LINUX
/** A window manager keeps any other window clear of its panels, whatever size it asks for. */
void coverPanels(juce::Component& window, bool covers)
{
    auto* const display = juce::XWindowSystem::getInstance()->getDisplay();
    if (display == nullptr || !window.isOnDesktop())
        return;

    auto& x11 = *juce::X11Symbols::getInstance();
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = reinterpret_cast<::Window>(window.getWindowHandle());
    request.xclient.message_type = x11.xInternAtom(display, "_NET_WM_STATE", False);
    request.xclient.format = 32;
    request.xclient.data.l[0] = covers ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(x11.xInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    x11.xSendEvent(display, x11.xRootWindow(display, x11.xDefaultScreen(display)), False,
                   SubstructureRedirectMask | SubstructureNotifyMask, &request);
    x11.xFlush(display);
}
#else
void coverPanels(juce::Component& window, bool covers)
{
    window.setAlwaysOnTop(covers);
}
#endif
} // namespace

FullScreen::FullScreen(juce::Component& windowToFill) : window(windowToFill)
{
    coverPanels(window, true);
}

FullScreen::~FullScreen()
{
    coverPanels(window, false);
}
} // namespace swarmline
