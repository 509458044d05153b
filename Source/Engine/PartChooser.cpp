#include "Engine/PartChooser.h"

#include "Core/Index.h"

#include <cmath>
#include <numbers>

namespace swarmline
{
bool PartChooser::goesToMorph(int part, double beats, float share) noexcept
{
    // A note starts up to a sample off its step, and no usual step lies this little before a sixteenth.
    constexpr double slackSixteenths = 0.02;
    const double sixteenth = std::floor(4.0 * beats + slackSixteenths);
    const double turns = sixteenth * std::numbers::phi + part * std::numbers::sqrt2;
    return turns - std::floor(turns) < share;
}

PartChooser::Latest& PartChooser::latestOf(int flight, int part) noexcept
{
    return latest[toSize(flight)][toSize(part)];
}

bool PartChooser::hear(int flight, int part, const PartNote& note, double beats) noexcept
{
    auto& own = latestOf(flight, part);
    const bool isNew = note.strikes != own.note.strikes;
    own = {note, isNew ? beats : own.beats};
    if (owners[toSize(part)] == flight && (isNew || !note.sounds()))
        sounding[toSize(part)].velocity = 0;
    return isNew;
}

void PartChooser::strike(int flight, int part) noexcept
{
    auto note = latestOf(flight, part).note;
    for (auto& other : sounding)
        if (note.sounds() && other.pitch == note.pitch)
            other.velocity = 0;

    note.strikes = static_cast<std::uint8_t>(sounding[toSize(part)].strikes + 1);
    sounding[toSize(part)] = note;
    owners[toSize(part)] = flight;
}

void PartChooser::endNotesOf(int flight) noexcept
{
    for (std::size_t part = 0; part < sounding.size(); ++part)
        if (owners[part] == flight)
            sounding[part].velocity = 0;
}
} // namespace swarmline
