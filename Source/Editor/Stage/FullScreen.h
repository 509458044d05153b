// What a window needs of the system in order to have a display to itself.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
/** While it lives, the window is over the desktop's panels and the screen saver stays away. The window must be on the
    desktop already, on the display that it is to fill. JUCE's kiosk mode would do for one window of one app alone. */
class FullScreen
{
public:
    explicit FullScreen(juce::Component& window);
    ~FullScreen();

    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;

private:
    /** One for all the windows that are full. */
    struct ScreenSaverPause
    {
        ScreenSaverPause() { juce::Desktop::setScreenSaverEnabled(false); }
        ~ScreenSaverPause() { juce::Desktop::setScreenSaverEnabled(true); }
    };

    juce::Component& window;
    juce::SharedResourcePointer<ScreenSaverPause> pause;
};
} // namespace swarmline
