// The note values that rates can be synced to, longest first. A beat is a quarter note in any meter.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace swarmline
{
/** "D" is dotted and "T" is a triplet. */
inline constexpr auto noteValueNames =
    std::to_array<std::string_view>({"16/1",  "8/1",   "4/1",  "2/1",   "1/1D",  "1/1",  "1/2D",  "1/1T",  "1/2",
                                     "1/4D",  "1/2T",  "1/4",  "1/8D",  "1/4T",  "1/8",  "1/16D", "1/8T",  "1/16",
                                     "1/32D", "1/16T", "1/32", "1/64D", "1/32T", "1/64", "1/64T", "1/128", "1/256"});

constexpr double beatsOfNoteValue(std::size_t index) noexcept
{
    double wholeNotes = 0.0;
    double number = 0.0;
    double scale = 1.0;
    for (const char letter : noteValueNames[index])
    {
        if (letter == '/')
        {
            wholeNotes = number;
            number = 0.0;
        }
        else if (letter == 'D' || letter == 'T')
            scale = letter == 'D' ? 1.5 : 2.0 / 3.0;
        else
            number = 10.0 * number + (letter - '0');
    }
    return 4.0 * wholeNotes / number * scale;
}
} // namespace swarmline
