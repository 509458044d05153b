// A lane in words: what it reads, where it goes, and what is wrong with it.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
struct LaneProblem
{
    juce::String flag; ///< A few words, or none when all is well.
    juce::String explanation;

    bool operator==(const LaneProblem&) const = default;
};

LaneProblem sourceProblem(const EditorModel& model, int slot);
LaneProblem midiProblem(const EditorModel& model, int slot); ///< The first that any of its targets has.
LaneProblem targetProblem(const EditorModel& model, TargetPlace place);
LaneProblem cvProblem(const EditorModel& model, int slot);

/** "CC 74 Brightness", or "CC 43 Cutoff" if the target has a name on a device. */
juce::String describeTarget(const EditorModel& model, TargetPlace place);

struct LaneSummary
{
    juce::String name;
    juce::Colour colour;
    juce::String source;
    juce::String range;
    juce::String destination;
    juce::String otherTargets;
    LaneProblem problem; ///< The first.
    bool isMuted = false;
    bool isSelected = false;

    bool operator==(const LaneSummary&) const = default;
};

LaneSummary summarise(const EditorModel& model, int slot);
} // namespace swarmline
