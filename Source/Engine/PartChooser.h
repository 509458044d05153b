// Makes one set of parts out of those of the scenes that are being flown.
#pragma once

#include "Lanes/LaneValues.h"

#include <array>

namespace swarmline
{
/** Notes cannot be blended, so Morph gives each of them to one scene or the other. Flights are told apart by number. */
class PartChooser
{
public:
    static constexpr int mostFlights = 3;

    /** Whether a note that is struck at this beat comes from the scene that Morph blends in. That is so for `share` of
        them, spread evenly, and one that has gone over stays over as Morph rises. */
    static bool goesToMorph(int part, double beats, float share) noexcept;

    /** For each of a flight's lines. Its new notes are played if `takes(part)` says so. */
    void follow(int flight, const PartNotes& notes, double beats, const auto& takes) noexcept
    {
        for (int part = 0; part < maxSoloists; ++part)
            if (hear(flight, part, notes[static_cast<std::size_t>(part)], beats) && takes(part))
                strike(flight, part);
    }

    /** For a scene that takes over late: plays what it has struck since it was due, and is still holding. */
    void takeUp(int flight, double sinceBeats, const auto& takes) noexcept
    {
        for (int part = 0; part < maxSoloists; ++part)
            if (const auto& own = latestOf(flight, part); own.note.sounds() && own.beats >= sinceBeats && takes(part))
                strike(flight, part);
    }

    void endNotesOf(int flight) noexcept;

    const PartNotes& notes() const noexcept { return sounding; }

private:
    struct Latest
    {
        PartNote note;
        double beats = 0.0; ///< When it was struck.
    };

    Latest& latestOf(int flight, int part) noexcept;

    /** Returns whether the note is new. */
    bool hear(int flight, int part, const PartNote& note, double beats) noexcept;
    void strike(int flight, int part) noexcept;

    std::array<std::array<Latest, maxSoloists>, mostFlights> latest{};
    PartNotes sounding{};
    std::array<int, maxSoloists> owners{};
};
} // namespace swarmline
