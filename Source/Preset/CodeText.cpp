#include "Preset/CodeText.h"

#include "Core/Draws.h"
#include "Core/Text.h"
#include "Preset/ShareCode.h"

#include <array>
#include <cstdint>

namespace swarmline
{
namespace
{
// Byte 128 + n stands for word n. Codes are kept for years: never change this list.
// clang-format off
constexpr auto words = std::to_array<std::string_view>({
    R"({"format":1,"name":")", R"(","author":")", R"(","description":")", R"(","tags":[")", R"("settings":{"seed":")",
    R"(},"lanes":[{)", R"("name":")", R"(},{"name":")", "},{", R"(",")", ":true", ":false",
    R"(,"behaviour":")", R"(,"dimensions":)", R"(,"gnats":)", R"(,"speed":)", R"(,"drag":)", R"(,"spread":)",
    R"(,"gnatSpeed":)", R"(,"gnatAcceleration":)", R"(,"pointDuration":)", R"(,"maxVelocity":)",
    R"(,"maxAcceleration":)", R"(,"accelerationFactor":)", R"(,"followLag":)", R"(,"stage)", R"(,"noOverlap")",
    R"(Size":)", R"(,"neighbourhood":)", R"(,"alignment":)", R"(,"cohesion":)", R"(,"separation":)",
    R"(,"followWasp":)", R"(,"guardState":")", R"(,"ringRadius":)", R"(,"ringSpeed":)", R"(,"ringDirection":")",
    R"(,"enemy)", R"(Rate":)", R"(Fire":)", R"(,"knockOut":)", R"(,"leash":)", R"(,"sight":)", R"(,"personalSpace":)",
    R"(,"food)", R"(,"notesSpawn")", R"(,"steer)", R"(Dimension)", R"(,"audioSensitivity":)", R"(,"clock":")",
    R"(,"tempo":)", R"(,"sync)", R"(Note":"1/)", R"(,"loopBars":)", R"(,"mutate":)", R"(,"noteTrigger":")",
    R"(,"gain":)", R"(,"abs")", R"(,"offset":)", "127.5", R"(,"linesPerSecond":)", R"(,"classicPasses")",
    R"(,"amount":)", R"("slot":)", R"(,"colour":"#)", R"(,"source":")", R"(,"dimension":)", R"(,"gnat":)",
    R"(,"depth":)", R"(,"centre":)", R"(,"muted":true)", R"(,"autoRange":true)", R"(,"invert":true)", R"(,"curve":)",
    R"(,"steps":)", R"(,"smoothing":)", R"(,"minimum":)", R"(,"maximum":)", R"(,"rest":)", R"(,"midi":")",
    R"(,"channel":)", R"(,"number":)", R"(,"takeover":")", R"(,"cv":)", R"(,"bipolar":true)", R"(,"publish":true)",
    R"(,"targets":[{"id":")", R"(,"voices":{"on":true)", R"(,"path":{)", R"("keyframes":[{)", R"(},{"beat":)",
    R"(,"x":)", R"(,"y":)", R"("controller":)", R"(,"setting":")", R"(,"plugin":{"format":")", R"(Depth":)",
    "Follow", "Flock", "Guard", "Forage", "Free", "Loop", "Wasp", "Gnat", "Spread", "Speed", " Pulse", "Destination",
    "Pitch Bend", "CC14", "Cutoff", "Resonance", "Lane ", "pressure", "pitch", "timbre", "point", "line", " the ",
    " and ", "ing ", "er ", "s ", "00", "0.", R"(":)", R"(,")",
});
// clang-format on

constexpr std::size_t firstWordByte = 128;
static_assert(words.size() == 256 - firstWordByte);

constexpr std::string_view prefix = "Swarmline1";
constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t groupBytes = 8;
constexpr std::size_t groupDigits = 11; // 62^11 is just over 2^64

/** The length in its top 16 bits, and a checksum in the rest. */
std::uint64_t headerOf(std::string_view bytes) noexcept
{
    std::uint64_t sum = 0;
    for (const char byte : bytes)
        sum = mix(sum ^ static_cast<std::uint8_t>(byte));
    return std::uint64_t{bytes.size()} << 48U | sum >> 16U;
}

void spellGroup(std::uint64_t group, std::string& code)
{
    for (std::size_t i = 0; i < groupDigits; ++i, group /= digits.size())
        code += digits[group % digits.size()];
}

std::uint64_t readGroup(std::string_view spelling) noexcept
{
    std::uint64_t group = 0;
    for (auto i = groupDigits; i-- > 0;)
        group = group * digits.size() + digits.find(spelling[i]);
    return group;
}

std::optional<std::string> readCode(std::string_view spelling)
{
    if (spelling.size() < groupDigits)
        return std::nullopt;
    const auto header = readGroup(spelling);
    const auto length = static_cast<std::size_t>(header >> 48U);
    if (length > maxShareCodeLength)
        return std::nullopt;

    std::string bytes;
    while (bytes.size() < length)
    {
        spelling.remove_prefix(groupDigits);
        if (spelling.size() < groupDigits)
            return std::nullopt;
        auto group = readGroup(spelling);
        for (std::size_t i = 0; i < groupBytes && bytes.size() < length; ++i, group >>= 8U)
            bytes += static_cast<char>(group & 0xFFU);
        if (group != 0)
            return std::nullopt;
    }
    return headerOf(bytes) == header ? std::optional(bytes) : std::nullopt;
}

std::string lettersAndDigits(std::string_view text)
{
    constexpr std::string_view escapedQuoteMark = "&gt;";
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        if (text.substr(at).starts_with(escapedQuoteMark))
            at += escapedQuoteMark.size() - 1;
        else if (digits.find(text[at]) != std::string_view::npos)
            kept += text[at];
    }
    return kept;
}
} // namespace

std::string packJson(std::string_view json)
{
    std::string packed;
    while (!json.empty())
    {
        char byte = json.front();
        std::size_t length = 1;
        for (std::size_t i = 0; i < words.size(); ++i)
        {
            if (words[i].size() > length && json.starts_with(words[i]))
            {
                byte = static_cast<char>(firstWordByte + i);
                length = words[i].size();
            }
        }
        packed += byte;
        json.remove_prefix(length);
    }
    return packed;
}

std::string unpackJson(std::string_view packed)
{
    std::string json;
    for (const char letter : packed)
    {
        const auto byte = static_cast<std::uint8_t>(letter);
        json += byte < firstWordByte ? std::string_view(&letter, 1) : words[byte - firstWordByte];
    }
    return json;
}

std::string spellCode(std::string_view packed)
{
    std::string code(prefix);
    spellGroup(headerOf(packed), code);
    for (std::size_t at = 0; at < packed.size(); at += groupBytes)
    {
        const auto bytes = packed.substr(at, groupBytes);
        std::uint64_t group = 0;
        for (auto i = bytes.size(); i-- > 0;)
            group = group << 8U | static_cast<std::uint8_t>(bytes[i]);
        spellGroup(group, code);
    }
    return code;
}

std::optional<std::string> findCode(std::string_view text)
{
    const auto kept = lettersAndDigits(text);
    for (auto at = kept.find(prefix); at != std::string::npos; at = kept.find(prefix, at + 1))
        if (auto bytes = readCode(std::string_view(kept).substr(at + prefix.size())))
            return bytes;
    return std::nullopt;
}

bool mentionsCode(std::string_view text)
{
    return lowerCase(text).find(lowerCase(prefix)) != std::string::npos;
}
} // namespace swarmline
