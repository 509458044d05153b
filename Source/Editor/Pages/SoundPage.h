// The built-in voice and effects, and what Auto-play plays.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Card.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{

/** Its knobs show where the lanes have them, and are mapped by a touch while Map is on. */
class SoundPage final : public juce::Component, public Polled
{
public:
    explicit SoundPage(EditorModel& model);

    void poll() override;
    void resized() override;

private:
    Binding bindKnob(ParameterId id);
    void map(ParameterId id, std::optional<int> pickedLane);
    std::optional<Modulation> modulationOf(ParameterId id) const;
    juce::String advice() const;

    EditorModel& model;
    std::optional<std::uint64_t> shownRevision;
    Configuration played;

    Label hint;
    Button soundOn{"Switch Sound on", "Lets you hear the built-in voice and effects.", Icon::speaker,
                   Button::Look::primary};

    Label chordName{"Auto-play plays"};
    std::vector<std::unique_ptr<Control>> chord;
    Card voice{"Voice", theme::gnat};
    Card filter{"Filter", theme::wasp};
    Card level{"Level", theme::wasp};
    Card echo{"Delay", theme::line};
    Card room{"Reverb", theme::line};
};

} // namespace swarmline
