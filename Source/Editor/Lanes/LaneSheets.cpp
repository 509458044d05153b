#include "Editor/Lanes/LaneSheets.h"

#include "Editor/Overlays.h"
#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Patch/LaneEditing.h"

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
        : Form("Add a lane for each dimension", "Add lanes", "Adds the lanes, as one step to undo."), model(editorModel)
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
        model.edit("Add Lanes", [this](Preset& preset) { spreadLanes(preset, spread); });
        dismiss();
    }

    EditorModel& model;
    LaneSpread spread;
    Knob dimension{bindNumber(
        {{}, "First Dimension", "", ranges::whole(1, maxDimensions), 1, "The dimension that the first new lane reads."},
        spread.firstDimension, 1)};
    Knob count{bindNumber({{},
                           "How Many",
                           "lanes",
                           ranges::whole(1, maxLanes),
                           static_cast<double>(spread.count),
                           "How many lanes to add."},
                          spread.count)};
    Knob controller{bindNumber({{},
                                "First CC",
                                "",
                                ranges::whole(1, 119),
                                static_cast<double>(spread.firstController),
                                "The CC that the first new lane sends."},
                               spread.firstController)};
    Knob channel{bindNumber({{}, "Channel", "", ranges::whole(1, 16), 1, "The MIDI channel of all the new lanes."},
                            spread.channel)};
    Label outcome;
};

class VoicesSheet final : public juce::Component
{
public:
    explicit VoicesSheet(EditorModel& model)
    {
        setTitle("One gnat per voice");
        about.wrap();
        addAll(*this, {&about, &controls});
        for (const auto& field : voiceFields())
            controls.add(model.bindPreset(field, [](auto& preset) -> auto& { return preset.patch.structure.voices; }));

        setSize(560, aboutHeight + theme::gap + controls.idealHeight().value_or(0));
    }

    void resized() override
    {
        auto area = getLocalBounds();
        about.setBounds(takeRow(area, aboutHeight));
        controls.setBounds(area);
    }

private:
    static constexpr int aboutHeight = 54;

    Label about{"Each note that you play gets a MIDI channel and a gnat of its own, so every note of a chord moves "
                "differently. Any keyboard will do. Switch the synth to MPE, and give it the same bend range."};
    ControlFlow controls;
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
