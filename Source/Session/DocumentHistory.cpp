// Edits and loads, as steps that can be undone.
#include "Patch/SceneEditing.h"
#include "Patch/Wording.h"
#include "Preset/Rig.h"
#include "Session/Document.h"

#include <bit>
#include <map>

namespace swarmline
{
namespace
{
auto description(auto& preset)
{
    return std::tie(preset.name, preset.author, preset.description, preset.tags);
}
} // namespace

struct Document::Side
{
    std::shared_ptr<const Preset> preset;
    std::map<ParameterId, double>
        values; ///< Only those that the step changes, so that undo leaves automated ones alone.
    std::uint64_t version = 0;
    std::optional<std::uint64_t> savedVersion;
    Aims aims{};
    KnobPlaces knobs{};
};

class Document::Step final : public juce::UndoableAction
{
public:
    Step(Document& owner, Side sideBefore, Side sideAfter, bool loadsPreset)
        : document(owner), before(std::move(sideBefore)), after(std::move(sideAfter)), isLoad(loadsPreset)
    {
    }

    bool perform() override
    {
        document.moveTo(after, before, isLoad);
        return true;
    }

    bool undo() override
    {
        document.moveTo(before, after, isLoad);
        return true;
    }

    int getSizeInUnits() override { return 1; }

    juce::UndoableAction* createCoalescedAction(juce::UndoableAction* nextAction) override
    {
        const auto& next = static_cast<const Step&>(*nextAction);
        auto first = before;
        auto last = next.after;
        first.values.insert(next.before.values.begin(), next.before.values.end());
        last.values.insert(after.values.begin(), after.values.end());
        first.knobs.insert(next.before.knobs.begin(), next.before.knobs.end());
        last.knobs.insert(after.knobs.begin(), after.knobs.end());
        return new Step(document, std::move(first), std::move(last), isLoad || next.isLoad);
    }

private:
    Document& document;
    Side before;
    Side after;
    bool isLoad;
};

void Document::beginStep(const std::string& name)
{
    const std::scoped_lock lock(mutex);
    if (openSteps++ == 0)
        history.beginNewTransaction(name);
}

void Document::endStep()
{
    const std::scoped_lock lock(mutex);
    openSteps = std::max(0, openSteps - 1);
}

void Document::setValue(ParameterId id, double value)
{
    const std::scoped_lock lock(mutex);
    const auto& row = parameterOf(id);
    const std::string name(Wording(row).label());
    if (scene && belongsToScene(row))
    {
        recordEdit(name, [&](Preset& preset) { preset.patch.values.set(id, value); }, {});
        return;
    }

    auto before = present();
    auto after = before;
    before.values[id] = bank.value(id);
    after.values[id] = row.constrain(value);
    if (after.values != before.values)
        record(name, std::move(before), std::move(after), false);
}

void Document::locked(const std::function<void()>& change)
{
    const auto before = revision();
    {
        const std::scoped_lock lock(mutex);
        change();
    }

    if (revision() != before)
        onEdited();
}

void Document::edit(const std::string& name, const std::function<void(Preset&)>& change, const KnobMove& knobs)
{
    locked([&] { recordEdit(name, change, knobs); });
}

void Document::loadPreset(const Preset& preset, bool saved, const KnobMove& knobs, const Aims& aims)
{
    live.setSoloLane(-1);
    locked([&] { recordLoad(preset, saved, knobs, aims); });
}

KnobPlaces Document::takeKnobPlaces()
{
    const std::scoped_lock lock(mutex);
    return std::exchange(knobsToPlace, {});
}

void Document::recordEdit(const std::string& name, const std::function<void(Preset&)>& change, const KnobMove& knobs)
{
    const auto original = preset();
    auto edited = original;
    change(edited);
    if (edited == original && knobs.to.empty())
        return;
    if (scene)
        noteEditInScenes(edited.patch, original.patch, *scene);

    // With the last scene gone, the host's parameters take on its values.
    const bool leavesScenes = scene && storedScenes(edited.patch.structure.scenes).none();
    const auto hostValues = bank.values();
    const auto& unchanged = leavesScenes ? hostValues : original.patch.values;

    auto before = present();
    auto after = before;
    before.knobs = knobs.from;
    after.knobs = knobs.to;
    for (const auto id : parameterIds())
    {
        if (edited.patch.values.get(id) != unchanged.get(id))
        {
            before.values[id] = hostValues.get(id);
            after.values[id] = edited.patch.values.get(id);
        }
    }
    after.aims = aimsAfterEdit(before.aims, original, edited);
    after.preset = std::make_shared<const Preset>(std::move(edited));
    record(name, std::move(before), std::move(after), false);
}

void Document::recordLoad(const Preset& preset, bool saved, const KnobMove& knobs, const Aims& aims)
{
    auto before = present();
    Side after;
    after.aims = aims;
    before.knobs = knobs.from;
    after.knobs = knobs.to;
    after.preset = std::make_shared<const Preset>(preset);
    for (const auto id : parameterIds())
    {
        before.values[id] = bank.value(id);
        after.values[id] = preset.patch.values.get(id);
    }
    if (saved)
        after.savedVersion = versionsMade + 1;
    record(preset.name.empty() ? "Load Preset" : "Load " + preset.name, std::move(before), std::move(after), true);
}

void Document::markSaved(const Preset& saved)
{
    locked(
        [&]
        {
            auto renamed = *current;
            description(renamed) = description(saved);
            current = std::make_shared<const Preset>(std::move(renamed));
            savedVersion = version;
            ++revisions;
        });
}

std::optional<std::string> Document::undoName() const
{
    const std::scoped_lock lock(mutex);
    return history.canUndo() ? std::optional(history.getUndoDescription().toStdString()) : std::nullopt;
}

std::optional<std::string> Document::redoName() const
{
    const std::scoped_lock lock(mutex);
    return history.canRedo() ? std::optional(history.getRedoDescription().toStdString()) : std::nullopt;
}

void Document::undo()
{
    locked([this] { history.undo(); });
}

void Document::redo()
{
    locked([this] { history.redo(); });
}

Document::Side Document::present() const
{
    return {
        scene ? std::make_shared<const Preset>(asStored()) : current, {}, version, savedVersion, projectSettings.aims};
}

void Document::record(const std::string& name, Side before, Side after, bool isLoad)
{
    after.version = ++versionsMade;
    beginStep(name);
    history.perform(new Step(*this, std::move(before), std::move(after), isLoad));
    endStep();
}

void Document::moveTo(const Side& side, const Side& from, bool isLoad)
{
    const auto scenesBefore = asStored().patch.structure.scenes;
    if (isLoad)
    {
        current = side.preset;
        savedVersion = side.savedVersion;
        ++loads;
    }
    else if (side.preset != from.preset)
    {
        // Saving may have renamed the preset since, and that is no part of this step.
        auto next = *side.preset;
        if (description(*side.preset) == description(*from.preset))
            description(next) = description(*current);
        auto& scenes = next.patch.structure.scenes;
        scenes = scenesAfterStep(from.preset->patch.structure.scenes, scenes, scenesBefore);
        current = std::make_shared<const Preset>(std::move(next));
    }
    version = side.version;
    projectSettings.aims = side.aims;
    for (const auto& [id, place] : side.knobs)
        knobsToPlace[id] = place;

    live.beginChange();
    const auto& scenes = current->patch.structure.scenes;
    releaseOverrides(scenesBefore, scenes);
    for (const auto& [id, value] : side.values)
        bank.setting(id).set(value, isLoad ? Announce::asNews : Announce::asEdit);

    // These do not wait for a bar line.
    const auto chosen = sceneChosenByHost();
    if (isLoad || !scene || scenes[toSize(*scene)] == nullptr || (chosen && scenesBefore[toSize(*chosen)] == nullptr))
        scene = chosen;
    handOver();
}

/** The first scene starts with all its own values, and an edit of a scene wins over a controller's last move there. */
void Document::releaseOverrides(const Scenes& from, const Scenes& to)
{
    for (const auto id : parameterIds())
    {
        auto& setting = bank.setting(id);
        const auto scenes = setting.overriddenScenes();
        const auto valueIn = [&](const Scenes& all)
        {
            const auto& own = all[toSize(std::countr_zero(scenes))];
            return own != nullptr ? std::optional(own->values.get(id)) : std::nullopt;
        };
        if (storedScenes(from).none() || (std::has_single_bit(scenes) && valueIn(from) != valueIn(to)))
            setting.overrideScenes(0);
    }
}
} // namespace swarmline
