// Keeps keys and clicks from getting stuck under X11 while a window is animating.
#pragma once

namespace swarmline
{
/** JUCE looks for input only when its socket is readable, but painting reads that socket too, into Xlib's queue. Once
    frames are slow, all input arrives during one, and would wait there for ever. Call this from the message thread with
    each frame. It does nothing on other systems. */
void rescueStrandedInput();
} // namespace swarmline
