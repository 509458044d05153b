// The controls of one of a lane's MIDI targets.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/NumberControls.h"
#include "Patch/MidiFields.h"

namespace swarmline
{
class TargetControls final : public juce::Component, public Polled
{
public:
    static constexpr int rows = 3;

    TargetControls(EditorModel& editorModel, TargetPlace targetPlace);

    /** Its rows share its height, each with this gap below it. */
    static constexpr int gapBelow(int rowPitch) noexcept { return std::max(rowPitch - theme::controlHeight, 2); }

    void poll() override;
    void resized() override;

private:
    const MidiTarget& target() const noexcept { return model.lane(place.slot).midiTarget(place.index); }

    Binding bind(const Field<MidiTarget>& field);
    Binding bindController();
    void makeRangeFields();
    void aim(const std::string& stepName, const MidiTarget& wanted);
    juce::PopupMenu controllerMenu();
    void chooseController(int cc);

    EditorModel& model;
    const TargetPlace place;
    std::optional<double> ownRest;
    MidiKind shownKind = target().kind;
    juce::String shownName;

    Dropdown message{bind(fields::midiKind)};
    NumberField number{bind(fields::midiNumber)};
    NumberField channel{bind(fields::midiChannel)};
    Dropdown controller{bindController()};
    Switch allowRisky{bind(fields::midiAllowRisky)};
    Dropdown takeover{bind(fields::midiTakeover)};
    std::unique_ptr<NumberField> from; ///< These two span the message's values, so they are made for each message.
    std::unique_ptr<NumberField> to;
};
} // namespace swarmline
