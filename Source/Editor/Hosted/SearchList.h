// A list to choose one thing from, under a field that narrows it.
#pragma once

#include "Editor/Widgets/Text.h"

#include <functional>
#include <string>
#include <vector>

namespace swarmline
{
/** A click or Return chooses. The arrow keys work from the field too. */
class SearchList final : public juce::Component, private juce::ListBoxModel, private juce::KeyListener
{
public:
    struct Item
    {
        std::string name;
        std::string detail; ///< Shown on the right, and searched as well.
    };

    SearchList(const juce::String& name, const juce::String& help);

    /** `whenEmpty` stands in for a list with no items. */
    void setItems(std::vector<Item> newItems, const juce::String& whenEmpty);

    juce::String whenNoneMatch = "Nothing matches.";

    /** Takes an index into the items. */
    std::function<void(std::size_t)> onChoose;

    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    using Component::keyPressed;

    int getNumRows() override;
    juce::String getNameForRow(int row) override;
    void paintListBoxItem(int row, juce::Graphics& g, int width, int height, bool selected) override;
    void listBoxItemClicked(int row, const juce::MouseEvent& event) override;
    void returnKeyPressed(int row) override;
    bool keyPressed(const juce::KeyPress& key, juce::Component* origin) override;

    void narrow();

    std::vector<Item> items;
    std::vector<std::size_t> shown;
    juce::String emptyMessage;
    TextField query;
    juce::ListBox list;
};
} // namespace swarmline
