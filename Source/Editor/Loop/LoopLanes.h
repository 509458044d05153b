// The lanes by name and colour, to select the one that is drawn over.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Polled.h"
#include "View/Theme.h"

namespace swarmline
{
class LoopLanes final : public juce::Component, public Polled, private juce::ListBoxModel
{
public:
    explicit LoopLanes(EditorModel& model);

    void poll() override;
    void resized() override { list.setBounds(getLocalBounds()); }

private:
    struct Entry
    {
        int slot = 0;
        juce::String name;
        juce::Colour colour;

        bool operator==(const Entry&) const = default;
    };

    int getNumRows() override { return static_cast<int>(entries.size()); }
    juce::String getNameForRow(int row) override;
    void paintListBoxItem(int row, juce::Graphics& g, int width, int height, bool isSelected) override;
    void selectedRowsChanged(int row) override;

    EditorModel& model;
    std::optional<std::uint64_t> seenRevision;
    std::vector<Entry> entries;
    juce::ListBox list;
};
} // namespace swarmline
