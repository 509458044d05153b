// How the swarm's average becomes the line, beside the picture of it.
#pragma once

#include "Editor/Settings/SettingsGrid.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
class LinePanel final : public juce::Component
{
public:
    explicit LinePanel(EditorModel& model);

    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    Label about{"The swarm's average, in each dimension, is what the lanes read. Click a row to make a lane of it.",
                theme::Type::caption};
    SettingsGrid knobs;
    Switch autoLevel;
    Switch abs;
    Switch classic;
};
} // namespace swarmline
