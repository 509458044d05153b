// Random numbers that are addressed rather than consumed, so that one draw never disturbs another.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace swarmline
{
/** Three 16-bit words, written in hexadecimal as "1a2b 0 ffff". */
struct Seed
{
    std::array<std::uint16_t, 3> words{1, 2, 3};

    bool operator==(const Seed&) const = default;
};

/** Accepts exactly three words, separated by spaces or commas, each with or without "0x". */
std::optional<Seed> parseSeed(std::string_view text);
std::string toString(const Seed& seed);

/** A different seed on every call and in every process. Not for the audio thread. */
Seed freshSeed();

/** One step of SplitMix64. */
constexpr std::uint64_t mix(std::uint64_t x) noexcept
{
    x += 0x9E3779B97F4A7C15U;
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31U);
}

/** The draws of one kind and index: one for each dimension. */
class Draws
{
public:
    constexpr Draws(const Seed& seed, std::uint16_t kind, std::int64_t index) noexcept
        : row(mix(mix(keyOf(seed) | std::uint64_t{kind} << 48U) + static_cast<std::uint64_t>(index)))
    {
    }

    /** From 0 up to, but never, 1. */
    constexpr float unit(int dimension) const noexcept
    {
        const auto bits = mix(row + static_cast<std::uint64_t>(dimension)) >> 40U;
        return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-24F;
    }

    constexpr float between(float low, float high, int dimension = 0) const noexcept
    {
        return low + (high - low) * unit(dimension);
    }

private:
    static constexpr std::uint64_t keyOf(const Seed& seed) noexcept
    {
        return std::uint64_t{seed.words[0]} << 32U | std::uint64_t{seed.words[1]} << 16U | seed.words[2];
    }

    std::uint64_t row;
};
} // namespace swarmline
