#include "Editor/Scenes/ActionButton.h"

#include "Patch/SceneFields.h"

#include <algorithm>

namespace swarmline
{
namespace
{
const LearnedAction* learnedFor(const EditorModel& model, Action action)
{
    const auto& learned = model.project().actions;
    const auto found = std::ranges::find(learned, action, &LearnedAction::action);
    return found == learned.end() ? nullptr : &*found;
}

void addActionItems(juce::PopupMenu& menu, EditorModel& model, Action action)
{
    auto& session = model.session;
    menu.addSeparator();
    if (session.learningAction() == action)
        menu.addItem("Stop learning", [&session] { session.learnController({}); });
    else
        menu.addItem("Learn a note or button", [&session, action] { session.learnAction(action); });

    if (const auto* learned = learnedFor(model, action))
        menu.addItem("Forget " + fromUtf8(describeTrigger(learned->trigger)),
                     [&session, action] { session.forgetAction(action); });
}
} // namespace

ActionButton::ActionButton(EditorModel& editorModel, Action itsAction, const juce::String& name,
                           const juce::String& help, Icon itsIcon, Look itsLook)
    : Button(name, help, itsIcon, itsLook), model(editorModel), action(itsAction)
{
}

void ActionButton::poll()
{
    if (update(hasLearned, learnedFor(model, action) != nullptr))
        repaint();
}

void ActionButton::mouseDown(const juce::MouseEvent& event)
{
    if (event.mods.isPopupMenu())
        showOptions();
    else
        Button::mouseDown(event);
}

bool ActionButton::keyPressed(const juce::KeyPress& key)
{
    if (key != juce::KeyPress(juce::KeyPress::returnKey, juce::ModifierKeys::shiftModifier, 0))
        return Button::keyPressed(key);
    showOptions();
    return true;
}

void ActionButton::showOptions()
{
    juce::PopupMenu menu;
    menu.addSectionHeader(getTitle());
    if (extendMenu)
        extendMenu(menu);
    addActionItems(menu, model, action);
    showMenu(std::move(menu), *this);
}

void ActionButton::paintOverChildren(juce::Graphics& g)
{
    if (hasLearned)
        drawLearnedCorner(g);
}

Binding withAction(Binding binding, EditorModel& model, Action action)
{
    binding.extendMenu = [&model, action, addOwn = binding.extendMenu](juce::PopupMenu& menu)
    {
        addActionItems(menu, model, action);
        if (addOwn)
            addOwn(menu);
    };
    binding.badge = [&model, action, own = binding.badge]() -> juce::String
    {
        if (const auto* learned = learnedFor(model, action))
            return learned->trigger.isNote ? "Note" : "CC" + juce::String(learned->trigger.number);
        return own ? own() : juce::String();
    };
    return binding;
}
} // namespace swarmline
