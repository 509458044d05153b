// How a test steers the probe: by polyphonic aftertouch, with the command as the note and its argument as the pressure.
#pragma once

#include <cstdint>

namespace swarmline::probe
{
enum class Command : std::uint8_t
{
    show,      ///< What the right channel shows. The left one always shows the parameter Left.
    grabLeft,  ///< As a hand in its window would, to this many hundredths.
    dropLeft,  ///< Ends that drag.
    turnRight, ///< A whole drag.
    setLatency,
    playRight, ///< On the audio thread and unannounced, as a synth's own MIDI learn does.
    loadSample ///< Reports a change that is in no parameter.
};

enum Shown : std::uint8_t
{
    rightParameter,
    notesHeld,
    beats,
    notFinite,
    offline,
    resets,
    parameterSet ///< The last RPN or NRPN to be set plus its value's MSB in 128ths, or the pedal if that came later.
};

inline constexpr float leftDefault = 0.3F;
inline constexpr float rightDefault = 0.6F;
} // namespace swarmline::probe
