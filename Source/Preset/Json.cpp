#include "Preset/Json.h"

#include "Core/Text.h"
#include "Preset/Encoding.h"

#include <fmt/format.h>

namespace swarmline
{
namespace
{
/** Not RapidJSON's writer: its hexadecimal is in capitals, which would change share codes, and it gives up at a damaged
    character, which a plugin's name may have. */
std::string escaped(std::string_view text, bool onlyAscii)
{
    constexpr std::u32string_view special = U"\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";

    std::string out = "\"";
    while (!text.empty())
    {
        const auto before = text;
        const auto character = takeCharacter(text);
        const std::uint32_t point = character.value_or(U'\uFFFD');
        if (const auto index = special.find(point); index != std::u32string_view::npos)
            out += {'\\', letters[index]};
        else if (onlyAscii && point > 0xFFFF)
            out += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (point >> 10U), 0xDC00 + (point & 0x3FFU));
        else if (point < ' ' || (onlyAscii && point > '~'))
            out += fmt::format("\\u{:04x}", point);
        else
            out += character ? before.substr(0, before.size() - text.size()) : "\uFFFD";
    }
    return out + '"';
}

bool fitsOneLine(const Json& container)
{
    constexpr std::size_t longest = 90;
    constexpr std::size_t punctuation = 6;
    std::size_t length = 0;
    for (const auto& item : container.items)
        length += item.isContainer() ? longest + 1 : item.key.size() + item.text.size() + punctuation;
    return length <= longest;
}

void print(const Json& json, bool compact, std::size_t depth, std::string& out)
{
    if (!json.isContainer())
    {
        out += json.kind == Json::Kind::string ? escaped(json.text, compact) : json.text;
        return;
    }

    const bool isObject = json.kind == Json::Kind::object;
    const bool oneLine = compact || fitsOneLine(json);
    const auto gap = [&](std::size_t indent, bool atBracket) -> std::string
    {
        if (!oneLine)
            return "\n" + std::string(2 * indent, ' ');
        return compact || (atBracket && (!isObject || json.items.empty())) ? "" : " ";
    };

    out += isObject ? '{' : '[';
    for (const auto& item : json.items)
    {
        const bool isFirst = &item == json.items.data();
        out.append(isFirst ? "" : ",").append(gap(depth + 1, isFirst));
        if (isObject)
            out.append(escaped(item.key, compact)).append(compact ? ":" : ": ");
        print(item, compact, depth + 1, out);
    }
    out.append(gap(depth, true)) += isObject ? '}' : ']';
}
} // namespace

Json Json::number(double value)
{
    return {Kind::number, formatNumber(value)};
}

Json& Json::add(std::string_view name, Json value)
{
    value.key = name;
    items.push_back(std::move(value));
    return *this;
}

std::string printJson(const Json& json)
{
    std::string text;
    print(json, false, 0, text);
    text += '\n';
    return text;
}

std::string printCompactJson(const Json& json)
{
    std::string text;
    print(json, true, 0, text);
    return text;
}

std::string inQuotes(std::string_view text)
{
    constexpr std::size_t longest = 60;
    return escaped(text.size() > longest ? std::string(text.substr(0, longest)) + "..." : std::string(text), false);
}
} // namespace swarmline
