// Tells a new user that nothing is being modulated, and offers the ways on.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
class StartGuide final : public juce::Component
{
public:
    static constexpr int height = 40;

    StartGuide(EditorModel& model, Dialogs& dialogs);

    /** While the lanes reach nothing that is known of. Where a DAW sends the MIDI is not, so it can be dismissed. */
    bool isWanted() const;

    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    EditorModel& model;
    Label words{"Nothing is being modulated yet.", theme::Type::strong, theme::text};
    Button hear;
    Button load;
    Button route{"Route the MIDI", "Shows how to send the lanes' MIDI to a synth in your DAW, or to hardware.",
                 Icon::share};
    Button dismiss{"I have routed it", "Hides this for good in this project. Swarmline cannot see where its MIDI goes.",
                   Icon::none, Button::Look::quiet};
};
} // namespace swarmline
