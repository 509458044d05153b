#include "Editor/Lanes/LaneSummary.h"

#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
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
    if (lane.midi.kind != MidiKind::none)
        names = {fromUtf8(describeMidiTarget(lane.midi)), "Ch " + juce::String(lane.midi.channel)};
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

    const bool needsGuard = source.kind == SourceKind::shield || source.kind == SourceKind::hitPulse;
    const bool needsForage = source.kind == SourceKind::carrying || source.kind == SourceKind::deliveryPulse;
    if (needsGuard && flight.behaviour != BehaviourKind::guard)
        return {"Needs Guard", "This source moves only in the Guard behaviour."};
    if (needsForage && flight.behaviour != BehaviourKind::forage)
        return {"Needs Forage", "This source moves only in the Forage behaviour."};
    return {};
}

LaneProblem midiProblem(const EditorModel& model, int slot)
{
    const auto& structure = model.preset().patch.structure;
    const auto obstacle = midiObstacle(structure.lanes, structure.voices, slot);
    if (obstacle != MidiObstacle::none && obstacle != MidiObstacle::otherLane)
        return {obstacle == MidiObstacle::risky ? "Risky, so not sent" : "MIDI is not sent",
                fromUtf8(explain(obstacle))};
    if (const int rival = midiRival(structure.lanes, slot); rival >= 0)
        return clash(model, "MIDI target", rival, obstacle == MidiObstacle::none);
    return {};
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
    for (const auto find : {sourceProblem, midiProblem, cvProblem})
        if (summary.problem.flag.isEmpty())
            summary.problem = find(model, slot);
    return summary;
}
} // namespace swarmline
