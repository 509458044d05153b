// Loading a preset into what the user has set up.
#include "Hosting/PluginSlot.h"
#include "Patch/MidiRouting.h"
#include "Preset/KeepRouting.h"
#include "Preset/Rig.h"
#include "Preset/Surprise.h"
#include "Session/Session.h"

namespace swarmline
{

PluginName Session::loadedPlugin() const
{
    return pluginSlot != nullptr ? pluginSlot->status().plugin : PluginName{};
}

KnobMove Session::recallOf(const Preset& preset) const
{
    const auto& captures = preset.patch.structure.captures;
    if (pluginSlot == nullptr || !captures || captures->builtIn || !isSamePlugin(preset.mappedPlugin, loadedPlugin()))
        return {};
    return {capturePlaces(pluginSlot->parameters()), captures->sounds.front().knobs};
}

void Session::loadPreset(const Preset& preset, bool saved, Keeping keeping)
{
    const auto project = document.project();
    RiggedPreset next{preset, {}};
    if (keeping == Keeping::aimed)
        next = withRig({project.preset, project.settings.aims}, preset, loadedPlugin());
    else if (keeping == Keeping::everyLane)
        next = {keepRouting(project.preset, preset), project.settings.aims};
    const auto recall = recallOf(next.preset);
    if (keeping != Keeping::nothing && !isSamePlugin(preset.mappedPlugin, loadedPlugin()))
        keepSounds(project.preset, next.preset, loadedPlugin());
    moveToDeviceChannel(next.preset, project.settings.device);

    {
        const std::scoped_lock lock(mutex);
        const bool gaveWay =
            !preset.mappedPlugin.id.empty() && !isSamePlugin(preset.mappedPlugin, next.preset.mappedPlugin);
        presetForOtherPlugin = gaveWay ? std::optional(preset) : std::nullopt;
    }
    document.loadPreset(next.preset, saved && keeping != Keeping::everyLane, recall, next.aims);
}

void Session::surpriseMe()
{
    const auto project = document.project();
    document.loadPreset(surprise(project.preset, freshSeed()), false, {}, project.settings.aims);
}

std::optional<PluginName> Session::wantedPlugin() const
{
    const auto preset = document.preset();
    auto wanted = preset.mappedPlugin;
    if (const std::scoped_lock lock(mutex); presetForOtherPlugin && presetForOtherPlugin->name == preset.name)
        wanted = presetForOtherPlugin->mappedPlugin;
    const bool isWanted = pluginSlot != nullptr && !wanted.id.empty() && !isSamePlugin(wanted, loadedPlugin());
    return isWanted ? std::optional(wanted) : std::nullopt;
}

void Session::takeUpWantedPlugin()
{
    auto project = document.project();
    std::optional<Preset> whole;
    if (const std::scoped_lock lock(mutex); presetForOtherPlugin && presetForOtherPlugin->name == project.preset.name)
        whole = std::exchange(presetForOtherPlugin, std::nullopt);
    if (!whole)
    {
        document.edit("Recall Sound", [](Preset&) {}, recallOf(project.preset));
        return;
    }

    // What was aimed at the plugin that has gone goes with it.
    std::erase_if(project.settings.aims, [](const Aim& aim) { return !aim.knob.empty() && !aim.builtIn; });
    const auto next = withRig({project.preset, project.settings.aims}, *whole, loadedPlugin());
    document.loadPreset(next.preset, !project.settings.presetEdited, recallOf(next.preset), next.aims);
}

} // namespace swarmline
