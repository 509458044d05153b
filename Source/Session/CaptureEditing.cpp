#include "Session/CaptureEditing.h"

#include "Hosting/PluginSlot.h"
#include "Patch/LaneEditing.h"
#include "Session/Session.h"

namespace swarmline
{

namespace
{

std::string freeName(const Captures& captures)
{
    for (int number = 1;; ++number)
        if (auto name = "Sound " + std::to_string(number);
            std::ranges::count(captures.sounds, name, &Capture::name) == 0)
            return name;
}

} // namespace

KnobOwner CaptureEditing::owner() const
{
    const auto captures = session.document.preset().patch.structure.captures;
    const auto status = session.pluginSlot->status();
    return status.loaded && !(captures && captures->builtIn) ? KnobOwner(status.plugin) : std::nullopt;
}

std::vector<KnobInfo> CaptureEditing::knobs() const
{
    return owner() ? session.pluginSlot->parameters() : builtInKnobs(session.bank.values());
}

bool CaptureEditing::capturesApply() const
{
    const auto preset = session.document.preset();
    const auto& captures = preset.patch.structure.captures;
    const auto plugin = owner();
    return !captures || captures->builtIn || (plugin && isSamePlugin(*plugin, preset.mappedPlugin));
}

void CaptureEditing::edit(const std::string& stepName, const std::function<void(Captures&)>& change,
                          bool startsFlying) const
{
    const auto plugin = owner();
    const bool startsAfresh = startsFlying && !capturesApply();
    session.document.edit(stepName,
                          [&](Preset& preset)
                          {
                              auto& held = preset.patch.structure.captures;
                              auto captures = held && !startsAfresh ? *held : Captures{.builtIn = !plugin};
                              change(captures);
                              if (startsFlying && plugin)
                                  adoptPlugin(preset, *plugin);
                              if (startsFlying)
                                  preset.patch.values.set(ParameterId::fly, true);
                              held = captures.sounds.empty() ? nullptr
                                                             : std::make_shared<const Captures>(std::move(captures));
                              forgetUnusedPlugin(preset);
                          });
}

void CaptureEditing::add(const std::string& stepName, const std::vector<KnobPlaces>& sounds) const
{
    const auto append = [&](Captures& captures)
    {
        for (const auto& places : sounds)
            if (captures.sounds.size() < maxCaptures)
                captures.sounds.push_back({freeName(captures), places});
    };
    edit(stepName, append, true);
}

void CaptureEditing::capture() const
{
    add("Capture", {capturePlaces(knobs())});
}

void CaptureEditing::store(std::size_t index) const
{
    const auto places = capturePlaces(knobs());
    if (capturesApply())
        edit(
            "Store Sound",
            [&](Captures& captures)
            {
                if (index < captures.sounds.size())
                    captures.sounds[index].knobs = places;
            },
            true);
}

void CaptureEditing::keep(const CaptureMix& mix) const
{
    if (const auto captures = session.document.preset().patch.structure.captures; captures && capturesApply())
        add("Keep This", {capturePlaces(knobs(), *captures, mix)});
}

void CaptureEditing::vary(const Seed& seed) const
{
    constexpr std::uint16_t variationCount = 3;
    const auto all = knobs();
    const auto captures = capturesApply() ? session.document.preset().patch.structure.captures : nullptr;
    const auto first = captures ? captures->sounds.front().knobs : capturePlaces(all);

    std::vector<KnobPlaces> sounds(captures ? 0 : 1, first);
    for (std::uint16_t variation = 0; variation < variationCount; ++variation)
        sounds.push_back(varied(first, all, {{seed.words[0], seed.words[1], variation}}));
    add("Vary", sounds);
}

void CaptureEditing::recall(std::size_t index) const
{
    const auto captures = session.document.preset().patch.structure.captures;
    if (!captures || index >= captures->sounds.size() || !capturesApply())
        return;

    const auto& places = captures->sounds[index].knobs;
    const auto all = knobs();
    const auto change = [&](Preset& preset)
    {
        preset.patch.values.set(ParameterId::fly, false);
        for (std::size_t knob = 0;
             const auto place : captures->builtIn ? placesOf(places, all) : std::vector<std::optional<double>>{})
            if (const auto id = findParameter(all[knob++].id); place)
                preset.patch.values.set(*id, parameterOf(*id).denormalise(*place));
    };
    session.document.edit("Recall Sound", change,
                          captures->builtIn ? KnobMove{} : KnobMove{capturePlaces(all), places});
}

std::optional<bool> CaptureEditing::shouldCarryKnobs() const
{
    const auto preset = session.document.preset();
    const auto plugin = owner();
    const bool isMapped = plugin && isSamePlugin(*plugin, preset.mappedPlugin);
    if (!plugin || (!isMapped && !preset.mappedPlugin.id.empty()))
        return std::nullopt;
    return isMapped;
}

void CaptureEditing::carryKnobs(bool carries) const
{
    const auto captures = session.document.preset().patch.structure.captures;
    if (captures && captures->flownCount() > 0)
    {
        if (carries)
            edit("Store Knobs", [this](Captures& edited) { storeSharedKnobs(edited, knobs()); }, false);
    }
    else if (!carries)
        remove(0);
    else if (captures)
        store(0);
    else
        capture();
}

void CaptureEditing::rename(std::size_t index, const std::string& name) const
{
    edit("Rename Sound",
         [&](Captures& captures)
         {
             if (index < captures.sounds.size() && !name.empty())
                 captures.sounds[index].name = name;
         });
}

void CaptureEditing::remove(std::size_t index) const
{
    edit("Remove Sound",
         [&](Captures& captures)
         {
             if (index < captures.sounds.size())
                 captures.sounds.erase(captures.sounds.begin() + static_cast<std::ptrdiff_t>(index));
         });
}

void CaptureEditing::toggleLeftOut(const KnobInfo& knob) const
{
    edit("Leave Out " + knob.name,
         [&](Captures& captures)
         {
             if (captures.leftOut.erase(knob.id) + captures.leftOut.erase(knob.name) == 0)
                 captures.leftOut.insert(knob.id);
         });
}

} // namespace swarmline
