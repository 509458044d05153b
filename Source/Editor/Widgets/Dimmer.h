// Dims a control that does nothing just now, and says why.
#pragma once

#include "Core/Update.h"
#include "View/Theme.h"

namespace swarmline
{
/** The control still works, so that it can be set for later, and reached by Tab to hear the reason. */
class Dimmer
{
public:
    /** The reason goes before the control's own tooltip. An empty one undims it. Returns whether it has changed. */
    bool show(auto& control, const juce::String& newReason)
    {
        const int oldLength = isDim() ? reason.length() + 1 : 0;
        if (!update(reason, newReason))
            return false;
        const auto own = control.juce::SettableTooltipClient::getTooltip().substring(oldLength);
        const auto words = isDim() ? reason + "\n" + own : own;
        control.setTooltip(words);
        control.setHelpText(words);
        control.setAlpha(isDim() ? theme::disabledOpacity : 1.0F);
        return true;
    }

    bool isDim() const noexcept { return reason.isNotEmpty(); }

private:
    juce::String reason;
};
} // namespace swarmline
