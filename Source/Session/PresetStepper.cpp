#include "Session/PresetStepper.h"

#include "Library/Shelves.h"
#include "Session/Session.h"

namespace swarmline
{
void PresetStepper::step(Session& session, int direction)
{
    const auto project = session.document.project();
    const auto entries = folder->entries();
    const auto* entry = presetBeside(*entries, placeOfPreset(*entries, project.preset.name, currentKey), direction);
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

    auto keeping = Keeping::aimed;
    const auto saved = project.settings.window.find(keepingKey);
    for (const auto other : {Keeping::everyLane, Keeping::nothing})
        if (saved != project.settings.window.end() && saved->second == static_cast<double>(other))
            keeping = other;
    session.loadPreset(*loaded.value, true, keeping);
}
} // namespace swarmline
