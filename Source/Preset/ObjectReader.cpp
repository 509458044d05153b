#include "Preset/ObjectReader.h"

#include "Core/Text.h"
#include "Patch/Parameters.h"
#include "Preset/Encoding.h"
#include "Preset/Percent.h"
#include "Preset/Refusal.h"

#include <algorithm>
#include <iterator>

namespace swarmline
{
namespace
{
constexpr std::size_t mostWarnings = 40;

std::string shown(const Json& value)
{
    constexpr std::size_t longest = 40;
    if (value.isContainer())
        return value.kind == Json::Kind::array ? "a list" : "an object";
    return value.kind == Json::Kind::string || value.text.size() > longest ? inQuotes(value.text) : value.text;
}

std::string adviceOn(const std::string& unknownKey, const std::vector<std::string>& knownKeys)
{
    if (findParameter(unknownKey) || equalsIgnoringCase(unknownKey, "seed"))
        return "this key is ignored here; it belongs in \"settings\"";

    // By its letters, "cc" is nearest to "cv", which means something else.
    const auto meant = equalsIgnoringCase(unknownKey, "cc") ? std::string("number") : unknownKey;
    return "this unknown key is ignored; the nearest known one is " +
           inQuotes(nearestNames(meant, knownKeys, 1).front());
}
} // namespace

ObjectReader::ObjectReader(const Json& json, std::string place, std::vector<std::string>& warningList)
    : members(json), path(std::move(place)), warnings(warningList)
{
    if (json.kind != Json::Kind::object)
        throw Refusal((path.empty() ? "" : path + ": ") + "it must be an object in { }, not " + shown(json));
}

void ObjectReader::readDocument(const Json& document, std::vector<std::string>& warnings, const Visit& visit)
{
    ObjectReader(document, {}, warnings).run(visit);
}

void ObjectReader::object(std::string_view key, const Visit& visit)
{
    if (const auto* value = find(key))
        ObjectReader(*value, placeOf(key), warnings).run(visit);
}

void ObjectReader::list(std::string_view key, const Visit& visit, std::optional<int> mostItems)
{
    const auto* value = find(key);
    if (value == nullptr)
        return;
    if (value->kind != Json::Kind::array)
        refuse(key, "it must be a list in [ ], not " + shown(*value));
    if (mostItems && std::ssize(value->items) > *mostItems)
        refuse(key, "it has " + std::to_string(value->items.size()) + " items, and " + std::to_string(*mostItems) +
                        " is the most");

    int count = 0;
    for (const auto& item : value->items)
        ObjectReader(item, placeOf(key) + "[" + std::to_string(++count) + "]", warnings).run(visit);
}

const Json* ObjectReader::find(std::string_view key)
{
    knownKeys.emplace_back(key);
    const Json* found = nullptr;
    for (const auto& member : members.items)
    {
        if (!equalsIgnoringCase(member.key, key))
            continue;
        if (found != nullptr)
            refuse(key, "it is given twice; keep one");
        found = &member;
    }
    return found;
}

std::optional<std::string> ObjectReader::text(std::string_view key)
{
    const auto* value = find(key);
    if (value == nullptr)
        return std::nullopt;
    if (value->kind != Json::Kind::string && value->kind != Json::Kind::number)
        refuse(key, "it must be text in quotes, not " + shown(*value));
    return value->text;
}

void ObjectReader::read(std::string_view key, std::string& value)
{
    if (auto found = text(key))
        value = std::move(*found);
}

std::vector<std::uint8_t> ObjectReader::bytes(std::string_view key)
{
    auto decoded = fromBase64(text(key).value_or(""));
    if (!decoded)
        refuse(key, "its Base64 text is damaged");
    return std::move(*decoded);
}

std::optional<double> ObjectReader::number(const Parameter& rule, Scale scale)
{
    const auto* value = find(rule.key);
    if (value == nullptr)
        return std::nullopt;

    return numberIn(*value, rule, scale);
}

double ObjectReader::numberIn(const Json& value, const Parameter& rule, Scale scale)
{
    const auto written = rule.parse(value.text);
    if (!written)
    {
        const bool hasComma = rule.range.choices.empty() && value.text.find(',') != std::string::npos;
        refuse(rule.key, "it must be " + rule.describeAllowed() + ", not " + shown(value) +
                             (hasComma ? "; write a number as in 1234.5, with no comma" : ""));
    }

    const double legal = rule.constrain(*written);
    if (legal != *written)
    {
        warn(rule.key, shown(value) + " is not " + rule.describeAllowed() + ", so " + formatNumber(legal) + " is used");
        return scale == Scale::percent ? legal / 100.0 : legal;
    }
    if (scale == Scale::asWritten)
        return legal;
    const double share = percentToShare(value.text.substr(0, value.text.find('%')));
    return std::clamp(share, rule.range.minimum / 100.0, rule.range.maximum / 100.0);
}

KeyedValues ObjectReader::numbersByKey(std::string_view key, Parameter rule, Scale scale, int mostKeys)
{
    KeyedValues numbers;
    const auto* object = find(key);
    if (object == nullptr)
        return numbers;

    ObjectReader inner(*object, placeOf(key), warnings);
    if (std::ssize(object->items) > mostKeys)
        refuse(key, "it has " + std::to_string(object->items.size()) + " keys, and " + std::to_string(mostKeys) +
                        " is the most");
    for (const auto& member : object->items)
    {
        const auto shownKey = inQuotes(member.key);
        rule.key = shownKey;
        if (!numbers.emplace(member.key, inner.numberIn(member, rule, scale)).second)
            inner.refuse(shownKey, "it is given twice; keep one");
    }
    return numbers;
}

std::vector<std::string> ObjectReader::texts(std::string_view key, std::string_view example)
{
    std::vector<std::string> words;
    const auto* list = find(key);
    if (list == nullptr)
        return words;

    const auto isText = [](const Json& item)
    { return item.kind == Json::Kind::string || item.kind == Json::Kind::number; };
    if (list->kind != Json::Kind::array || !std::ranges::all_of(list->items, isText))
        refuse(key, "it must be a list of " + std::string(example));
    std::ranges::transform(list->items, std::back_inserter(words), &Json::text);
    return words;
}

void ObjectReader::warn(std::string_view key, const std::string& cause)
{
    if (hasRoomForWarnings())
        warnings.push_back(placeOf(key) + ": " + cause);
    if (warnings.size() == mostWarnings)
        warnings.emplace_back("any further warnings are left out");
}

void ObjectReader::refuse(std::string_view key, const std::string& cause) const
{
    throw Refusal(placeOf(key) + ": " + cause);
}

void ObjectReader::run(const Visit& visit)
{
    visit(*this);
    for (const auto& member : members.items)
    {
        const auto isThisKey = [&](const std::string& key) { return equalsIgnoringCase(key, member.key); };
        if (!hasRoomForWarnings() || std::ranges::any_of(knownKeys, isThisKey))
            continue;

        warn(inQuotes(member.key), adviceOn(member.key, knownKeys));
    }
}

std::string ObjectReader::placeOf(std::string_view key) const
{
    return (path.empty() ? "" : path + ".") + std::string(key);
}

bool ObjectReader::hasRoomForWarnings() const noexcept
{
    return warnings.size() < mostWarnings;
}
} // namespace swarmline
