// Every setting of the selected lane.
#pragma once

#include "Editor/Lanes/LaneActions.h"
#include "Editor/Widgets/Polled.h"

namespace swarmline
{
class LaneInspector final : public juce::Component, public Polled
{
public:
    LaneInspector(EditorModel& model, Dialogs& dialogs);
    ~LaneInspector() override;

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    class Details;

    EditorModel& model;
    LaneActions actions;
    int shownSlot = -1;
    std::unique_ptr<Details> details;
};
} // namespace swarmline
