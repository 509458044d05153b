// Numbers and names as people type them, the same in every locale.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
std::string_view trim(std::string_view text) noexcept;

/** Lowers ASCII letters and leaves every other byte alone. */
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b) noexcept;

/** The whole text as a finite number with a decimal point. */
std::optional<double> parseNumber(std::string_view text);

/** The shortest text that parses back to the same value. */
std::string formatNumber(double value);

/** The shortest decimal that narrows to this value. */
double shortestDouble(float value);

/** Rounded to this many significant digits, or to a whole number if that keeps more, with no exponent. */
std::string formatRounded(double value, int significantDigits);

/** Up to `count` of the names, most like `typed` first. */
std::vector<std::string> nearestNames(std::string_view typed, std::span<const std::string> names, int count);
} // namespace swarmline
