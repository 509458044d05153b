#include "Editor/Lanes/LaneRow.h"

#include "Editor/Scenes/ActionButton.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{
namespace
{
constexpr int lineHeight = 16;

constexpr int narrowestWithTargets = 480;

/** A low row has one line of words, and a narrow one leaves its targets to the tooltip. */
struct Columns
{
    explicit Columns(juce::Rectangle<int> row) : hasTwoLines(row.getHeight() >= 2 * lineHeight + 2)
    {
        const bool isWide = row.getWidth() >= narrowestWithTargets;
        const int height = std::min(row.getHeight() - 4, 22);
        row.reduce(isWide ? theme::gap : 4, hasTwoLines ? 2 : 0);
        number = takeLeft(row, 22, isWide ? theme::gap : 6).withSizeKeepingCentre(22, std::min(height, 20));
        name = takeLeft(row, isWide ? 124 : 108, 4);
        solo = takeRight(row, 24, 3).withSizeKeepingCentre(24, height);
        mute = takeRight(row, 24, 4).withSizeKeepingCentre(24, height);
        if (isWide)
            targets = takeRight(row, 172);
        scope = row.reduced(0, hasTwoLines ? 3 : 2);
    }

    bool hasTwoLines;
    juce::Rectangle<int> number, name, scope, targets, mute, solo;
};

void paintTargets(juce::Graphics& g, const LaneSummary& summary, const Columns& columns, juce::Colour ink)
{
    const bool isFlagged = summary.problem.flag.isNotEmpty();
    const bool hasMore = columns.hasTwoLines && (isFlagged || summary.otherTargets.isNotEmpty());
    auto area = columns.targets.withSizeKeepingCentre(columns.targets.getWidth(), (hasMore ? 2 : 1) * lineHeight);

    if (hasMore || !isFlagged)
        theme::drawText(g, summary.destination, area.removeFromTop(lineHeight), theme::Type::caption, ink);
    if (isFlagged)
        drawIcon(g, Icon::warning, takeLeft(area, 12, 4).toFloat(), theme::warning);
    if (hasMore || isFlagged)
        theme::drawText(g, isFlagged ? summary.problem.flag : summary.otherTargets, area, theme::Type::caption,
                        isFlagged ? theme::warning : theme::dimText);
}

Binding bindSolo(Session& session, int slot)
{
    return {{{},
             "Solo",
             {},
             ranges::toggle,
             0,
             "Makes this the only lane sending, and wiggles it, so that a synth's MIDI learn picks it up."},
            [&session, slot] { return session.live.soloLane() == slot ? 1.0 : 0.0; },
            [&session, slot](double isOn) { session.live.setSoloLane(isOn != 0.0 ? slot : -1); }};
}
} // namespace

LaneRow::LaneRow(EditorModel& editorModel, const LaneActions& laneActions, int laneSlot)
    : model(editorModel), actions(laneActions), slot(laneSlot), scope(model.session.monitor, &model.forecaster()),
      mute(withAction(model.bindLane(fields::muted, slot), model, {ActionKind::mute, slot}), Switch::Look::button),
      solo(bindSolo(model.session, slot), Switch::Look::button)
{
    setTitle("Lane " + juce::String(slot + 1));
    setWantsKeyboardFocus(true);
    addAll(*this, {&scope, &mute, &solo});
    for (auto* button : {&mute, &solo})
    {
        button->setCaption(button->getTitle().substring(0, 1));
        button->setTitle(button->getTitle() + " lane " + juce::String(slot + 1));
    }
    mute.setTint(theme::dimText);
}

LaneRow::~LaneRow()
{
    endMove();
}

void LaneRow::poll()
{
    if (!update(summary, summarise(model, slot)))
        return;
    scope.setLane(slot, summary.isMuted ? theme::faintText : summary.colour);
    setDescription(summary.name + ": " + summary.source + " to " + summary.destination +
                   (summary.problem.flag.isEmpty() ? "" : ". " + summary.problem.flag));
    setTooltip(getDescription() + ". " +
               (summary.problem.flag.isEmpty() ? "Click to edit, drag to reorder, right-click for more."
                                               : summary.problem.explanation));
    repaint();
}

void LaneRow::paintNumber(juce::Graphics& g, juce::Rectangle<int> area, int slot, juce::Colour colour)
{
    g.setColour(colour);
    g.fillRoundedRectangle(area.toFloat(), 4.0F);
    theme::drawText(g, juce::String(slot + 1), area, theme::Type::heading, theme::well, juce::Justification::centred);
}

void LaneRow::paint(juce::Graphics& g)
{
    using theme::Type;
    if (summary.isSelected)
    {
        const auto area = getLocalBounds().toFloat().reduced(0.5F, getHeight() > 2 * lineHeight ? 1.5F : 0.5F);
        g.setColour(summary.colour.withAlpha(0.09F));
        g.fillRoundedRectangle(area, theme::controlCorner);
        g.setColour(summary.colour.withAlpha(0.5F));
        g.drawRoundedRectangle(area, theme::controlCorner, 1.0F);
    }

    // The scope is redrawn every frame, and the words beside it need not be.
    const Columns columns(getLocalBounds());
    if (columns.scope.expanded(1).contains(g.getClipBounds()))
        return;

    const auto ink = summary.isMuted ? theme::faintText : theme::text;
    paintNumber(g, columns.number, slot, summary.isMuted ? theme::faintText : summary.colour);

    auto name = columns.name.withSizeKeepingCentre(columns.name.getWidth(), (columns.hasTwoLines ? 2 : 1) * lineHeight);
    if (!columns.targets.isEmpty())
        paintTargets(g, summary, columns, ink);
    else if (summary.problem.flag.isNotEmpty())
        drawIcon(g, Icon::warning, takeRight(name, 12, 2).toFloat(), theme::warning);

    theme::drawText(g, summary.name, name.removeFromTop(lineHeight), columns.hasTwoLines ? Type::strong : Type::caption,
                    ink);
    if (columns.hasTwoLines)
        theme::drawText(g,
                        theme::widthOf(summary.source, Type::caption) <= name.getWidth()
                            ? summary.source
                            : summary.source.replace("dimension", "dim."),
                        name, Type::caption, theme::dimText);
    theme::drawFocus(g, *this);
}

void LaneRow::resized()
{
    const Columns columns(getLocalBounds());
    scope.setBounds(columns.scope);
    mute.setBounds(columns.mute);
    solo.setBounds(columns.solo);
}

void LaneRow::mouseDown(const juce::MouseEvent& event)
{
    model.selectLane(slot);
    if (event.mods.isPopupMenu())
        showMenu(actions.menu(slot), *this);
}

void LaneRow::mouseDrag(const juce::MouseEvent& event)
{
    if (event.mods.isPopupMenu() || !event.mouseWasDraggedSinceMouseDown())
        return;
    if (!std::exchange(isMoving, true))
        model.session.document.beginStep("Move Lane");
    const auto* list = getParentComponent();
    const auto pointer =
        list->getLocalBounds().reduced(1).getConstrainedPoint(list->getLocalPoint(this, event.getPosition()));
    const int place = pointer.x / getWidth() * (list->getHeight() / getHeight()) + pointer.y / getHeight();
    actions.moveTo(slot, std::min(place, static_cast<int>(model.preset().laneOrder.size()) - 1));
}

void LaneRow::mouseUp(const juce::MouseEvent&)
{
    endMove();
}

void LaneRow::endMove()
{
    if (std::exchange(isMoving, false))
        model.session.document.endStep();
}

bool LaneRow::keyPressed(const juce::KeyPress& key)
{
    using Key = juce::KeyPress;
    if (key.isKeyCode(Key::upKey) || key.isKeyCode(Key::downKey))
    {
        const auto& order = model.preset().laneOrder;
        const int place = actions.placeOf(slot) + (key.isKeyCode(Key::upKey) ? -1 : 1);
        if (key.getModifiers().isAltDown())
            actions.moveTo(slot, place);
        else if (juce::isPositiveAndBelow(place, order.size()))
            model.selectLane(order[toSize(place)]);
    }
    else if (key == Key::deleteKey || key == Key::backspaceKey)
        actions.remove(slot);
    else if (key.isKeyCode(Key::returnKey))
        showMenu(actions.menu(slot), *this);
    else
        return false;
    return true;
}

void LaneRow::focusGained(FocusChangeType cause)
{
    if (cause == focusChangedByTabKey)
        model.selectLane(slot);
    theme::noteFocus(*this, cause);
}

std::unique_ptr<juce::AccessibilityHandler> LaneRow::createAccessibilityHandler()
{
    return std::make_unique<juce::AccessibilityHandler>(
        *this, juce::AccessibilityRole::listItem,
        juce::AccessibilityActions()
            .addAction(juce::AccessibilityActionType::press, [this] { model.selectLane(slot); })
            .addAction(juce::AccessibilityActionType::showMenu, [this] { showMenu(actions.menu(slot), *this); }));
}
} // namespace swarmline
