#include "Session/PresetStepper.h"

#include "Library/Shelves.h"
#include "Session/Session.h"

namespace swarmline
{
void PresetStepper::step(Session& session, int direction)
{
    const auto project = session.document.project();
    const auto chosen = [&](std::string_view key, int count)
    {
        const auto saved = project.settings.window.find(key);
        const bool isKnown = saved != project.settings.window.end() && saved->second >= 0.0 && saved->second < count;
        return isKnown ? static_cast<int>(saved->second) : 0;
    };

    const auto entries =
        presetsToStepThrough(*folder->entries(), chosen(shelfKey, static_cast<int>(presetShelves().size())));
    const auto* entry = presetBeside(entries, placeOfPreset(entries, project.preset.name, currentKey), direction);
    if (entry == nullptr)
        return;

    auto loaded = loadPreset(*entry);
    if (!loaded)
    {
        session.setNotice(loaded.error);
        return;
    }
    currentKey = entry->key;
    loaded.value->name = entry->name;

    session.loadPreset(*loaded.value, true,
                       static_cast<Keeping>(chosen(keepingKey, static_cast<int>(Keeping::nothing) + 1)));
}
} // namespace swarmline
