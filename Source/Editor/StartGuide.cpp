#include "Editor/StartGuide.h"

#include "Editor/Hosted/HostedPanel.h"
#include "Editor/Setup/SetupSheet.h"
#include "Editor/Widgets/Layout.h"

#include <algorithm>

namespace swarmline
{
StartGuide::StartGuide(EditorModel& editorModel, Dialogs& dialogs)
    : model(editorModel), hear("Hear it",
                               model.session.variant == Variant::effect
                                   ? "Switches Sound on, so that the lanes move the built-in effects on this track."
                                   : "Switches Sound and Auto-play on, so that the lanes move the built-in voice.",
                               Icon::speaker, Button::Look::primary),
      load(model.session.variant == Variant::effect ? "Load an effect" : "Load a synth",
           "Plays one of your plugins inside Swarmline, where the lanes can move its knobs.", Icon::plug)
{
    setTitle("Getting started");
    addAll(*this, {&words, &hear, &load, &route, &dismiss});
    for (auto* button : {&hear, &load})
        button->setVisible(model.session.pluginSlot != nullptr);

    hear.onClick = [this]
    { model.editProject([](ProjectSettings& project) { project.sound = project.autoPlay = true; }); };
    load.onClick = [this, &dialogs] { dialogs.showSheet(std::make_unique<HostedPanel>(model.session)); };
    route.onClick = [this, &dialogs] { dialogs.showSheet(makeSetupSheet(model)); };
    dismiss.onClick = [this] { model.editWindow([](WindowState& state) { state.isRouted = true; }); };
}

bool StartGuide::isWanted() const
{
    const auto& project = model.project();
    const bool isHeard = project.sound || project.audition || !model.loadedPlugin().id.empty();
    const bool isSent = project.osc.on || project.cvOn || !project.device.name.empty() ||
                        (model.app.hasMidiOutput && model.app.hasMidiOutput());
    const bool isAimed = std::ranges::any_of(project.aims, [](const Aim& aim) { return aim.knob.empty(); });
    return !isHeard && !isSent && !isAimed && !model.window().isRouted;
}

void StartGuide::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds(), theme::panel.interpolatedWith(theme::accent, 0.45F));
    theme::fillPanel(g, getLocalBounds().reduced(1));
}

void StartGuide::resized()
{
    auto row = getLocalBounds().reduced(6).withTrimmedLeft(6);
    packLeft(row, theme::padding, words);
    if (hear.isVisible())
        packLeft(row, 4, hear, load);
    packLeft(row, 4, route);
    packRight(row, 4, dismiss);
}
} // namespace swarmline
