#include "Session/Document.h"

#include "Preset/Rig.h"

#include <map>

namespace swarmline
{
namespace
{
constexpr int stepsKept = 200;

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

Document::Document(ParameterBank& hostParameters, LivePath& livePath, std::function<void()> afterEdit)
    : bank(hostParameters), live(livePath), onEdited(std::move(afterEdit)), current(std::make_shared<const Preset>()),
      history(stepsKept, stepsKept)
{
}

Project Document::project() const
{
    const std::scoped_lock lock(mutex);
    return {preset(), settings()};
}

Preset Document::preset() const
{
    const std::scoped_lock lock(mutex);
    auto copy = *current;
    bank.read(copy.patch.values);
    return copy;
}

ProjectSettings Document::settings() const
{
    const std::scoped_lock lock(mutex);
    auto copy = projectSettings;
    copy.presetEdited = version != savedVersion;
    copy.bypassed = bank.isBypassed();
    return copy;
}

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
    auto before = present();
    auto after = before;
    before.values[id] = bank.value(id);
    after.values[id] = row.constrain(value);
    if (after.values != before.values)
        record(std::string(row.name), std::move(before), std::move(after), false);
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

    auto before = present();
    auto after = before;
    before.knobs = knobs.from;
    after.knobs = knobs.to;
    for (const auto id : parameterIds())
    {
        if (edited.patch.values.get(id) != original.patch.values.get(id))
        {
            before.values[id] = original.patch.values.get(id);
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

void Document::editSettings(const std::function<void(ProjectSettings&)>& change)
{
    const std::scoped_lock lock(mutex);
    const auto original = settings();
    auto edited = original;
    change(edited);
    if (edited == original)
        return;

    projectSettings = std::move(edited);
    live.beginChange();
    handOver();
}

void Document::loadProject(const Project& project)
{
    const std::scoped_lock lock(mutex);
    current = std::make_shared<const Preset>(project.preset);
    projectSettings = project.settings;
    projectSettings.hosted = {}; // the plugin slot keeps it
    knobsToPlace.clear();
    history.clearUndoHistory();
    history.beginNewTransaction();
    version = ++versionsMade;
    savedVersion = project.settings.presetEdited ? std::nullopt : std::optional(version);

    live.beginChange();
    for (const auto id : parameterIds())
        bank.setting(id).set(project.preset.patch.values.get(id), Announce::asNews);
    bank.bypass().set(project.settings.bypassed ? 1.0 : 0.0, Announce::asNews);
    ++loads;
    handOver();
}

Document::Side Document::present() const
{
    return {current, {}, version, savedVersion, projectSettings.aims};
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
        current = std::make_shared<const Preset>(std::move(next));
    }
    version = side.version;
    projectSettings.aims = side.aims;
    for (const auto& [id, place] : side.knobs)
        knobsToPlace[id] = place;

    live.beginChange();
    for (const auto& [id, value] : side.values)
        bank.setting(id).set(value, isLoad ? Announce::asNews : Announce::asEdit);
    handOver();
}

void Document::handOver()
{
    const auto& structure = current->patch.structure;
    if (const int solo = live.soloLane(); solo >= 0 && !structure.lanes[toSize(solo)].used)
        live.setSoloLane(-1);

    live.endChange(configurationOf(*current, projectSettings), loads);
    ++revisions;
}
} // namespace swarmline
