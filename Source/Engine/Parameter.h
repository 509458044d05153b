// One row of the parameter table, and what can be done with a value of it.
#pragma once

#include "Swarm/FlightSettings.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace swarmline
{
struct Settings;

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

/** The panel or the section of the reference that a setting belongs to. */
enum class Group
{
    swarm,
    wasp,
    behaviour,
    steering,
    clock,
    line,
    output,
    lane
};

struct ParameterRange
{
    ParameterKind kind = ParameterKind::real;
    double minimum = 0.0;
    double maximum = 1.0;
    Taper taper = Taper::linear;
    double knee = 0.0;
    std::span<const std::string_view> choices{}; ///< Those in use. `maximum` counts spare slots too.
};

constexpr unsigned bitOf(BehaviourKind behaviour) noexcept
{
    return 1U << static_cast<unsigned>(behaviour);
}

inline constexpr unsigned everyBehaviour = ~0U;

/** A value is a double in the unit shown: a toggle is 0 or 1, and a choice is its index. */
struct Parameter
{
    std::string_view id;
    std::string_view name;
    std::string_view unit;
    ParameterRange range;
    double defaultValue = 0.0; ///< What a preset without this key means. Frozen with the format.
    Group group = Group::swarm;
    void (*store)(Settings&, double value, int lane) = nullptr;
    std::string_view help;
    unsigned behaviours = everyBehaviour; ///< Those that use it.
    std::string_view classicFlag{};       ///< Without its dash.
    int versionAdded = 1;
    int lane = -1; ///< The slot, for a lane's depth and centre.

    /** The nearest legal value. One that is not a number, or a spare choice, gives the default. */
    double constrain(double value) const noexcept;

    /** Between a value and a knob's travel, 0 to 1. The same bits on every system. */
    double normalise(double value) const noexcept;
    double denormalise(double travel) const noexcept;

    /** For display, rounded and without the unit. */
    std::string format(double value) const;

    /** A number, with or without the unit; on or off; or a choice's name in any case. Not constrained. */
    std::optional<double> parse(std::string_view text) const;

    /** For messages: "a whole number from 1 to 256". */
    std::string describeAllowed() const;

    bool usedBy(BehaviourKind behaviour) const noexcept { return (behaviours & bitOf(behaviour)) != 0; }
};
} // namespace swarmline
