#include "Editor/ControlMap.h"

#include "Editor/Views/SwarmView.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "View/Picture.h"

namespace swarmline
{
namespace
{
void addLine(juce::String& text, const juce::String& name, const juce::String& value, juce::Rectangle<int> area,
             bool hasFocus)
{
    for (const auto& field : {name, value})
        text << field.replaceCharacters("\t\r\n", "   ") << '\t';
    text << area.toString().replaceCharacter(' ', '\t') << '\t' << (hasFocus ? 1 : 0) << '\n';
}

juce::String valueOf(const juce::AccessibilityHandler& handler)
{
    if (const auto* value = handler.getValueInterface())
        return value->getCurrentValueAsString();
    if (const auto* typed = handler.getTextInterface())
        return typed->getText({0, typed->getTotalNumCharacters()});
    return handler.getDescription();
}

void listWasp(const SwarmView& swarm, juce::String& text)
{
    const auto& frame = swarm.picture().frame();
    if (const auto* leader = frame.motion.leader())
    {
        const auto spot = frame.camera(leader->position);
        addLine(text, "Wasp", {},
                swarm.localAreaToGlobal(juce::Rectangle(spot.x, spot.y, 0.0F, 0.0F).expanded(4.0F)).toNearestInt(),
                false);
    }
}

void list(juce::Component& component, juce::String& text)
{
    if (const auto* handler = component.getAccessibilityHandler(); handler && handler->getTitle().isNotEmpty())
        addLine(text, handler->getTitle(), valueOf(*handler), component.getScreenBounds(),
                component.hasKeyboardFocus(false));

    if (const auto* segments = dynamic_cast<Segments*>(&component))
        for (int index = 0; const auto choice : segments->parameter().range.choices)
            addLine(text, component.getTitle() + ": " + fromUtf8(choice), {},
                    component.localAreaToGlobal(segments->areaOf(index++)), false);

    if (const auto* swarm = dynamic_cast<SwarmView*>(&component))
        listWasp(*swarm, text);

    for (auto* child : component.getChildren())
        if (child->isVisible())
            list(*child, text);
}
} // namespace

std::unique_ptr<ControlMap> ControlMap::ifAskedFor(juce::Component& editor)
{
    const auto path = juce::SystemStats::getEnvironmentVariable("SWARMLINE_CONTROL_MAP", {});
    return juce::File::isAbsolutePath(path) ? std::make_unique<ControlMap>(editor, path) : nullptr;
}

ControlMap::ControlMap(juce::Component& editorToList, juce::File fileToWrite)
    : editor(editorToList), file(std::move(fileToWrite))
{
    startTimerHz(20);
}

void ControlMap::timerCallback()
{
    juce::String text;
    text << ++listings << '\n';
    list(*editor.getTopLevelComponent(), text);
    file.replaceWithText(text, false, false, "\n");
}
} // namespace swarmline
