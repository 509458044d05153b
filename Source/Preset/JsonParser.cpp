#include "Preset/JsonParser.h"

#include "Core/Text.h"
#include "Preset/Encoding.h"
#include "Preset/Refusal.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
constexpr std::size_t maxDepth = 32;

class DocumentBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, DocumentBuilder>
{
public:
    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON calls these
    bool Null() { return add({Json::Kind::null, "null"}); }
    bool Bool(bool value) { return add(Json::boolean(value)); }
    bool StartObject() { return begin(Json{}); }
    bool StartArray() { return begin(Json::array()); }
    bool EndObject(std::size_t /*count*/) { return end(); }
    bool EndArray(std::size_t /*count*/) { return end(); }

    bool RawNumber(const char* digits, std::size_t length, bool /*copy*/)
    {
        const std::string spelling(digits, length);
        return add({Json::Kind::number, spelling == "-0" ? "0" : spelling}); // a whole number has one zero
    }

    bool String(const char* text, std::size_t length, bool /*copy*/)
    {
        return checkCharacters({text, length}) && add(Json::string({text, length}));
    }

    bool Key(const char* text, std::size_t length, bool /*copy*/)
    {
        key.assign(text, length);
        return checkCharacters(key);
    }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

    Json takeDocument() { return std::move(holder.items.front()); }

    std::string refusal; ///< Why it stopped the parser, if it did.

private:
    bool add(Json value)
    {
        open.back()->add(std::exchange(key, {}), std::move(value));
        return true;
    }

    bool begin(Json container)
    {
        if (open.size() > maxDepth)
            return refuse("it is nested deeper than " + std::to_string(maxDepth));
        add(std::move(container));
        open.push_back(&open.back()->items.back());
        return true;
    }

    bool end()
    {
        open.pop_back();
        return true;
    }

    /** RapidJSON lets the second half of a surrogate pair through on its own. */
    bool checkCharacters(std::string_view text)
    {
        while (!text.empty())
            if (!takeCharacter(text))
                return refuse("a \\u escape is only half of a character");
        return true;
    }

    bool refuse(std::string cause)
    {
        refusal = std::move(cause);
        return false;
    }

    Json holder;
    std::vector<Json*> open{&holder}; ///< The unfinished containers, outermost first.
    std::string key;                  ///< Of the next value.
};

std::string describe(rapidjson::ParseErrorCode error, std::string_view rest)
{
    // Only a comment gives this code, for which RapidJSON's words name no cause.
    if (error == rapidjson::kParseErrorUnspecificSyntaxError)
        return "a comment must follow //, or start with /* and end with */";

    const std::string_view words = rapidjson::GetParseError_En(error);
    const auto place = rest.empty() ? "the end" : inQuotes(rest.substr(0, rest.find_first_of("\r\n", 1)));
    return "this is not valid JSON: " + lowerCase(words.substr(0, words.size() - 1)) + ", at " + place;
}
} // namespace

Json parseJson(std::string_view utf8)
{
    std::string scratch(utf8);
    std::ranges::replace(scratch, '\r', '\n'); // for RapidJSON, only a line feed ends a comment

    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    rapidjson::InsituStringStream input(scratch.data());
    DocumentBuilder builder;
    const auto result = rapidjson::Reader().Parse<flags>(input, builder);
    if (!result.IsError())
        return builder.takeDocument();
    if (result.Code() == rapidjson::kParseErrorDocumentEmpty)
        throw Refusal("it is empty");
    throw Refusal(lineAt(utf8, result.Offset()) + ": " +
                  (builder.refusal.empty() ? describe(result.Code(), utf8.substr(result.Offset())) : builder.refusal));
}
} // namespace swarmline
