#include "Patch/Parameter.h"

#include "Core/ExactMath.h"
#include "Core/Text.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
double logarithmicTravel(double value, double minimum, double maximum, double knee) noexcept
{
    return exact::log((value + knee) / (minimum + knee)) / exact::log((maximum + knee) / (minimum + knee));
}

double logarithmicValue(double travel, double minimum, double maximum, double knee) noexcept
{
    return (minimum + knee) * exact::pow((maximum + knee) / (minimum + knee), travel) - knee;
}

/** A unit in which a value may also be typed. */
struct OtherUnit
{
    std::string_view own;
    std::string_view typed;
    double factor;
};

std::optional<double> parseToggle(std::string_view text)
{
    const auto word = lowerCase(text);
    if (word == "on" || word == "true" || word == "yes" || word == "1")
        return 1.0;
    if (word == "off" || word == "false" || word == "no" || word == "0")
        return 0.0;
    return std::nullopt;
}
} // namespace

double Parameter::constrain(double value) const noexcept
{
    if (std::isnan(value))
        return defaults.format;
    value = std::clamp(value, range.minimum, range.maximum);
    if (range.kind == ParameterKind::real)
        return value;

    value = std::floor(value + 0.5);
    const bool isSpare = range.kind == ParameterKind::choice && value >= static_cast<double>(range.choices.size());
    return isSpare ? defaults.format : value;
}

double Parameter::normalise(double value) const noexcept
{
    value = std::isnan(value) ? defaults.format : std::clamp(value, range.minimum, range.maximum);
    switch (range.taper)
    {
        case Taper::logarithmic: return logarithmicTravel(value, range.minimum, range.maximum, range.knee);
        case Taper::bipolar:
            return 0.5 + std::copysign(0.5 * logarithmicTravel(std::abs(value), 0.0, range.maximum, range.knee), value);
        case Taper::linear: break;
    }
    return (value - range.minimum) / (range.maximum - range.minimum);
}

double Parameter::denormalise(double travel) const noexcept
{
    if (std::isnan(travel))
        return defaults.format;
    if (travel <= 0.0 || travel >= 1.0)
        return constrain(travel <= 0.0 ? range.minimum : range.maximum);

    switch (range.taper)
    {
        case Taper::logarithmic: return constrain(logarithmicValue(travel, range.minimum, range.maximum, range.knee));
        case Taper::bipolar:
        {
            const double side = 2.0 * travel - 1.0;
            return constrain(std::copysign(logarithmicValue(std::abs(side), 0.0, range.maximum, range.knee), side));
        }
        case Taper::linear: break;
    }
    return constrain(exact::lerp(range.minimum, range.maximum, travel));
}

int Parameter::versionOf(double value) const noexcept
{
    const double later = value - static_cast<double>(range.choices.size() - range.laterChoices.size());
    const bool isLater = later >= 0.0 && later < static_cast<double>(range.laterChoices.size());
    return isLater ? range.laterChoices[static_cast<std::size_t>(later)] : versionAdded;
}

std::string Parameter::format(double value) const
{
    value = constrain(value);
    switch (range.kind)
    {
        case ParameterKind::toggle: return value != 0.0 ? "On" : "Off";
        case ParameterKind::choice: return std::string(range.choices[static_cast<std::size_t>(value)]);
        case ParameterKind::real:
        case ParameterKind::integer: break;
    }
    return formatRounded(value, std::abs(value) >= 100.0 ? 4 : 3);
}

std::optional<double> Parameter::parse(std::string_view text) const
{
    text = trim(text);
    if (range.kind == ParameterKind::toggle)
        return parseToggle(text);

    if (range.kind == ParameterKind::choice)
    {
        for (std::size_t i = 0; i < range.choices.size(); ++i)
            if (equalsIgnoringCase(text, range.choices[i]) ||
                (i < range.aliases.size() && equalsIgnoringCase(text, range.aliases[i])))
                return static_cast<double>(i);
        return std::nullopt;
    }

    for (const auto& [ownUnit, suffix, factor] : std::to_array<OtherUnit>(
             {{unit, unit, 1.0}, {"s", "ms", 0.001}, {"ms", "s", 1000.0}, {"Hz", "kHz", 1000.0}, {"Hz", "k", 1000.0}}))
        if (ownUnit == unit && text.size() > suffix.size() &&
            equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix))
            if (const auto number = parseNumber(text.substr(0, text.size() - suffix.size())))
                return *number * factor;
    return parseNumber(text);
}

std::string Parameter::describeAllowed() const
{
    if (range.kind == ParameterKind::toggle)
        return "on or off";

    if (range.kind == ParameterKind::choice)
    {
        std::string text = "one of ";
        for (const auto choice : range.choices)
            text.append(choice).append(", ");
        return text.substr(0, text.size() - 2);
    }

    return std::string(range.kind == ParameterKind::integer ? "a whole number" : "a number") + " from " +
           formatNumber(range.minimum) + " to " + formatNumber(range.maximum);
}
} // namespace swarmline
