#include "Editor/Lanes/LaneList.h"

#include "Editor/Lanes/LaneSheets.h"
#include "Editor/Widgets/Layout.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int shortestRow = 20;
constexpr int tallestRow = 88;
constexpr int tallestNarrowRow = 32;
constexpr int barHeight = 40;
} // namespace

LaneList::LaneList(EditorModel& editorModel, Dialogs& dialogs)
    : model(editorModel), laneActions(model, dialogs), clipLength(model.bindWindow(fields::clipLength)),
      clip(model, dialogs)
{
    addAll(*this, {&add, &spread, &voices, &clipLength, &clip, &viewport});
    clipLength.setCaption({});
    spread.setButtonText("Add several");
    viewport.setViewedComponent(&page, false);
    viewport.setScrollBarsShown(true, false);
    viewport.setWantsKeyboardFocus(false);

    add.onClick = [this] { laneActions.add(); };
    spread.onClick = [this, &dialogs] { dialogs.showSheet(makeSpreadSheet(model)); };
    voices.onClick = [this, &dialogs] { dialogs.showSheet(makeVoicesSheet(model)); };
}

int LaneList::pointedLane() const
{
    for (const int slot : order)
        if (isPointedAt(*rows[toSize(slot)]))
            return slot;
    return -1;
}

void LaneList::poll()
{
    voices.setIcon(model.preset().patch.structure.voices.on ? Icon::tick : Icon::none);
    voices.setToggleState(model.preset().patch.structure.voices.on, juce::dontSendNotification);

    if (update(order, model.preset().laneOrder))
    {
        for (int slot = 0; auto& row : rows)
        {
            if (std::ranges::find(order, slot) == order.end())
                row.reset();
            else if (row == nullptr)
                page.addAndMakeVisible(*(row = std::make_unique<LaneRow>(model, laneActions, slot)));
            ++slot;
        }
        layOutRows();
        repaint();
        revealed = -1;
    }
    if (update(revealed, model.selectedLane()) && revealed >= 0)
        reveal(revealed);
}

void LaneList::reveal(int slot)
{
    auto& row = *rows[toSize(slot)];
    const int top = viewport.getViewPositionY();
    viewport.setViewPosition(0, std::min(std::max(top, row.getBottom() - viewport.getHeight()), row.getY()));
    if (page.hasKeyboardFocus(true) && !row.hasKeyboardFocus(true))
        row.grabKeyboardFocus();
}

void LaneList::layOutRows()
{
    const auto count = static_cast<int>(order.size());
    const int columns = count * shortestRow > viewport.getHeight() ? 2 : 1;
    const int perColumn = std::max((count + columns - 1) / columns, 1);
    const int height =
        std::clamp(viewport.getHeight() / perColumn, shortestRow, columns == 1 ? tallestRow : tallestNarrowRow);
    const bool scrolls = perColumn * height > viewport.getHeight();
    const int width = (viewport.getWidth() - (scrolls ? viewport.getScrollBarThickness() : 0)) / columns;
    page.setSize(columns * width, perColumn * height);

    for (int place = 0; const int slot : order)
    {
        rows[toSize(slot)]->setBounds(place / perColumn * width, place % perColumn * height, width, height);
        rows[toSize(slot)]->setExplicitFocusOrder(++place);
    }
}

void LaneList::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds());

    if (order.empty())
        theme::drawText(g, "Nothing is being sent. Add a lane, or switch Map on and touch a knob.",
                        viewport.getBounds(), theme::Type::body, theme::dimText, juce::Justification::centred);
}

void LaneList::resized()
{
    auto area = getLocalBounds();
    auto bar = area.removeFromTop(barHeight).reduced(theme::padding, (barHeight - theme::controlHeight) / 2);

    packLeft(bar, 4, add, spread);
    voices.setBounds(takeLeft(bar, buttonWidth(voices.getButtonText(), Icon::tick)));
    packRight(bar, 4, clip);
    clipLength.setBounds(takeRight(bar, 112));

    viewport.setBounds(area.reduced(6, 0).withTrimmedBottom(4));
    layOutRows();
}
} // namespace swarmline
