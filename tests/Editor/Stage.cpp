#include "Editor/Stage.h"

#include "Editor/Widgets/Text.h"

#include <algorithm>

namespace swarmline::test
{
namespace
{
void collect(juce::Component& component, std::vector<juce::Component*>& all)
{
    all.push_back(&component);
    for (auto* child : component.getChildren())
        if (child->isVisible())
            collect(*child, all);
}

juce::String nameOf(juce::Component& component)
{
    const auto* handler = component.getAccessibilityHandler();
    return handler != nullptr ? handler->getTitle() : juce::String();
}
} // namespace

void deliverMessages()
{
    // A click posts a message, whose handler may post the next.
    for (int round = 0; round < 3; ++round)
    {
        bool isDone = false;
        juce::MessageManager::callAsync([&isDone] { isDone = true; });
        while (!isDone)
            juce::MessageManager::getInstance()->runDispatchLoopUntil(1);
    }
}

Stage::Stage(Variant variant) : Rig(variant)
{
    reopen();
}

void Stage::reopen()
{
    editor.reset();
    editor.reset(processor.createEditorIfNeeded());
    editor->addToDesktop(0);
    editor->setVisible(true);
    const auto takeFocus = [this]
    {
        deliverMessages();
        editor->grabKeyboardFocus();
        return editor->hasKeyboardFocus(true);
    };
    if (!eventually(takeFocus))
        throw std::runtime_error("The window did not get the keyboard");
    settle();
}

void Stage::settle()
{
    deliverMessages();
    deck.run(2048);
    session.poll();
    pollVisible(*editor);
}

std::vector<juce::Component*> Stage::inSight() const
{
    std::vector<juce::Component*> all;
    collect(*editor, all);
    return all;
}

juce::Component* Stage::find(const juce::String& name) const
{
    const auto all = inSight();
    const auto found =
        std::find_if(all.rbegin(), all.rend(), [&](auto* component) { return nameOf(*component) == name; });
    return found != all.rend() ? *found : nullptr;
}

bool Stage::shows(const juce::String& partOfName) const
{
    return std::ranges::any_of(inSight(), [&](auto* component)
                               { return (nameOf(*component) + component->getDescription()).contains(partOfName); });
}

void Stage::press(const juce::String& name)
{
    const auto& actions = get(name).getAccessibilityHandler()->getActions();
    if (!actions.invoke(juce::AccessibilityActionType::press))
        throw std::logic_error(name.toStdString() + " cannot be pressed");
    settle();
}

void Stage::set(const juce::String& name, const std::string& value)
{
    auto& control = get<Control>(name);
    const auto parsed = control.parameter().parse(value);
    if (!parsed)
        throw std::logic_error(name.toStdString() + " cannot be " + value);
    control.getAccessibilityHandler()->getValueInterface()->setValue(*parsed);
    settle();
}

void Stage::type(const juce::String& name, const juce::String& words)
{
    auto& field = get<TextField>(name);
    field.grabKeyboardFocus();
    field.setText(words);
    settle();
}

void Stage::key(int code, int modifiers)
{
    editor->getPeer()->handleKeyPress(juce::KeyPress(code, modifiers, 0));
    settle();
}
} // namespace swarmline::test
