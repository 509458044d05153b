#include "Editor/Scenes/SceneBar.h"

#include "Editor/Scenes/SceneSheet.h"
#include "Editor/Widgets/Layout.h"
#include "Patch/SceneEditing.h"

namespace swarmline
{
namespace
{
const Scenes& scenesOf(const EditorModel& model)
{
    return model.preset().patch.structure.scenes;
}

Binding bindMorph(EditorModel& model)
{
    auto binding = model.bind(ParameterId::morph);
    binding.whyIdle = [&model]() -> juce::String
    {
        const int target = model.settings().scenes.morphTo;
        if (storedScenes(scenesOf(model)).count() < 2)
            return "It needs two scenes. Click an empty one to store it.";
        if (scenesOf(model)[toSize(target)] == nullptr)
            return "The scene that it goes to is empty. Choose another beside it.";
        return model.session.document.playingScene() == target
                   ? "It goes to the scene that is playing. Choose another beside it."
                   : "";
    };
    return binding;
}

Binding bindMorphTo(EditorModel& model)
{
    auto binding = model.bind(ParameterId::morphTo);
    binding.hasEffect = [&model] { return storedScenes(scenesOf(model)).count() > 1; };
    return binding;
}

juce::PopupMenu menuOfTargets(EditorModel& model, Control& morphTo)
{
    juce::PopupMenu menu;
    const auto& scenes = scenesOf(model);
    for (int scene = 0; scene < maxScenes; ++scene)
        menu.addItem((juce::String(scene + 1) + "  " +
                      fromUtf8(scenes[toSize(scene)] != nullptr ? scenes[toSize(scene)]->name : ""))
                         .trim(),
                     scenes[toSize(scene)] != nullptr, model.settings().scenes.morphTo == scene,
                     [&morphTo, scene] { morphTo.change(scene + 1); });
    return menu;
}
} // namespace

SceneBar::SceneBar(EditorModel& editorModel, Dialogs& dialogs)
    : model(editorModel), morph(bindMorph(model)), morphTo(bindMorphTo(model))
{
    addAndMakeVisible(options);
    for (int scene = 0; scene < maxScenes; ++scene)
        addAndMakeVisible(*buttons.emplace_back(std::make_unique<SceneButton>(model, pictures, scene)));
    addAll(*this, {&morph, &morphTo});

    options.setTint(theme::warning);
    options.onClick = [this, &dialogs] { dialogs.showSheet(makeSceneSheet(model)); };
    morphTo.setCaption("to");
    morphTo.makeMenu = [this] { return menuOfTargets(model, morphTo); };
}

void SceneBar::poll()
{
    if (pictures.follow(model.preset().patch, 0.001 * juce::Time::getMillisecondCounterHiRes()))
        repaint();

    if (!update(hostDecides, {!model.session.document.automatedSettings().empty()}))
        return;
    options.setToggleState(*hostDecides, juce::dontSendNotification);
    options.setTooltip(*hostDecides
                           ? "The DAW has moved a setting, which now has that value in every scene. Click to see which."
                           : "When scenes switch, and the keys and buttons that switch them.");
}

void SceneBar::resized()
{
    auto row = getLocalBounds();
    const auto centred = [](juce::Rectangle<int> area)
    { return area.withSizeKeepingCentre(area.getWidth(), theme::controlHeight); };
    options.setBounds(centred(takeLeft(row, options.idealWidth() - 6, 3)));
    morphTo.setBounds(centred(takeRight(row, 56, 3)));
    morph.setBounds(centred(takeRight(row, 104, 6)));
    shareRow(row, buttons, 3);
}
} // namespace swarmline
