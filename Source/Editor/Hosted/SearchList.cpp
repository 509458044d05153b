#include "Editor/Hosted/SearchList.h"

#include "Core/Index.h"
#include "Hosting/Catalogue.h"

namespace swarmline
{
SearchList::SearchList(const juce::String& name, const juce::String& help) : query(name, help, "Search")
{
    query.onTextChange = [this] { narrow(); };
    query.onReturnKey = [this] { returnKeyPressed(list.getSelectedRow()); };
    query.addKeyListener(this);
    addAndMakeVisible(query);

    list.setModel(this);
    list.setTitle(name + " results");
    list.setTooltip(help);
    list.setRowHeight(theme::controlHeight);
    list.setColour(juce::ListBox::backgroundColourId, juce::Colours::transparentBlack);
    addAndMakeVisible(list);
}

void SearchList::setItems(std::vector<Item> newItems, const juce::String& whenEmpty)
{
    items = std::move(newItems);
    emptyMessage = whenEmpty;
    narrow();
}

void SearchList::narrow()
{
    const auto words = query.getText().toStdString();
    shown.clear();
    for (std::size_t index = 0; index < items.size(); ++index)
        if (matchesSearch(items[index].name + " " + items[index].detail, words))
            shown.push_back(index);
    list.updateContent();
    if (words.empty())
        list.deselectAllRows();
    else
        list.selectRow(0);
    repaint();
}

void SearchList::paint(juce::Graphics& g)
{
    theme::fillPanel(g, list.getBounds().expanded(theme::gap / 2), theme::well);
    if (shown.empty())
        theme::drawParagraph(g, items.empty() ? emptyMessage : whenNoneMatch, list.getBounds().reduced(theme::gap),
                             theme::Type::body, theme::faintText);
}

void SearchList::resized()
{
    auto area = getLocalBounds();
    query.setBounds(area.removeFromTop(theme::controlHeight));
    list.setBounds(area.withTrimmedTop(theme::gap).reduced(theme::gap / 2));
}

int SearchList::getNumRows()
{
    return static_cast<int>(shown.size());
}

juce::String SearchList::getNameForRow(int row)
{
    return juce::isPositiveAndBelow(row, getNumRows()) ? fromUtf8(items[shown[toSize(row)]].name) : juce::String{};
}

void SearchList::paintListBoxItem(int row, juce::Graphics& g, int width, int height, bool selected)
{
    if (!juce::isPositiveAndBelow(row, getNumRows()))
        return;
    if (selected)
        theme::fillPanel(g, {width, height}, theme::raised);

    auto area = juce::Rectangle{width, height}.reduced(theme::gap, 0);
    const auto detail = fromUtf8(items[shown[toSize(row)]].detail);
    theme::drawText(g, detail, area.removeFromRight(theme::widthOf(detail, theme::Type::caption) + theme::gap),
                    theme::Type::caption, theme::faintText, juce::Justification::centredRight);
    theme::drawText(g, getNameForRow(row), area, theme::Type::body, theme::text);
}

void SearchList::listBoxItemClicked(int row, const juce::MouseEvent& event)
{
    if (event.getNumberOfClicks() == 1 && !event.mods.isPopupMenu())
        returnKeyPressed(row);
}

void SearchList::returnKeyPressed(int row)
{
    if (onChoose && juce::isPositiveAndBelow(row, getNumRows()))
        onChoose(shown[toSize(row)]);
}

bool SearchList::keyPressed(const juce::KeyPress& key, juce::Component*)
{
    return (key == juce::KeyPress::upKey || key == juce::KeyPress::downKey) && list.keyPressed(key);
}
} // namespace swarmline
