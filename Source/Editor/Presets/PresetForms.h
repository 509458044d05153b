// The sheets that ask what a preset is to be called. Each stays open until its caller closes it.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace swarmline
{
struct PresetLabels
{
    std::string name;
    std::string author;
    std::string description;
    std::vector<std::string> tags;
    std::optional<bool> carriesKnobs{}; ///< Nothing where that is not on offer.
};

std::unique_ptr<juce::Component> makeSaveForm(const PresetLabels& labels,
                                              std::function<void(const PresetLabels&)> save);
std::unique_ptr<juce::Component> makeRenameForm(const std::string& name,
                                                std::function<void(const std::string&)> rename);

juce::String joinTags(const std::vector<std::string>& tags);
} // namespace swarmline
