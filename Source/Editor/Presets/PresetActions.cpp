#include "Editor/Presets/PresetActions.h"

#include "Editor/Presets/PresetForms.h"
#include "Library/PresetFile.h"
#include "Library/Shelves.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Preset/ShareCode.h"
#include "Session/CaptureEditing.h"
#include "View/Theme.h"

#include <algorithm>

namespace swarmline
{
namespace
{
juce::String quoted(const std::string& name)
{
    return fromUtf8(name).quoted();
}

juce::String firstFew(const std::vector<std::string>& messages)
{
    constexpr std::size_t most = 6;
    juce::StringArray lines;
    for (std::size_t i = 0; i < std::min(most, messages.size()); ++i)
        lines.add(fromUtf8(messages[i]));
    if (messages.size() > most)
        lines.add("There are " + juce::String(messages.size() - most) + " more.");
    return lines.joinIntoString("\n");
}
} // namespace

PresetActions::PresetActions(EditorModel& editorModel, Dialogs& window) : model(editorModel), dialogs(window) {}

int PresetActions::placeOfCurrent(const std::vector<PresetEntry>& entries) const
{
    return placeOfPreset(entries, model.preset().name, currentKey);
}

bool PresetActions::take(const Loaded<Preset>& loaded, bool isInLibrary)
{
    if (!loaded)
    {
        dialogs.notify(Severity::error, fromUtf8(loaded.error));
        return false;
    }
    // A preset that is sent or dropped is wanted for its own lanes.
    const auto keeping = model.window().keeping;
    model.session.loadPreset(*loaded.value, isInLibrary,
                             !isInLibrary && keeping == Keeping::everyLane ? Keeping::aimed : keeping);
    model.poll();

    if (!loaded.warnings.empty())
        dialogs.notify(Severity::warning, firstFew(loaded.warnings));
    return loaded.warnings.empty();
}

void PresetActions::load(const PresetEntry& entry)
{
    auto loaded = loadPreset(entry);
    if (loaded)
    {
        currentKey = entry.key;
        loaded.value->name = entry.name; // which is the file's, if the preset has none
    }
    take(loaded, true);
}

int PresetActions::shelf() const noexcept
{
    return toSize(model.window().shelf) < presetShelves().size() ? model.window().shelf : 0;
}

void PresetActions::step(int direction)
{
    const auto entries = presetsToStepThrough(*folder().entries(), shelf());
    if (const auto* entry = presetBeside(entries, placeOfCurrent(entries), direction))
        load(*entry);
}

void PresetActions::surpriseMe()
{
    model.session.surpriseMe();
}

void PresetActions::store(const Attempt& attempt, Overwrite overwrite,
                          const std::function<void(const PresetEntry&)>& then)
{
    const auto outcome = attempt(overwrite);
    if (outcome.status == SaveOutcome::Status::failed)
        dialogs.notify(Severity::error, fromUtf8(outcome.error));
    else if (outcome.status == SaveOutcome::Status::exists)
        dialogs.confirm("Replace this preset?", "You already have a preset called " + quoted(outcome.entry.name) + ".",
                        "Replace", [=, this] { store(attempt, Overwrite::yes, then); });
    else
    {
        then(outcome.entry);
        dialogs.closeSheet();
    }
}

void PresetActions::askToSave()
{
    const auto save = [this](const PresetLabels& labels)
    {
        if (labels.carriesKnobs)
            CaptureEditing(model.session).carryKnobs(*labels.carriesKnobs);
        auto preset = model.session.document.preset();
        preset.name = labels.name;
        preset.author = labels.author;
        preset.description = labels.description;
        preset.tags = labels.tags;
        store([=, this](Overwrite overwrite) { return folder().save(preset, overwrite); }, Overwrite::no,
              [=, this](const PresetEntry& entry)
              {
                  currentKey = entry.key;
                  model.session.document.markSaved(preset);
                  dialogs.notify(Severity::success, "Saved " + quoted(preset.name) + ".");
              });
    };
    const auto& preset = model.preset();
    const auto* original = findFactoryPreset(preset.name);
    const auto carriesKnobs =
        model.session.pluginSlot != nullptr ? CaptureEditing(model.session).shouldCarryKnobs() : std::nullopt;
    const auto unlessFactory = [&](std::string Preset::* words)
    { return original != nullptr && original->*words == preset.*words ? std::string() : preset.*words; };
    dialogs.showSheet(makeSaveForm(
        {preset.name, unlessFactory(&Preset::author), unlessFactory(&Preset::description), preset.tags, carriesKnobs},
        save));
}

void PresetActions::askToRename(const PresetEntry& entry)
{
    const auto follow = [this, entry](const PresetEntry& renamed)
    {
        if (entry.name != model.preset().name)
            return;
        currentKey = renamed.key;
        auto preset = model.session.document.preset();
        preset.name = renamed.name;
        if (model.session.document.settings().presetEdited)
            model.edit("Rename Preset", [&](Preset& edited) { edited.name = renamed.name; });
        else
            model.session.document.markSaved(preset);
    };
    const auto rename = [=, this](const std::string& name)
    {
        store([=, this](Overwrite overwrite) { return folder().rename(entry, name, overwrite); }, Overwrite::no,
              follow);
    };
    dialogs.showSheet(makeRenameForm(entry.name, rename));
}

void PresetActions::askToDelete(const PresetEntry& entry)
{
    dialogs.confirm("Delete this preset?", quoted(entry.name) + " goes to the trash, where you can still get it back.",
                    "Move to trash", [this, entry] { report(folder().moveToTrash(entry)); });
}

void PresetActions::toggleFavourite(const PresetEntry& entry)
{
    report(folder().setFavourite(entry, !entry.favourite));
}

void PresetActions::copyCode()
{
    if (const auto code = writeShareCode(model.session.document.preset()))
    {
        juce::SystemClipboard::copyTextToClipboard(fromUtf8(*code));
        dialogs.notify(Severity::success, "Copied a code for this preset. Paste it into any chat.");
        return;
    }
    dialogs.confirm("Too long for a code",
                    "This preset holds too much for a chat message, as most kept loops do. Send it as a file instead.",
                    "Export a file", [this] { askToExport(); });
}

void PresetActions::pasteCode()
{
    if (take(readPreset(juce::SystemClipboard::getTextFromClipboard().toStdString(), "The clipboard"), false))
        dialogs.notify(Severity::success, "Loaded " + quoted(model.preset().name) + " from the clipboard.");
}

void PresetActions::askToExport()
{
    const auto extension = fromUtf8(presetExtension);
    const auto write = [this, extension](const juce::Array<juce::File>& files)
    {
        const auto& chosen = files.getReference(0);
        const auto file =
            chosen.hasFileExtension(extension) ? chosen : chosen.getSiblingFile(chosen.getFileName() + extension);
        const auto save = [this, file]
        {
            report(savePresetFile(model.session.document.preset(), file),
                   "Exported " + file.getFileName().quoted() + ".");
        };

        // The chooser has asked only about the name as it was typed.
        if (file != chosen && file.exists())
            dialogs.confirm("Replace this file?", file.getFileName().quoted() + " is already there.", "Replace", save);
        else
            save();
    };
    picker.ask(dialogs,
               {FileRequest::Purpose::save, "Export the preset", "*" + extension,
                safeFileName(model.preset().name) + extension},
               write);
}

void PresetActions::askToImport()
{
    picker.ask(dialogs, {FileRequest::Purpose::openSeveral, "Import presets", "*" + fromUtf8(presetExtension)},
               [this](const juce::Array<juce::File>& files)
               {
                   juce::StringArray paths;
                   for (const auto& file : files)
                       paths.add(file.getFullPathName());
                   importFiles(paths);
               });
}

void PresetActions::importFiles(const juce::StringArray& paths)
{
    if (take(loadPresetFile(paths[0]), false))
        dialogs.notify(Severity::success,
                       "Loaded " + quoted(model.preset().name) + ". Save it to add it to your presets.");
    if (paths.size() < 2)
        return;

    int addedCount = 0;
    std::vector<std::string> problems;
    for (const auto& path : paths)
    {
        const auto loaded = loadPresetFile(path);
        const auto outcome = loaded ? folder().save(*loaded.value, Overwrite::no)
                                    : SaveOutcome{SaveOutcome::Status::failed, loaded.error, {}};
        if (outcome.status == SaveOutcome::Status::exists)
            problems.push_back("You already have \"" + outcome.entry.name + "\", which is left as it was.");
        else if (outcome.status == SaveOutcome::Status::failed)
            problems.push_back(outcome.error);
        else
            ++addedCount;
        problems.insert(problems.end(), loaded.warnings.begin(), loaded.warnings.end());
    }
    const auto added = "Added " + juce::String(addedCount) + " of " + juce::String(paths.size()) + " to your presets.";
    dialogs.notify(problems.empty() ? Severity::success : Severity::warning,
                   (added + "\n" + firstFew(problems)).trim());
}

void PresetActions::report(const juce::Result& result, const juce::String& success)
{
    if (result.failed())
        dialogs.notify(Severity::error, result.getErrorMessage());
    else if (success.isNotEmpty())
        dialogs.notify(Severity::success, success);
}
} // namespace swarmline
