#include "Core/Text.h"

#include "Core/Index.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <numeric>

namespace swarmline
{
namespace
{
char lowered(char letter) noexcept
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a)
    {
        auto diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i)
        {
            const auto replaced = diagonal + (letter == b[i] ? 0U : 1U);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, diagonal + 1});
        }
    }
    return row.back();
}

/** Not fmt's own shortest form, which differs in places, such as 1e+15, from what saved files have. */
template <typename Real>
std::string fewestDigits(Real value)
{
    for (int digits = std::numeric_limits<Real>::digits10;; ++digits)
    {
        auto text = fmt::format("{:.{}g}", double{value}, digits);
        const auto parsed = parseNumber(text);
        if (digits == std::numeric_limits<double>::max_digits10 || (parsed && static_cast<Real>(*parsed) == value))
            return text;
    }
}
} // namespace

std::string_view trim(std::string_view text) noexcept
{
    constexpr std::string_view spaces = " \t\r\n";
    const auto start = text.find_first_not_of(spaces);
    if (start == std::string_view::npos)
        return {};
    return text.substr(start, text.find_last_not_of(spaces) + 1 - start);
}

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowered);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) noexcept
{
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::optional<double> parseNumber(std::string_view text)
{
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);

    double value = std::numeric_limits<double>::quiet_NaN();
    const auto* end = std::to_address(text.end());
    if (fast_float::from_chars(std::to_address(text.begin()), end, value).ptr != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string formatNumber(double value)
{
    return fewestDigits(value);
}

double shortestDouble(float value)
{
    return parseNumber(fewestDigits(value)).value_or(value);
}

std::string formatRounded(double value, int significantDigits)
{
    constexpr int mostDecimals = 6;
    const int wholeDigits = std::isnormal(value) ? static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1 : 1;
    auto text = fmt::format("{:.{}f}", value, std::clamp(significantDigits - wholeDigits, 0, mostDecimals));
    if (text.find('.') != std::string::npos)
        text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

std::vector<std::string> nearestNames(std::string_view typed, std::span<const std::string> names, int count)
{
    constexpr std::size_t longestCompared = 64;
    const auto wanted = lowerCase(typed.substr(0, longestCompared));

    // A name that holds the typed text comes before any that merely resembles it.
    std::vector<std::pair<std::pair<bool, std::size_t>, std::size_t>> ranks;
    for (std::size_t i = 0; i < names.size(); ++i)
    {
        const auto name = lowerCase(names[i]);
        const bool holdsIt = wanted.size() > 2 && name.find(wanted) != std::string::npos;
        ranks.push_back({{!holdsIt, editDistance(wanted, name)}, i});
    }
    std::ranges::sort(ranks);

    std::vector<std::string> nearest;
    for (std::size_t i = 0; i < std::min(ranks.size(), toSize(count)); ++i)
        nearest.push_back(names[ranks[i].second]);
    return nearest;
}
} // namespace swarmline
