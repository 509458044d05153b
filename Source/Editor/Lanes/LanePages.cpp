#include "Editor/Lanes/LanePages.h"

#include "Editor/Devices/MidiPage.h"
#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Text.h"
#include "Lanes/Sources.h"

namespace swarmline
{
namespace
{
/** Its controls take the lane's colour, and its last lines give advice or say what is wrong. */
class LanePage final : public juce::Component, public Polled
{
public:
    LanePage(EditorModel& editorModel, int laneSlot, Group pageGroup)
        : model(editorModel), slot(laneSlot), group(pageGroup)
    {
        for (const auto id : {laneDepthId(slot), laneCentreId(slot)})
            if (parameterOf(id).group == group)
                controls.add(model.bind(id));

        const auto sourceIn = [laneSlot](auto& preset) -> auto&
        { return preset.patch.structure.lanes[toSize(laneSlot)].source; };
        for (const auto& field : sourceFields())
            if (field.rule.group == group)
                controls.add(model.bindPreset(field, sourceIn, slot));

        for (const auto& field : laneFields())
            if (field.rule.group == group)
                controls.add(model.bindLane(field, slot));

        note.wrap();
        addAll(*this, {&controls, &note});
    }

    void poll() override
    {
        controls.setTint(theme::laneColour(model.preset().lanes[toSize(slot)].colour));

        if (group == Group::laneSource)
            say(sourceProblem(model, slot), fromUtf8(sourceKindHelp(model.lane(slot).source.kind)));
        else if (group == Group::laneRhythm)
            say({}, isPulse(model.lane(slot).source.kind)
                        ? ""
                        : "To shape a duck or a pluck, choose a pulse on the Source tab.");
        else if (group == Group::laneOutputs)
            say(cvProblem(model, slot),
                "Published, this lane moves the host parameter \"Lane " + juce::String(slot + 1) +
                    " Output\", which some DAWs can link to anything. CV and OSC are switched on in Setup.");
    }

    void resized() override
    {
        auto area = getLocalBounds();
        controls.setBounds(takeRow(area, controls.idealHeight().value_or(getHeight()), 4));
        note.setBounds(area);
    }

private:
    void say(const LaneProblem& problem, const juce::String& otherwise)
    {
        const bool isWell = problem.flag.isEmpty();
        note.setText(isWell ? otherwise : problem.flag + ". " + problem.explanation);
        note.setTextColour(isWell ? theme::dimText : theme::warning);
    }

    EditorModel& model;
    const int slot;
    const Group group;
    ControlFlow controls;
    Label note{{}, theme::Type::caption};
};
} // namespace

std::unique_ptr<juce::Component> makeLanePage(EditorModel& model, int slot, Group group)
{
    if (group == Group::laneMidi)
        return makeMidiPage(model, slot);
    return std::make_unique<LanePage>(model, slot, group);
}
} // namespace swarmline
