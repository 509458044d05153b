#include "Preset/Encoding.h"

#include "Preset/Refusal.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

struct StringSink
{
    using Ch = char;
    void Put(char byte) { text += byte; } // NOLINT(readability-identifier-naming): RapidJSON's name for it

    std::string text;
};
} // namespace

std::string toUtf8(std::string_view bytes)
{
    rapidjson::MemoryStream memory(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(memory);
    StringSink output;
    auto& text = output.text;
    const auto refusal = [&](const char* cause) { return Refusal(lineAt(text, text.size()) + ": " + cause); };

    bool isSound = true;
    while (isSound && input.Peek() != 0)
        isSound = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(input, output);

    if (input.GetType() != rapidjson::kUTF8 && (!isSound || bytes.size() % 2 != 0))
        throw refusal("the UTF-16 text is damaged");
    if (!isSound)
        throw refusal("a character is not in UTF-8; save the file again as UTF-8");
    if (bytes.find_first_not_of('\0', memory.Tell()) != std::string_view::npos) // hosts and clipboards pad with zeros
        throw refusal("this is not text in UTF-8 or UTF-16");

    constexpr std::string_view mark = "\uFEFF"; // a converter may put its own before the one that was there
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::optional<char32_t> takeCharacter(std::string_view& utf8) noexcept
{
    rapidjson::MemoryStream input(utf8.data(), utf8.size());
    unsigned character = 0;
    const bool isSound = rapidjson::UTF8<>::Decode(input, &character);

    const auto isContinuation = [](char byte) { return (static_cast<std::uint8_t>(byte) & 0xC0U) == 0x80; };
    const auto taken = utf8.substr(1, input.Tell() - 1);
    utf8.remove_prefix(1 + static_cast<std::size_t>(std::ranges::find_if_not(taken, isContinuation) - taken.begin()));
    return isSound ? std::optional<char32_t>(character) : std::nullopt;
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
