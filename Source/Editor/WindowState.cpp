#include "Editor/WindowState.h"

#include "Core/Text.h"

#include <algorithm>
#include <type_traits>

namespace swarmline
{
namespace
{
/** Calls `visit` with each number's key, field and range. */
template <typename State, typename Visit>
void forEachNumber(State& state, Visit visit)
{
    visit("width", state.width, smallestWindowWidth, largestWindowSide);
    visit("height", state.height, smallestWindowHeight, largestWindowSide);
    visit("settingsTab", state.settingsTab, 0, 15);
    visit("laneTab", state.laneTab, 0, 15);
    visit("clipLength", state.clipLength, 0, 15);
    visit("keepsRouting", state.keepsRouting, 0, 1);
}
} // namespace

// The first line is "key=number" words, and the rest belongs to the view.
std::string writeWindowState(const WindowState& state)
{
    std::string text;
    forEachNumber(state, [&](std::string_view key, int value, int, int)
                  { text.append(key).append("=").append(std::to_string(value)).append(" "); });
    text.back() = '\n';
    return text + state.view;
}

WindowState readWindowState(std::string_view text)
{
    WindowState state;
    const auto words = text.substr(0, text.find('\n'));
    state.view = text.substr(std::min(words.size() + 1, text.size()));

    forEachNumber(state,
                  [&](std::string_view key, auto& field, double lowest, double highest)
                  {
                      const auto start = words.find(std::string(key) + '=');
                      if (start == std::string_view::npos)
                          return;
                      const auto rest = words.substr(start + key.size() + 1);
                      if (const auto number = parseNumber(rest.substr(0, rest.find(' '))))
                          field = static_cast<std::remove_reference_t<decltype(field)>>(
                              std::clamp(*number, lowest, highest));
                  });
    return state;
}
} // namespace swarmline
