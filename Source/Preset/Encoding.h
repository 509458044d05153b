// Text files as editors save them, and bytes as text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
/** From UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Throws a Refusal for anything else. */
std::string toUtf8(std::string_view bytes);

/** Takes the first character off text that is not empty. A damaged one goes too, and gives nothing. */
std::optional<char32_t> takeCharacter(std::string_view& utf8) noexcept;

/** "line 3", for the byte at this offset. */
std::string lineAt(std::string_view text, std::size_t offset);

std::string toBase64(std::span<const std::uint8_t> bytes);
std::optional<std::vector<std::uint8_t>> fromBase64(std::string_view text);
} // namespace swarmline
