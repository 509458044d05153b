// The row of buttons that smooth, shift, halve, double and release the kept loop.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Engine/LoopEdits.h"

namespace swarmline
{
class LoopTools final : public juce::Component, public Polled
{
public:
    explicit LoopTools(EditorModel& model);

    double stepBeats() const noexcept;

    void poll() override;
    void resized() override;

private:
    using Change = std::function<std::optional<Recording>(const Recording&)>;

    /** One step to undo, unless the change gives nothing. */
    void apply(const std::string& name, const Change& change);
    void shift(double steps);
    LoopShare shareOf(const Recording& loop, double steps) const noexcept;
    std::optional<Source> chosenSource() const;

    EditorModel& model;
    double stepChoice = 0.0;
    double takesAll = 0.0;

    Button smooth{"Smooth", "Rounds off whatever is quicker than the Step. Press it again for more."};
    Button earlier{"Earlier", "Shifts the lane, or all of them, one Step earlier.", Icon::left};
    Button later{"Later", "Shifts the lane, or all of them, one Step later.", Icon::right};
    Dropdown step;
    Switch allLanes;
    Button halve{"Halve", "Keeps the first half of the loop. It needs an even number of bars, one bar or half a bar."};
    Button twice{"Double", "Repeats the loop, so that you can vary the second half. A loop has at most 64 bars."};
    Button slower{"Half speed", "Stretches the loop over twice the bars. A loop has at most 64."};
    Button faster{"Double speed", "Fits the loop into half the bars, or twice into an odd number of them. The shortest "
                                  "loop is a quarter of a bar."};
    Button release{"Release loop",
                   "Drops the kept loop, so that the settings decide the flight again. It can be undone.", Icon::trash};
};
} // namespace swarmline
