#include "Editor/EditorModel.h"

namespace swarmline
{
EditorModel::EditorModel(Session& sessionToShow, juce::AudioProcessorEditor& owner)
    : session(sessionToShow), editor(owner), watch(session.monitor())
{
    copySession();
    poll();
}

void EditorModel::poll()
{
    session.monitor().poll();
    settingsCopy = session.values().toSettings();
    if (session.revision() != seenRevision)
        copySession();
}

void EditorModel::copySession()
{
    seenRevision = session.revision();
    presetCopy = session.preset();
    projectCopy = session.project();
    windowState = readWindowState(projectCopy.editorState);
    if (selected < 0 || !lane(selected).used)
        selected = presetCopy.laneOrder.empty() ? -1 : presetCopy.laneOrder.front();
}

void EditorModel::edit(const std::string& name, const std::function<void(Preset&)>& change)
{
    session.edit(name, change);
    copySession();
}

void EditorModel::editProject(const std::function<void(ProjectSettings&)>& change)
{
    session.editProject(change);
    copySession();
}

void EditorModel::editWindow(const std::function<void(WindowState&)>& change)
{
    auto edited = windowState;
    change(edited);
    if (edited != windowState)
        editProject([&](ProjectSettings& settings) { settings.editorState = writeWindowState(edited); });
}

Binding EditorModel::bind(int index)
{
    Binding binding{parameters()[toSize(index)], [this, index] { return session.value(index); },
                    [this, index](double value) { session.setValue(index, value); },
                    [this, index] { session.beginGesture(index); }, [this, index] { session.endGesture(index); }};

    binding.badge = [this, index]() -> juce::String
    {
        if (session.learning() == index)
            return "CC?";
        for (const auto& learned : presetCopy.learned)
            if (learned.parameter == index)
                return "CC" + juce::String(learned.controller);
        return {};
    };

    binding.extendMenu = [this, index](juce::PopupMenu& menu)
    {
        addLearnItems(menu, index);
        if (const auto* host = editor.getHostContext())
            if (const auto hostMenu = host->getContextMenuForParameter(&session.hostParameter(index)))
                if (auto items = hostMenu->getEquivalentPopupMenu(); items.getNumItems() > 0)
                    menu.addSubMenu("Host", std::move(items));
    };
    return binding;
}

void EditorModel::addLearnItems(juce::PopupMenu& menu, int index)
{
    menu.addSeparator();
    if (session.learning() == index)
        menu.addItem("Stop learning", [this] { session.learnController({}); });
    else
        menu.addItem("Learn a MIDI CC", [this, index] { session.learnController(index); });
    if (const auto controller = session.learnedController(index))
        menu.addItem("Forget CC " + juce::String(*controller), [this, index] { session.forgetController(index); });
}
} // namespace swarmline
