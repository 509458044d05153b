#include "Editor/Views/LineHistory.h"

#include "Core/Update.h"

namespace swarmline::view
{
namespace
{
/** Lines that are farther apart than this are drawn as the steps that they are heard as. */
constexpr double longestSlopeSeconds = 0.07;

/** A picture too narrow to scroll this often is still brought up to date. */
constexpr double longestWaitSeconds = 1.0 / 25.0;

constexpr double leastPixelsBetweenRules = 6.0;
} // namespace

void LineHistory::reread() noexcept
{
    read = readAhead = 0;
    firstUnsettled.reset();
}

const SeenLine* LineHistory::newest() const noexcept
{
    return monitor.endLine() > monitor.firstLine() ? &monitor.line(monitor.endLine() - 1) : nullptr;
}

void LineHistory::noteChange(const SeenLine& line) noexcept
{
    stillFrom = std::max(stillFrom, line.time + seconds);
    hasNews = true;
}

bool LineHistory::catchUp() noexcept
{
    const double latest = monitor.time();

    // At a standstill the beats are taken away, as they would be left in the wrong places.
    const bool hasStoppedOrStarted = update(isStill, latest >= stillFrom);
    if (update(lookedAhead, looksAhead()) || hasStoppedOrStarted)
        firstUnsettled.reset();
    else if (lookedAhead && update(forecastVersion, forecaster->version()))
        firstUnforeseen = 0;
    else if (isStill || (columnAt(latest) == columnAt(now) && !(hasNews && latest - now > longestWaitSeconds)))
        return false;
    now = latest;
    hasNews = false;
    return true;
}

std::int64_t LineHistory::columnAt(double time) const noexcept
{
    return static_cast<std::int64_t>(std::floor(time * width / seconds));
}

/** Steps `lineNumber` back to the line in force. */
Heard LineHistory::heardIn(const auto& lines, std::int64_t column, std::int64_t& lineNumber) const noexcept
{
    const double time = static_cast<double>(column) * seconds / width;
    while (lineNumber >= lines.firstLine() && lines.line(lineNumber).time > time)
        --lineNumber;
    if (lineNumber < lines.firstLine())
        return {};

    const auto& line = lines.line(lineNumber);
    const auto& next = lines.line(std::min(lineNumber + 1, lines.endLine() - 1));
    const double beats = line.beats + (time - line.time) * monitor.status().tempo / 60.0;
    const double gap = next.time - line.time;
    if (gap <= 0.0 || gap > longestSlopeSeconds || next.width != line.width)
        return {&line, &line, 0.0F, beats};
    return {&line, &next, static_cast<float>((time - line.time) / gap), beats};
}

Rule LineHistory::ruleBetween(const Heard& before, const Heard& here) const noexcept
{
    const auto& status = monitor.status();
    const double beatsPerColumn = status.tempo / 60.0 * seconds / width;
    const auto barOf = [&](const Heard& heard) { return std::floor(heard.beats / status.beatsPerBar); };
    const auto beatOf = [&](const Heard& heard) { return heard.beats - barOf(heard) * status.beatsPerBar; };

    // A jump changes the beat too, but mostly lands between two.
    const double beat = std::floor(beatOf(here));
    const bool begins = barOf(here) != barOf(before) || beat != std::floor(beatOf(before));
    if (isStill || here.line == nullptr || !begins || beatOf(here) - beat > 2.0 * beatsPerColumn)
        return Rule::none;
    if (beat == 0.0)
        return Rule::bar;
    return beatsPerColumn * leastPixelsBetweenRules <= 1.0 ? Rule::beat : Rule::none;
}

void LineHistory::addColumns(const auto& lines, std::int64_t first, std::int64_t last, std::int64_t leftmost)
{
    const auto present = columnAt(now);
    auto lineNumber = lines.endLine() - 1;
    auto here = heardIn(lines, last, lineNumber);
    for (auto number = last; number >= first; --number)
    {
        const auto earlier = heardIn(lines, number - 1, lineNumber);
        const auto& before = earlier.line != nullptr ? earlier : here;
        const auto rule = lookedAhead && number == present ? Rule::now : ruleBetween(before, here);
        columns.push_back({static_cast<int>(number - leftmost), number, here, before, rule, number > present});
        here = earlier;
    }
}

const std::vector<Column>& LineHistory::scroll(Canvas& canvas, int count)
{
    if (update(width, std::max(count, 1)))
    {
        now = monitor.time();
        firstUnsettled.reset();
    }

    const auto present = columnAt(now);
    const auto last = present + (lookedAhead ? count / 2 : 0);
    const auto leftmost = last - count + 1;
    const auto first = std::max(firstUnsettled.value_or(leftmost), leftmost);
    if (first > leftmost)
        canvas.scrollLeft(static_cast<int>(last - lastPainted), count);
    else
        firstUnforeseen = 0;

    columns.clear();
    addColumns(monitor, first, present, leftmost);
    if (lookedAhead)
    {
        const auto lastKnown = std::clamp(columnAt(forecaster->horizon()), present, last);
        addColumns(*forecaster, std::max(firstUnforeseen, present + 1), lastKnown, leftmost);
        for (auto number = lastKnown + 1; number <= last; ++number)
            columns.push_back({static_cast<int>(number - leftmost), number, {}, {}, Rule::none, true});
        firstUnforeseen = lastKnown + 1;
    }

    // What follows the newest line will slope toward the next, once that has come.
    lastPainted = last;
    firstUnsettled = newest() != nullptr ? std::min(columnAt(newest()->time), present) : present;
    return columns;
}
} // namespace swarmline::view
