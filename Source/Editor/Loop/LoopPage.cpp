#include "Editor/Loop/LoopPage.h"

#include "Editor/Settings/SettingsGrid.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Engine/LoopTracks.h"
#include "Lanes/Sources.h"

namespace swarmline
{
namespace
{
/** Empty for a lane that the loop moves. */
const char* adviceFor(KeptLane::Standing standing)
{
    using enum KeptLane::Standing;
    switch (standing)
    {
        case live: return "This lane's source is not in the loop, so it still flies. Draw on it, or Keep again.";
        case noRoom: return "The loop has no room for this lane's source. Keep again to take it in.";
        case played: return "This lane pulses with the notes that you play, so it is in no loop.";
        case notFlown: return "The swarm is too small for this lane's source, so the lane rests.";
        case flat: return "This lane cannot move: see its Depth, Min and Max, and Gain.";
        case kept: break;
    }
    return "";
}

juce::String sharersOf(const EditorModel& model, int slot)
{
    juce::StringArray numbers;
    for (const int other : model.preset().laneOrder)
        if (other != slot && plainSource(model.lane(other).source) == plainSource(model.lane(slot).source))
            numbers.add(juce::String(other + 1));
    if (numbers.size() > 3)
        return juce::String(numbers.size()) + " other lanes";
    return numbers.isEmpty() ? "" : (numbers.size() > 1 ? "lanes " : "lane ") + numbers.joinIntoString(", ");
}

/** What comes between the curve and what is sent. */
juce::String laterStagesOf(const EditorModel& model, int slot)
{
    const auto& lane = model.lane(slot);
    const auto stages = std::to_array<std::pair<const char*, bool>>(
        {{"Mutate", model.settings().clock.mutate > 0.0},
         {"the pulse's shape", isPulse(lane.source.kind) && lane.shaping.pulse != PulseShape{}},
         {"Sample & Hold", lane.shaping.hold.beats > 0.0},
         {"Smoothing", lane.shaping.smoothingMilliseconds > 0.0},
         {"Amount", model.settings().lanes.amount < 1.0F},
         {"mute", lane.muted}});
    juce::StringArray names;
    for (const auto& [name, acts] : stages)
        if (acts)
            names.add(name);
    return names.joinIntoString(", ");
}
} // namespace

LoopPage::LoopPage(EditorModel& editorModel)
    : model(editorModel), tools(model), lanes(model), canvas(model),
      length(makeSettingControl(model, ParameterId::loopBars))
{
    addAll(*this, {&tools, &lanes, &canvas, &hint, &heading, &invitation, length.get(), &keep});
    invitation.wrap();
    keep.onClick = [this] { model.session.keep(); };
}

juce::String LoopPage::advice(const Recording& loop) const
{
    const int slot = model.selectedLane();
    if (model.settings().clock.mode != ClockMode::loop)
        return "This loop is not playing. Set Clock to Loop to hear it.";
    if (slot < 0)
        return "Add a lane on the Lanes page to see it here.";
    if (canvas.showsPen() && canvas.isDrawing())
        return "The arrows draw. Return lifts the pen and plays the stroke, and Escape drops it.";

    const KeptLane lane(loop, model.preset().patch.structure.lanes, slot, model.settings());
    juce::String words = adviceFor(lane.standing());
    if (words.isNotEmpty())
        return words;

    words = canvas.showsPen() ? "The arrows move the pen, and Return puts it down."
                              : "Drag to draw, with Shift for a straight line.";
    if (const auto sharers = sharersOf(model, slot); sharers.isNotEmpty())
        words << " That also changes " << sharers << ", on the same source.";
    if (const auto stages = laterStagesOf(model, slot); stages.isNotEmpty())
        words << " The dot shows what is sent, after " << stages << ".";
    return words;
}

void LoopPage::poll()
{
    const auto& loop = model.preset().patch.structure.keptLoop;
    for (auto* part : Components{&tools, &lanes, &canvas, &hint})
        part->setVisible(loop != nullptr);
    for (auto* part : Components{&heading, &invitation, length.get(), &keep})
        part->setVisible(loop == nullptr);
    if (loop == nullptr)
        return;
    canvas.setStep(tools.stepBeats());
    hint.setText(advice(*loop));
}

void LoopPage::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds());
}

void LoopPage::resized()
{
    auto area = getLocalBounds().reduced(theme::padding, theme::gap);
    auto middle = area.withSizeKeepingCentre(560, 116);
    length->setBounds(takeRight(middle, 110, theme::padding).withSizeKeepingCentre(110, Knob::usualHeight));
    heading.setBounds(takeRow(middle, 20, 4));
    auto bottom = takeBottomRow(middle, 28);
    packLeft(bottom, 0, keep);
    invitation.setBounds(middle);

    tools.setBounds(takeRow(area, theme::controlHeight));
    lanes.setBounds(takeLeft(area, 168));
    hint.setBounds(area.removeFromBottom(20).withTrimmedTop(4));
    canvas.setBounds(area);
}
} // namespace swarmline
