#include "Editor/Views/StreamView.h"

#include "Editor/Views/LineHistory.h"
#include "Editor/Widgets/MainButton.h"
#include "Lanes/LineRule.h"
#include "View/LaneMarks.h"

namespace swarmline
{
namespace
{
using view::mix;
using view::Pixel;
using view::pixelOf;

constexpr double secondsShown = 2.0 * Forecaster::secondsAhead;
constexpr int gutterWidth = 112;
constexpr int margin = 4;
constexpr int labelHeight = 14;
constexpr int noRow = -1;

/** A row this tall has room to show its value as a height, as well as by brightness. */
constexpr float leastPlotHeight = 6.0F;

/** Labels may be this close, as small letters do not fill their line. */
constexpr float leastLabelPitch = 10.5F;

bool clips(float value) noexcept
{
    return value <= 0.0F || value >= 1.0F;
}
} // namespace

struct StreamView::Parts
{
    Parts(Session& sessionToShow, Forecaster* forecaster)
        : session(sessionToShow), history(session.monitor, forecaster, secondsShown)
    {
    }

    const view::LaneMark* laneOn(int row) const noexcept
    {
        const auto found =
            std::ranges::find_if(lanes, [row](const view::LaneMark& lane)
                                 { return lane.source.kind == SourceKind::line && lane.source.dimension == row; });
        return found == lanes.end() ? nullptr : &*found;
    }

    juce::Rectangle<float> areaOf(int row) const noexcept
    {
        const float height = static_cast<float>(plot.getHeight()) / static_cast<float>(rows);
        return plot.toFloat().withHeight(height).translated(0.0F, height * static_cast<float>(row));
    }

    int rowAt(float y) const noexcept
    {
        const float share = (y - static_cast<float>(plot.getY())) / static_cast<float>(std::max(plot.getHeight(), 1));
        return std::clamp(static_cast<int>(share * static_cast<float>(rows)), 0, rows - 1);
    }

    void paintBand(const view::Column& column, int top, int bottom, const view::Trace& trace) noexcept;
    void paintRidge(const view::Column& column, int top, int bottom, view::Trace trace) noexcept;
    void paintRows();
    void paintLabels(juce::Graphics& g) const;
    void outline(juce::Graphics& g, int row, juce::Colour colour) const;

    Session& session;
    view::LineHistory history;
    view::Canvas canvas;

    std::optional<std::uint64_t> revision;
    std::vector<view::LaneMark> lanes;
    juce::Rectangle<int> plot;
    int rows = 1;
    int pointedRow = noRow;
    int highlightedSlot = -1;
    bool tabbedTo = false;
};

/** For a thin row: brightness alone, and where it clips, stripes. */
void StreamView::Parts::paintBand(const view::Column& column, int top, int bottom, const view::Trace& trace) noexcept
{
    if (column.rule == view::Rule::now)
        return;

    const int stripe = std::max(juce::roundToInt(2.0F * canvas.scale()), 1);
    const float ruled = column.rule == view::Rule::bar ? 0.5F : (column.rule == view::Rule::beat ? 0.18F : 0.0F);
    const Pixel body = mix(mix(pixelOf(theme::well), trace.body.colour,
                               0.05F + (column.isComing ? 0.5F : 0.95F) * view::ease(trace.value)),
                           pixelOf(theme::text), ruled);
    const Pixel marked =
        clips(trace.value) ? mix(body, pixelOf(theme::danger), trace.value > 0.0F ? 0.9F : 0.14F) : body;
    for (int y = top; y < bottom; ++y)
        canvas.row(y)[toSize(column.x)] = (column.number + y) / stripe % 2 == 0 ? marked : body;
}

/** For a tall row: a ridge whose crest turns red and breaks into dashes where it clips. */
void StreamView::Parts::paintRidge(const view::Column& column, int top, int bottom, view::Trace trace) noexcept
{
    const int dash = std::max(juce::roundToInt(2.0F * canvas.scale()), 1);
    if (clips(trace.value))
    {
        trace.crest = {theme::danger, column.number / dash % 3 == 0 ? 0.0F : 1.0F};
        trace.body.colour = trace.crest.colour;
    }

    // A tint sets the row apart from the gap beneath it.
    const int end = bottom - std::max((bottom - top) / 10, 1);
    for (int y = top; y < end; ++y)
    {
        auto& pixel = canvas.row(y)[toSize(column.x)];
        pixel = mix(pixel, trace.body.colour, 0.06F);
    }
    view::paintTrace(canvas, column.x, top, end, column.isComing ? view::asComing(trace) : trace);
}

void StreamView::Parts::paintRows()
{
    const auto& columns = history.scroll(canvas, canvas.width());
    for (const auto& column : columns)
        view::paintRule(canvas, column.x, column.rule);

    const bool ridged = areaOf(0).getHeight() >= leastPlotHeight;
    for (int row = 0; row < rows; ++row)
    {
        const int top = row * canvas.height() / rows;
        const int bottom = (row + 1) * canvas.height() / rows;
        const auto* lane = laneOn(row);
        const auto colour =
            lane != nullptr ? pixelOf(lane->colour) : mix(pixelOf(theme::well), pixelOf(theme::line), 0.8F);
        const auto valueOf = [row](const SeenLine& line) { return line.values[toSize(row)] / lineTop; };
        for (const auto& column : columns)
        {
            // A row that was not being flown yet has nothing to show.
            if (column.here.line == nullptr || row >= std::min(column.here.line->width, column.before.line->width))
                continue;
            const view::Trace trace{column.here.value(valueOf), column.before.value(valueOf), colour, {colour, 0.5F}};
            if (ridged)
                paintRidge(column, top, bottom, trace);
            else
                paintBand(column, top, bottom, trace);
        }
    }
}

void StreamView::Parts::paintLabels(juce::Graphics& g) const
{
    std::vector<float> taken;
    const auto label = [&](int row, const juce::String& words, juce::Colour colour)
    {
        const float y = std::min(std::max(areaOf(row).getCentreY(), 0.5F * labelHeight),
                                 static_cast<float>(plot.getBottom() + margin) - 0.5F * labelHeight);
        if (std::ranges::any_of(taken, [y](float other) { return std::abs(other - y) < leastLabelPitch; }))
            return;
        taken.push_back(y);

        auto area =
            juce::Rectangle(margin, static_cast<int>(y) - labelHeight / 2, gutterWidth - 2 * margin, labelHeight);
        const auto number = area.removeFromLeft(
            theme::widthOf(juce::String::repeatedString("0", juce::String(rows).length()), theme::Type::caption) +
            margin);
        theme::drawText(g, juce::String(row + 1), number, theme::Type::caption, colour,
                        juce::Justification::centredRight);
        area.removeFromLeft(margin + 2);

        // A lane's name is whole in its own row below, so here it is trimmed on purpose.
        auto fitted = words;
        for (int keep = words.length() - 1; keep > 0 && theme::widthOf(fitted, theme::Type::caption) > area.getWidth();
             --keep)
            fitted = words.substring(0, keep).trimEnd() + fromUtf8("\u2026");
        theme::drawText(g, fitted, area, theme::Type::caption, colour);
    };

    // Where there is not room for all, the first come are served.
    if (pointedRow != noRow)
        label(pointedRow, "Add lane", theme::text);
    for (int row = 0; row < rows; ++row)
        if (const auto* lane = laneOn(row))
            label(row, lane->name, lane->colour);
    int every = 1;
    while (every < rows && static_cast<float>(every) * areaOf(0).getHeight() < leastLabelPitch)
        every *= 2;
    for (int row = every - 1; row < rows; row += every)
        label(row, {}, theme::faintText);
}

void StreamView::Parts::outline(juce::Graphics& g, int row, juce::Colour colour) const
{
    g.setColour(colour);
    g.drawRect(areaOf(row).getSmallestIntegerContainer().expanded(0, 1).withBottom(
        static_cast<int>(std::ceil(areaOf(row).getBottom()))));
}

StreamView::StreamView(Session& session, Forecaster* forecaster) : parts(std::make_unique<Parts>(session, forecaster))
{
    setTitle("Stream");
    setDescription(
        "Each dimension of the line over time. The up and down keys choose one, and Return makes it a lane.");
    setOpaque(true);
    setWantsKeyboardFocus(true);
    setMouseCursor(juce::MouseCursor::PointingHandCursor);
    advance();
}

StreamView::~StreamView() = default;

void StreamView::setHighlightedLane(int slot)
{
    if (update(parts->highlightedSlot, slot))
        repaint();
}

void StreamView::poll()
{
    advance();
}

bool StreamView::advance()
{
    const bool scrolled = parts->history.advance(
        [](const SeenLine& a, const SeenLine& b)
        {
            return std::ranges::equal(std::span(a.values).first(toSize(a.width)),
                                      std::span(b.values).first(toSize(b.width)));
        });

    static const auto dimensions = ParameterId::dimensions;
    bool relabelled = update(parts->rows, static_cast<int>(parts->session.document.value(dimensions)));
    if (update(parts->revision, std::optional(parts->session.revision())))
        relabelled |= update(parts->lanes, view::marksOf(parts->session.document.preset()));
    parts->pointedRow = std::min(parts->pointedRow, parts->rows - 1);

    if (relabelled)
    {
        parts->history.reread();
        repaint();
    }
    else if (scrolled)
        repaint(parts->plot);
    return scrolled || relabelled;
}

void StreamView::paint(juce::Graphics& g)
{
    // Most frames only scroll, and leave the labels as they are.
    if (!parts->plot.expanded(1).contains(g.getClipBounds()))
    {
        g.fillAll(theme::window);
        theme::fillPanel(g, getLocalBounds(), theme::well);
        parts->paintLabels(g);
    }
    else if (!parts->plot.contains(g.getClipBounds()))
        g.fillAll(theme::well);

    if (parts->canvas.fit(g, parts->plot))
        parts->history.reread();
    parts->paintRows();
    parts->canvas.drawTo(g);

    for (const auto& lane : parts->lanes)
        if (lane.slot == parts->highlightedSlot && lane.source.kind == SourceKind::line &&
            lane.source.dimension < parts->rows)
            parts->outline(g, lane.source.dimension, lane.colour);
    if (parts->pointedRow != noRow)
        parts->outline(g, parts->pointedRow, theme::text);
    if (parts->tabbedTo)
        theme::drawFocus(g, *this, theme::panelCorner);
}

void StreamView::resized()
{
    parts->plot = getLocalBounds().reduced(margin).withLeft(gutterWidth);
}

void StreamView::pointAt(int row)
{
    if (update(parts->pointedRow, row))
        repaint();
}

void StreamView::mouseMove(const juce::MouseEvent& event)
{
    pointAt(parts->rowAt(event.position.y));
}

void StreamView::mouseExit(const juce::MouseEvent& /*event*/)
{
    pointAt(noRow);
}

void StreamView::mouseUp(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods) && !event.mouseWasDraggedSinceMouseDown() && event.getNumberOfClicks() == 1)
        juce::NullCheckedInvocation::invoke(onRowClicked, parts->rowAt(event.position.y));
}

bool StreamView::keyPressed(const juce::KeyPress& key)
{
    if (key == juce::KeyPress::upKey || key == juce::KeyPress::downKey)
    {
        pointAt(std::clamp(parts->pointedRow + (key == juce::KeyPress::upKey ? -1 : 1), 0, parts->rows - 1));
        juce::AccessibilityHandler::postAnnouncement("Dimension " + juce::String(parts->pointedRow + 1),
                                                     juce::AccessibilityHandler::AnnouncementPriority::medium);
        return true;
    }
    if (key != juce::KeyPress::returnKey || parts->pointedRow == noRow)
        return false;
    juce::NullCheckedInvocation::invoke(onRowClicked, parts->pointedRow);
    return true;
}

void StreamView::focusGained(FocusChangeType cause)
{
    parts->tabbedTo = cause == focusChangedByTabKey;
    if (parts->tabbedTo)
        pointAt(std::max(parts->pointedRow, 0));
    repaint();
}

void StreamView::focusLost(FocusChangeType /*cause*/)
{
    pointAt(noRow);
    repaint();
}

juce::String StreamView::getTooltip()
{
    return "Each row is one dimension of the line. Now is at the right, or at the white line with what is coming "
           "beyond it. Red dashes mark where it clips. Click a row to make a lane of it.";
}
} // namespace swarmline
