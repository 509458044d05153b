#include "Preset/ObjectWriter.h"

#include "Preset/Percent.h"

#include <array>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr auto keysAlwaysShown = std::to_array<std::string_view>(
    {"name", "author", "description", "tags", "lanes", "slot", "colour", "source", "dimension", "depth", "centre",
     "midi", "channel", "number", "beats", "beat", "x", "y", "bars"});
} // namespace

Json toJson(const Parameter& rule, double value, Scale scale)
{
    // A value that no reader would take must not cost the user the rest of the file.
    if (!std::isfinite(value))
        value = 0.0;

    switch (rule.range.kind)
    {
        case ParameterKind::toggle: return Json::boolean(value != 0.0);
        case ParameterKind::choice: return Json::string(rule.format(value));
        case ParameterKind::real:
        case ParameterKind::integer: break;
    }
    return scale == Scale::percent ? Json{Json::Kind::number, shareToPercent(value)} : Json::number(value);
}

void ObjectWriter::add(std::string_view key, Json value, bool isDefault)
{
    if (!isDefault || (detail == Detail::readable && std::ranges::count(keysAlwaysShown, key) != 0))
        json.add(key, std::move(value));
}

void ObjectWriter::addUnlessEmpty(std::string_view key, Json container)
{
    const bool isEmpty = container.items.empty();
    add(key, std::move(container), isEmpty);
}

void ObjectWriter::addText(std::string_view key, std::string_view text, std::string_view byDefault)
{
    add(key, Json::string(text), text == byDefault);
}

void ObjectWriter::addSetting(const Parameter& rule, double value)
{
    const bool isDefault = value == rule.defaults.format;
    const bool isShown = rule.lane < 0 && detail == Detail::readable;
    if (admit(rule, value, isDefault))
        add(rule.key, toJson(rule, value), isDefault && !isShown);
}

bool ObjectWriter::admit(const Parameter& rule, double value, bool isDefault) noexcept
{
    if (!isDefault)
        stamp.require(rule.versionOf(value));
    return rule.versionAdded <= stamp.written;
}
} // namespace swarmline
