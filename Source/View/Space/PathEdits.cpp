#include "View/Space/PathEdits.h"

#include "Core/Index.h"
#include "Patch/Fields.h"

#include <algorithm>
#include <cmath>

namespace swarmline::view
{
namespace
{
/** The beat at or before this one on the coarsest grid, up to whole beats, that is no wider than `room`. */
double ontoGrid(double beat, double room) noexcept
{
    const double grid = std::clamp(std::exp2(std::floor(std::log2(room))), finestBeat, 1.0);
    return std::floor(beat / grid) * grid;
}

double evenBeat(const Path& path, int index) noexcept
{
    return ontoGrid(path.lengthBeats * index / path.count, path.lengthBeats / path.count);
}

bool isEven(const Path& path) noexcept
{
    for (int index = 0; index < path.count; ++index)
        if (path.keyframes[toSize(index)].beat != evenBeat(path, index))
            return false;
    return true;
}

void spreadEvenly(Path& path) noexcept
{
    for (int index = 0; index < path.count; ++index)
        path.keyframes[toSize(index)].beat = evenBeat(path, index);
}

double beatAfter(const Path& path, int index) noexcept
{
    return index + 1 < path.count ? path.keyframes[toSize(index + 1)].beat : path.lengthBeats;
}

bool has(const Path& path, int index) noexcept
{
    return index >= 0 && index < path.count;
}
} // namespace

std::optional<int> addKeyframe(Path& path, int after, float x, float y) noexcept
{
    if (path.count == Path::maxKeyframes || (path.count + 1) * finestBeat > path.lengthBeats)
        return std::nullopt;

    const int index = has(path, after) ? after + 1 : path.count;
    const bool even = isEven(path);
    double beat = 0.0;
    if (!even)
    {
        const double from = path.keyframes[toSize(index - 1)].beat;
        const double half = (beatAfter(path, index - 1) - from) / 2;
        beat = ontoGrid(from + half, half);
        if (beat <= from)
            return std::nullopt;
    }

    const auto first = path.keyframes.begin();
    std::copy_backward(first + index, first + path.count, first + path.count + 1);
    ++path.count;
    path.keyframes[toSize(index)].beat = beat;
    moveKeyframe(path, index, x, y);
    if (even)
        spreadEvenly(path);
    return index;
}

void removeKeyframe(Path& path, int index) noexcept
{
    if (!has(path, index))
        return;
    const bool even = isEven(path);
    const auto first = path.keyframes.begin();
    std::copy(first + index + 1, first + path.count, first + index);
    path.keyframes[toSize(--path.count)] = {};
    if (even)
        spreadEvenly(path);
}

void moveKeyframe(Path& path, int index, float x, float y) noexcept
{
    if (!has(path, index))
        return;
    // Thousandths are finer than a hand, and read well in a preset.
    const auto tidy = [](float value) { return std::round(std::clamp(value, -1.0F, 1.0F) * 1000.0F) / 1000.0F; };
    path.keyframes[toSize(index)].x = tidy(x);
    path.keyframes[toSize(index)].y = tidy(y);
}

void setKeyframeBeat(Path& path, int index, double beat) noexcept
{
    if (!has(path, index))
        return;
    const double earliest = index == 0 ? 0.0 : std::floor(path.keyframes[toSize(index - 1)].beat / finestBeat) + 1.0;
    const double latest = std::ceil(beatAfter(path, index) / finestBeat) - 1.0;
    if (earliest <= latest)
        path.keyframes[toSize(index)].beat = std::clamp(std::round(beat / finestBeat), earliest, latest) * finestBeat;
}

void setPathLength(Path& path, double beats) noexcept
{
    const bool even = isEven(path);
    const double shortest = even ? std::max(std::ceil(path.count * finestBeat), 1.0)
                                 : std::floor(path.keyframes[toSize(path.count - 1)].beat) + 1.0;
    path.lengthBeats = std::max(std::min(std::round(beats), fields::pathBeats.rule.range.maximum), shortest);
    if (even)
        spreadEvenly(path);
}
} // namespace swarmline::view
