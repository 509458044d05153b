#include "Editor/Widgets/Tabs.h"

#include "Core/Index.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Polled.h"

namespace swarmline
{
Button& Tabs::add(const juce::String& name, const juce::String& help, juce::Component& page)
{
    const auto index = static_cast<int>(tabs.size());
    auto& tab = *tabs.emplace_back(std::make_unique<Button>(name, help, Icon::none, Button::Look::tab));
    tab.setTitle(name + " tab");
    tab.onClick = [this, index]
    {
        choose(index);
        if (onChoose)
            onChoose(index);
    };
    pages.push_back(&page);
    addAndMakeVisible(tab);
    addChildComponent(page);
    choose(current);
    return tab;
}

void Tabs::choose(int index)
{
    const bool isOffered = juce::isPositiveAndBelow(index, tabs.size()) && tabs[toSize(index)]->isVisible();
    current = isOffered ? index : 0;
    for (std::size_t i = 0; i < tabs.size(); ++i)
    {
        tabs[i]->setToggleState(i == toSize(current), juce::dontSendNotification);
        pages[i]->setVisible(i == toSize(current));
    }
    pollVisible(*pages[toSize(current)]);
}

void Tabs::offer(int index, bool isOffered)
{
    tabs[toSize(index)]->setVisible(isOffered);
    choose(current);
    resized();
}

void Tabs::shareRowWith(juce::Component& beside, int rowHeight, int widthOfTab)
{
    neighbour = &beside;
    height = rowHeight;
    tabWidth = widthOfTab;
    addAndMakeVisible(beside);
}

void Tabs::resized()
{
    std::vector<Button*> offered;
    for (const auto& tab : tabs)
        if (tab->isVisible())
            offered.push_back(tab.get());

    auto area = getLocalBounds();
    auto row = takeRow(area, height, neighbour != nullptr ? 4 : theme::gap);
    shareRow(neighbour != nullptr ? takeLeft(row, tabWidth * static_cast<int>(offered.size())) : row, offered, 0);
    if (neighbour != nullptr)
        neighbour->setBounds(row);
    for (auto* page : pages)
        page->setBounds(area);
}
} // namespace swarmline
