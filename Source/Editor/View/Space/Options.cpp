#include "Editor/View/Space/Options.h"

#include "Core/Limits.h"
#include "Core/Text.h"

#include <type_traits>

namespace swarmline::view
{
namespace
{
/** Calls visit(key, field, lowest, highest) for everything that is saved. */
void visitFields(auto& options, const auto& visit)
{
    constexpr double farthestPan = 100.0;
    visit("x", options.axes[0], 0, maxDimensions - 1);
    visit("y", options.axes[1], noDimension, maxDimensions - 1);
    visit("z", options.axes[2], noDimension, maxDimensions - 1);
    visit("tour", options.tour, 0, 1);
    visit("look", options.look, 0, static_cast<int>(Look::glow));
    visit("trails", options.trails, 0, 1);
    visit("fog", options.fog, 0, 1);
    visit("grid", options.grid, 0, 1);
    visit("follow", options.follow, 0, static_cast<int>(Follow::leader));
    visit("agent", options.selected, noAgent, maxGnats);
    visit("yaw", options.orbit.yaw, -pi, pi);
    visit("pitch", options.orbit.pitch, -Orbit::steepest, Orbit::steepest);
    visit("zoom", options.orbit.zoom, Orbit::leastZoom, Orbit::mostZoom);
    visit("panX", options.orbit.pan.x, -farthestPan, farthestPan);
    visit("panY", options.orbit.pan.y, -farthestPan, farthestPan);
    visit("panZ", options.orbit.pan.z, -farthestPan, farthestPan);
}

void readWord(std::string_view word, Options& options)
{
    const auto equals = word.find('=');
    const auto number = equals == std::string_view::npos ? std::nullopt : parseNumber(word.substr(equals + 1));
    if (!number)
        return;
    visitFields(options,
                [&]<typename Field>(std::string_view key, Field& field, double lowest, double highest)
                {
                    using Plain = std::conditional_t<std::is_same_v<Field, float>, float, int>;
                    if (key == word.substr(0, equals))
                        field = static_cast<Field>(static_cast<Plain>(std::clamp(*number, lowest, highest)));
                });
}
} // namespace

void Options::stepSelection(int by, int agents) noexcept
{
    const int stops = agents + 1;
    selected = (std::min(selected, agents - 1) + 1 + by + stops) % stops - 1;
}

std::string toText(const Options& options)
{
    std::string text;
    visitFields(options,
                [&]<typename Field>(std::string_view key, Field field, double, double)
                {
                    text.append(text.empty() ? "" : " ").append(key).append("=");
                    if constexpr (std::is_same_v<Field, float>)
                        text += formatNumber(field);
                    else
                        text += std::to_string(static_cast<int>(field));
                });
    return text;
}

Options optionsFrom(std::string_view text)
{
    Options options;
    for (std::size_t start = 0; start < text.size();)
    {
        const auto end = std::min(text.find(' ', start), text.size());
        readWord(text.substr(start, end - start), options);
        start = end + 1;
    }
    return options;
}
} // namespace swarmline::view
