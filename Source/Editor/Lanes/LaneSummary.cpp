#include "Editor/Lanes/LaneSummary.h"

#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
#include "Patch/KnobMapping.h"
#include "Patch/LaneEditing.h"
#include "View/Theme.h"

namespace swarmline
{
namespace
{
juce::String nameOf(const EditorModel& model, int slot)
{
    const auto& name = model.preset().lanes[toSize(slot)].name;
    return fromUtf8(name.empty() ? defaultLaneName(slot) : name);
}

LaneProblem clash(const EditorModel& model, const juce::String& target, int rival, bool hasIt)
{
    const auto other = "lane " + juce::String(rival + 1);
    return {"Clashes with " + other, nameOf(model, rival).quoted() + " (" + other + ") wants the same " + target +
                                         (hasIt ? ". This lane has it." : ", and has it. This lane sends it nothing.")};
}

juce::StringArray targetsOf(const EditorModel& model, int slot)
{
    const auto& lane = model.lane(slot);
    const auto& targets = model.preset().lanes[toSize(slot)].targets;

    juce::StringArray names;
    int midiTargets = 0;
    for (int index = 0; index < maxMidiTargets; ++index)
        if (const auto& target = lane.midiTarget(index); target.kind != MidiKind::none && ++midiTargets == 1)
            names = {describeTarget(model, {slot, index}), "Ch " + juce::String(target.channel)};
    if (midiTargets > 1)
        names.add("+" + juce::String(midiTargets - 1) + " MIDI");
    if (!targets.empty())
        names.add(targets.size() == 1 ? fromUtf8(targets.front().parameterName)
                                      : juce::String(targets.size()) + " knobs");
    if (lane.cv.output >= 0)
        names.add("CV " + juce::String(lane.cv.output + 1));
    if (lane.publish)
        names.add("Host");
    if (model.project().osc.on)
        names.add("OSC");
    return names;
}

LaneProblem knobProblem(const EditorModel& model, int slot)
{
    const auto& wanted = model.preset().mappedPlugin;
    if (std::ranges::all_of(model.preset().lanes[toSize(slot)].targets, &KnobTarget::builtIn) ||
        model.session.pluginSlot == nullptr || isSamePlugin(wanted, model.loadedPlugin()))
        return {};
    return {"Its plugin is not loaded", "This lane moves knobs of " + fromUtf8(wanted.name) +
                                            ". Load that from the top bar, or unmap them on the Knobs tab."};
}
} // namespace

LaneProblem sourceProblem(const EditorModel& model, int slot)
{
    const auto& source = model.lane(slot).source;
    const auto& flight = model.settings().flight;
    const auto& status = model.status();
    const int gnats = status.gnatsFlown < status.gnatsWanted ? status.gnatsFlown : flight.gnats;

    if (usesDimension(source.kind) && source.dimension >= flight.dimensions)
        return {"No dimension " + juce::String(source.dimension + 1),
                "The swarm flies in only " + juce::String(flight.dimensions) +
                    ", so this lane rests. Raise Dimensions or choose another."};
    if (usesGnat(source.kind) && source.gnat >= gnats)
        return {"No gnat " + juce::String(source.gnat + 1),
                "The swarm has only " + juce::String(gnats) + ", so this lane rests. Raise Gnats or choose another."};

    if (const auto needed = behaviourNeededBy(source.kind); needed && needed != flight.behaviour)
    {
        const auto name = fromUtf8(parameterOf(ParameterId::behaviour).format(static_cast<double>(*needed)));
        return {"Needs " + name, "This source moves only in the " + name + " behaviour."};
    }
    return {};
}

LaneProblem midiProblem(const EditorModel& model, int slot)
{
    for (int index = 0; index < maxMidiTargets; ++index)
        if (auto problem = targetProblem(model, {slot, index}); problem.flag.isNotEmpty())
            return problem;
    return {};
}

LaneProblem targetProblem(const EditorModel& model, TargetPlace place)
{
    const auto& structure = model.preset().patch.structure;
    const auto obstacle = midiObstacle(structure.lanes, structure.voices, place.slot, place.index);
    if (obstacle != MidiObstacle::none && obstacle != MidiObstacle::otherLane)
        return {obstacle == MidiObstacle::risky ? "Risky, so not sent" : "MIDI is not sent",
                fromUtf8(explain(obstacle))};

    const int rival = midiRival(structure.lanes, place.slot, place.index);
    if (rival == place.slot)
        return {"Same target twice", "Two of this lane's targets share a controller, and only the first is sent."};
    return rival >= 0 ? clash(model, "MIDI target", rival, obstacle == MidiObstacle::none) : LaneProblem{};
}

juce::String describeTarget(const EditorModel& model, TargetPlace place)
{
    const auto& target = model.lane(place.slot).midiTarget(place.index);
    const auto& name = model.preset().lanes[toSize(place.slot)].midiLabels[toSize(place.index)].control;
    if (target.kind == MidiKind::none)
        return "No MIDI";
    return fromUtf8(name.empty() ? describeMidiTarget(target)
                                 : describeMessage(target.kind, target.number) + " " + name);
}

LaneProblem cvProblem(const EditorModel& model, int slot)
{
    const auto& lanes = model.preset().patch.structure.lanes;
    const int output = model.lane(slot).cv.output;
    if (output < 0)
        return {};
    if (const int rival = cvRival(lanes, slot); rival >= 0)
        return clash(model, "CV output", rival, cvOwner(lanes, output) == slot);
    if (!model.project().cvOn)
        return {"CV is off", "No CV is sent until you switch it on in Setup."};
    return {};
}

LaneSummary summarise(const EditorModel& model, int slot)
{
    const auto& lane = model.lane(slot);
    const auto percent = [](double share) { return juce::String(juce::roundToInt(100.0 * share)); };
    const auto targets = targetsOf(model, slot);

    LaneSummary summary;
    summary.name = nameOf(model, slot);
    summary.colour = theme::laneColour(model.preset().lanes[toSize(slot)].colour);
    summary.source = fromUtf8(describeSource(lane.source));
    summary.range = percent(lane.shaping.minimum) + fromUtf8("\u2013") + percent(lane.shaping.maximum) + "%";
    summary.destination = targets.isEmpty() ? "No destination" : targets[0];
    summary.otherTargets = targets.joinIntoString(fromUtf8(" \u00B7 "), 1);
    summary.isMuted = lane.muted;
    summary.isSelected = model.selectedLane() == slot;
    for (const auto find : {sourceProblem, midiProblem, cvProblem, knobProblem})
        if (summary.problem.flag.isEmpty())
            summary.problem = find(model, slot);
    return summary;
}
} // namespace swarmline
