#include "Editor/Widgets/Control.h"

#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/MainButton.h"

#include <cmath>

namespace swarmline
{
namespace
{
constexpr int wheelPauseFrames = 30;

/** Under X11 a repeating key goes up and down again, and a frame can fall between the two. */
constexpr int keyPauseFrames = 3;

Binding styled(Binding binding)
{
    auto& range = binding.parameter.range;
    const auto& style = binding.parameter.control;
    if (!style.labels.empty())
        range = ranges::oneOf(style.labels);
    else if (style.knee > 0.0)
        range = {range.kind, range.minimum, range.maximum, Taper::logarithmic, style.knee};
    return binding;
}
} // namespace

class Control::SpokenValue final : public juce::AccessibilityValueInterface
{
public:
    explicit SpokenValue(Control& owner) : control(owner) {}

    bool isReadOnly() const override { return false; }
    double getCurrentValue() const override { return control.value(); }
    juce::String getCurrentValueAsString() const override { return control.valueText(); }
    void setValue(double newValue) override { control.change(newValue); }

    void setValueAsString(const juce::String& text) override
    {
        if (const auto parsed = control.words.parse(text.toStdString()))
            control.change(*parsed);
    }

    AccessibleValueRange getRange() const override
    {
        const auto& range = control.parameter().range;
        const double interval = range.kind == ParameterKind::real ? (range.maximum - range.minimum) / 100.0 : 1.0;
        return {{range.minimum, range.maximum}, interval};
    }

private:
    Control& control;
};

Control::Control(Binding bound) : binding(styled(std::move(bound))), words(binding.parameter), shown(binding.get())
{
    setTitle(fromUtf8(parameter().name));
    caption = fromUtf8(parameter().control.caption.empty() ? words.label() : parameter().control.caption);

    if (parameter().id)
        setComponentID(fromUtf8(parameter().key));

    setTooltip(fromUtf8(words.help()));
    setHelpText(fromUtf8(words.help()));
    setWantsKeyboardFocus(true);
    setRepaintsOnMouseActivity(true);
}

Control::~Control()
{
    endGesture();
}

void Control::setTint(juce::Colour newTint)
{
    if (update(tint, newTint))
        repaint();
}

void Control::setCaption(const juce::String& newCaption)
{
    if (update(caption, newCaption))
        repaint();
}

juce::String Control::valueText() const
{
    if (binding.describe)
        return binding.describe(shown);
    if (shown == 0.0 && !parameter().control.atZero.empty())
        return fromUtf8(parameter().control.atZero);

    return fromUtf8(words.text(shown));
}

juce::String Control::getTooltip()
{
    auto tip = SettableTooltipClient::getTooltip();
    if (parameter().id && words.differsFromRow())
        tip << "\nIn your DAW: " << fromUtf8(parameter().name) << ", " << fromUtf8(words.rowText(shown)) << ".";
    return tip;
}

void Control::change(double newValue)
{
    endRun();
    beginGesture();
    set(newValue);
    endGesture();
}

void Control::beginGesture()
{
    if (!std::exchange(inGesture, true) && binding.beginGesture)
        binding.beginGesture();
}

void Control::set(double newValue)
{
    binding.set(parameter().constrain(newValue));
    showValue();
}

void Control::endGesture()
{
    framesUntilRunEnds = 0;
    heldKey.reset();
    if (std::exchange(inGesture, false) && binding.endGesture)
        binding.endGesture();
}

void Control::reset()
{
    change(binding.resetValue ? binding.resetValue() : parameter().defaults.initial);
}

double Control::valueAfter(double from, double steps) const
{
    const auto& range = parameter().range;
    if (range.kind == ParameterKind::real)
        return parameter().denormalise(parameter().normalise(from) + steps / 100.0);

    const double whole = std::copysign(std::ceil(std::abs(steps)), steps);
    const double last = range.choices.empty() ? range.maximum : static_cast<double>(range.choices.size() - 1);
    return std::min(from + whole, last);
}

void Control::step(double steps)
{
    // Some values are rounded as they are set, and a step has to get past that.
    constexpr int mostTries = 32;
    const double from = shown;

    beginGesture();
    for (int tries = 1; tries <= mostTries && shown == from; ++tries)
        set(valueAfter(from, steps * tries));
}

void Control::scroll(double steps)
{
    step(steps);
    framesUntilRunEnds = wheelPauseFrames;
}

void Control::stepByKey(int keyCode, double steps)
{
    step(steps);
    heldKey = keyCode;
    framesUntilRunEnds = keyPauseFrames;
    if (!juce::KeyPress::isKeyCurrentlyDown(keyCode))
        endGesture();
}

void Control::endRun()
{
    if (framesUntilRunEnds > 0)
        endGesture();
}

void Control::poll()
{
    const bool isKeyHeld = heldKey && juce::KeyPress::isKeyCurrentlyDown(*heldKey);
    if (!isKeyHeld && framesUntilRunEnds > 0)
    {
        --framesUntilRunEnds;
        if (framesUntilRunEnds == 0)
            endGesture();
    }
    showValue();
}

void Control::showValue()
{
    if (binding.hasEffect)
        setEnabled(binding.hasEffect());
    if (binding.whyIdle && dimmer.show(*this, binding.whyIdle()))
        enablementChanged();

    if (binding.badge && update(badge, binding.badge()))
        repaint();
    if (binding.modulation && update(modulation, binding.modulation()))
        repaint();
    if (!update(shown, binding.get()))
        return;
    repaint();
    if (hasKeyboardFocus(false))
        if (auto* handler = getAccessibilityHandler())
            handler->notifyAccessibilityEvent(juce::AccessibilityEvent::valueChanged);
}

void Control::mouseDown(const juce::MouseEvent& event)
{
    endRun();
    if (!isEnabled())
        return;
    if (event.mods.isPopupMenu())
        showOptions();
    else if (isMainButton(event.mods))
    {
        if (binding.onTouch)
            binding.onTouch();
        press(event);
    }
}

void Control::focusLost(FocusChangeType)
{
    endRun();
    repaint();
}

bool Control::keyPressed(const juce::KeyPress& key)
{
    using Key = juce::KeyPress;
    const int code = key.getKeyCode();
    const double size = key.getModifiers().isShiftDown() ? 0.1 : 1.0;

    if (heldKey != code)
        endRun();
    if (key.getModifiers().isCommandDown() || key.getModifiers().isAltDown())
        return false;
    if (code == Key::upKey || code == Key::rightKey)
        stepByKey(code, size);
    else if (code == Key::downKey || code == Key::leftKey)
        stepByKey(code, -size);
    else if (code == Key::pageUpKey || code == Key::pageDownKey)
        stepByKey(code, code == Key::pageUpKey ? 10.0 : -10.0);
    else if (code == Key::homeKey)
        reset();
    else if (code == Key::returnKey && key.getModifiers().isShiftDown())
        showOptions();
    else if (code == Key::returnKey)
        activate();
    else
        return false;
    return true;
}

void Control::showOptions()
{
    juce::PopupMenu menu;
    menu.addSectionHeader(words.differsFromRow() ? fromUtf8(words.label()) : getTitle());
    addOptions(menu);
    menu.addItem("Reset to default", [this] { reset(); });
    if (binding.extendMenu)
        binding.extendMenu(menu);
    showMenu(std::move(menu), *this);
}

void Control::paintOverChildren(juce::Graphics& g)
{
    if (badge.isNotEmpty())
    {
        // A tall control wears it beside its dial, and a short one has room only for a mark.
        const int width = theme::widthOf(badge, theme::Type::heading) + 6;
        const bool isTall = getHeight() > 2 * theme::controlHeight;
        const juce::Rectangle tag(getWidth() - width, 18, width, 14);
        g.setColour(theme::good);
        if (isTall)
        {
            g.fillRoundedRectangle(tag.toFloat(), 3.0F);
            theme::drawText(g, badge, tag, theme::Type::heading, theme::well, juce::Justification::centred);
        }
        else
            drawLearnedCorner(g);
    }
    theme::drawFocus(g, *this);
}

void Control::enablementChanged()
{
    setAlpha(isEnabled() && !dimmer.isDim() ? 1.0F : theme::disabledOpacity);
}

std::unique_ptr<juce::AccessibilityHandler> Control::createAccessibilityHandler()
{
    const auto kind = parameter().range.kind;
    const auto role = kind == ParameterKind::toggle   ? juce::AccessibilityRole::button
                      : kind == ParameterKind::choice ? juce::AccessibilityRole::comboBox
                                                      : juce::AccessibilityRole::slider;
    return std::make_unique<juce::AccessibilityHandler>(
        *this, role,
        juce::AccessibilityActions()
            .addAction(juce::AccessibilityActionType::press, [this] { activate(); })
            .addAction(juce::AccessibilityActionType::showMenu, [this] { showOptions(); }),
        juce::AccessibilityHandler::Interfaces{std::make_unique<SpokenValue>(*this)});
}
} // namespace swarmline
