// How the window keeps up with the session: it asks, and nothing calls it.
#pragma once

#include "Core/Update.h"

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
/** A component that is also this is polled once a frame while it is visible, parents before their children. */
class Polled
{
public:
    virtual ~Polled() = default;

    /** Should repaint only if something has changed. */
    virtual void poll() = 0;
};

inline void pollVisible(juce::Component& component)
{
    if (auto* polled = dynamic_cast<Polled*>(&component))
        polled->poll();
    for (int i = 0; i < component.getNumChildComponents(); ++i)
        if (auto* child = component.getChildComponent(i); child->isVisible())
            pollVisible(*child);
}

/** As isMouseOver(true), but without asking the window system, which poll() should not do. */
inline bool isPointedAt(const juce::Component& component)
{
    const auto* pointed = juce::Desktop::getInstance().getMainMouseSource().getComponentUnderMouse();
    return pointed == &component || component.isParentOf(pointed);
}

} // namespace swarmline
