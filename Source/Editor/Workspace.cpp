#include "Editor/Workspace.h"

#include "Editor/Devices/DeviceSheet.h"
#include "Editor/Widgets/Layout.h"
#include "Hosting/PluginSlot.h"
#include "Library/Devices/DeviceFile.h"
#include "Preset/PresetText.h"

namespace swarmline
{
namespace
{
constexpr int headerHeight = 48;
constexpr int statusHeight = 26;
constexpr int sideWidth = 386;
constexpr int leastPagesHeight = 292;
} // namespace

Workspace::Workspace(EditorModel& editorModel)
    : model(editorModel), presets(model, *this), header(model, presets, *this), swarm(model.session),
      scenes(model, *this), guide(model, *this), settings(model), pages(model, *this), status(model)
{
    addAll(*this, {&header, &swarm, &scenes, &guide, &settings, &pages, &status});
    addChildComponent(banner);

    swarm.onFullWindow = [this] { setOnStage(!isOnStage); };
    swarm.playsKey = [this](const juce::KeyPress& key) { return model.project().sound && keyPressed(key); };
    swarm.onOptionsChange = [this]
    {
        viewOptions = swarm.options();
        model.editWindow([this](WindowState& state) { state.view = viewOptions; });
    };
}

void Workspace::showSheet(std::unique_ptr<juce::Component> content)
{
    auto& sheet = *sheets.emplace_back(std::make_unique<Sheet>(std::move(content)));
    sheet.setBounds(getLocalBounds());
    addAndMakeVisible(sheet);
    pollVisible(sheet);
    sheet.takeFocus();
}

void Workspace::closeSheet()
{
    if (sheets.empty())
        return;
    auto& sheet = *closedSheets.emplace_back(std::move(sheets.back()));
    sheets.pop_back();
    removeChildComponent(&sheet);
    sheet.giveFocusBack();
}

void Workspace::notify(Severity severity, const juce::String& message)
{
    banner.show(severity, message);
}

void Workspace::confirm(const juce::String& title, const juce::String& question, const juce::String& verb,
                        std::function<void()> action)
{
    showSheet(makeQuestion(title, question, verb, std::move(action)));
}

bool Workspace::isInterestedInFileDrag(const juce::StringArray& files)
{
    return std::any_of(files.begin(), files.end(), [](const juce::String& file)
                       { return file.containsIgnoreCase(fromUtf8(presetExtension)) || isDeviceFile(file); });
}

void Workspace::fileDragEnter(const juce::StringArray&, int, int)
{
    isDropTarget = true;
    repaint();
}

void Workspace::fileDragExit(const juce::StringArray&)
{
    isDropTarget = false;
    repaint();
}

void Workspace::filesDropped(const juce::StringArray& files, int, int)
{
    fileDragExit(files);
    juce::StringArray presetFiles;
    for (const auto& file : files)
    {
        if (isDeviceFile(file))
            importDevice(model, *this, juce::File(file));
        else
            presetFiles.add(file);
    }
    if (!presetFiles.isEmpty())
        presets.importFiles(presetFiles);
}

void Workspace::poll()
{
    closedSheets.clear();
    model.poll();
    if (update(noticedRevision, {model.revision()}))
        passOnNotices();
    keepFocusInSheet();

    if (const bool guides = !isOnStage && guide.isWanted(); guides != guide.isVisible())
    {
        guide.setVisible(guides);
        resized();
    }

    if (update(viewOptions, model.window().view))
        swarm.setOptions(viewOptions);

    if (update(highlightedLane, pages.pointedLane()))
        swarm.setHighlightedLane(highlightedLane);
}

/** When the banner goes, JUCE gives its focus to the window's first control, which a sheet may be covering. */
void Workspace::keepFocusInSheet()
{
    if (!sheets.empty() && hasKeyboardFocus(true) && !banner.hasKeyboardFocus(true) &&
        !sheets.back()->hasKeyboardFocus(true))
        sheets.back()->takeFocus();
}

void Workspace::passOnNotices()
{
    if (const auto* pluginSlot = model.session.pluginSlot)
        if (update(hostingProblem, pluginSlot->status().problem) && !hostingProblem.empty())
            notify(Severity::warning, fromUtf8(hostingProblem));

    if (const auto notice = model.session.notice(); !notice.empty())
    {
        notify(model.session.noticeIsGoodNews() ? Severity::news : Severity::warning, fromUtf8(notice));
        model.session.setNotice("");
    }
}

void Workspace::setOnStage(bool shouldBeOnStage)
{
    isOnStage = shouldBeOnStage;
    for (auto* panel : Components{&header, &scenes, &settings, &pages, &status})
        panel->setVisible(!isOnStage);
    swarm.setBare(isOnStage);
    if (model.app.onStage)
        model.app.onStage(isOnStage);
    resized();
    if (swarm.isShowing())
        swarm.grabKeyboardFocus();
}

void Workspace::resized()
{
    auto area = getLocalBounds().reduced(theme::gap, 0);
    header.setBounds(area.removeFromTop(headerHeight));
    status.setBounds(area.removeFromBottom(statusHeight));

    pages.setBounds(takeBottomRow(area, leastPagesHeight + (getHeight() - defaultWindowHeight) / 2));
    settings.setBounds(takeRight(area, sideWidth));
    scenes.setBounds(takeBottomRow(area, SceneBar::height));
    if (guide.isVisible())
        guide.setBounds(takeBottomRow(area, StartGuide::height));
    swarm.setBounds(isOnStage ? getLocalBounds() : area);

    for (const auto& sheet : sheets)
        sheet->setBounds(getLocalBounds());
}

void Workspace::paintOverChildren(juce::Graphics& g)
{
    if (!isDropTarget)
        return;
    g.fillAll(theme::well.withAlpha(0.75F));
    g.setColour(theme::accent);
    g.drawRoundedRectangle(getLocalBounds().toFloat().reduced(12.0F), theme::panelCorner, 2.0F);
    theme::drawText(g, "Drop to load the preset or device map", getLocalBounds(), theme::Type::title, theme::text,
                    juce::Justification::centred);
}

bool Workspace::backOut()
{
    if (model.session.learning() || model.session.learningTarget() || model.session.learningAction())
        model.session.learnController({});
    else if (!sheets.empty())
        closeSheet();
    else if (auto* pluginSlot = model.session.pluginSlot; pluginSlot != nullptr && pluginSlot->mapMode())
        pluginSlot->setMapMode({});
    else if (banner.isVisible())
        banner.setVisible(false);
    else if (isOnStage)
        setOnStage(false);
    else
        return false;
    return true;
}

bool Workspace::keyPressed(const juce::KeyPress& key)
{
    const auto isCommand = [&key](int letter, int others = 0)
    { return key == juce::KeyPress(letter, juce::ModifierKeys::commandModifier | others, 0); };

    if (key == juce::KeyPress::escapeKey)
        return backOut();
    if (isCommand('z'))
        model.session.undo();
    else if (isCommand('y') || isCommand('z', juce::ModifierKeys::shiftModifier))
        model.session.redo();
    else if (isCommand('s') && sheets.empty())
        presets.askToSave();
    else if (isCommand('c'))
        presets.copyCode();
    else if (isCommand('v'))
        presets.pasteCode();
    else // in a DAW, letters are its own shortcuts
        return model.app.makeDeviceSettings && sheets.empty() && !isOnStage && pages.keyboard().keyPressed(key);
    return true;
}
} // namespace swarmline
