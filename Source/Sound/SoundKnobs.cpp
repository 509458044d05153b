#include "Sound/SoundKnobs.h"

namespace swarmline
{
namespace
{
/** Automation comes once a block, and this joins its steps up. */
constexpr double standingSeconds = 0.008;

/** Lanes are ramped already, so this need only keep a step from clicking. */
constexpr double swingingSeconds = 0.001;

/** A new preset changes both halves of a knob. For this long they move together, so that their sum cannot overshoot. */
constexpr double handoverSeconds = 0.08;
} // namespace

SoundKnobs::SoundKnobs()
{
    for (const auto& row : parameters())
    {
        if (isSoundKnob(row))
            knobs.push_back({&row, row.defaults.format, row.normalise(row.defaults.format)});
        else if (row.group == Group::voice || row.group == Group::effects)
            choices.emplace_back(&row, row.defaults.format);
    }
}

void SoundKnobs::setValues(const ParameterValues& values) noexcept
{
    for (auto& [row, value] : choices)
    {
        value = values.get(*row->id);
        row->store(inEffect, value, row->lane);
    }

    for (auto& knob : knobs)
    {
        if (const double value = values.get(*knob.row->id); value != knob.ownValue)
        {
            knob.ownValue = value;
            knob.ownTravel = knob.row->normalise(value);
            knob.travel = -1.0;
        }
    }
}

void SoundKnobs::setTargets(std::span<const SoundTarget> newTargets, std::span<const FlownSoundKnob> newFlown) noexcept
{
    targets = newTargets;
    flown = newFlown;
    secondsSinceAimed = 0.0;
    for (const auto& [row, value] : choices)
        row->store(inEffect, value, row->lane);
}

const FlownKnob* SoundKnobs::flightOf(const Parameter& row) const noexcept
{
    const auto found = std::ranges::find(flown, *row.id, &FlownSoundKnob::knob);
    return found != flown.end() ? &found->flight : nullptr;
}

const SoundSettings& SoundKnobs::update(const LaneValues& lanes, const Tick& tick) noexcept
{
    secondsSinceAimed = tick.isFirst ? handoverSeconds : secondsSinceAimed + tick.seconds;
    const double swingSeconds = secondsSinceAimed < handoverSeconds ? standingSeconds : swingingSeconds;

    for (const auto& [row, value] : choices)
        if (const auto* flight = flightOf(*row))
            row->store(inEffect,
                       row->denormalise(flight->at(lanes.captures, static_cast<float>(row->normalise(value)))),
                       row->lane);

    for (auto& knob : knobs)
    {
        const auto* flight = flightOf(*knob.row);
        const auto own = static_cast<float>(knob.ownTravel);
        double swing = flight != nullptr ? flight->at(lanes.captures, own) - own : 0.0;
        for (const auto& target : targets)
            if (target.knob == knob.row->id)
                swing += target.swing.at(lanes);

        const double travel = std::clamp(knob.standing.follow(knob.ownTravel, standingSeconds, tick) +
                                             knob.swinging.follow(swing, swingSeconds, tick),
                                         0.0, 1.0);
        if (travel != knob.travel)
            knob.row->store(inEffect, knob.valueAt(travel), knob.row->lane);
        knob.travel = travel;
    }
    return inEffect.sound;
}

SoundSettings SoundKnobs::furthest(Reach reach) const noexcept
{
    auto settings = inEffect;
    for (const auto& knob : knobs)
    {
        double travel = knob.ownTravel;
        if (const auto* flight = flightOf(*knob.row))
            travel = reach == Reach::highest ? std::max<double>(travel, flight->highest())
                                             : std::min<double>(travel, flight->lowest());
        for (const auto& [id, swing] : targets)
        {
            const float atBottom = -swing.pivot * swing.width;
            const float atTop = (1.0F - swing.pivot) * swing.width;
            if (id == knob.row->id)
                travel += reach == Reach::highest ? std::max(atBottom, atTop) : std::min(atBottom, atTop);
        }
        knob.row->store(settings, knob.valueAt(travel), knob.row->lane);
    }
    return settings.sound;
}

} // namespace swarmline
