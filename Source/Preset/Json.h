// A JSON document that keeps its keys in order and its numbers as they were written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
/** RapidJSON's own document has no number that keeps its spelling, which a percentage needs to lose no bits. */
struct Json
{
    enum class Kind
    {
        null,
        boolean,
        number,
        string,
        array,
        object
    };

    Kind kind = Kind::object;
    std::string text{};        ///< A string's contents, or the spelling of any other single value.
    std::vector<Json> items{}; ///< Of an array or an object.
    std::string key{};         ///< In the object that holds this value.

    static Json boolean(bool value) { return {Kind::boolean, value ? "true" : "false"}; }
    static Json number(double value);
    static Json string(std::string_view value) { return {Kind::string, std::string(value)}; }
    static Json array() { return {Kind::array}; }

    bool isContainer() const noexcept { return kind == Kind::array || kind == Kind::object; }

    /** Adds a member to an object. */
    Json& add(std::string_view name, Json value);
};

/** Indented, with a container on one line where it is short and flat, and a newline at the end. */
std::string printJson(const Json& json);

/** With no spaces and nothing but ASCII. */
std::string printCompactJson(const Json& json);

/** For a message: in quotes, made safe for a terminal, and cut short if it is long. */
std::string inQuotes(std::string_view text);
} // namespace swarmline
