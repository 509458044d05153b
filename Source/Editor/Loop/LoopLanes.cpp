#include "Editor/Loop/LoopLanes.h"

#include "Editor/Lanes/LaneRow.h"
#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{
LoopLanes::LoopLanes(EditorModel& editorModel) : model(editorModel)
{
    list.setModel(this);
    list.setTitle("Lane to draw on");
    list.setTooltip("Selects the lane that you draw over, smooth or shift.");
    list.setRowHeight(theme::controlHeight);
    addAndMakeVisible(list);
}

void LoopLanes::poll()
{
    const auto& order = model.preset().laneOrder;
    const int selected = model.selectedLane();
    if (update(seenRevision, {model.revision()}))
    {
        std::vector<Entry> latest;
        for (const int slot : order)
        {
            const auto summary = summarise(model, slot);
            latest.push_back({slot, summary.name, summary.isMuted ? theme::faintText : summary.colour});
        }
        if (update(entries, latest))
        {
            list.updateContent();
            repaint();
        }
    }

    const auto row = static_cast<int>(std::ranges::find(order, selected) - order.begin());
    if (row < getNumRows() && row != list.getSelectedRow())
        list.selectRow(row);
}

juce::String LoopLanes::getNameForRow(int row)
{
    return juce::isPositiveAndBelow(row, getNumRows()) ? "Draw on " + entries[toSize(row)].name : juce::String();
}

void LoopLanes::paintListBoxItem(int row, juce::Graphics& g, int width, int height, bool isSelected)
{
    if (!juce::isPositiveAndBelow(row, getNumRows()))
        return;
    if (isSelected)
        theme::fillPanel(g, {width, height}, theme::raised);

    const auto& entry = entries[toSize(row)];
    auto area = juce::Rectangle(width, height).reduced(4);
    LaneRow::paintNumber(g, takeLeft(area, 20), entry.slot, entry.colour);
    theme::drawText(g, entry.name, area, isSelected ? theme::Type::strong : theme::Type::body,
                    isSelected ? theme::text : theme::dimText);
}

void LoopLanes::selectedRowsChanged(int row)
{
    if (juce::isPositiveAndBelow(row, getNumRows()))
        model.selectLane(entries[toSize(row)].slot);
}
} // namespace swarmline
