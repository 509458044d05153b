#include "Core/Draws.h"

#include <atomic>
#include <charconv>
#include <chrono>
#include <random>

namespace swarmline
{
std::optional<Seed> parseSeed(std::string_view text)
{
    constexpr std::string_view separators = " \t,";
    Seed seed;
    for (auto& word : seed.words)
    {
        const auto start = text.find_first_not_of(separators);
        if (start == std::string_view::npos)
            return std::nullopt;
        text.remove_prefix(start);

        auto digits = text.substr(0, text.find_first_of(separators));
        text.remove_prefix(digits.size());
        if (digits.starts_with("0x") || digits.starts_with("0X"))
            digits.remove_prefix(2);

        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), word, 16);
        if (error != std::errc{} || end != digits.data() + digits.size())
            return std::nullopt;
    }
    if (text.find_first_not_of(separators) != std::string_view::npos)
        return std::nullopt;
    return seed;
}

std::string toString(const Seed& seed)
{
    std::string text;
    for (const auto word : seed.words)
    {
        std::array<char, 4> digits{};
        if (!text.empty())
            text += ' ';
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), word, 16).ptr);
    }
    return text;
}

Seed freshSeed()
{
    // Some standard libraries have a deterministic random_device, so the time and a count go in as well.
    static std::atomic<std::uint64_t> calls{0};
    const auto ticks = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    const auto bits = mix(mix(mix(std::random_device{}()) + ticks) + calls++);
    return {{static_cast<std::uint16_t>(bits), static_cast<std::uint16_t>(bits >> 16U),
             static_cast<std::uint16_t>(bits >> 32U)}};
}
} // namespace swarmline
