// How the swarm's average becomes the line, beside the picture of it.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Card.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
class LinePanel final : public juce::Component
{
public:
    explicit LinePanel(EditorModel& model);

    void resized() override;

private:
    Card card{"The line", theme::line};
    Label about{"The swarm's average, in each dimension, is what the lanes read. Click a row to make a lane of it.",
                theme::Type::caption};
};
} // namespace swarmline
