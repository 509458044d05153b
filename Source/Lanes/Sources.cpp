#include "Lanes/Sources.h"

#include <array>

namespace swarmline
{
namespace
{

constexpr std::array<std::string_view, sourceKindCount> helps{{
    "One dimension of the swarm's average position.",
    "One dimension of the wasp, which leads the swarm.",
    "One dimension of a single gnat.",
    "How widely the gnats are scattered.",
    "How fast the swarm is flying.",
    "How far the gnats are behind the wasp.",
    "A pulse at each new destination. Sync Turns, on the Clock tab, puts it on the beat.",
    "In Guard, how much of the shield is standing.",
    "In Guard, a pulse at every hit.",
    "In Forage, the share of ants that carry food.",
    "In Forage, a pulse whenever food reaches the mound.",
    "A pulse at every note that you play.",
}};
} // namespace

std::string_view sourceKindHelp(SourceKind kind) noexcept
{
    return helps[static_cast<std::size_t>(kind)];
}

std::string describeSource(const Source& source)
{
    const auto dimension = std::to_string(source.dimension + 1);
    if (source.kind == SourceKind::line)
        return "Dimension " + dimension;
    std::string text(sourceKindNames[static_cast<std::size_t>(source.kind)]);
    if (usesGnat(source.kind))
        text.append(" ").append(std::to_string(source.gnat + 1));
    if (usesDimension(source.kind))
        text.append(", dimension ").append(dimension);
    return text;
}
} // namespace swarmline
