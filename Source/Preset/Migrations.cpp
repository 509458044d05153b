#include "Preset/Migrations.h"

#include "Core/Index.h"
#include "Preset/PresetText.h"

#include <array>
#include <span>

namespace swarmline
{
namespace
{
using Migration = void (*)(Json& document);

/** The nth takes format n to n + 1. A new key with a default needs none: only a change of meaning does. */
constexpr std::array<Migration, 0> migrations{};

static_assert(migrations.size() == presetFormat - 1, "Each new format needs a migration from the one before");
} // namespace

void migrate(Json& document, int format)
{
    for (const auto migration : std::span<const Migration>(migrations).subspan(toSize(format - 1)))
        migration(document);
}
} // namespace swarmline
