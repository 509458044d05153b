#include "Editor/Tooltips.h"

namespace swarmline
{
namespace
{
constexpr int delayMilliseconds = 600;
}

Tooltips::Tooltips(juce::Component& windowToServe) : window(windowToServe)
{
    window.addMouseListener(this, true);
}

Tooltips::~Tooltips()
{
    window.removeMouseListener(this);
}

void Tooltips::handleAsyncUpdate()
{
    if (!window.isMouseOverOrDragging(true))
        tip.reset();
    else if (!tip)
        tip.emplace(&window, delayMilliseconds);
}
} // namespace swarmline
