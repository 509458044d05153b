#include "Patch/Wording.h"

#include "Core/Text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace swarmline
{
namespace
{
struct Unit
{
    std::optional<std::string_view> name{}; ///< Nothing for the row's own.
    double factor = 1.0;
    bool isTravel = false;
};

constexpr Unit same{};
constexpr Unit bare{""};
constexpr Unit hertz{"Hz"};
constexpr Unit perMinute{"/min", 60.0};
constexpr Unit framesAsMilliseconds{"ms", 1000.0 / 30.0};
constexpr Unit shareOfLine{"%", 100.0 / 255.0};
constexpr Unit travel{"%", 1.0, true};

/** An empty label or help leaves the row's. */
struct Words
{
    std::string_view key;
    std::string_view label;
    Unit unit = same;
    std::string_view help{};
};

// A rate and the note value that stands in for it share a label. No other two settings may.
// clang-format off
constexpr auto table = std::to_array<Words>({
    {"dimensions", "", bare},
    {"gnats", "", bare},
    {"speed", "", same, "How fast the whole flight plays. The other times and rates of the flight are those at 1\u00D7."},
    {"drag", "Damping", travel},
    {"spread", "Flutter", travel},
    {"gnatSpeed", "", travel},
    {"gnatAcceleration", "Gnat Agility", travel},

    {"pointDuration", "Turn Every", same,
     "How long the wasp heads for one place before it turns to the next. More slows the lanes."},
    {"maxVelocity", "Wasp Speed", travel},
    {"maxAcceleration", "Wasp Agility", travel},
    {"accelerationFactor", "Spring", travel},

    {"followLag", "Glide", framesAsMilliseconds},
    {"stage", "Box"},
    {"stageSize", "Box Size", travel},
    {"bodySize", "", travel},
    {"neighbourhood", "Reach", travel},
    {"followWasp", "Wasp Pull"},
    {"guardState", "Stance"},
    {"ringRadius", "Ring Size", travel},
    {"ringSpeed", "", hertz},
    {"ringDirection", "Direction"},
    {"enemyRate", "", perMinute},
    {"enemyFire", "", perMinute},
    {"waspFire", "", perMinute},
    {"leash", "", travel},
    {"sight", "", travel},
    {"personalSpace", "", travel},
    {"foodRate", "", perMinute},

    {"steerDimensionX", "", bare},
    {"steerDimensionY", "", bare},

    {"sync", "", same, "Gives speed, updates and turns all in note values, so that the take holds at any tempo."},
    {"syncLines", "Sync Rate", same, "Gives the Update Rate as a note value."},
    {"lineNote", "Update Rate", same, "The time between new values when synced. A long one makes a sample-and-hold."},
    {"syncPoint", "Sync Turns"},
    {"pointNote", "Turn Every"},
    {"speedNote", "Speed", same, "The note value in which one second of the flight is played. Shorter is faster."},
    {"noteTrigger", "Restart On"},

    {"autoLevel", "", same, "Holds the swing steady, whatever the other knobs do. A Gain of 5 then just fills the line."},
    {"gain", "", same, "Scales the swarm's average into the line, which clips at the top and the bottom."},
    {"abs", "Rectify"},
    {"offset", "", shareOfLine, "Added after the gain. 50% puts the middle of the flight in the middle of the line."},
    {"linesPerSecond", "Update Rate", hertz},
    {"classicPasses", "Classic Timing", same,
     "Moves the swarm one step at each update, as the original program does, so that Update Rate changes the flight."},

    {"knobLag", "Knob Glide"},

    {"hold", "Sample & Hold"},
    {"agents", "With every insect"},
});
// clang-format on

std::string withUnit(std::string number, std::string_view unit)
{
    if (unit == "x")
        return number + "\u00D7";
    const bool joins = unit.empty() || unit == "%" || unit.starts_with('/');
    return number.append(joins ? "" : " ").append(unit);
}
} // namespace

Wording::Wording(const Parameter& rowToWord) : row(rowToWord), shown(rowToWord)
{
    const auto words = std::ranges::find(table, row.key, &Words::key);
    if (words == table.end())
        return;

    factor = words->unit.factor;
    showsTravel = words->unit.isTravel;
    shown.name = words->label.empty() ? row.name : words->label;
    shown.help = words->help.empty() ? row.help : words->help;
    shown.unit = words->unit.name.value_or(row.unit);
    shown.range.minimum = toShown(row.range.minimum);
    shown.range.maximum = toShown(row.range.maximum);
}

double Wording::toShown(double value) const noexcept
{
    return showsTravel ? 100.0 * row.normalise(value) : value * factor;
}

std::string Wording::number(double value) const
{
    if (showsTravel)
        return formatRounded(toShown(value), 2);

    // A converted value is seldom round, and its fraction says nothing.
    const double converted = toShown(value);
    return shown.format(factor != 1.0 && converted >= 100.0 ? std::round(converted) : converted);
}

std::string Wording::text(double value) const
{
    return withUnit(number(value), unit());
}

std::string Wording::rowText(double value) const
{
    return withUnit(row.format(value), row.unit);
}

std::optional<double> Wording::parse(std::string_view typed) const
{
    constexpr std::string_view times = "\u00D7";
    if (unit() == "x" && typed.ends_with(times))
        typed.remove_suffix(times.size());
    if (const auto asShown = shown.parse(typed))
        return showsTravel ? row.denormalise(*asShown / 100.0) : *asShown / factor;
    return row.parse(typed);
}

std::string Wording::describeAllowed() const
{
    if (row.range.kind != ParameterKind::real)
        return withUnit(shown.describeAllowed(), unit());
    return "a number from " + number(row.range.minimum) + " to " + text(row.range.maximum);
}
} // namespace swarmline
