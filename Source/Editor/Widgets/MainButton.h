// Which of the mouse's buttons acts.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
/** JUCE sends every button's clicks alike. The others open a menu or pan, and never change anything. */
inline bool isMainButton(const juce::ModifierKeys& keys) noexcept
{
    return !keys.isPopupMenu() && !keys.isMiddleButtonDown();
}
} // namespace swarmline
