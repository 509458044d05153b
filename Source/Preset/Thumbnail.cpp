#include "Preset/Thumbnail.h"

#include "Engine/Bounce.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr double sampleRate = 8000.0;
constexpr auto samplesPerPoint = static_cast<int>(sampleRate * Thumbnail::seconds / Thumbnail::points);

struct LatestLine final : Output
{
    void onLine(const Line& line) noexcept override
    {
        x = line.values.front();
        y = line.values[std::min<std::size_t>(1, line.values.size() - 1)];
        lanes = line.lanes.values;
    }

    float x = 0.0F;
    float y = 0.0F;
    std::array<float, maxLanes> lanes{};
};

void stretch(Thumbnail::Trace& trace)
{
    const auto [low, high] = std::ranges::minmax(trace);
    for (auto& value : trace)
        value = high > low ? (value - low) / (high - low) : 0.5F;
}
} // namespace

Thumbnail makeThumbnail(const Patch& wholePatch, const std::function<bool()>& isStillWanted)
{
    const auto patch = sceneAlone(wholePatch, chosenScene(wholePatch));
    Thumbnail picture;
    for (int slot = 0; slot < maxLanes && std::ssize(picture.lanes) < Thumbnail::maxTraces; ++slot)
        if (const auto& lane = patch.structure.lanes[toSize(slot)]; lane.used && !lane.muted)
            picture.lanes.push_back({slot, {}});

    BounceSettings settings;
    settings.sampleRate = sampleRate;
    Bounce bounce(patch, settings);
    const auto& latest = bounce.path().add<LatestLine>();
    const bool isFlat = patch.values.get(ParameterId::dimensions) < 2.0;
    for (std::size_t point = 0; point < picture.x.size() && (!isStillWanted || isStillWanted()); ++point)
    {
        bounce.process(samplesPerPoint);
        picture.x[point] = isFlat ? static_cast<float>(point) : latest.x;
        picture.y[point] = latest.y;
        for (auto& lane : picture.lanes)
            lane.values[point] = latest.lanes[toSize(lane.slot)];
    }
    stretch(picture.x);
    stretch(picture.y);
    return picture;
}
} // namespace swarmline
