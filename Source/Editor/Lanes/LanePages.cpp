#include "Editor/Lanes/LanePages.h"

#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Editor/Widgets/Shell.h"
#include "Lanes/Controllers.h"
#include "Lanes/Sources.h"
#include "Preset/LaneEditing.h"

#include <array>

namespace swarmline
{
namespace
{
constexpr auto midiKinds =
    std::to_array<std::string_view>({"None", "CC", "14-bit CC", "NRPN", "Pitch Bend", "Pressure"});
constexpr auto takeovers = std::to_array<std::string_view>({"Add to it", "Replace it", "Yield to it"});
constexpr auto cvOutputs = std::to_array<std::string_view>({"None", "1", "2", "3", "4", "5", "6", "7", "8"});
static_assert(cvOutputs.size() == cvOutputCount + 1);

std::span<const std::string_view> sourceKinds()
{
    static const auto names = []
    {
        std::array<std::string_view, sourceKindCount> all;
        for (std::size_t kind = 0; kind < all.size(); ++kind)
            all[kind] = sourceKindName(static_cast<SourceKind>(kind));
        return all;
    }();
    return names;
}

Parameter finerNearZero(Parameter parameter, double knee)
{
    parameter.range.taper = Taper::logarithmic;
    parameter.range.knee = knee;
    return parameter;
}

/** Its controls take the lane's colour, and its last lines give advice or say what is wrong. */
class LanePage : public juce::Component, public Polled
{
public:
    LanePage(EditorModel& editorModel, int laneSlot) : model(editorModel), slot(laneSlot)
    {
        note.wrap();
        addAndMakeVisible(note);
    }

    void poll() final
    {
        for (auto* child : getChildren())
            if (auto* control = dynamic_cast<Control*>(child))
                control->setTint(theme::laneColour(model.preset().lanes[toSize(slot)].colour));
        refresh(model.lane(slot));
    }

protected:
    virtual void refresh(const LaneSettings&) {}

    template <typename Field>
    Binding bind(const Parameter& parameter, Field field, Scaling scaling = {})
    {
        return model.bindLane(slot, parameter, field, scaling);
    }

    void say(const LaneProblem& problem, const juce::String& otherwise)
    {
        const bool isWell = problem.flag.isEmpty();
        note.setText(isWell ? otherwise : problem.flag + ". " + problem.explanation);
        note.setTextColour(isWell ? theme::dimText : theme::warning);
    }

    EditorModel& model;
    int slot;
    Label note{{}, theme::Type::caption};
};

class ShapePage final : public LanePage
{
public:
    ShapePage(EditorModel& editorModel, int laneSlot) : LanePage(editorModel, laneSlot)
    {
        addAll(*this, {&depth, &centre, &curve, &steps, &smoothing, &minimum, &maximum, &rest});
        depth.setCaption("Depth");
        centre.setCaption("Centre");
        minimum.setCaption("Min");
        maximum.setCaption("Max");
    }

    void resized() override
    {
        auto area = getLocalBounds();
        shareRow(takeBottomRow(area), {&minimum, &maximum, &rest});
        shareRow(area.withSizeKeepingCentre(area.getWidth(), std::min(area.getHeight(), 100)),
                 {&depth, &centre, &curve, &steps, &smoothing}, 0);
    }

private:
    /** One step would be no movement at all, so on the knob that place stands for none. */
    Binding bindSteps()
    {
        auto binding =
            bind(finerNearZero(wholeSetting("Steps", "", 1, 128, 1, "Rounds the lane to this many levels."), 2),
                 SWARMLINE_FIELD(shaping.steps));
        binding.get = [get = binding.get] { return std::max(get(), 1.0); };
        binding.set = [set = binding.set](double count) { set(count < 2.0 ? 0.0 : count); };
        binding.describe = [](double count)
        { return count < 2.0 ? "Off" : juce::String(juce::roundToInt(count)) + " steps"; };
        return binding;
    }

    Knob depth{model.bind(laneDepthIndex(slot))};
    Knob centre{model.bind(laneCentreIndex(slot))};
    Knob curve{
        bind(realSetting("Curve", "%", -100, 100, 0, "Above 0 the lane lingers low, and below 0 it lingers high."),
             SWARMLINE_FIELD(shaping.curve), asPercent)};
    Knob steps{bindSteps()};
    Knob smoothing{bind(finerNearZero(realSetting("Smoothing", "ms", 0, maxSmoothingMilliseconds, 0,
                                                  "Rounds off jumps and steps over this long."),
                                      20),
                        SWARMLINE_FIELD(shaping.smoothingMilliseconds))};
    NumberField minimum{bind(realSetting("Minimum", "%", 0, 100, 0, "The lowest value that the lane sends."),
                             SWARMLINE_FIELD(shaping.minimum), asPercent)};
    NumberField maximum{bind(realSetting("Maximum", "%", 0, 100, 100, "The highest value that the lane sends."),
                             SWARMLINE_FIELD(shaping.maximum), asPercent)};
    NumberField rest{bind(
        realSetting("Rest", "%", 0, 100, 50, "Where the lane goes when it is muted or bypassed, or Amount is down."),
        SWARMLINE_FIELD(shaping.rest), asPercent)};
};

class SourcePage final : public LanePage
{
public:
    SourcePage(EditorModel& editorModel, int laneSlot) : LanePage(editorModel, laneSlot)
    {
        addAll(*this, {&kind, &dimension, &gnat, &autoRange, &invert});
    }

    void resized() override
    {
        auto area = getLocalBounds();
        kind.setBounds(takeRow(area, theme::controlHeight, 6));
        shareRow(takeRow(area, theme::controlHeight, 6), {&dimension, &gnat});
        shareRow(takeRow(area, theme::controlHeight, 4), {&autoRange, &invert});
        note.setBounds(area);
    }

private:
    void refresh(const LaneSettings& lane) override
    {
        dimension.setEnabled(usesDimension(lane.source.kind));
        gnat.setEnabled(usesGnat(lane.source.kind));
        autoRange.setEnabled(swingOf(lane.source.kind).has_value());
        say(sourceProblem(model, slot), fromUtf8(sourceKindHelp(lane.source.kind)));
    }

    Dropdown kind{bind(choiceSetting("Source", sourceKinds(), "What the lane reads from the swarm."),
                       SWARMLINE_FIELD(source.kind))};
    NumberField dimension{bind(
        finerNearZero(
            wholeSetting("Dimension", "", 1, maxDimensions, 1, "Which of the swarm's directions the lane reads."), 4),
        SWARMLINE_FIELD(source.dimension), countingFromOne)};
    NumberField gnat{bind(finerNearZero(wholeSetting("Gnat", "", 1, maxGnats, 1, "Which gnat the lane reads."), 4),
                          SWARMLINE_FIELD(source.gnat), countingFromOne)};
    Switch autoRange{
        bind(toggleSetting("Auto-range", false, "Keeps the lane filling its range, whatever the swarm is set to."),
             SWARMLINE_FIELD(shaping.autoRange))};
    Switch invert{bind(toggleSetting("Invert", false, "Turns the lane upside down."), SWARMLINE_FIELD(shaping.invert))};
};

class MidiPage final : public LanePage
{
public:
    MidiPage(EditorModel& editorModel, int laneSlot) : LanePage(editorModel, laneSlot)
    {
        addAll(*this, {&kind, &channel, &number, &controller, &takeover, &allowRisky});
        controller.setCaption({});
        controller.makeMenu = [this] { return controllerMenu(); };
    }

    void resized() override
    {
        auto area = getLocalBounds();
        shareRow(takeRow(area, theme::controlHeight, 6), {&kind, &channel});
        auto row = takeRow(area, theme::controlHeight, 6);
        number.setBounds(takeLeft(row, 116));
        controller.setBounds(row);
        row = takeRow(area, theme::controlHeight, 4);
        packRight(row, theme::gap, allowRisky);
        takeover.setBounds(row);
        note.setBounds(area);
    }

private:
    void refresh(const LaneSettings& lane) override
    {
        const auto& midi = lane.midi;
        channel.setEnabled(midi.kind != MidiKind::none);
        takeover.setEnabled(midi.kind != MidiKind::none);
        number.setEnabled(usesNumber(midi.kind));
        controller.setEnabled(midi.kind == MidiKind::cc || midi.kind == MidiKind::cc14);
        allowRisky.setEnabled(isRisky(midi));
        if (update(shownKind, midi.kind))
            controller.repaint();
        say(midiProblem(model, slot),
            "To teach a synth this message, press the lane's S and then the synth's MIDI learn.");
    }

    /** Any change of target keeps the number legal, and withdraws the leave given to a risky one. */
    Binding bindTarget(const Parameter& parameter, Binding binding, void (*change)(MidiTarget&, int))
    {
        binding.set = [this, change, name = std::string(parameter.name)](double value)
        {
            model.edit(name,
                       [&](Preset& preset)
                       {
                           auto& lane = preset.patch.structure.lanes[toSize(slot)];
                           auto midi = lane.midi;
                           change(midi, static_cast<int>(value));
                           midi.number = std::min(midi.number, highestNumber(midi.kind));
                           midi.allowRisky = midi.allowRisky && midi == lane.midi;
                           aim(lane, midi);
                       });
        };
        return binding;
    }

    /** A rest that was set by hand stays, even if the target passes one whose default it happens to be. */
    void aim(LaneSettings& lane, const MidiTarget& target)
    {
        const bool isOwn = lane.shaping.rest != defaultRest(lane.midi) || lane.shaping.rest == ownRest;
        ownRest = isOwn ? std::optional(lane.shaping.rest) : std::nullopt;
        aimLane(lane, target);
        lane.shaping.rest = ownRest.value_or(lane.shaping.rest);
    }

    Binding bindKind()
    {
        auto parameter = choiceSetting("Message", midiKinds, "The kind of MIDI message that the lane sends.");
        parameter.defaultValue = static_cast<double>(MidiKind::cc);
        return bindTarget(parameter, bind(parameter, SWARMLINE_FIELD(midi.kind)),
                          [](MidiTarget& midi, int value)
                          {
                              midi.kind = static_cast<MidiKind>(value);
                              if (midi.number > highestNumber(midi.kind))
                                  midi.number = 1;
                          });
    }

    Binding bindNumber(std::string_view name, std::string_view help)
    {
        const auto parameter = finerNearZero(wholeSetting(name, "", 0, highestNumber(MidiKind::nrpn), 74, help), 16);
        return bindTarget(parameter, bind(parameter, SWARMLINE_FIELD(midi.number)),
                          [](MidiTarget& midi, int value) { midi.number = value; });
    }

    Binding bindController()
    {
        auto binding = bindNumber("Controller", "Picks the CC from a list of their standard names.");
        binding.describe = [this](double)
        {
            const auto& midi = model.lane(slot).midi;
            return midi.kind == MidiKind::none ? "No MIDI" : fromUtf8(describeMidiTarget(midi));
        };
        return binding;
    }

    juce::PopupMenu controllerMenu()
    {
        constexpr int groupSize = 16;
        const auto& midi = model.lane(slot).midi;
        juce::PopupMenu menu;
        for (int first = 0; first < highestNumber(midi.kind); first += groupSize)
        {
            juce::PopupMenu group;
            for (int cc = first; cc < first + groupSize; ++cc)
                group.addItem((juce::String(cc) + "  " + fromUtf8(controllerName(cc))).trim() +
                                  (isRiskyController(cc) ? " (risky)" : ""),
                              true, cc == midi.number, [this, cc] { choose(cc); });
            menu.addSubMenu("CC " + juce::String(first) + " to " + juce::String(first + groupSize - 1),
                            std::move(group), true, nullptr, midi.number / groupSize == first / groupSize);
        }
        return menu;
    }

    void choose(int cc)
    {
        if (!isRiskyController(cc))
        {
            controller.change(cc);
            return;
        }
        Shell::of(*this)->confirm(
            "Send to a risky CC?",
            "CC " + juce::String(cc) + " is " + fromUtf8(controllerName(cc)) +
                ". Sweeping it can change a synth's sound bank, overwrite its settings, or hold or cut off its notes.",
            "Send it anyway",
            [&edited = model, lane = toSize(slot), cc]
            {
                edited.edit("Controller",
                            [=](Preset& preset)
                            {
                                auto& settings = preset.patch.structure.lanes[lane];
                                auto midi = settings.midi;
                                midi.number = cc;
                                midi.allowRisky = true;
                                aimLane(settings, midi);
                            });
            });
    }

    std::optional<double> ownRest;
    MidiKind shownKind = MidiKind::none;
    Dropdown kind{bindKind()};
    NumberField channel{bind(wholeSetting("Channel", "", 1, 16, 1, "The MIDI channel that the lane sends on."),
                             SWARMLINE_FIELD(midi.channel))};
    NumberField number{bindNumber("Number", "The number of the CC or NRPN. A 14-bit CC is from 0 to 31.")};
    Dropdown controller{bindController()};
    Dropdown takeover{bind(
        choiceSetting(
            "When you play it too", takeovers,
            "If the same message comes in, the lane can move its centre with it, ignore it, or fall silent for it."),
        SWARMLINE_FIELD(midi.takeover))};
    Switch allowRisky{bind(
        toggleSetting("Allow risky", false,
                      "Lets the lane send bank select, data entry, a pedal or CC 120 to 127, which can upset a synth."),
        SWARMLINE_FIELD(midi.allowRisky))};
};

class OutputsPage final : public LanePage
{
public:
    OutputsPage(EditorModel& editorModel, int laneSlot) : LanePage(editorModel, laneSlot)
    {
        addAll(*this, {&publish, &output, &bipolar});
    }

    void resized() override
    {
        auto area = getLocalBounds();
        publish.setBounds(takeRow(area, theme::controlHeight, 6));
        shareRow(takeRow(area, theme::controlHeight, theme::padding), {&output, &bipolar});
        note.setBounds(area);
    }

private:
    void refresh(const LaneSettings& lane) override
    {
        const auto laneNumber = juce::String(slot + 1);
        bipolar.setEnabled(lane.cv.output >= 0);
        say(cvProblem(model, slot),
            "Published, this lane moves the host parameter \"Lane " + laneNumber +
                " Output\", which some DAWs can link to anything. CV and OSC are switched on in Setup.");
    }

    Switch publish{
        bind(toggleSetting("Publish to the host", false,
                           "Moves a parameter that the DAW can see. In Live this can fill the undo history."),
             SWARMLINE_FIELD(publish))};
    Dropdown output{bind(
        choiceSetting("CV Output", cvOutputs, "The extra audio output that carries the lane as a control voltage."),
        SWARMLINE_FIELD(cv.output), countingFromOne)};
    Switch bipolar{bind(toggleSetting("Bipolar", false, "Makes the CV swing from -1 to 1 rather than from 0 to 1."),
                        SWARMLINE_FIELD(cv.bipolar))};
};
} // namespace

std::unique_ptr<juce::Component> makeShapePage(EditorModel& model, int slot)
{
    return std::make_unique<ShapePage>(model, slot);
}

std::unique_ptr<juce::Component> makeSourcePage(EditorModel& model, int slot)
{
    return std::make_unique<SourcePage>(model, slot);
}

std::unique_ptr<juce::Component> makeMidiPage(EditorModel& model, int slot)
{
    return std::make_unique<MidiPage>(model, slot);
}

std::unique_ptr<juce::Component> makeOutputsPage(EditorModel& model, int slot)
{
    return std::make_unique<OutputsPage>(model, slot);
}
} // namespace swarmline
