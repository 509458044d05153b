// The sheet for finding, trying and looking after presets.
#pragma once

#include "Editor/Presets/PresetActions.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
/** Choosing a row loads it at once, which can be undone. */
class PresetBrowser final : public juce::Component, public Polled
{
public:
    PresetBrowser(EditorModel& model, PresetActions& actions);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;
    bool keyPressed(const juce::KeyPress& key) override;

private:
    enum class Scrolling
    {
        toSelected,
        stayPut
    };

    /** A list box and its model in one. */
    class List final : public juce::ListBoxModel, public juce::ListBox
    {
    public:
        List(const juce::String& name, const juce::String& help, int heightOfRows);

        /** Takes in a new count, and calls nothing. */
        void show(int count, int selectedRow, Scrolling scrolling = Scrolling::toSelected);

        std::function<juce::String(int row)> nameOf;
        std::function<void(juce::Graphics&, int row, juce::Rectangle<int>)> paintRow;
        std::function<void(int row)> onChoose;
        std::function<void(int row, int x)> onClick;
        std::function<void()> onOpen;

    private:
        int getNumRows() override { return rows; }
        juce::String getNameForRow(int row) override;
        void paintListBoxItem(int row, juce::Graphics& g, int width, int height, bool isSelected) override;
        void selectedRowsChanged(int row) override;
        void listBoxItemClicked(int row, const juce::MouseEvent& event) override;
        void listBoxItemDoubleClicked(int row, const juce::MouseEvent&) override { returnKeyPressed(row); }
        void returnKeyPressed(int row) override;

        int rows = 0;
        bool isShowingNew = false;
    };

    void listPresets(Scrolling scrolling = Scrolling::toSelected);
    void showDetails();
    void reloadIfChanged(int row);
    bool isOnStar(int x) const;
    const PresetEntry* chosen() const;
    void paintPreset(juce::Graphics& g, const PresetEntry& entry, juce::Rectangle<int> area);
    void paintDetails(juce::Graphics& g, const PresetEntry& entry, juce::Rectangle<int> area);

    EditorModel& model;
    PresetActions& actions;
    const PresetFolder::CloseWatch closeWatch = actions.folder().watchClosely();
    PresetFolder::Entries entries;
    std::vector<PresetEntry> listed;
    int shelf = actions.shelf();
    int picturesSeen = 0;
    std::string nameSeen;
    juce::Rectangle<int> detailsArea;

    TextField search{"Search", "Finds presets by name, author, description, tag, behaviour or clock.", "Search"};
    List shelves{"Shelves", "Narrows the list to one use. Your own presets join a shelf by their tags.", 26};
    List presets{"Preset list", "Click or use the arrow keys to try a preset. Double-click to take it and close.", 48};
    Button favourite{"Favourite", "Keeps this preset on the Favourites shelf.", Icon::star};
    Button rename{"Rename", "Gives one of your own presets another name."};
    Button remove{"Delete", "Moves one of your own presets to the trash."};
    Dropdown keepsRouting;
    Button surprise{"Surprise me", "Makes up a new flight for your lanes. It can be undone.", Icon::sparkle};
    Button importFile{"Import", "Loads a .swarmline file. You can also drop one on the window."};
    Button reveal{"Show folder", "Opens the folder that holds your own presets."};
};
} // namespace swarmline
