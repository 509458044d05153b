#include "Engine/ControllerFollower.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** A knob picks a setting up from this near, since it may stop a step short of it. */
constexpr double reach = 1.5 / midi::top7;

/** Leaves out a choice's spare slots. */
double highestOf(const Parameter& row) noexcept
{
    return row.range.kind == ParameterKind::choice ? static_cast<double>(row.range.choices.size() - 1)
                                                   : row.range.maximum;
}

double valueAt(const Parameter& row, double travel) noexcept
{
    return row.range.kind == ParameterKind::choice ? travel * highestOf(row) : row.denormalise(travel);
}

double travelOf(const Parameter& row, double value) noexcept
{
    return row.range.kind == ParameterKind::choice ? value / highestOf(row) : row.normalise(value);
}
} // namespace

ControllerFollower::Moved ControllerFollower::follow(std::span<const MidiEvent> played,
                                                     std::span<const LearnedController> learned,
                                                     ParameterValues& values) noexcept
{
    Moved moved;
    for (const auto& event : played)
    {
        if (!event.isController())
            continue;

        auto& selection = selections[toSize(event.channel() - 1)];
        selection.follow(event);
        for (std::size_t place = 0; place < std::min(learned.size(), knobs.size()); ++place)
        {
            auto& knob = knobs[place];
            if (knob.learned != learned[place])
                knob = {learned[place]};

            const auto id = knob.learned.parameter;
            if (const auto value = knob.hear(event, selection, values.get(id)))
            {
                values.set(id, *value);
                knob.given = values.get(id);
                moved.set(toSize(id));
            }
        }
    }
    return moved;
}

std::optional<double> ControllerFollower::Knob::hear(const MidiEvent& event, const ParameterSelection& selection,
                                                     double present) noexcept
{
    const int number = event.bytes[1];
    const int data = event.bytes[2];
    const bool isNrpn = learned.kind == MidiKind::nrpn;
    if ((learned.channel != LearnedController::anyChannel && learned.channel != event.channel()) ||
        (isNrpn && !selection.isNrpn(learned.controller)))
        return std::nullopt;

    if (learned.kind == MidiKind::cc)
    {
        if (number != learned.controller)
            return std::nullopt;
        return isRelative(learned.mode) ? stepBy(encoderSteps(learned.mode, data), present)
                                        : turnTo(data / static_cast<double>(midi::top7), present);
    }

    if (isNrpn && (number == midi::dataIncrement || number == midi::dataIncrement + 1))
        return stepBy(number == midi::dataIncrement ? 1 : -1, present);

    const int highNumber = isNrpn ? midi::dataEntry : learned.controller;
    std::optional<int> whole;
    if (number == highNumber)
        whole = fine.takeHigh(data);
    else if (number == highNumber + midi::lsbOffset)
        whole = fine.takeLow(data);

    // In a narrow range a high half alone says next to nothing, and must not pick the setting up.
    if (!whole || (learned.highest < midi::top14 && !fine.isWhole()))
        return std::nullopt;
    return turnTo(std::min(*whole / static_cast<double>(learned.highest), 1.0), present);
}

std::optional<double> ControllerFollower::Knob::turnTo(double newTravel, double present) noexcept
{
    const auto& row = parameterOf(learned.parameter);
    const double from = travel.value_or(newTravel);
    travel = newTravel;
    if (learned.mode == KnobMode::pickUp && given != present)
    {
        given.reset();
        const double setting = travelOf(row, present);
        if (setting < std::min(from, newTravel) - reach || setting > std::max(from, newTravel) + reach)
            return std::nullopt;
    }
    return valueAt(row, newTravel);
}

double ControllerFollower::Knob::stepBy(int steps, double present) noexcept
{
    const auto& row = parameterOf(learned.parameter);
    if (row.range.kind != ParameterKind::real && highestOf(row) - row.range.minimum <= midi::top7)
        return std::clamp(present + steps, row.range.minimum, highestOf(row));

    // Steps add up in the knob's own travel, since one alone may be too small to change a whole number.
    const double from = travel && given == present ? *travel : travelOf(row, present);
    travel = std::clamp(from + steps / static_cast<double>(midi::top7), 0.0, 1.0);
    return valueAt(row, *travel);
}
} // namespace swarmline
