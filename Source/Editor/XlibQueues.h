// Keeps keys, clicks and frames from getting stuck in Xlib's queues while a window is animating.
#pragma once

namespace swarmline
{
/** JUCE looks for input only when its socket is readable, but painting reads that socket too, into Xlib's queue. Once
    frames are slow, all input arrives during one, and would wait there for ever. Call this from the message thread with
    each frame. It does nothing on other systems. */
void rescueStrandedInput();

/** JUCE leaves a painted frame in Xlib's buffer until the next refresh, and then skips that refresh while it waits
    for the server. Call this while painting. It does nothing on other systems. */
void sendFrameSoon();
} // namespace swarmline
