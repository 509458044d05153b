// Line icons, drawn as paths so that they are sharp at any size.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
enum class Icon
{
    none,
    left,
    right,
    up,
    down,
    add,
    close,
    tick,
    more,
    grip,
    undo,
    redo,
    save,
    share,
    search,
    star,
    filledStar,
    trash,
    dice,
    sparkle,
    freeze,
    restart,
    play,
    stop,
    lock,
    speaker,
    note,
    sliders,
    plug,
    clip,
    expand,
    shrink,
    camera,
    target,
    warning,
    info
};

/** Centred in the area, and as large as fits. */
void drawIcon(juce::Graphics& g, Icon icon, juce::Rectangle<float> area, juce::Colour colour);
} // namespace swarmline
