#include "Editor/Editor.h"

#include "Editor/ControlMap.h"
#include "Editor/FocusKeeper.h"
#include "Editor/FramePacer.h"
#include "Editor/LookAndFeel.h"
#include "Editor/Workspace.h"
#include "Hosting/PluginSlot.h"

namespace swarmline
{
struct Editor::Parts
{
    Parts(Editor& editor, Session& session)
        : model(session, editor), pacer(editor, Pace::thrifty,
                                        [this, &editor]
                                        {
                                            pollVisible(editor);
                                            juce::NullCheckedInvocation::invoke(model.app.onFrame);
                                        }),
          workspace(model), focusKeeper(editor)
    {
    }

    LookAndFeel lookAndFeel;
    EditorModel model;
    FramePacer pacer;
    Workspace workspace;
    FocusKeeper focusKeeper;
    std::unique_ptr<ControlMap> controlMap;
    bool remembersSize = false;
};

Editor::Editor(juce::AudioProcessor& owner, Session& session)
    : AudioProcessorEditor(owner), parts(std::make_unique<Parts>(*this, session))
{
    setTitle("Swarmline");
    setOpaque(true);
    setLookAndFeel(&parts->lookAndFeel);
    addAndMakeVisible(parts->workspace);

    setResizable(true, true);
    setResizeLimits(smallestWindowWidth, smallestWindowHeight, largestWindowSide, largestWindowSide);
    setSize(parts->model.window().width, parts->model.window().height);
    parts->remembersSize = true;
    parts->controlMap = ControlMap::ifAskedFor(*this);

    pollVisible(*this);
}

Editor::~Editor()
{
    // JUCE 8 leaves this to the editor's owner, and makes no other editor until it is done.
    processor.editorBeingDeleted(this);
    // Both borrow the look, and a menu's actions refer to the controls.
    juce::PopupMenu::dismissAllActiveMenus();
    if (auto* pluginSlot = parts->model.session.pluginSlot)
        pluginSlot->closeWindow();
    parts->model.session.learnController({}); // or the next pedal would take over a setting, unseen
    setLookAndFeel(nullptr);
}

void Editor::setAppControls(AppControls controls)
{
    parts->model.app = std::move(controls);
}

void Editor::paint(juce::Graphics& g)
{
    g.fillAll(theme::window);
}

void Editor::paintOverChildren(juce::Graphics&)
{
    parts->pacer.finishPainting();
}

void Editor::resized()
{
    parts->pacer.setBounds(getLocalBounds());

    // Scaled so that the workspace is never smaller than the default size, at which everything is known to fit.
    const auto size = getLocalBounds().toFloat();
    const float scale =
        std::max(0.25F, std::min(size.getWidth() / defaultWindowWidth, size.getHeight() / defaultWindowHeight));
    parts->workspace.setTransform(juce::AffineTransform::scale(scale));
    parts->workspace.setBounds((size / scale).toNearestInt());

    if (parts->remembersSize)
        parts->model.editWindow(
            [this](WindowState& state)
            {
                state.width = getWidth();
                state.height = getHeight();
            });
}

bool Editor::keyPressed(const juce::KeyPress& key)
{
    return parts->workspace.keyPressed(key);
}

int Editor::getControlParameterIndex(juce::Component& component)
{
    const auto id = findParameter(component.getComponentID().toStdString());
    return id ? parts->model.session.bank.setting(*id).getParameterIndex() : -1;
}
} // namespace swarmline
