#include "Editor/Lanes/LanePages.h"

#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Text.h"
#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
#include "Patch/LaneEditing.h"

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
        {
            if (field.rule.group != group)
                continue;

            controls.add(bind(field));
            if (field.rule.key == fields::midiNumber.rule.key)
                addControllerMenu();
        }

        note.wrap();
        addAll(*this, {&controls, &note});
    }

    void poll() override
    {
        controls.setTint(theme::laneColour(model.preset().lanes[toSize(slot)].colour));
        if (update(shownKind, model.lane(slot).midi.kind))
            controls.repaint();

        if (group == Group::laneSource)
            say(sourceProblem(model, slot), fromUtf8(sourceKindHelp(model.lane(slot).source.kind)));
        else if (group == Group::laneRhythm)
            say({}, isPulse(model.lane(slot).source.kind)
                        ? ""
                        : "To shape a duck or a pluck, choose a pulse on the Source tab.");
        else if (group == Group::laneMidi)
            say(midiProblem(model, slot),
                "To teach a synth this message, press the lane's S and then the synth's MIDI learn.");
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

    Binding bind(const Field<LaneSettings>& field)
    {
        auto binding = model.bindLane(field, slot);
        if (group == Group::laneMidi)
            binding.set = [this, field](double value)
            {
                auto wanted = model.lane(slot);
                field.setShown(wanted, value);
                aim(std::string(field.rule.name), settledTarget(model.lane(slot).midi, wanted.midi));
            };

        return binding;
    }

    /** A rest that was set by hand stays, even if the target passes one whose default it happens to be. */
    void aim(const std::string& stepName, const MidiTarget& target)
    {
        model.edit(stepName,
                   [&](Preset& preset)
                   {
                       auto& lane = preset.patch.structure.lanes[toSize(slot)];
                       const bool isOwn = lane.shaping.rest != defaultRest(lane.midi) || lane.shaping.rest == ownRest;
                       ownRest = isOwn ? std::optional(lane.shaping.rest) : std::nullopt;
                       aimLane(lane, target);
                       lane.shaping.rest = ownRest.value_or(lane.shaping.rest);
                   });
    }

    void addControllerMenu()
    {
        auto field =
            fields::midiNumber.when([](const LaneSettings& lane)
                                    { return lane.midi.kind == MidiKind::cc || lane.midi.kind == MidiKind::cc14; });
        field.rule.name = "Controller";
        field.rule.help = "Picks the CC from a list of their standard names.";
        field.rule.control.sixths = 4;

        auto binding = bind(field);
        binding.describe = [this](double)
        {
            const auto& midi = model.lane(slot).midi;
            return midi.kind == MidiKind::none ? "No MIDI" : fromUtf8(describeMidiTarget(midi));
        };

        auto menu = std::make_unique<Dropdown>(std::move(binding));
        menu->setCaption({});
        menu->makeMenu = [this] { return controllerMenu(); };
        controller = &controls.add(std::move(menu));
    }

    juce::PopupMenu controllerMenu()
    {
        constexpr int groupSize = 16;
        const auto& midi = model.lane(slot).midi;
        juce::PopupMenu menu;
        for (int first = 0; first < highestNumber(midi.kind); first += groupSize)
        {
            juce::PopupMenu sixteen;
            for (int cc = first; cc < first + groupSize; ++cc)
                sixteen.addItem((juce::String(cc) + "  " + fromUtf8(controllerName(cc))).trim() +
                                    (isRiskyController(cc) ? " (risky)" : ""),
                                true, cc == midi.number, [this, cc] { choose(cc); });
            menu.addSubMenu("CC " + juce::String(first) + " to " + juce::String(first + groupSize - 1),
                            std::move(sixteen), true, nullptr, midi.number / groupSize == first / groupSize);
        }
        return menu;
    }

    void choose(int cc)
    {
        if (!isRiskyController(cc))
        {
            controller->change(cc);
            return;
        }

        const auto send = [page = SafePointer(this), cc]
        {
            if (page == nullptr)
                return;

            auto target = page->model.lane(page->slot).midi;
            target.number = cc;
            target.allowRisky = true;
            page.getComponent()->aim("Controller", target);
        };

        Dialogs::of(*this)->confirm(
            "Send to a risky CC?",
            "CC " + juce::String(cc) + " is " + fromUtf8(controllerName(cc)) +
                ". Sweeping it can change a synth's sound bank, overwrite its settings, or hold or cut off its notes.",
            "Send it anyway", send);
    }

    EditorModel& model;
    const int slot;
    const Group group;
    ControlFlow controls;
    Control* controller = nullptr;
    Label note{{}, theme::Type::caption};
    std::optional<double> ownRest;
    MidiKind shownKind = MidiKind::none;
};
} // namespace

std::unique_ptr<juce::Component> makeLanePage(EditorModel& model, int slot, Group group)
{
    return std::make_unique<LanePage>(model, slot, group);
}
} // namespace swarmline
