#include "Core/Text.h"

#include "Core/Index.h"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <iomanip>
#include <limits>
#include <locale>
#include <numeric>
#include <sstream>

namespace swarmline
{
namespace
{
char lowered(char letter) noexcept
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Streams, because Apple's standard library has no floating-point <charconv> on the systems that musicians run.
std::ostringstream classicStream()
{
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    return stream;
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

/** The C library converts decimals by the thread's rounding mode, which a host may have left any way. */
class RoundingToNearest
{
public:
    RoundingToNearest() noexcept
    {
        std::fegetenv(&callersMode);
        std::fesetround(FE_TONEAREST);
    }
    ~RoundingToNearest() { std::fesetenv(&callersMode); }

    RoundingToNearest(const RoundingToNearest&) = delete;
    RoundingToNearest& operator=(const RoundingToNearest&) = delete;

private:
    std::fenv_t callersMode{};
};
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
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;

    const RoundingToNearest rounding;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0.0;
    stream >> value;
    if (stream.fail() || !stream.eof() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string formatNumber(double value)
{
    const RoundingToNearest rounding;
    for (int digits = std::numeric_limits<double>::digits10;; ++digits)
    {
        auto stream = classicStream();
        stream << std::setprecision(digits) << value;
        if (digits == std::numeric_limits<double>::max_digits10 || parseNumber(stream.str()) == value)
            return stream.str();
    }
}

double shortestDouble(float value)
{
    for (int digits = std::numeric_limits<float>::digits10; digits <= std::numeric_limits<float>::max_digits10;
         ++digits)
    {
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text.precision(digits);
        text << value;
        if (const auto wide = parseNumber(text.str()); wide && static_cast<float>(*wide) == value)
            return *wide;
    }
    return value;
}

std::string formatRounded(double value, int significantDigits)
{
    constexpr int mostDecimals = 6;
    const int wholeDigits = std::isnormal(value) ? static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1 : 1;
    auto stream = classicStream();
    stream << std::fixed << std::setprecision(std::clamp(significantDigits - wholeDigits, 0, mostDecimals)) << value;

    auto text = stream.str();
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
