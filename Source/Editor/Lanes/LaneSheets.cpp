#include "Editor/Lanes/LaneSheets.h"

#include "Editor/Overlays.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Preset/LaneEditing.h"

namespace swarmline
{
namespace
{
Binding bindNumber(const Parameter& parameter, int& number, int firstIsShownAs = 0)
{
    return {parameter, [&number, firstIsShownAs] { return number + firstIsShownAs; },
            [&number, firstIsShownAs](double value) { number = static_cast<int>(value) - firstIsShownAs; }};
}

class SpreadSheet final : public Form, public Polled
{
public:
    explicit SpreadSheet(EditorModel& editorModel)
        : Form("Spread dimensions over CCs", "Add lanes", "Adds the lanes, as one step to undo."), model(editorModel)
    {
        outcome.wrap();
        addAll(*this, {&dimension, &count, &controller, &channel, &outcome});
        setSize(440, 206);
    }

    void poll() override
    {
        auto trial = model.preset();
        const auto slots = spreadLanes(trial, spread);
        accept.setEnabled(!slots.empty());
        if (slots.empty())
        {
            outcome.setText("There is no room: the lanes, or the free CCs from there on, have run out.");
            return;
        }
        const auto& first = trial.patch.structure.lanes[toSize(slots.front())];
        const auto& last = trial.patch.structure.lanes[toSize(slots.back())];
        outcome.setText("Dimensions " + juce::String(first.source.dimension + 1) + " to " +
                        juce::String(last.source.dimension + 1) + " go to CC " + juce::String(first.midi.number) +
                        " to " + juce::String(last.midi.number) +
                        ". CCs that are taken, or that do damage, are stepped over.");
    }

private:
    void layOut(juce::Rectangle<int> area) override
    {
        shareRow(takeRow(area, 104, theme::padding), {&dimension, &count, &controller, &channel});
        outcome.setBounds(area);
    }

    void submit() override
    {
        model.edit("Spread Lanes", [this](Preset& preset) { spreadLanes(preset, spread); });
        dismiss();
    }

    EditorModel& model;
    LaneSpread spread;
    Knob dimension{bindNumber(
        wholeSetting("First Dimension", "", 1, maxDimensions, 1, "The dimension that the first new lane reads."),
        spread.firstDimension, 1)};
    Knob count{bindNumber(wholeSetting("How Many", "lanes", 1, maxLanes, spread.count, "How many lanes to add."),
                          spread.count)};
    Knob controller{bindNumber(
        wholeSetting("First CC", "", 1, 119, spread.firstController, "The CC that the first new lane sends."),
        spread.firstController)};
    Knob channel{
        bindNumber(wholeSetting("Channel", "", 1, 16, 1, "The MIDI channel of all the new lanes."), spread.channel)};
    Label outcome;
};

/** One of the three things about a note that its gnat can move. */
class ExpressionRow final : public juce::Component
{
public:
    ExpressionRow(EditorModel& model, Expression VoiceSettings::* which, std::string_view name, std::string_view help)
        : on(model.bindPreset(toggleSetting(name, (VoiceSettings().*which).on, help), field(which, &Expression::on))),
          dimension(
              model.bindPreset(wholeSetting("Dimension", "", 1, maxDimensions, (VoiceSettings().*which).dimension + 1,
                                            "The dimension of the note's own gnat that moves it."),
                               field(which, &Expression::dimension), countingFromOne)),
          depth(which == &VoiceSettings::pitch
                    ? model.bindPreset(pitchDepth(), field(which, &Expression::depth))
                    : model.bindPreset(realSetting("Depth", "%", 0, 100, 100, "How far the gnat moves it."),
                                       field(which, &Expression::depth), asPercent))
    {
        addAll(*this, {&on, &dimension, &depth});
        for (auto* control : {&dimension, &depth})
            control->setTitle(on.getTitle() + " " + control->getTitle());
    }

    void resized() override { shareRow(getLocalBounds(), {&on, &dimension, &depth}); }

private:
    template <typename Value>
    struct Field
    {
        auto& operator()(auto& preset) const { return preset.patch.structure.voices.*which.*member; }

        Expression VoiceSettings::* which;
        Value Expression::* member;
    };

    template <typename Value>
    static Field<Value> field(Expression VoiceSettings::* which, Value Expression::* member)
    {
        return {which, member};
    }

    static Parameter pitchDepth()
    {
        auto parameter = realSetting("Depth", "semitones", 0, 48, VoiceSettings().pitch.depth,
                                     "How far the note bends, either way.");
        parameter.range.taper = Taper::logarithmic;
        parameter.range.knee = 0.1;
        return parameter;
    }

    Switch on;
    NumberField dimension;
    NumberField depth;
};

class VoicesSheet final : public juce::Component, public Polled
{
public:
    explicit VoicesSheet(EditorModel& editorModel) : model(editorModel)
    {
        setTitle("One gnat per voice");
        about.wrap();
        addAll(*this, {&about, &on, &channels, &bend, &timbre, &pressure, &pitch});
        setSize(560, 206);
    }

    void poll() override
    {
        for (auto* detail : Components{&channels, &bend, &timbre, &pressure, &pitch})
            detail->setEnabled(on.value() != 0.0);
    }

    void resized() override
    {
        auto area = getLocalBounds();
        about.setBounds(takeRow(area, 54));
        shareRow(takeRow(area, theme::controlHeight, 24), {&on, &channels, &bend});
        for (auto* row : {&timbre, &pressure, &pitch})
            row->setBounds(takeRow(area));
    }

private:
    EditorModel& model;
    Label about{"Each note that you play gets a MIDI channel and a gnat of its own, so every note of a chord moves "
                "differently. Any keyboard will do. Switch the synth to MPE, and give it the same bend range."};
    Switch on{model.bindPreset(toggleSetting("Voices", false, "Sends notes over MPE, each moved by its own gnat."),
                               SWARMLINE_FIELD(patch.structure.voices.on))};
    NumberField channels{model.bindPreset(
        wholeSetting("Channels", "", 1, maxVoices, maxVoices, "How many channels the notes share, from channel 2 up."),
        SWARMLINE_FIELD(patch.structure.voices.channels))};
    NumberField bend{model.bindPreset(
        wholeSetting("Bend Range", "semitones", 1, 96, 48, "The synth's pitch bend range on those channels."),
        SWARMLINE_FIELD(patch.structure.voices.bendSemitones))};
    ExpressionRow timbre{model, &VoiceSettings::timbre, "Timbre", "Moves each note's CC 74, often its filter."};
    ExpressionRow pressure{model, &VoiceSettings::pressure, "Pressure", "Moves each note's pressure, often its level."};
    ExpressionRow pitch{model, &VoiceSettings::pitch, "Pitch", "Bends each note."};
};
} // namespace

std::unique_ptr<juce::Component> makeSpreadSheet(EditorModel& model)
{
    return std::make_unique<SpreadSheet>(model);
}

std::unique_ptr<juce::Component> makeVoicesSheet(EditorModel& model)
{
    return std::make_unique<VoicesSheet>(model);
}
} // namespace swarmline
