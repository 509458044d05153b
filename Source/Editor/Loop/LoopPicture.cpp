#include "Editor/Loop/LoopPicture.h"

#include "Core/Update.h"

namespace swarmline
{
namespace
{
constexpr int rulerHeight = 18;
constexpr float margin = 6.0F;
constexpr double closestBeatRules = 7.0;
constexpr double closestNumbers = 34.0;
} // namespace

LoopPicture::LoopPicture()
{
    setOpaque(true);
    setBufferedToImage(true);
    setAccessible(false);
    setInterceptsMouseClicks(false, false);
}

void LoopPicture::show(const Content& latest)
{
    if (update(content, latest))
        repaint();
}

juce::Rectangle<float> LoopPicture::plot() const noexcept
{
    return getLocalBounds().withTrimmedTop(rulerHeight).toFloat().reduced(margin);
}

juce::Point<float> LoopPicture::placeOf(double phase, double value) const noexcept
{
    return plot().getRelativePoint(phase, 1.0 - value);
}

juce::Point<double> LoopPicture::pointAt(juce::Point<float> place) const noexcept
{
    const auto area = plot();
    return {clipToUnit((place.x - area.getX()) / area.getWidth()),
            clipToUnit((area.getBottom() - place.y) / area.getHeight())};
}

/** Where several frames share a column, it goes through their lowest and highest, so that no pulse is missed. */
juce::Path LoopPicture::pathOf(const KeptLane& lane) const
{
    const int columns = std::max(juce::roundToInt(plot().getWidth() / 2.0F), 1);
    const auto frames = lane.track() != nullptr ? static_cast<int>(lane.track()->frames.size()) : 1;
    const int looksPerColumn = (frames + columns - 1) / columns;
    const int looks = looksPerColumn > 1 ? frames : columns;

    juce::Path path;
    path.startNewSubPath(placeOf(0.0, lane.valueAt(0.0)));
    std::vector<juce::Point<float>> column;
    for (int look = 1; look <= looks; ++look)
    {
        const double phase = static_cast<double>(look) / looks;
        column.push_back(placeOf(phase, lane.valueAt(phase)));
        if (look % looksPerColumn != 0 && look < looks)
            continue;

        const auto [highest, lowest] = std::ranges::minmax_element(column, {}, &juce::Point<float>::y);
        path.lineTo(*std::min(highest, lowest));
        if (highest != lowest)
            path.lineTo(*std::max(highest, lowest));
        column.clear();
    }
    return path;
}

void LoopPicture::paintRules(juce::Graphics& g) const
{
    const double bars = wholeLoopBars(content.loop->bars);
    const double barWidth = plot().getWidth() / bars;
    const auto xOf = [&](double bar) { return juce::roundToInt(placeOf(bar / bars, 0.0).x); };

    g.setColour(theme::grid.withAlpha(0.6F));
    for (const double value : {0.0, 0.5, 1.0})
        g.fillRect(xOf(0.0), juce::roundToInt(placeOf(0.0, value).y), xOf(bars) - xOf(0.0), 1);

    const auto barsPerNumber = juce::nextPowerOfTwo(static_cast<int>(std::ceil(closestNumbers / barWidth)));
    const double beatWidth = barWidth / content.beatsPerBar;
    const auto rule = [&](double bar, juce::Colour colour, const juce::String& number)
    {
        g.setColour(colour);
        g.fillRect(xOf(bar), number.isEmpty() ? rulerHeight : 0, 1, getHeight());
        theme::drawText(g, number, {xOf(bar) + 4, 0, static_cast<int>(closestNumbers), rulerHeight},
                        theme::Type::caption, theme::faintText);
    };
    for (int bar = 0; bar < bars; ++bar)
    {
        const juce::String number(bar + 1);
        rule(bar, theme::outline, bar % barsPerNumber == 0 ? number : juce::String());
        const double beats = std::min(bars, 1.0) * content.beatsPerBar;
        for (int beat = 1; beat < beats && beatWidth >= closestBeatRules; ++beat)
            rule(bar + beat / content.beatsPerBar, theme::grid,
                 beatWidth > 3.0 * closestNumbers ? number + "." + juce::String(beat + 1) : juce::String());
    }
    rule(bars, theme::outline, {});
}

void LoopPicture::paintCurve(juce::Graphics& g, const Curve& curve) const
{
    const KeptLane lane(*content.loop, content.lanes, curve.slot, content.settings);
    if (lane.track() == nullptr)
        return;

    const bool isPicked = curve.slot == content.pickedSlot;
    const auto path = pathOf(lane);
    if (isPicked)
    {
        auto below = path;
        below.lineTo(plot().getBottomRight());
        below.lineTo(plot().getBottomLeft());
        g.setColour(curve.colour.withAlpha(0.14F));
        g.fillPath(below);
    }
    g.setColour(curve.colour.withAlpha(isPicked ? 1.0F : 0.42F));
    g.strokePath(path, juce::PathStrokeType(isPicked ? 2.0F : 1.2F, juce::PathStrokeType::beveled));
}

void LoopPicture::paint(juce::Graphics& g)
{
    g.fillAll(theme::well);
    if (content.loop == nullptr)
        return;
    paintRules(g);
    for (const auto& curve : content.curves)
        paintCurve(g, curve);
}
} // namespace swarmline
