#include "Editor/WindowState.h"

#include "Session/PresetStepper.h"

namespace swarmline
{
using namespace ranges;

constexpr auto keepings = std::to_array<std::string_view>({"What I aimed", "Every lane", "Nothing"});

// clang-format off
namespace fields
{
constexpr Field<WindowState> clipLength{{"clipLength", "Clip length", "", oneOf(clipLengths), 2,
    "How much of the flight the MIDI clip holds."}, SWARMLINE_MEMBER(clipLength)};
constexpr Field<WindowState> keepsRouting{{keepingKey, "Keep my routing", "", oneOf(keepings), 0,
    "What stays when you load a preset: the knobs, MIDI and controllers that you aimed, all of your lanes, or nothing."},
    SWARMLINE_MEMBER(keeping)};
} // namespace fields

namespace
{
constexpr auto rows = std::to_array<Field<WindowState>>({
    {{"width", "", "", whole(smallestWindowWidth, largestWindowSide), defaultWindowWidth}, SWARMLINE_MEMBER(width)},
    {{"height", "", "", whole(smallestWindowHeight, largestWindowSide), defaultWindowHeight}, SWARMLINE_MEMBER(height)},
    {{"page", "", "", whole(0, 15), 0}, SWARMLINE_MEMBER(page)},
    {{"keysOctave", "", "", whole(lowestKeysOctave, highestKeysOctave), 3}, SWARMLINE_MEMBER(keysOctave)},
    {{"settingsTab", "", "", whole(0, 15), 0}, SWARMLINE_MEMBER(settingsTab)},
    {{"laneTab", "", "", whole(0, 15), 0}, SWARMLINE_MEMBER(laneTab)},
    {{shelfKey, "", "", whole(0, 63), 0}, SWARMLINE_MEMBER(shelf)},
    {{"isRouted", "", "", toggle, 0}, SWARMLINE_MEMBER(isRouted)},
    fields::clipLength,
    fields::keepsRouting,
});
} // namespace
// clang-format on

void writeWindowState(const WindowState& state, KeyedValues& values)
{
    writeFields<WindowState>(rows, state, values);
    writeFields(view::optionFields(), state.view, values);
}

WindowState readWindowState(const KeyedValues& values)
{
    auto state = readFields<WindowState>(rows, values);
    state.view = readFields(view::optionFields(), values);
    return state;
}
} // namespace swarmline
