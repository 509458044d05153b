#include "Render/PlotFile.h"

#include "Core/Text.h"
#include "Io/AtomicFile.h"
#include "Lanes/LineRule.h"

#include <juce_graphics/juce_graphics.h>

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int columnCount = 1200;
constexpr int labelWidth = 130;
constexpr int margin = 16;
constexpr int gap = 8;
constexpr int textHeight = 24;
constexpr int laneHeight = 72;
constexpr int leastLineHeight = 128;

const juce::Colour backgroundColour{0xFF0F1219};
const juce::Colour wellColour{0xFF090B11};
const juce::Colour gridColour{0xFF2A3142};
const juce::Colour textColour{0xFFC9CFDC};
const juce::Colour lineColour{0xFFC4B5FF};
const juce::Colour floorColour{0xFF0B2A4A};
const juce::Colour ceilingColour{0xFFFFD9A0};

/** What one column of pixels shows, so that a render of any length takes the same memory. */
struct Column
{
    std::vector<float> line; ///< The latest.
    std::array<float, maxLanes> last{};
    std::array<juce::Range<float>, maxLanes> reach{};

    /** The column that follows, until a line comes. */
    Column held() const
    {
        auto next = *this;
        std::ranges::transform(last, next.reach.begin(), juce::Range<float>::emptyRange);
        return next;
    }
};

class ColumnCollector final : public FileOutput
{
public:
    explicit ColumnCollector(const RenderJob& job) : totalSamples(job.seconds * job.bounce.sampleRate) {}

    void onLine(const Line& line) noexcept override
    {
        const bool isFirst = columns.back().line.empty();
        holdUntil(static_cast<int>(static_cast<double>(blockStart + line.sample) / totalSamples * columnCount));

        auto& column = columns.back();
        column.line.assign(line.values.begin(), line.values.end());
        column.last = line.lanes.values;
        if (isFirst)
            column = column.held();
        for (std::size_t slot = 0; slot < column.last.size(); ++slot)
            column.reach[slot] = column.reach[slot].getUnionWith(column.last[slot]);
    }

    void end(const BlockEnd& result) override { blockStart += result.block.samples; }
    void finish() override { holdUntil(columnCount); }

    const std::vector<Column>& collected() const noexcept { return columns; }

private:
    void holdUntil(int column)
    {
        while (std::ssize(columns) <= std::min(column, columnCount - 1))
            columns.push_back(columns.back().held());
    }

    double totalSamples;
    std::int64_t blockStart = 0;

    std::vector<Column> columns = std::vector<Column>(1);
};

juce::Colour shadeOf(float value)
{
    if (value <= 0.0F)
        return floorColour;
    return value >= lineTop ? ceilingColour : wellColour.interpolatedWith(lineColour, value / lineTop);
}

/** Draws the label to the left of a row, and returns the rest of it. */
juce::Rectangle<int> labelled(juce::Graphics& g, juce::Rectangle<int> row, const juce::String& text,
                              juce::Colour colour)
{
    g.setColour(colour);
    g.drawFittedText(text, row.removeFromLeft(labelWidth).withTrimmedRight(gap), juce::Justification::centredLeft, 3);
    g.setColour(wellColour);
    g.fillRect(row);
    return row;
}

void drawLine(juce::Graphics& g, juce::Rectangle<int> area, const std::vector<Column>& columns, int rowHeight)
{
    int x = area.getX();
    for (const auto& column : columns)
    {
        for (int dimension = 0; dimension < std::ssize(column.line); ++dimension)
        {
            g.setColour(shadeOf(column.line[toSize(dimension)]));
            g.fillRect(x, area.getY() + dimension * rowHeight, 1, rowHeight);
        }
        ++x;
    }
}

void drawLane(juce::Graphics& g, juce::Rectangle<int> area, const std::vector<Column>& columns, int slot,
              juce::Colour colour)
{
    g.setColour(gridColour);
    g.fillRect(area.getX(), area.getCentreY(), area.getWidth(), 1);

    constexpr float thickness = 1.5F;
    const auto bounds = area.toFloat();
    const float travel = bounds.getHeight() - thickness;
    float x = bounds.getX();
    g.setColour(colour);
    for (const auto& column : columns)
    {
        const auto reach = column.reach[toSize(slot)];
        if (!column.line.empty())
            g.fillRect(x, bounds.getY() + (1.0F - reach.getEnd()) * travel, 1.0F,
                       reach.getLength() * travel + thickness);
        x += 1.0F;
    }
}

/** 1, 2 or 5 times a power of ten, which gives about ten marks. */
double markSpacing(double seconds)
{
    const double power = std::pow(10.0, std::floor(std::log10(seconds / 4.0)));
    for (const double spacing : {power, 2.0 * power})
        if (seconds / spacing <= 12.0)
            return spacing;
    return 5.0 * power;
}

void drawTimeAxis(juce::Graphics& g, juce::Rectangle<int> area, double seconds)
{
    constexpr int markHeight = 5;
    constexpr int textWidth = 70;
    g.setColour(textColour);
    const double spacing = markSpacing(seconds);
    for (int mark = 0; mark * spacing < 0.97 * seconds; ++mark)
    {
        const int x = area.getX() + juce::roundToInt(mark * spacing / seconds * columnCount);
        g.fillRect(x, area.getY(), 1, markHeight);
        g.drawText(formatRounded(mark * spacing, 4) + " s", x, area.getY(), textWidth, area.getHeight(),
                   juce::Justification::bottomLeft);
    }
}

juce::Image draw(const Preset& preset, const std::vector<Column>& columns, double seconds)
{
    const auto slots = activeLanes(preset);
    const auto dimensions = static_cast<int>(highestInScenes(preset.patch, ParameterId::dimensions));
    const int rowHeight = (leastLineHeight + dimensions - 1) / dimensions;
    const int height =
        2 * (margin + textHeight + gap) + dimensions * rowHeight + static_cast<int>(slots.size()) * (laneHeight + gap);

    juce::Image image(juce::Image::RGB, labelWidth + columnCount + 2 * margin, height, false,
                      juce::SoftwareImageType());
    juce::Graphics g(image);
    g.fillAll(backgroundColour);
    auto area = image.getBounds().reduced(margin);
    const auto nextRow = [&](int rowPixels) { return area.removeFromTop(rowPixels + gap).withHeight(rowPixels); };

    g.setColour(textColour);
    g.setFont(20.0F);
    g.drawText(juce::String(preset.name), nextRow(textHeight), juce::Justification::centredLeft);
    g.setFont(15.0F);
    drawLine(g, labelled(g, nextRow(dimensions * rowHeight), "Line", lineColour), columns, rowHeight);
    for (const int slot : slots)
    {
        const auto& lane = preset.lanes[toSize(slot)];
        const auto colour = juce::Colour(lane.colour).withAlpha(1.0F);
        drawLane(g, labelled(g, nextRow(laneHeight), juce::String(lane.name), colour), columns, slot, colour);
    }
    drawTimeAxis(g, area.withTrimmedLeft(labelWidth), seconds);
    return image;
}
} // namespace

juce::Result writePlotFile(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    const auto fill = [&](juce::OutputStream& stream)
    {
        Bounce bounce(preset.patch, job.bounce);
        auto& collector = bounce.path().add<ColumnCollector>(job);
        auto result = render(bounce, job, collector);
        if (result.wasOk() &&
            !juce::PNGImageFormat().writeImageToStream(draw(preset, collector.collected(), job.seconds), stream))
            return juce::Result::fail("the picture could not be encoded");
        return result;
    };
    return writeAtomically(file, fill);
}
} // namespace swarmline
