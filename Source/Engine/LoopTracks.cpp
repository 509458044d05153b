#include "Engine/LoopTracks.h"

#include "Engine/SignalMath.h"
#include "Lanes/Sources.h"

#include <algorithm>

namespace swarmline
{
Source plainSource(Source source, Recording::Part part) noexcept
{
    const bool isValue = part == Recording::Part::value;
    source.dimension = isValue && usesDimension(source.kind) ? source.dimension : 0;
    source.gnat = isValue && usesGnat(source.kind) ? source.gnat : 0;
    return source;
}

const Recording::Track* findTrack(const Recording& loop, const Source& source, Recording::Part part) noexcept
{
    // A file can have several, each of which is played over those before it.
    const auto found =
        std::find_if(loop.tracks.rbegin(), loop.tracks.rend(), [&](const Recording::Track& track)
                     { return track.part == part && plainSource(track.source, part) == plainSource(source, part); });
    return found != loop.tracks.rend() ? &*found : nullptr;
}

bool holdsSwing(const Recording& loop, const Source& source) noexcept
{
    return !swingOf(source.kind) || (findTrack(loop, source, Recording::Part::centre) != nullptr &&
                                     findTrack(loop, source, Recording::Part::deviation) != nullptr);
}

float valueAt(const Recording::Track& track, double phase) noexcept
{
    const auto count = std::ssize(track.frames);
    const PassPosition at(phase * static_cast<double>(count));
    const auto frame = [&](std::int64_t offset)
    { return static_cast<float>(track.frames[toSize((at.pass + offset) % count)]); };
    return exact::lerp(track.low, track.high, exact::lerp(frame(0), frame(1), at.share) / 65535.0F);
}

std::vector<float> valuesOf(const Recording::Track& track, std::size_t count)
{
    std::vector<float> values(count);
    for (std::size_t frame = 0; frame < count; ++frame)
        values[frame] = valueAt(track, static_cast<double>(frame) / static_cast<double>(count));
    return values;
}

void closeSeam(std::vector<float>& values, float valueBeforeStart)
{
    float fastest = 0.0F;
    for (std::size_t i = 1; i < values.size(); ++i)
        fastest = std::max(fastest, std::abs(values[i] - values[i - 1]));
    const float longest = static_cast<float>(values.size()) / 2.0F;
    const float gap = values.back() - valueBeforeStart;
    const float length = fastest > 0.0F ? std::clamp(3.0F * std::abs(gap) / fastest, 1.0F, longest) : longest;
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] += gap * (1.0F - exact::smoothStep(static_cast<float>(i + 1) / length));
}

Recording::Track quantise(const Source& source, Recording::Part part, std::span<const float> values)
{
    const auto [low, high] = std::ranges::minmax(values);
    Recording::Track track{source, part, low, high, {0}};
    if (high > low)
    {
        track.frames.clear();
        for (const float value : values)
            track.frames.push_back(static_cast<std::uint16_t>(std::lround((value - low) / (high - low) * 65535.0F)));
    }
    return track;
}
} // namespace swarmline
