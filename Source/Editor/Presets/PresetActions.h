// Loading, saving and sharing presets, with the questions and messages that go with them.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/FilePicker.h"
#include "Editor/Presets/Thumbnails.h"
#include "Editor/Widgets/Dialogs.h"
#include "Library/PresetFolder.h"

namespace swarmline
{
class PresetActions
{
public:
    PresetActions(EditorModel& model, Dialogs& dialogs);

    PresetFolder& folder() noexcept { return *sharedFolder; }
    Thumbnails& thumbnails() noexcept { return pictures; }

    /** The place in this list of the preset that is loaded, or -1. */
    int placeOfCurrent(const std::vector<PresetEntry>& entries) const;

    void load(const PresetEntry& entry);

    /** The one last chosen in the browser. */
    int shelf() const noexcept;

    /** To the next preset on the shelf that can be loaded, or for -1 the previous, round the ends. */
    void step(int direction);
    void surpriseMe();

    void askToSave();
    void askToRename(const PresetEntry& entry);
    void askToDelete(const PresetEntry& entry);
    void toggleFavourite(const PresetEntry& entry);

    void copyCode();
    void pasteCode();
    void askToExport();
    void askToImport();

    /** Loads the first. Several at once are also added to the user's folder, where nothing is replaced. */
    void importFiles(const juce::StringArray& paths);

private:
    using Attempt = std::function<SaveOutcome(Overwrite)>;

    /** Returns whether it was loaded without a word. */
    bool take(const Loaded<Preset>& loaded, bool isInLibrary);

    /** Asks before it replaces another preset, and once it has succeeded closes the sheet that it came from. */
    void store(const Attempt& attempt, Overwrite overwrite, const std::function<void(const PresetEntry&)>& then);

    void report(const juce::Result& result, const juce::String& success = {});

    EditorModel& model;
    Dialogs& dialogs;
    juce::SharedResourcePointer<PresetFolder> sharedFolder;
    Thumbnails pictures;
    std::string currentKey;
    FilePicker picker;
};
} // namespace swarmline
