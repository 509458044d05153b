#include "Editor/Views/LaneScope.h"

#include "Editor/Views/LineHistory.h"
#include "View/Paint/Canvas.h"
#include "View/Space/Vector.h"
#include "View/Theme.h"

namespace swarmline
{
namespace
{
constexpr double secondsShown = 6.0;
constexpr float meterWidth = 5.0F;
constexpr float meterGap = 2.0F;
constexpr int corner = 3;
} // namespace

/** All but the rounded ends. It is opaque, so that the row behind it is not painted again as it scrolls. */
struct LaneScope::Plot final : juce::Component
{
    Plot(Monitor& monitor, Forecaster* forecaster) : history(monitor, forecaster, secondsShown)
    {
        setOpaque(true);
        setAccessible(false);
    }

    /** A lane that is not following the swarm is grey. */
    view::Pixel colourOf(const SeenLine& line) const noexcept
    {
        const auto state = line.states[toSize(slot)];
        return state == LaneState::flying || state == LaneState::soloed ? colour : view::pixelOf(theme::faintText);
    }

    void paintColumn(const view::Column& column) noexcept;
    void paintMeter(const SeenLine& line, int width) noexcept;
    void paint(juce::Graphics& g) override;

    view::LineHistory history;
    view::Canvas canvas;
    int slot = 0;
    view::Pixel colour = view::pixelOf(theme::line);
};

void LaneScope::Plot::paintColumn(const view::Column& column) noexcept
{
    view::paintRule(canvas, column.x, column.rule);
    if (column.here.line == nullptr)
        return;
    const auto sent = [this](const SeenLine& line) { return line.lanes[toSize(slot)]; };
    const auto ink = colourOf(*column.here.line);
    const int inset = juce::roundToInt(canvas.scale());
    const view::Trace trace{column.here.value(sent), column.before.value(sent), ink, {ink, 0.36F}};
    view::paintTrace(canvas, column.x, inset, canvas.height() - inset, column.isComing ? view::asComing(trace) : trace);
}

void LaneScope::Plot::paintMeter(const SeenLine& line, int width) noexcept
{
    const float top = static_cast<float>(canvas.height()) * (1.0F - line.lanes[toSize(slot)]);
    for (int y = 0; y < canvas.height(); ++y)
        std::ranges::fill(canvas.row(y).last(toSize(width)),
                          view::mix(view::pixelOf(theme::raised), colourOf(line),
                                    view::unitClamp(static_cast<float>(y) + 1.0F - top)));
}

void LaneScope::Plot::paint(juce::Graphics& g)
{
    if (canvas.fit(g, getLocalBounds()))
    {
        canvas.fill(view::pixelOf(theme::well));
        history.reread();
    }

    const auto pixels = [&](float width) { return std::min(juce::roundToInt(width * canvas.scale()), canvas.width()); };
    for (const auto& column : history.scroll(canvas, canvas.width() - pixels(meterWidth + meterGap)))
        paintColumn(column);
    if (const auto* newest = history.newest())
        paintMeter(*newest, pixels(meterWidth));
    canvas.drawTo(g);
}

LaneScope::LaneScope(Monitor& monitor, Forecaster* forecaster) : plot(std::make_unique<Plot>(monitor, forecaster))
{
    setTitle("Scope");
    setInterceptsMouseClicks(false, false);
    addAndMakeVisible(*plot);
}

LaneScope::~LaneScope() = default;

void LaneScope::setLane(int slot, juce::Colour colour)
{
    const bool moved = update(plot->slot, slot);
    if (update(plot->colour, view::pixelOf(colour)) || moved)
    {
        plot->history.reread();
        plot->repaint();
    }
}

void LaneScope::poll()
{
    advance();
}

bool LaneScope::advance()
{
    const bool changed =
        plot->history.advance([slot = toSize(plot->slot)](const SeenLine& a, const SeenLine& b)
                              { return a.lanes[slot] == b.lanes[slot] && a.states[slot] == b.states[slot]; });
    if (changed)
        plot->repaint();
    return changed;
}

void LaneScope::paint(juce::Graphics& g)
{
    g.setColour(theme::well);
    g.fillRoundedRectangle(getLocalBounds().toFloat(), corner);
}

void LaneScope::resized()
{
    plot->setBounds(getLocalBounds().reduced(corner, 0));
}
} // namespace swarmline
