// One of the eight scenes.
#pragma once

#include "Editor/Scenes/ActionButton.h"
#include "Editor/Scenes/ScenePictures.h"

namespace swarmline
{
/** A click plays the scene or, if it is empty, stores a copy of what is playing. Its menu has the rest. */
class SceneButton final : public ActionButton
{
public:
    SceneButton(EditorModel& model, const ScenePictures& pictures, int scene);

    void poll() override;
    void paintButton(juce::Graphics& g, bool isOver, bool isDown) override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDoubleClick(const juce::MouseEvent& event) override;

private:
    struct Face
    {
        juce::String name;
        bool isStored = false;
        bool isPlaying = false;
        bool isWaiting = false;
        bool isBlinkedOn = false;
        float morph = 0.0F; ///< How far it is blended in.

        bool operator==(const Face&) const = default;
    };

    struct Choice
    {
        int scene = 0;
        double morph = 0.0;
    };

    void choose();
    Face presentFace() const;
    void describe();
    void addItems(juce::PopupMenu& menu);
    void askForName();
    void drawMotion(juce::Graphics& g, juce::Rectangle<float> area) const;

    EditorModel& editorModel;
    const ScenePictures& pictures;
    const int scene;
    Face face;
    std::optional<Choice> left; ///< By the latest click.
};
} // namespace swarmline
