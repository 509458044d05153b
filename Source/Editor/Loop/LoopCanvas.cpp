#include "Editor/Loop/LoopCanvas.h"

#include "Editor/Widgets/MainButton.h"

namespace swarmline
{
namespace
{
constexpr int dotRadius = 4;
constexpr float penRadius = 6.0F;
} // namespace

LoopCanvas::LoopCanvas(EditorModel& editorModel) : model(editorModel)
{
    setTitle("Kept loop picture");
    setTooltip("Drag to draw over the selected lane. By keyboard, the arrows move a pen, and Return puts it down and "
               "lifts it.");
    setHelpText(getTooltip());
    setWantsKeyboardFocus(true);
    setMouseCursor(juce::MouseCursor::CrosshairCursor);
    addAndMakeVisible(picture);
}

std::optional<KeptLane> LoopCanvas::selectedLane() const
{
    if (loop == nullptr || slot < 0)
        return std::nullopt;
    return KeptLane(*loop, model.preset().patch.structure.lanes, slot, model.settings());
}

LoopPicture::Content LoopCanvas::content() const
{
    const auto& preset = model.preset();
    LoopPicture::Content shown;
    shown.loop = draft != nullptr ? draft : loop;
    shown.lanes = preset.patch.structure.lanes;
    shown.pickedSlot = slot;
    shown.beatsPerBar = model.status().beatsPerBar;

    // No more than these, or automation of anything else would paint the picture again.
    const auto& settings = model.settings();
    shown.settings.lanes = {
        .line = settings.lanes.line, .depth = settings.lanes.depth, .centre = settings.lanes.centre};
    shown.settings.flight.dimensions = settings.flight.dimensions;
    shown.settings.flight.gnats = settings.flight.gnats;

    const auto add = [&](int lane)
    { shown.curves.push_back({lane, theme::laneColour(preset.lanes[toSize(lane)].colour)}); };
    for (const int other : preset.laneOrder)
        if (other != slot && !model.lane(other).muted)
            add(other);
    if (slot >= 0)
        add(slot);
    return shown;
}

std::optional<LoopCanvas::Playhead> LoopCanvas::playheadNow() const
{
    if (model.settings().clock.mode != ClockMode::loop)
        return std::nullopt;
    const auto& status = model.status();
    const auto place =
        picture.placeOf(status.loopPhase, slot >= 0 ? status.lanes.values[toSize(slot)] : 0.0).roundToInt();
    return Playhead{place.x, slot >= 0 ? std::optional(place.y) : std::nullopt};
}

void LoopCanvas::repaintPlayhead()
{
    if (playhead)
        repaint(playhead->x - dotRadius - 1, 0, 2 * dotRadius + 3, getHeight());
}

void LoopCanvas::poll()
{
    const bool loopIsNew = update(loop, model.preset().patch.structure.keptLoop);
    if (update(slot, model.selectedLane()) || loopIsNew)
    {
        dropStroke();
        if (pen)
            movePen(0, 0.0);
    }

    if (isDrawing() && draft == nullptr)
        if (const auto lane = selectedLane())
            draft = std::make_shared<const Recording>(withStroke(*loop, *lane, stroke));
    picture.show(content());

    if (const auto latest = playheadNow(); latest != playhead)
    {
        repaintPlayhead();
        playhead = latest;
        repaintPlayhead();
    }
}

void LoopCanvas::paintOverChildren(juce::Graphics& g)
{
    if (playhead)
    {
        g.setColour(theme::text.withAlpha(0.7F));
        g.fillRect(playhead->x, 0, 1, getHeight());
        g.setColour(theme::text);
        if (playhead->sentY)
            g.fillEllipse(juce::Rectangle(playhead->x, *playhead->sentY, 1, 1).toFloat().expanded(dotRadius - 0.5F));
    }
    if (pen)
    {
        const auto tip = juce::Rectangle(placeOf(*pen), placeOf(*pen)).expanded(penRadius);
        g.setColour(theme::focus);
        g.drawEllipse(tip, 1.5F);
        if (isDrawing())
            g.fillEllipse(tip);
    }
    theme::drawFocus(g, *this, 0.0F);
}

void LoopCanvas::extendStroke(StrokePoint point)
{
    if (const auto lane = selectedLane(); lane && lane->canBeDrawn())
    {
        stroke.push_back(point);
        draft.reset();
    }
}

void LoopCanvas::endStroke()
{
    if (const auto lane = selectedLane(); lane && isDrawing())
        model.edit("Draw on Loop",
                   [&](Preset& preset)
                   {
                       if (auto& kept = preset.patch.structure.keptLoop; kept == loop)
                           kept = std::make_shared<const Recording>(withStroke(*loop, *lane, stroke));
                   });
    dropStroke();
}

void LoopCanvas::dropStroke()
{
    stroke.clear();
    draft.reset();
    repaint();
}

void LoopCanvas::mouseDown(const juce::MouseEvent& event)
{
    if (!isMainButton(event.mods))
        return;
    pen.reset();
    dropStroke();
    const auto point = picture.pointAt(event.position);
    extendStroke({point.x, point.y});
}

void LoopCanvas::mouseDrag(const juce::MouseEvent& event)
{
    if (!isDrawing() || pen)
        return;

    // With Shift, a straight line from where the stroke began.
    if (event.mods.isShiftDown())
        stroke.resize(1);
    const auto point = picture.pointAt(event.position);
    extendStroke({point.x, point.y});
}

void LoopCanvas::mouseUp(const juce::MouseEvent&)
{
    if (!pen)
        endStroke();
}

void LoopCanvas::movePen(int steps, double rise)
{
    const auto lane = selectedLane();
    if (!lane)
        return;

    const auto from = pen.value_or(StrokePoint{});
    const double step = stepBeats / (wholeLoopBars(loop->bars) * model.status().beatsPerBar);
    const double phase = steps == 0 ? from.phase : clipToUnit((std::round(from.phase / step) + steps) * step);

    // A lifted pen rides on the curve, until it is raised or lowered.
    const bool rides = !pen || (!isDrawing() && rise == 0.0);
    pen = {phase, clipToUnit((rides ? lane->valueAt(phase) : from.value) + rise)};
    setDescription("Pen at beat " + juce::String(phase / step * stepBeats + 1.0) + ", " +
                   juce::String(juce::roundToInt(100.0 * pen->value)) + "%");
    repaint();
    if (!isDrawing())
        return;

    // Up and Down move the end of the line just drawn.
    if (stroke.back().phase == phase)
        stroke.pop_back();
    extendStroke(*pen);
}

bool LoopCanvas::keyPressed(const juce::KeyPress& key)
{
    using Key = juce::KeyPress;
    if (key == Key::escapeKey && isDrawing())
    {
        dropStroke();
        return true;
    }
    const bool mouseDraws = isDrawing() && !pen;
    if (mouseDraws || key.getModifiers().isCommandDown() || key.getModifiers().isAltDown())
        return false;

    const int code = key.getKeyCode();
    const double rise = key.getModifiers().isShiftDown() ? 0.01 : 0.05;
    if (code == Key::leftKey || code == Key::rightKey)
        movePen(code == Key::leftKey ? -1 : 1, 0.0);
    else if (code == Key::upKey || code == Key::downKey)
        movePen(0, code == Key::upKey ? rise : -rise);
    else if (code != Key::returnKey)
        return false;
    else if (isDrawing())
        endStroke();
    else if (pen)
    {
        extendStroke(*pen);
        repaint();
    }
    else
        movePen(0, 0.0);
    return true;
}

void LoopCanvas::focusGained(FocusChangeType cause)
{
    theme::noteFocus(*this, cause);
    if (cause == focusChangedByTabKey)
        movePen(0, 0.0);
}

void LoopCanvas::focusLost(FocusChangeType)
{
    if (pen)
        endStroke();
    pen.reset();
    repaint();
}
} // namespace swarmline
