// The eight scenes and Morph, always in sight.
#pragma once

#include "Editor/Scenes/SceneButton.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/NumberControls.h"

namespace swarmline
{
class SceneBar final : public juce::Component, public Polled
{
public:
    static constexpr int height = 40;

    SceneBar(EditorModel& model, Dialogs& dialogs);

    void poll() override;
    void resized() override;

private:
    EditorModel& model;
    ScenePictures pictures;

    Button options{"Scenes", ""};
    std::vector<std::unique_ptr<SceneButton>> buttons;
    NumberField morph;
    Dropdown morphTo;
    std::optional<bool> hostDecides;
};
} // namespace swarmline
