#include "Editor/CoverWatch.h"

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
#if JUCE_LINUX
/** One of our own, as JUCE's would drop the events, and choosing them there would replace JUCE's choice. */
struct CoverWatch::Connection
{
    explicit Connection(const juce::ComponentPeer& peer) : peerId(peer.getUniqueID())
    {
        if (display != nullptr)
            x11.xSelectInput(display, reinterpret_cast<::Window>(peer.getNativeHandle()), VisibilityChangeMask);
    }

    ~Connection()
    {
        if (display != nullptr)
            x11.xCloseDisplay(display);
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    juce::X11Symbols& x11 = *juce::X11Symbols::getInstance();
    ::Display* const display = x11.xOpenDisplay(nullptr);
    const juce::uint32 peerId;
    bool covered = false;
};

bool CoverWatch::isCovered(const juce::Component& component)
{
    const auto* peer = component.getPeer();
    if (peer == nullptr)
        return false;
    if (connection == nullptr || connection->peerId != peer->getUniqueID())
        connection = std::make_unique<Connection>(*peer);

    while (connection->display != nullptr && connection->x11.xPending(connection->display) > 0)
    {
        XEvent event{};
        connection->x11.xNextEvent(connection->display, &event);
        if (event.type == VisibilityNotify)
            connection->covered = event.xvisibility.state == VisibilityFullyObscured;
    }
    return connection->covered;
}
#else
struct CoverWatch::Connection
{
};

bool CoverWatch::isCovered(const juce::Component& /*component*/)
{
    return false;
}
#endif

CoverWatch::CoverWatch() = default;
CoverWatch::~CoverWatch() = default;
} // namespace swarmline
