#include "Preset/Percent.h"

#include "Core/Text.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
std::string withExponentMoved(std::string_view number, double places)
{
    const auto mark = number.find_first_of("eE");
    const double exponent = mark == std::string_view::npos ? 0.0 : parseNumber(number.substr(mark + 1)).value_or(0.0);
    return std::string(number.substr(0, mark)) + "e" + formatNumber(exponent + places);
}
} // namespace

std::string shareToPercent(double share)
{
    const std::string sign = share < 0.0 ? "-" : "";
    const auto text = formatNumber(std::abs(share));
    if (text.find('e') != std::string::npos)
        return sign + withExponentMoved(text, 2);

    const auto point = text.find('.');
    auto fraction = point == std::string::npos ? std::string() : text.substr(point + 1);
    fraction.resize(std::max<std::size_t>(fraction.size(), 2), '0');
    auto whole = text.substr(0, point) + fraction.substr(0, 2);
    whole.erase(0, std::min(whole.find_first_not_of('0'), whole.size() - 1));
    if (fraction.size() > 2)
        whole.append(".").append(fraction, 2);
    return sign + whole;
}

double percentToShare(std::string_view percent)
{
    return parseNumber(withExponentMoved(trim(percent), -2)).value_or(0.0);
}
} // namespace swarmline
