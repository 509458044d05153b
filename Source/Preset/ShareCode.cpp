#include "Preset/ShareCode.h"

#include "Preset/CodeText.h"
#include "Preset/PresetWriter.h"

namespace swarmline
{
std::optional<std::string> writeShareCode(const Preset& preset)
{
    auto code = spellCode(packJson(printCompactJson(toJson(preset, Detail::least))));
    if (code.size() > maxShareCodeLength)
        return std::nullopt;
    return code;
}
} // namespace swarmline
