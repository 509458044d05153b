// The messages of MIDI clock.
#pragma once

namespace swarmline::midiClock
{
inline constexpr int songPosition = 0xF2;
inline constexpr int tick = 0xF8;
inline constexpr int start = 0xFA;
inline constexpr int resume = 0xFB; ///< Continue.
inline constexpr int stop = 0xFC;

inline constexpr int ticksPerBeat = 24;
inline constexpr int ticksPerSixteenth = ticksPerBeat / 4; ///< A song position counts these.
} // namespace swarmline::midiClock
