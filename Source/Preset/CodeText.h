// The two layers of a share code: JSON packed into fewer bytes, and bytes spelt with letters and digits alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace swarmline
{
/** Puts one byte in place of each common word of compact ASCII JSON. */
std::string packJson(std::string_view json);
std::string unpackJson(std::string_view packed);

/** A prefix, and then in base 62 a length, a checksum and the bytes. */
std::string spellCode(std::string_view packed);

/** The bytes of the first whole code in the text. Whatever is not a letter or a digit is passed over, so a code may be
    wrapped, indented or quoted. */
std::optional<std::string> findCode(std::string_view text);

/** Whether the text has the start of a code, whole or not. */
bool mentionsCode(std::string_view text);
} // namespace swarmline
