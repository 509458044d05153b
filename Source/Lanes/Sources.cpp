#include "Lanes/Sources.h"

#include <array>

namespace swarmline
{
namespace
{
struct Words
{
    std::string_view name;
    std::string_view help;
};

constexpr std::array<Words, sourceKindCount> words{{
    {"Line", "One dimension of the swarm's average position."},
    {"Wasp", "One dimension of the wasp, which leads the swarm."},
    {"Gnat", "One dimension of a single gnat."},
    {"Spread", "How widely the gnats are scattered."},
    {"Mean Speed", "How fast the swarm is flying."},
    {"Lag", "How far the gnats are behind the wasp."},
    {"Destination Pulse", "A pulse whenever the wasp picks a new destination."},
    {"Shield", "In Guard, how much of the shield is standing."},
    {"Hit Pulse", "In Guard, a pulse at every hit."},
    {"Carrying", "In Forage, the share of ants that carry food."},
    {"Delivery Pulse", "In Forage, a pulse whenever food reaches the mound."},
}};
} // namespace

std::string_view sourceKindName(SourceKind kind) noexcept
{
    return words[static_cast<std::size_t>(kind)].name;
}

std::string_view sourceKindHelp(SourceKind kind) noexcept
{
    return words[static_cast<std::size_t>(kind)].help;
}

std::string describeSource(const Source& source)
{
    std::string text(sourceKindName(source.kind));
    if (usesGnat(source.kind))
        text.append(" ").append(std::to_string(source.gnat + 1)).append(", dim");
    if (usesDimension(source.kind))
        text.append(" ").append(std::to_string(source.dimension + 1));
    return text;
}
} // namespace swarmline
