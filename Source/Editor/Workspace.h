// Everything in the window, laid out at the default size or larger.
#pragma once

#include "Editor/Header.h"
#include "Editor/Overlays.h"
#include "Editor/Pages/Pages.h"
#include "Editor/Scenes/SceneBar.h"
#include "Editor/Settings/SettingsPanel.h"
#include "Editor/StartGuide.h"
#include "Editor/StatusBar.h"
#include "Editor/Tooltips.h"
#include "Editor/Views/SwarmView.h"

namespace swarmline
{
class Workspace final : public juce::Component, public Dialogs, public Polled, public juce::FileDragAndDropTarget
{
public:
    explicit Workspace(EditorModel& model);

    void showSheet(std::unique_ptr<juce::Component> content) override;
    void closeSheet() override;
    void notify(Severity severity, const juce::String& message) override;
    void confirm(const juce::String& title, const juce::String& question, const juce::String& verb,
                 std::function<void()> action) override;

    bool isInterestedInFileDrag(const juce::StringArray& files) override;
    void fileDragEnter(const juce::StringArray& files, int x, int y) override;
    void fileDragExit(const juce::StringArray& files) override;
    void filesDropped(const juce::StringArray& files, int x, int y) override;

    void poll() override;
    void resized() override;
    void paintOverChildren(juce::Graphics& g) override;
    bool keyPressed(const juce::KeyPress& key) override;

private:
    void setOnStage(bool shouldBeOnStage);
    void keepFocusInSheet();
    void passOnNotices();
    bool backOut();

    EditorModel& model;
    PresetActions presets;

    Header header;
    SwarmView swarm;
    SceneBar scenes;
    StartGuide guide;
    SettingsPanel settings;
    Pages pages;
    StatusBar status;

    std::vector<std::unique_ptr<Sheet>> sheets;
    std::vector<std::unique_ptr<Sheet>> closedSheets; ///< Until the next frame: one may be closing itself.
    Banner banner;
    Tooltips tooltips{*this};

    view::Options viewOptions;
    std::string hostingProblem;
    std::optional<std::uint64_t> noticedRevision;
    int highlightedLane = -1;
    bool isOnStage = false;
    bool isDropTarget = false;
};
} // namespace swarmline
