// The rows of controls that lie over the swarm: one for the view, and one for the path while it is edited.
#pragma once

#include "Editor/Stage/StageButton.h"
#include "Editor/Views/PathEditor.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/NumberControls.h"
#include "View/Picture.h"

namespace swarmline::view
{
/** A switch that says it is on with a bar under its name, which is quieter over a picture than a lit face. */
class ToolSwitch final : public Button
{
public:
    ToolSwitch(const juce::String& name, const juce::String& help);
    void paintButton(juce::Graphics& g, bool isOver, bool isDown) override;
};

class Toolbar final : public juce::Component
{
public:
    Toolbar(Session& session, Picture& picture, PathEditor& path, std::function<void()> onFullWindow);

    /** Brings the buttons into line with the picture. */
    void refresh();
    void resized() override;

private:
    void chooseAxis(int axis);
    void chooseLook();
    void chooseFollow();
    void pose();

    Picture& picture;
    std::array<Button, 3> axes;
    ToolSwitch tour, editPath;
    Button look, follow, previous, next, reset, fullWindow;
    StageButton stage;
};

class PathBar final : public juce::Component
{
public:
    PathBar(Session& session, PathEditor& path);

    void refresh();
    void resized() override;

private:
    PathEditor& path;
    Button previous, next, add, remove, done;
    Label place;
    NumberField beat, length;
};
} // namespace swarmline::view
