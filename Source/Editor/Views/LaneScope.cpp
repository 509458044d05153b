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
constexpr float meterWidth = 6.0F;
constexpr float meterGap = 2.0F;
constexpr float inset = 2.5F;
constexpr float traceThickness = 1.5F;
} // namespace

struct LaneScope::Parts
{
    explicit Parts(Monitor& monitor) : history(monitor, secondsShown) {}

    /** In pixels from the top. */
    float heightOf(const SeenLine& line) const noexcept
    {
        const float margin = inset * canvas.scale();
        return std::lerp(static_cast<float>(canvas.height()) - margin, margin, line.lanes[toSize(slot)]);
    }

    /** A lane that is not following the swarm is grey. */
    view::Pixel colourOf(const SeenLine& line) const noexcept
    {
        const auto state = line.states[toSize(slot)];
        return state == LaneState::flying || state == LaneState::soloed ? colour : view::pixelOf(theme::faintText);
    }

    void paintMeter(const SeenLine& line, int width) noexcept;
    void paintTrace(int left);

    view::LineHistory history;
    view::Canvas canvas{juce::Image::ARGB};
    int slot = 0;
    view::Pixel colour = view::pixelOf(theme::line);
};

void LaneScope::Parts::paintMeter(const SeenLine& line, int width) noexcept
{
    const float top = static_cast<float>(canvas.height()) * (1.0F - line.lanes[toSize(slot)]);
    for (int y = 0; y < canvas.height(); ++y)
        std::ranges::fill(canvas.row(y).first(toSize(width)),
                          view::mix(view::pixelOf(theme::raised), colourOf(line),
                                    view::unitClamp(static_cast<float>(y) + 1.0F - top)));
}

void LaneScope::Parts::paintTrace(int left)
{
    const auto& lines = history.columns(canvas.width() - left);
    const float half = 0.5F * traceThickness * canvas.scale();
    const auto rows = static_cast<float>(canvas.height());
    for (std::size_t column = 0; column < lines.size(); ++column)
    {
        // The trace reaches to its neighbour's height, so that a step is a line and not two dots.
        const float here = heightOf(*lines[column]);
        const float before = heightOf(*lines[column == 0 ? 0 : column - 1]);
        const float top = std::min(here, before + half) - half;
        const float bottom = std::max(here, before - half) + half;
        const float freshness = 1.0F - 0.6F * static_cast<float>(column) / static_cast<float>(canvas.width());
        const auto ink = colourOf(*lines[column]);

        for (int y = std::max(static_cast<int>(top), 0); y < canvas.height(); ++y)
        {
            const auto at = static_cast<float>(y);
            const float onTrace = view::unitClamp(std::min(at + 1.0F, bottom) - std::max(at, top));
            const float beneath = at >= here ? 0.3F - 0.24F * at / rows : 0.0F;
            auto& pixel = canvas.row(y)[toSize(left) + column];
            pixel = view::mix(pixel, ink, freshness * std::max(onTrace, beneath));
        }
    }
}

LaneScope::LaneScope(Monitor& monitor) : parts(std::make_unique<Parts>(monitor))
{
    setTitle("Scope");
    setInterceptsMouseClicks(false, false);
}

LaneScope::~LaneScope() = default;

void LaneScope::setLane(int slot, juce::Colour colour)
{
    const bool moved = update(parts->slot, slot);
    if (moved)
        parts->history.reread();
    if (update(parts->colour, view::pixelOf(colour)) || moved)
        repaint();
}

void LaneScope::poll()
{
    advance();
}

bool LaneScope::advance()
{
    const bool changed =
        parts->history.advance([slot = toSize(parts->slot)](const SeenLine& a, const SeenLine& b)
                               { return a.lanes[slot] == b.lanes[slot] && a.states[slot] == b.states[slot]; });
    if (changed)
        repaint();
    return changed;
}

void LaneScope::paint(juce::Graphics& g)
{
    auto& canvas = parts->canvas;
    canvas.fit(g, getLocalBounds());
    canvas.fill(view::pixelOf(theme::well));

    const auto pixels = [&](float width) { return std::min(juce::roundToInt(width * canvas.scale()), canvas.width()); };
    if (const auto* newest = parts->history.newest())
    {
        parts->paintMeter(*newest, pixels(meterWidth));
        parts->paintTrace(pixels(meterWidth + meterGap));
    }
    canvas.roundCorners(3.0F, 0);
    canvas.drawTo(g);
}
} // namespace swarmline
