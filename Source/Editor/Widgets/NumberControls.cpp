#include "Editor/Widgets/NumberControls.h"

#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/MainButton.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr double pixelsPerTravel = 220.0;
constexpr double fineness = 10.0;
constexpr int knobTextHeight = 17;
constexpr float sweep = 0.75F * juce::MathConstants<float>::pi;

float angleAt(float travel)
{
    return sweep * (2.0F * travel - 1.0F);
}

void strokeArc(juce::Graphics& g, juce::Point<float> centre, float radius, float from, float to, float thickness)
{
    juce::Path arc;
    arc.addCentredArc(centre.x, centre.y, radius, radius, 0.0F, angleAt(from), angleAt(to), true);
    g.strokePath(arc, {thickness, juce::PathStrokeType::curved, juce::PathStrokeType::rounded});
}

bool isInScrollingList(const juce::Component& component)
{
    const auto* viewport = component.findParentComponentOfClass<juce::Viewport>();
    return viewport != nullptr && viewport->canScrollVertically();
}

/** A comma is a decimal point, unless it groups the thousands of a value that is in range. */
std::optional<double> parseTyped(const Control& control, const juce::String& typed)
{
    const auto grouped = control.wording().parse(typed.removeCharacters(",").toStdString());
    const auto lastDigits = typed.fromLastOccurrenceOf(",", false, false).initialSectionContainingOnly("0123456789");
    const bool isLarge = std::abs(typed.removeCharacters(",").getDoubleValue()) >= 1000.0;
    if (grouped && lastDigits.length() == 3 && isLarge && !control.wording().isShareOfTravel() &&
        control.parameter().constrain(*grouped) == *grouped)
        return grouped;
    return control.wording().parse(typed.replaceCharacter(',', '.').toStdString());
}
} // namespace

float NumberControl::travel() const
{
    return static_cast<float>(parameter().normalise(value()));
}

float NumberControl::origin() const
{
    return parameter().range.minimum < 0.0 && parameter().unit != "dB" ? static_cast<float>(parameter().normalise(0.0))
                                                                       : 0.0F;
}

void NumberControl::press(const juce::MouseEvent& event)
{
    draggedTravel = parameter().normalise(value());
    lastPointer = event.position;
}

void NumberControl::mouseDrag(const juce::MouseEvent& event)
{
    if (!isEnabled() || !isMainButton(event.mods) || !event.mouseWasDraggedSinceMouseDown())
        return;
    const auto moved = event.position - std::exchange(lastPointer, event.position);
    const bool isFine = event.mods.isShiftDown() || event.mods.isCommandDown();
    draggedTravel += static_cast<double>(moved.x - moved.y) / (pixelsPerTravel * (isFine ? fineness : 1.0));
    draggedTravel = std::clamp(draggedTravel, 0.0, 1.0);
    beginGesture();
    set(parameter().denormalise(draggedTravel));
}

void NumberControl::mouseUp(const juce::MouseEvent& event)
{
    endGesture();
    const bool hasOwnReadout = entryArea() != getLocalBounds();
    if (isEnabled() && hasOwnReadout && event.mouseWasClicked() && isMainButton(event.mods) &&
        entryArea().contains(event.getPosition()))
        activate();
}

void NumberControl::mouseDoubleClick(const juce::MouseEvent& event)
{
    if (isEnabled() && isMainButton(event.mods))
        reset();
}

void NumberControl::mouseWheelMove(const juce::MouseEvent& event, const juce::MouseWheelDetails& wheel)
{
    if (!isEnabled() || isInScrollingList(*this))
    {
        Control::mouseWheelMove(event, wheel);
        return;
    }
    // A trackpad sends many small moves where a wheel sends one notch.
    wheelTravel += wheel.isReversed ? -wheel.deltaY : wheel.deltaY;
    if (std::abs(wheelTravel) >= 0.05F)
        scroll(std::copysign(event.mods.isShiftDown() ? 0.1 : 1.0, std::exchange(wheelTravel, 0.0F)));
}

bool NumberControl::keyPressed(const juce::KeyPress& key)
{
    // Return and Escape come up from the entry, which acts on them in a moment.
    if (entry != nullptr && entry->isVisible())
        return key == juce::KeyPress::returnKey || key == juce::KeyPress::escapeKey;

    const auto typed = key.getTextCharacter();
    const bool startsNumber = juce::CharacterFunctions::isDigit(typed) || typed == '-' || typed == '.';
    if (!startsNumber || key.getModifiers().isCommandDown())
        return Control::keyPressed(key);
    activate();
    entry->setText(juce::String::charToString(typed), false);
    entry->moveCaretToEnd();
    return true;
}

void NumberControl::addOptions(juce::PopupMenu& menu)
{
    menu.addItem("Type a value", [this] { activate(); });
}

void NumberControl::activate()
{
    if (entry == nullptr)
    {
        entry = std::make_unique<TextField>(getTitle() + " entry", "Type " + fromUtf8(wording().describeAllowed()));
        entry->setJustification(juce::Justification::centred);
        entry->setIndents(0, 0);
        entry->setSelectAllWhenFocused(false);
        entry->onReturnKey = [this] { finishEntry(true); };
        entry->onFocusLost = [this]
        {
            // This comes a moment late, and a click in a host's window takes the keyboard only to give it back.
            if (!entry->hasKeyboardFocus(true))
                finishEntry(true);
        };
        entry->onEscapeKey = [this] { finishEntry(false); };
        addChildComponent(*entry);
    }
    entry->setBounds(entryArea());
    // With a change message, JUCE sets the text again a moment later, over whatever has been typed since.
    entry->setText(fromUtf8(wording().number(value())), false);
    entry->setVisible(true);
    entry->grabKeyboardFocus();
    entry->selectAll();
}

void NumberControl::finishEntry(bool accept)
{
    if (!entry->isVisible())
        return;
    entry->setVisible(false);

    const auto typed = entry->getText().trim();
    if (!accept || typed.isEmpty() || typed == fromUtf8(wording().number(value())))
        return;
    if (const auto parsed = parseTyped(*this, typed))
        change(*parsed);
    else if (auto* dialogs = Dialogs::of(*this))
        dialogs->notify(Severity::error, fromUtf8(wording().label()) + " takes " +
                                             fromUtf8(wording().describeAllowed()) + ", not " + typed.quoted() + ".");
}

juce::Rectangle<int> Knob::entryArea() const
{
    return getLocalBounds().removeFromBottom(knobTextHeight + 1);
}

void Knob::paint(juce::Graphics& g)
{
    const bool isActive = isEnabled() && isMouseOverOrDragging();
    auto area = getLocalBounds();
    theme::drawText(g, caption, area.removeFromTop(knobTextHeight), theme::Type::caption,
                    isActive ? theme::text : theme::dimText, juce::Justification::centred);
    theme::drawText(g, valueText(), area.removeFromBottom(knobTextHeight), theme::Type::caption,
                    isActive ? tint : theme::text, juce::Justification::centred);

    // The arc is open at the bottom, so the dial sits a little low to look centred.
    const auto size = static_cast<float>(std::min(area.getWidth() - 4, area.getHeight()));
    const auto centre = area.toFloat().getCentre().translated(0.0F, 0.05F * size);
    const float thickness = std::clamp(0.06F * size, 2.5F, 4.5F);
    const float radius = 0.5F * size - thickness;

    g.setColour(theme::outline);
    strokeArc(g, centre, radius, 0.0F, 1.0F, thickness);
    g.setColour(tint.withAlpha(isActive ? 0.26F : 0.13F));
    strokeArc(g, centre, radius, origin(), travel(), 2.2F * thickness);
    g.setColour(tint);
    strokeArc(g, centre, radius, origin(), travel(), thickness);

    if (modulation)
    {
        const auto dot = juce::Rectangle(2.4F * thickness, 2.4F * thickness)
                             .withCentre(centre.getPointOnCircumference(radius, angleAt(modulation->travel)));
        g.setColour(theme::well);
        g.fillEllipse(dot.expanded(1.0F));
        g.setColour(modulation->colour);
        g.fillEllipse(dot);
    }

    const float capRadius = radius - 1.7F * thickness;
    const auto cap = juce::Rectangle(2.0F * capRadius, 2.0F * capRadius).withCentre(centre);
    g.setColour(theme::well.withAlpha(0.6F));
    g.fillEllipse(cap.expanded(0.5F).translated(0.0F, 1.5F));
    g.setGradientFill(
        juce::ColourGradient::vertical(theme::outline.brighter(isActive ? 0.16F : 0.06F), theme::raised, cap));
    g.fillEllipse(cap);

    juce::Path pointer;
    pointer.startNewSubPath(centre.getPointOnCircumference(0.4F * capRadius, angleAt(travel())));
    pointer.lineTo(centre.getPointOnCircumference(0.85F * capRadius, angleAt(travel())));
    g.setColour(theme::text);
    g.strokePath(pointer, {0.65F * thickness, juce::PathStrokeType::curved, juce::PathStrokeType::rounded});
}

void NumberField::paint(juce::Graphics& g)
{
    const bool isActive = isEnabled() && isMouseOverOrDragging();
    g.setColour(theme::raised.brighter(isActive ? 0.12F : 0.0F));
    g.fillRoundedRectangle(getLocalBounds().toFloat(), theme::controlCorner);

    const auto track = getLocalBounds().toFloat().reduced(theme::controlCorner, 0.0F).removeFromBottom(2.0F);
    const auto [from, to] = std::minmax({origin(), travel()});
    g.setColour(tint);
    g.fillRect(track.getProportion(juce::Rectangle(from, 0.0F, to - from, 1.0F)));

    auto area = getLocalBounds().reduced(theme::gap, 0);
    theme::drawText(g, caption, area.removeFromLeft(theme::widthOf(caption, theme::Type::caption)),
                    theme::Type::caption, theme::dimText);
    theme::drawText(g, valueText(), area, theme::Type::caption, theme::text,
                    caption.isEmpty() ? juce::Justification::centred : juce::Justification::centredRight);
}
} // namespace swarmline
