#include "Editor/Presets/PresetBrowser.h"

#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Presets/PresetForms.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/MainButton.h"
#include "Library/Shelves.h"

namespace swarmline
{
namespace
{
constexpr int starWidth = 36;

juce::String factsOf(const PresetEntry& entry)
{
    const auto dot = fromUtf8(" \u00B7 ");
    return fromUtf8(entry.behaviour) + dot + fromUtf8(entry.clock) + " clock" +
           (entry.isFactory() ? "" : dot + "Yours");
}

/** As many as there is room for. */
void paintLanes(juce::Graphics& g, const EditorModel& model, juce::Rectangle<int> area)
{
    constexpr int rowHeight = 22;
    for (const int slot : model.preset().laneOrder)
    {
        if (area.getHeight() < rowHeight)
            return;
        const auto lane = summarise(model, slot);
        auto row = area.removeFromTop(rowHeight);
        g.setColour(theme::raised);
        g.fillRect(row.withHeight(1));
        g.setColour(lane.colour);
        g.fillEllipse(takeLeft(row, 8).withSizeKeepingCentre(8, 8).toFloat());
        theme::drawText(g, lane.name, takeLeft(row, 112), theme::Type::caption, theme::text);
        theme::drawText(g, lane.destination, row, theme::Type::caption, theme::dimText,
                        juce::Justification::centredRight);
    }
}
} // namespace

PresetBrowser::List::List(const juce::String& name, const juce::String& help, int heightOfRows)
{
    setModel(this);
    setTitle(name);
    setTooltip(help);
    setRowHeight(heightOfRows);
    setColour(backgroundColourId, juce::Colours::transparentBlack);
}

void PresetBrowser::List::show(int count, int selectedRow, Scrolling scrolling)
{
    const juce::ScopedValueSetter quietly(isShowingNew, true);
    rows = count;
    updateContent();
    if (selectedRow >= 0)
        selectRow(selectedRow, scrolling == Scrolling::stayPut);
    else
        deselectAllRows();
    repaint();
}

juce::String PresetBrowser::List::getNameForRow(int row)
{
    return juce::isPositiveAndBelow(row, rows) ? nameOf(row) : juce::String();
}

void PresetBrowser::List::paintListBoxItem(int row, juce::Graphics& g, int width, int height, bool isSelected)
{
    if (row >= rows)
        return;
    const juce::Rectangle area(width, height);
    if (isSelected)
    {
        g.setColour(theme::raised);
        g.fillRoundedRectangle(area.toFloat().reduced(0.0F, 1.0F), theme::controlCorner);
        g.setColour(theme::accent);
        g.fillRoundedRectangle(area.toFloat().withWidth(3.0F).reduced(0.0F, 6.0F), 1.5F);
    }
    paintRow(g, row, area.withTrimmedLeft(10));
}

void PresetBrowser::List::selectedRowsChanged(int row)
{
    if (!isShowingNew && row >= 0)
        onChoose(row);
}

void PresetBrowser::List::listBoxItemClicked(int row, const juce::MouseEvent& event)
{
    if (onClick && isMainButton(event.mods))
        onClick(row, event.x);
}

void PresetBrowser::List::returnKeyPressed(int)
{
    if (onOpen)
        onOpen();
}

PresetBrowser::PresetBrowser(EditorModel& editorModel, PresetActions& presetActions)
    : model(editorModel), actions(presetActions), keepsRouting(model.bindWindow(fields::keepsRouting))
{
    setTitle("Preset browser");
    addAll(*this,
           {&search, &shelves, &presets, &favourite, &rename, &remove, &keepsRouting, &surprise, &importFile, &reveal});
    search.setExplicitFocusOrder(1);
    search.onTextChange = [this] { listPresets(); };

    shelves.nameOf = [](int row) { return fromUtf8(presetShelves()[toSize(row)].name); };
    shelves.paintRow = [this](juce::Graphics& g, int row, juce::Rectangle<int> area)
    {
        const bool isForAUse = presetShelves()[toSize(row)].isForAUse();
        theme::drawText(g, shelves.nameOf(row), area, isForAUse ? theme::Type::body : theme::Type::strong,
                        isForAUse && row != shelf ? theme::dimText : theme::text);
    };
    shelves.show(static_cast<int>(presetShelves().size()), shelf);
    shelves.onChoose = [this](int row)
    {
        shelf = row;
        model.editWindow([row](WindowState& state) { state.shelf = row; });
        listPresets();
    };

    presets.nameOf = [this](int row) { return fromUtf8(listed[toSize(row)].name); };
    presets.paintRow = [this](juce::Graphics& g, int row, juce::Rectangle<int> area)
    { paintPreset(g, listed[toSize(row)], area); };
    presets.onChoose = [this](int row)
    {
        // A click on a star is no request to hear the preset.
        if (!presets.isMouseButtonDown(true) || !isOnStar(presets.getMouseXYRelative().x))
            actions.load(listed[toSize(row)]);
        showDetails();
    };
    presets.onClick = [this](int row, int x)
    {
        if (isOnStar(x))
            actions.toggleFavourite(listed[toSize(row)]);
        else if (!presets.isMouseButtonDown(true))
            reloadIfChanged(row);
    };
    presets.onOpen = [this]
    {
        if (auto* dialogs = Dialogs::of(*this))
            dialogs->closeSheet();
    };

    const auto withChosen = [this](void (PresetActions::*action)(const PresetEntry&))
    {
        return [this, action]
        {
            if (const auto* entry = chosen())
                (actions.*action)(*entry);
        };
    };
    favourite.onClick = withChosen(&PresetActions::toggleFavourite);
    rename.onClick = withChosen(&PresetActions::askToRename);
    remove.onClick = withChosen(&PresetActions::askToDelete);
    surprise.onClick = [this] { actions.surpriseMe(); };
    importFile.onClick = [this] { actions.askToImport(); };
    reveal.onClick = [this]
    {
        if (const auto folder = actions.folder().location(); folder.createDirectory())
            folder.revealToUser();
    };
    setSize(960, 560);
}

const PresetEntry* PresetBrowser::chosen() const
{
    const int row = presets.getSelectedRow();
    return juce::isPositiveAndBelow(row, listed.size()) ? &listed[toSize(row)] : nullptr;
}

bool PresetBrowser::isOnStar(int x) const
{
    return x > presets.getVisibleRowWidth() - starWidth;
}

void PresetBrowser::poll()
{
    const bool isNewList = update(entries, actions.folder().entries());
    const bool isNewPreset =
        update(nameSeen, model.preset().name) && (chosen() == nullptr || chosen()->name != nameSeen);
    if (isNewList || isNewPreset)
        listPresets(isNewPreset ? Scrolling::toSelected : Scrolling::stayPut);
    if (update(picturesSeen, actions.thumbnails().finished()))
        repaint();
}

void PresetBrowser::listPresets(Scrolling scrolling)
{
    listed = findPresets(*entries, presetShelves()[toSize(shelf)], search.getText());
    presets.show(static_cast<int>(listed.size()), actions.placeOfCurrent(listed), scrolling);
    showDetails();
}

void PresetBrowser::showDetails()
{
    const auto* entry = chosen();
    favourite.setEnabled(entry != nullptr);
    favourite.setIcon(entry != nullptr && entry->favourite ? Icon::filledStar : Icon::star);
    rename.setEnabled(entry != nullptr && !entry->isFactory() && entry->problem.empty());
    remove.setEnabled(entry != nullptr && !entry->isFactory());
    repaint();
}

bool PresetBrowser::keyPressed(const juce::KeyPress& key)
{
    if (key != juce::KeyPress::returnKey || !search.hasKeyboardFocus(true) || listed.empty())
        return false;
    presets.grabKeyboardFocus();
    if (presets.isRowSelected(0))
        reloadIfChanged(0);
    else
        presets.selectRow(0);
    return true;
}

/** JUCE reports no choice for the row that is selected. */
void PresetBrowser::reloadIfChanged(int row)
{
    if (model.session.document.settings().presetEdited || model.preset().patch.structure.captures)
        actions.load(listed[toSize(row)]);
}

void PresetBrowser::paintPreset(juce::Graphics& g, const PresetEntry& entry, juce::Rectangle<int> area)
{
    drawIcon(g, entry.favourite ? Icon::filledStar : Icon::star,
             area.removeFromRight(starWidth).toFloat().reduced(11.0F),
             entry.favourite ? theme::accent : theme::faintText.withAlpha(0.6F));
    actions.thumbnails().draw(g, entry, takeLeft(area, 112, theme::padding).reduced(0, 5));

    const bool isBroken = !entry.problem.empty();
    area.reduce(0, 6);
    theme::drawText(g, fromUtf8(entry.name), area.removeFromTop(19), theme::Type::strong, theme::text);
    theme::drawText(g, isBroken ? "Cannot be loaded" : factsOf(entry), area, theme::Type::caption,
                    isBroken ? theme::warning : theme::dimText);
}

void PresetBrowser::paintDetails(juce::Graphics& g, const PresetEntry& entry, juce::Rectangle<int> area)
{
    const auto write = [&](const juce::String& words, theme::Type type, juce::Colour colour)
    {
        if (words.isEmpty())
            return;
        const juce::Graphics::ScopedSaveState saved(g);
        g.reduceClipRegion(area);
        theme::drawParagraph(g, words, takeRow(area, theme::heightOf(words, area.getWidth(), type)), type, colour);
    };

    actions.thumbnails().draw(g, entry, takeRow(area, 130, theme::padding));
    write(fromUtf8(entry.name), theme::Type::title, theme::text);
    write(fromUtf8(entry.problem), theme::Type::body, theme::warning);
    write(entry.author.empty() ? "" : "by " + fromUtf8(entry.author), theme::Type::caption, theme::dimText);
    write(fromUtf8(entry.description), theme::Type::body, theme::text);
    write(joinTags(entry.tags), theme::Type::caption, theme::accent);
    if (entry.name == model.preset().name)
        paintLanes(g, model, area.withTrimmedTop(4));
}

void PresetBrowser::paint(juce::Graphics& g)
{
    theme::fillPanel(g, detailsArea, theme::window);
    if (const auto* entry = chosen())
        paintDetails(g, *entry, detailsArea.reduced(theme::padding).withBottom(favourite.getY() - theme::gap));
    else
        theme::drawText(g, "Click a preset to try it.", detailsArea, theme::Type::body, theme::faintText,
                        juce::Justification::centred);
    if (listed.empty())
        theme::drawText(g, "No preset matches.", presets.getBounds(), theme::Type::body, theme::faintText,
                        juce::Justification::centred);
}

void PresetBrowser::resized()
{
    auto area = getLocalBounds();
    auto bottom = takeBottomRow(area, 30);
    packLeft(bottom, theme::padding, surprise);
    keepsRouting.setBounds(takeLeft(bottom, 236));
    packRight(bottom, theme::gap, reveal, importFile);
    area.removeFromBottom(4);

    shelves.setBounds(takeLeft(area, 150, theme::padding));
    detailsArea = takeRight(area, 340, theme::padding);
    shareRow(detailsArea.reduced(theme::padding).removeFromBottom(28), {&favourite, &rename, &remove});
    search.setBounds(takeRow(area, 30));
    presets.setBounds(area);
}
} // namespace swarmline
