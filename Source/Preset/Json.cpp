#include "Preset/Json.h"

#include "Core/Text.h"
#include "Preset/Encoding.h"
#include "Preset/Refusal.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
constexpr auto npos = std::string::npos;

bool isOneOf(char letter, std::string_view letters) noexcept
{
    return letters.find(letter) != npos;
}

/** Where the string that opens at `at` closes. */
std::size_t closingQuote(std::string_view text, std::size_t at) noexcept
{
    for (++at; at < text.size() && text[at] != '"'; ++at)
        if (text[at] == '\\')
            ++at;
    return at;
}

/** Blanks the comment that opens at `at`, but for its line ends, and returns its last offset. */
std::size_t blankComment(std::string& text, std::size_t at)
{
    const bool isBlock = text[at + 1] == '*';
    const auto close = isBlock ? text.find("*/", at + 2) : text.find_first_of("\r\n", at);
    if (isBlock && close == npos)
        throw Refusal(lineAt(text, at) + ": a comment starts with /* and never ends");

    const auto end = isBlock ? close + 2 : std::min(close, text.size());
    for (; at < end; ++at)
        if (!isOneOf(text[at], "\r\n"))
            text[at] = ' ';
    return end - 1;
}

/** Leaves plain JSON with every line where it was, and refuses deep nesting before any of it is built. */
void blankCommentsAndTrailingCommas(std::string& text)
{
    int depth = 0;
    char previous = ',';
    auto commaAfterValue = npos;
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        const char letter = text[at];
        if (isOneOf(letter, " \t\r\n"))
            continue;
        if (letter == '/' && isOneOf(text[at + 1], "/*"))
        {
            at = blankComment(text, at);
            continue;
        }

        if (letter == '"')
            at = closingQuote(text, at);
        else if (isOneOf(letter, "[{") && ++depth > maxJsonDepth)
            throw Refusal(lineAt(text, at) + ": it is nested deeper than " + std::to_string(maxJsonDepth));
        else if (isOneOf(letter, "]}"))
        {
            --depth;
            if (commaAfterValue != npos)
                text[commaAfterValue] = ' ';
        }
        commaAfterValue = letter == ',' && !isOneOf(previous, "[{,") ? at : npos;
        previous = letter;
    }
}

/** The mistakes that people make most get advice; the rest get the parser's own words. */
std::string explain(std::string_view text, std::size_t offset, std::string_view complaint)
{
    const auto rest = text.substr(offset);
    if (rest.starts_with('\'') || rest.starts_with("\u201C") || rest.starts_with("\u201D") ||
        rest.starts_with("\u201E"))
        return "text needs straight double quotes (\")";
    if (rest.starts_with("\u00A0"))
        return "it has a non-breaking space; type an ordinary one";

    constexpr std::string_view digits = "0123456789";
    const auto comma = text.find_last_not_of(digits, offset);
    if (comma > 0 && comma < offset && text[comma] == ',' && isOneOf(text[comma - 1], digits))
        return "a number has a comma in it; write it as in 1234.5";

    if (complaint.find("invalid literal") != npos)
    {
        constexpr std::string_view separators = " \t\r\n,:[]{}";
        const auto before = offset == 0 ? npos : text.find_last_of(separators, offset - 1);
        const auto word = text.substr(before + 1);
        return inQuotes(word.substr(0, word.find_first_of(separators))) +
               " is not a number, true or false, or text in quotes";
    }

    const auto dash = complaint.find(" - ");
    complaint.remove_prefix(dash != npos ? dash + 3 : complaint.find("] ") + 2);
    constexpr std::size_t longest = 120;
    return "this is not valid JSON: " +
           std::string(complaint.substr(0, std::min(complaint.find("; last read"), longest)));
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json>
{
public:
    explicit TreeBuilder(std::string_view wholeText) : text(wholeText) {}

    Json takeDocument() { return std::move(open.front().items.front()); }

private:
    bool null() override { return add({Json::Kind::null, "null"}); }
    bool boolean(bool value) override { return add(Json::boolean(value)); }
    bool number_integer(number_integer_t value) override { return add({Json::Kind::number, std::to_string(value)}); }
    bool number_unsigned(number_unsigned_t value) override { return add({Json::Kind::number, std::to_string(value)}); }
    bool string(string_t& value) override { return add({Json::Kind::string, std::move(value)}); }
    bool binary(binary_t& /*value*/) override { return false; }

    bool number_float(number_float_t /*value*/, const string_t& spelling) override
    {
        // The parser has put the C locale's decimal separator in place of the point.
        auto digits = spelling;
        std::ranges::replace_if(digits, [](char letter) { return !isOneOf(letter, "0123456789+-eE"); }, '.');
        return add({Json::Kind::number, std::move(digits)});
    }

    bool key(string_t& value) override
    {
        keys.back() = std::move(value);
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return begin(Json{}); }
    bool start_array(std::size_t /*size*/) override { return begin(Json::array()); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        const auto offset = std::min(position, text.size()) - 1;
        throw Refusal(lineAt(text, offset) + ": " + explain(text, offset, error.what()));
    }

    bool add(Json value)
    {
        value.key = std::exchange(keys.back(), {});
        open.back().items.push_back(std::move(value));
        return true;
    }

    bool begin(Json container)
    {
        open.push_back(std::move(container));
        keys.emplace_back();
        return true;
    }

    bool end()
    {
        auto container = std::move(open.back());
        open.pop_back();
        keys.pop_back();
        return add(std::move(container));
    }

    std::string_view text;
    std::vector<Json> open = std::vector<Json>(1); ///< The unfinished containers, inside one that holds the document.
    std::vector<std::string> keys = std::vector<std::string>(1); ///< Of the next value in each.
};

std::string escaped(std::string_view text, bool onlyAscii)
{
    return nlohmann::json(std::string(text)).dump(-1, ' ', onlyAscii, nlohmann::json::error_handler_t::replace);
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

Json parseJson(std::string utf8)
{
    blankCommentsAndTrailingCommas(utf8);
    if (trim(utf8).empty())
        throw Refusal("it is empty");

    TreeBuilder builder(utf8);
    nlohmann::json::sax_parse(utf8, static_cast<nlohmann::json_sax<nlohmann::json>*>(&builder));
    return builder.takeDocument();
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
