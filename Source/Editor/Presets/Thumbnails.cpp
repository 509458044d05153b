#include "Editor/Presets/Thumbnails.h"

#include "Editor/Widgets/Layout.h"

namespace swarmline
{
namespace
{
constexpr std::size_t mostWanted = 24;
constexpr std::size_t mostKept = 1024;

/** `x` and `y` take the number of a point and give 0 to 1. */
template <typename X, typename Y>
void strokeTrace(juce::Graphics& g, juce::Rectangle<float> area, juce::Colour colour, X x, Y y)
{
    juce::Path path;
    path.startNewSubPath(area.getRelativePoint(x(0), 1.0F - y(0)));
    for (std::size_t point = 1; point < Thumbnail::points; ++point)
        path.lineTo(area.getRelativePoint(x(point), 1.0F - y(point)));
    g.setColour(colour);
    g.strokePath(path, juce::PathStrokeType(area.getHeight() > 60.0F ? 1.5F : 1.0F, juce::PathStrokeType::beveled));
}
} // namespace

void strokeOverTime(juce::Graphics& g, juce::Rectangle<float> area, juce::Colour colour, const Thumbnail::Trace& trace)
{
    strokeTrace(
        g, area, colour, [](std::size_t point) { return static_cast<float>(point) / (Thumbnail::points - 1); },
        [&](std::size_t point) { return trace[point]; });
}

Thumbnails::Thumbnails() : Thread("Swarmline thumbnails") {}

Thumbnails::~Thumbnails()
{
    stopThread(-1);
}

Thumbnails::Key Thumbnails::keyOf(const PresetEntry& entry)
{
    return {entry.key, entry.modified.toMilliseconds()};
}

std::shared_ptr<const Thumbnails::Picture> Thumbnails::find(const PresetEntry& entry)
{
    const std::scoped_lock lock(mutex);
    if (const auto known = pictures.find(keyOf(entry)); known != pictures.end())
        return known->second;

    // Rows that have been scrolled past drop off the end.
    std::erase(wanted, entry);
    wanted.push_back(entry);
    if (wanted.size() > mostWanted)
        wanted.pop_front();
    if (!isThreadRunning())
        startThread(Priority::low);
    notify();
    return nullptr;
}

void Thumbnails::run()
{
    while (!threadShouldExit())
    {
        std::unique_lock lock(mutex);
        if (wanted.empty())
        {
            lock.unlock();
            wait(-1);
            continue;
        }
        const auto entry = std::move(wanted.back());
        wanted.pop_back();
        if (pictures.size() >= mostKept)
            pictures.clear();
        auto& place = pictures[keyOf(entry)];
        lock.unlock();

        const auto loaded = loadPreset(entry);
        if (!loaded)
            continue;
        auto picture = std::make_shared<Picture>();
        picture->flight = makeThumbnail(loaded.value->patch);
        for (std::size_t slot = 0; slot < maxLanes; ++slot)
            picture->colours[slot] = loaded.value->lanes[slot].colour;

        lock.lock();
        place = std::move(picture);
        ++finishedCount;
    }
}

void Thumbnails::draw(juce::Graphics& g, const PresetEntry& entry, juce::Rectangle<int> area)
{
    g.setColour(theme::well);
    g.fillRoundedRectangle(area.toFloat(), theme::controlCorner);
    const auto picture = find(entry);
    if (picture == nullptr)
        return;

    const auto& flight = picture->flight;
    const int margin = std::max(4, area.getHeight() / 12);
    area.reduce(margin, margin);
    const auto square = flight.lanes.empty() ? area : takeLeft(area, area.getHeight(), margin);
    strokeTrace(
        g, square.toFloat(), theme::gnat, [&](std::size_t point) { return flight.x[point]; },
        [&](std::size_t point) { return flight.y[point]; });

    const int rowHeight = area.getHeight() / std::max(1, static_cast<int>(flight.lanes.size()));
    for (const auto& lane : flight.lanes)
        strokeOverTime(g, area.removeFromTop(rowHeight).toFloat().reduced(0.0F, 1.0F),
                       theme::laneColour(picture->colours[toSize(lane.slot)]), lane.values);
}
} // namespace swarmline
