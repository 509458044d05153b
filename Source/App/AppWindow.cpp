#include "App/AppWindow.h"

#include "App/DeviceSettings.h"
#include "App/Standalone.h"
#include "App/TransportBar.h"
#include "Editor/Editor.h"
#include "Editor/FramePacer.h"
#include "Editor/Widgets/Dialogs.h"

#include <memory>
#include <utility>

namespace swarmline
{
namespace
{
Dialogs* findShell(juce::Component& component)
{
    auto* dialogs = dynamic_cast<Dialogs*>(&component);
    for (int index = 0; dialogs == nullptr && index < component.getNumChildComponents(); ++index)
        dialogs = findShell(*component.getChildComponent(index));
    return dialogs;
}
} // namespace

class AppWindow::Content final : public juce::Component
{
public:
    explicit Content(Standalone& app)
        : editor(app.processor().createEditorIfNeeded()), bar(app, [this, &app] { showDevices(app); })
    {
        if (auto* ours = dynamic_cast<Editor*>(editor.get()))
            ours->setAppControls({[&app] { return std::make_unique<DeviceSettings>(app); },
                                  [this](bool onStage) { showBar(!onStage); }, [this] { pollVisible(bar); },
                                  [&app] { return app.chosenMidiOutput().name.isNotEmpty(); }});
        addAndMakeVisible(bar);
        addAndMakeVisible(*editor);
        childBoundsChanged(editor.get());
        app.isWatched = &FramePacer::isAnyAwake;
    }

    /** Or the editor would remember the size that it has on stage. */
    ~Content() override { showBar(true); }

    const juce::ComponentBoundsConstrainer* editorLimits() const { return editor->getConstrainer(); }

    void paint(juce::Graphics& g) override { g.fillAll(theme::window); }

    void resized() override
    {
        auto area = getLocalBounds();
        bar.setBounds(area.removeFromTop(barHeight()));
        editor->setBounds(area);
    }

    /** The notes and the shortcuts still work after a click in the transport bar. */
    bool keyPressed(const juce::KeyPress& key) override
    {
        return bar.hasKeyboardFocus(true) && editor->keyPressed(key);
    }

    /** The editor sizes itself when it is opened and when its corner is dragged. */
    void childBoundsChanged(Component* child) override
    {
        if (child == editor.get())
            setSize(child->getWidth(), child->getHeight() + barHeight());
    }

private:
    int barHeight() const { return bar.isVisible() ? TransportBar::barHeight : 0; }

    void showBar(bool shown)
    {
        bar.setVisible(shown);
        resized();
    }

    void showDevices(Standalone& standalone)
    {
        if (auto* dialogs = findShell(*editor))
            dialogs->showSheet(std::make_unique<DeviceSettings>(standalone));
    }

    std::unique_ptr<juce::AudioProcessorEditor> editor;
    TransportBar bar;
};

AppWindow::AppWindow(Standalone& standalone, std::function<void()> onClose)
    : DocumentWindow("Swarmline", theme::window, allButtons, false), app(standalone), close(std::move(onClose))
{
    setLookAndFeel(&look);
    setUsingNativeTitleBar(true);
    setResizable(true, false);

    auto content = std::make_unique<Content>(app);
    const auto* limits = content->editorLimits();
    setContentOwned(content.release(), true);
    if (limits != nullptr)
        setResizeLimits(limits->getMinimumWidth(), limits->getMinimumHeight() + TransportBar::barHeight,
                        limits->getMaximumWidth(), limits->getMaximumHeight() + TransportBar::barHeight);
    place();

    // Only now, or a slow window manager could apply the size that it had while it was empty.
    addToDesktop();
    if (app.windowPosition)
        setTopLeftPosition(getPosition() + frameOffset());
    setVisible(true);
    isPlaced = true;
}

/** Where it was left, at the size that the project has, and in any case with its title bar in reach. */
void AppWindow::place()
{
    constexpr int titleBarRoom = 32;
    const auto& displays = juce::Desktop::getInstance().getDisplays();
    const auto wanted = getLocalBounds() + app.windowPosition.value_or(juce::Point<int>());
    const auto* display = app.windowPosition ? displays.getDisplayForRect(wanted) : displays.getPrimaryDisplay();
    const auto screen = (display != nullptr ? display->userArea : wanted).withTrimmedBottom(titleBarRoom);
    const auto fitted = (app.windowPosition ? wanted : wanted.withCentre(screen.getCentre())).constrainedWithin(screen);
    setBounds(fitted.withSize(std::max(fitted.getWidth(), getConstrainer()->getMinimumWidth()),
                              std::max(fitted.getHeight(), getConstrainer()->getMinimumHeight())));
}

/** From the frame's corner, which is what is remembered: X11 tells a frame's size only once the window is showing. */
juce::Point<int> AppWindow::frameOffset() const
{
    const auto* peer = getPeer();
    const auto frame = peer != nullptr ? peer->getFrameSizeIfPresent() : juce::ComponentPeer::OptionalBorderSize();
    return frame ? juce::Point(frame->getLeft(), frame->getTop()) : juce::Point<int>();
}

void AppWindow::moved()
{
    DocumentWindow::moved();
    if (isPlaced && !isFullScreen() && !isMinimised())
        app.windowPosition = getPosition() - frameOffset();
}

AppWindow::~AppWindow()
{
    clearContentComponent();
    setLookAndFeel(nullptr);
}

bool AppWindow::keyPressed(const juce::KeyPress& key)
{
    if (key == juce::KeyPress::spaceKey)
        app.transport().playing = !app.transport().playing;
    else if (key == juce::KeyPress('q', juce::ModifierKeys::commandModifier, 0))
        close();
    else
        return false;
    return true;
}
} // namespace swarmline
