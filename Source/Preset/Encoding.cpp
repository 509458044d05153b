#include "Preset/Encoding.h"

#include "Preset/Refusal.h"

#include <algorithm>
#include <array>
#include <bit>

namespace swarmline
{
namespace
{
constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** The first code point that takes one, two, three and four bytes of UTF-8. */
constexpr std::array<std::uint32_t, 4> firstOfLength{0, 0x80, 0x800, 0x10000};

constexpr bool isSurrogate(std::uint32_t point) noexcept
{
    return point >= 0xD800 && point < 0xE000;
}

void appendUtf8(std::string& text, std::uint32_t point)
{
    auto following = static_cast<unsigned>(std::ranges::upper_bound(firstOfLength, point) - firstOfLength.begin() - 1);
    text += static_cast<char>(following == 0 ? point : (0xFF80U >> following) | (point >> (6 * following)));
    while (following-- > 0)
        text += static_cast<char>(0x80U | ((point >> (6 * following)) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unitAt = [&](std::size_t at) -> std::uint32_t
    {
        if (at + 1 >= bytes.size())
            return 0xDC00; // half a unit is as wrong as half a pair
        const std::uint32_t first = static_cast<std::uint8_t>(bytes[at]);
        const std::uint32_t second = static_cast<std::uint8_t>(bytes[at + 1]);
        return bigEndian ? (first << 8U) | second : (second << 8U) | first;
    };

    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2)
    {
        auto point = unitAt(at);
        if (at + 3 < bytes.size() && (point & 0xFC00U) == 0xD800 && (unitAt(at + 2) & 0xFC00U) == 0xDC00)
        {
            at += 2;
            point = 0x10000 + ((point & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        if (isSurrogate(point))
            throw Refusal(lineAt(text, text.size()) + ": the UTF-16 text is damaged");
        appendUtf8(text, point);
    }
    return text;
}

/** The length of the UTF-8 character that the text starts with, or 0 if it is not one. */
std::size_t characterLength(std::string_view text) noexcept
{
    const auto lead = static_cast<std::uint8_t>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0)
        return 1;
    if (length == 1 || length > firstOfLength.size() || length > text.size())
        return 0;

    std::uint32_t point = lead & (0x7FU >> length);
    for (const char letter : text.substr(1, length - 1))
    {
        const auto byte = static_cast<std::uint8_t>(letter);
        if ((byte & 0xC0U) != 0x80)
            return 0;
        point = (point << 6U) | (byte & 0x3FU);
    }
    return point >= firstOfLength[length - 1] && point <= 0x10FFFF && !isSurrogate(point) ? length : 0;
}

void checkUtf8(std::string_view text)
{
    for (std::size_t at = 0; at < text.size();)
    {
        if (text[at] == '\0')
            throw Refusal(lineAt(text, at) + ": this is not text in UTF-8 or UTF-16");
        const auto length = characterLength(text.substr(at));
        if (length == 0)
            throw Refusal(lineAt(text, at) + ": a character is not in UTF-8; save the file again as UTF-8");
        at += length;
    }
}
} // namespace

std::string toUtf8(std::string_view bytes)
{
    // Without a mark, UTF-16 shows itself by the zero half of the ASCII character that every preset starts with.
    const bool isLong = bytes.size() >= 2;
    const bool bigEndian = bytes.starts_with("\xFE\xFF") || (isLong && bytes[0] == '\0');
    const bool littleEndian = bytes.starts_with("\xFF\xFE") || (isLong && bytes[1] == '\0');
    auto text = bigEndian || littleEndian ? fromUtf16(bytes, bigEndian) : std::string(bytes);

    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (text.starts_with(mark))
        text.erase(0, mark.size());
    text.erase(text.find_last_not_of('\0') + 1); // hosts and clipboards pad with zeros
    checkUtf8(text);
    return text;
}

std::string lineAt(std::string_view text, std::size_t offset)
{
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    return "line " + std::to_string(1 + std::ranges::count(text.substr(0, offset), lineEnd));
}

std::string toBase64(std::span<const std::uint8_t> bytes)
{
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (std::size_t at = 0; at < bytes.size(); at += 3)
    {
        const auto count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < 3; ++i)
            group = (group << 8U) | (i < count ? bytes[at + i] : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= count ? base64Digits[(group >> (18 - 6 * i)) & 0x3FU] : '=';
    }
    return text;
}

std::optional<std::vector<std::uint8_t>> fromBase64(std::string_view text)
{
    const auto digits = text.substr(0, text.find_last_not_of('=') + 1);
    if (text.size() % 4 != 0 || text.size() - digits.size() > 2)
        return std::nullopt;

    std::vector<std::uint8_t> bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    unsigned bitCount = 0;
    for (const char digit : digits)
    {
        const auto value = base64Digits.find(digit);
        if (value == std::string_view::npos)
            return std::nullopt;
        bits = (bits << 6U) | static_cast<std::uint32_t>(value);
        bitCount += 6;
        if (bitCount >= 8)
        {
            bitCount -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> bitCount));
        }
    }
    return bytes;
}
} // namespace swarmline
