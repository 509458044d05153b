// One row that declares a setting, and what can be done with a value of it.
#pragma once

#include "Swarm/FlightSettings.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace swarmline
{
struct Settings;
enum class ParameterId;

enum class ParameterKind
{
    real,
    integer,
    toggle,
    choice
};

/** How a knob's travel spreads over a range. */
enum class Taper
{
    linear,
    logarithmic, ///< Of the value plus `knee`, so that a range can start at 0.
    bipolar      ///< Logarithmic either side of 0.
};

/** The page of the window, or the section of the reference, that a setting belongs to. */
enum class Group
{
    none,
    character,
    swarm,
    wasp,
    behaviour,
    steering,
    clock,
    line,
    output,
    notes,
    chord,
    voice,
    effects,
    captures,
    scenes,
    laneShape,
    laneSource,
    laneRhythm,
    laneMidi,
    laneOutputs
};

struct ParameterRange
{
    ParameterKind kind = ParameterKind::real;
    double minimum = 0.0;
    double maximum = 1.0;
    Taper taper = Taper::linear;
    double knee = 0.0;
    std::span<const std::string_view> choices{}; ///< Those in use. `maximum` counts spare slots too.
    std::span<const int> laterChoices{}; ///< The format that added each of the last choices, if the row is older.
    std::span<const std::string_view> aliases{}; ///< A second name for each choice, which is read but never written.
};

struct Defaults
{
    constexpr Defaults(double both = 0.0) noexcept : format(both), initial(both) {}
    constexpr Defaults(double inFormat, double atFirst) noexcept : format(inFormat), initial(atFirst) {}

    double format;  ///< What a preset without this key means. Frozen with the format.
    double initial; ///< What a new instance has, and so what Reset gives.
};

/** How the window offers a setting. A toggle is always a switch, and a short list of choices a menu. */
struct ControlStyle
{
    int sixths = 0;                             ///< Its share of a row of the page, or 0 for a knob.
    double knee = 0.0;                          ///< Above 0, makes a linear range finer near its bottom.
    std::span<const std::string_view> labels{}; ///< In place of the choices' own names, or of the numbers.
    std::string_view caption{};                 ///< Where less than the name will do.
    std::string_view atZero{};                  ///< In place of a 0 and its unit.
};

constexpr unsigned bitOf(BehaviourKind behaviour) noexcept
{
    return 1U << static_cast<unsigned>(behaviour);
}

inline constexpr unsigned everyBehaviour = ~0U;

/** A value is a double in the unit shown: a toggle is 0 or 1, and a choice is its index. */
struct Parameter
{
    std::string_view key{}; ///< In a preset, to a host and on the command line.
    std::string_view name{};
    std::string_view unit{};
    ParameterRange range{};
    Defaults defaults{};
    std::string_view help{};
    Group group = Group::none;
    ControlStyle control{};
    int versionAdded = 1; ///< The first format to have it, and its version hint to hosts.

    /** Where several values act as one, that one. */
    double (*snap)(double value) = nullptr;

    // Only for rows of the parameter table.
    std::optional<ParameterId> id{};
    void (*store)(Settings&, double value, int lane) = nullptr;
    bool (*hasEffect)(const Settings&) = nullptr; ///< Null if it waits on no other setting.
    unsigned behaviours = everyBehaviour;         ///< Those that use it.
    std::string_view classicFlag{};               ///< Without its dash.
    int lane = -1;                                ///< The slot, for a lane's depth and centre.
    bool isShared = false; ///< All scenes have one value of it, although the rest of its group is each scene's own.

    /** The nearest legal value. One that is not a number, or a spare choice, gives the format's default. */
    double constrain(double value) const noexcept;
    double snapped(double value) const noexcept { return snap != nullptr ? snap(value) : value; }

    /** Between a value and a knob's travel, 0 to 1. The same bits on every system. */
    double normalise(double value) const noexcept;
    double denormalise(double travel) const noexcept;

    /** For display, rounded and without the unit. */
    std::string format(double value) const;

    /** A number, with or without the unit; on or off; or a choice's name in any case. Not constrained. */
    std::optional<double> parse(std::string_view text) const;

    /** For messages: "a whole number from 1 to 256". */
    std::string describeAllowed() const;

    /** The first format that can hold this value. */
    int versionOf(double value) const noexcept;

    bool usedBy(BehaviourKind behaviour) const noexcept { return (behaviours & bitOf(behaviour)) != 0; }
};

/** Ranges, as the tables of rows write them. */
namespace ranges
{
constexpr ParameterRange linear(double minimum, double maximum)
{
    return {ParameterKind::real, minimum, maximum};
}

constexpr ParameterRange logarithmic(double minimum, double maximum, double knee = 0.0)
{
    return {ParameterKind::real, minimum, maximum, Taper::logarithmic, knee};
}

constexpr ParameterRange bipolar(double maximum, double knee)
{
    return {ParameterKind::real, -maximum, maximum, Taper::bipolar, knee};
}

constexpr ParameterRange whole(double minimum, double maximum)
{
    return {ParameterKind::integer, minimum, maximum};
}

constexpr ParameterRange count(double minimum, double maximum, double knee)
{
    return {ParameterKind::integer, minimum, maximum, Taper::logarithmic, knee};
}

constexpr ParameterRange oneOf(std::span<const std::string_view> choices, std::size_t spareSlots = 0)
{
    const auto last = static_cast<double>(choices.size() + spareSlots - 1);
    return {ParameterKind::choice, 0.0, last, Taper::linear, 0.0, choices};
}

inline constexpr ParameterRange toggle{ParameterKind::toggle};
inline constexpr ParameterRange percent = linear(0, 100);
} // namespace ranges

/** Sets a number, flag or enumeration to a row's value. */
template <typename Member>
constexpr void assignValue(Member& member, double value) noexcept
{
    if constexpr (std::is_enum_v<Member>)
        member = static_cast<Member>(static_cast<int>(value));
    else
        member = static_cast<Member>(value);
}
} // namespace swarmline
