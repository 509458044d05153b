#include "Editor/Editor.h"

#include "Editor/Theme.h"

namespace swarmline
{
struct Editor::Parts
{
    AppControls app;
};

Editor::Editor(juce::AudioProcessor& owner, Session&) : AudioProcessorEditor(owner), parts(std::make_unique<Parts>())
{
    setSize(1180, 760);
}

Editor::~Editor() = default;

void Editor::setAppControls(AppControls controls)
{
    parts->app = std::move(controls);
}

void Editor::paint(juce::Graphics& g)
{
    g.fillAll(theme::window);
}

void Editor::resized() {}

bool Editor::keyPressed(const juce::KeyPress&)
{
    return false;
}
} // namespace swarmline
