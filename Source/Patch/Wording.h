// What the window calls a setting, and the unit in which it shows it: a musician's, where the row's are the model's.
#pragma once

#include "Patch/Parameter.h"

namespace swarmline
{
/** Hosts, presets and the command keep the row's own name and unit. Every `value` here is in that unit. */
class Wording
{
public:
    /** The row's text must outlive this. */
    explicit Wording(const Parameter& rowToWord);

    std::string_view label() const noexcept { return shown.name; }
    std::string_view unit() const noexcept { return shown.unit; }
    std::string_view help() const noexcept { return shown.help; }
    bool differsFromRow() const noexcept { return label() != row.name || unit() != row.unit; }
    /** Whether it is shown as a percentage of its knob's travel, for want of a unit that a musician knows. */
    bool isShareOfTravel() const noexcept { return showsTravel; }

    /** As it is shown, without the unit and with it. */
    std::string number(double value) const;
    std::string text(double value) const;
    /** In the row's own unit: "29 units/s". */
    std::string rowText(double value) const;

    /** A bare number is in the unit shown. The row's own unit is taken too, if it is written. Not constrained. */
    std::optional<double> parse(std::string_view typed) const;
    /** For messages: "a number from 0 to 100%". */
    std::string describeAllowed() const;

private:
    double toShown(double value) const noexcept;

    Parameter row;
    Parameter shown;
    double factor = 1.0;
    bool showsTravel = false;
};
} // namespace swarmline
