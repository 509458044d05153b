#include "Patch/StageLook.h"

#include <array>

namespace swarmline
{
namespace
{
constexpr auto worlds = std::to_array<std::string_view>({"Studio", "Meadow", "Lake", "Space"});
constexpr auto palettes = std::to_array<std::string_view>({"Neon", "Firefly", "Ember", "Frost", "Orchid"});
} // namespace

// clang-format off
namespace fields
{
constexpr Field<StageLook> world = Field<StageLook>{{"world", "World", "", ranges::oneOf(worlds), 0,
    "Where the swarm flies, on the stage and in a video."}, SWARMLINE_MEMBER(world)}.since(2);
constexpr Field<StageLook> palette = Field<StageLook>{{"palette", "Palette", "", ranges::oneOf(palettes), 0,
    "The swarm's colours, on the stage and in a video."}, SWARMLINE_MEMBER(palette)}.since(2);
constexpr Field<StageLook> drift = Field<StageLook>{{"drift", "Drift", "", ranges::toggle, 0,
    "Lets the stage's camera circle the swarm by itself."}, SWARMLINE_MEMBER(drift)}.since(2);
} // namespace fields
// clang-format on

Fields<StageLook> stageLookFields() noexcept
{
    static constexpr std::array rows{fields::world, fields::palette, fields::drift};
    return rows;
}
} // namespace swarmline
