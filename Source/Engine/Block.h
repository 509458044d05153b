// What goes into the engine for one block of audio, and the lines that come out.
#pragma once

#include "Lanes/LaneValues.h"
#include "Midi/MidiEvent.h"

#include <cstdint>
#include <optional>
#include <span>

namespace swarmline
{
/** The host's playhead at the start of a block, as the host gave it: any field may be missing or nonsense.
    A beat is a quarter note. */
struct HostPosition
{
    bool playing = false;
    std::optional<double> seconds;
    std::optional<double> beats;
    std::optional<double> tempo;
    std::optional<double> beatsPerBar;
    std::optional<double> barStartBeats;
    std::optional<double> loopStartBeats; ///< Only while the host is looping.
    std::optional<double> loopEndBeats;
};

/** A scene that MIDI asks for. */
struct SceneCue
{
    int sample = 0;
    int scene = 0;
};

struct Block
{
    int samples = 0;
    std::optional<HostPosition> position;
    std::span<const MidiEvent> midi;     ///< In order of sample.
    std::span<const SceneCue> cues;      ///< Likewise.
    std::span<const float* const> audio; ///< Channels to steer by, if any.
    std::span<float* const> main;        ///< The main bus, of up to two channels: an effect's input, or else silence.
    std::span<float* const> cv; ///< Silent buffers for the CV outputs. Null where the host has not enabled one.
    bool offline = false;       ///< A bounce: take as long as it needs to be exact.
    bool bypassed = false;
    int soloLane = -1;
    bool holdsKeys = false; ///< Hold is on.
    bool isHeard = true;    ///< There is a voice or a synth for Auto-play to play.
};

struct Line
{
    int sample = 0;          ///< In this block.
    std::int64_t number = 0; ///< On the clock's grid.
    double seconds = 0.0;    ///< Where the line is due on the clock.
    double beats = 0.0;
    double lengthSeconds = 0.0; ///< Until the next line is due.

    /** False for an extra line between two: after a jump or a bypass, during a glide, or at a step or a note. */
    bool onGrid = true;

    /** The first line after a jump that is not eased: outputs should step to it and keep nothing of the past. */
    bool afterJump = false;

    std::span<const float> values; ///< 0 to 255, one for each dimension.
    const LaneValues& lanes;
};

/** Called on the audio thread, in order of sample. A line is valid only during the call. */
class LineListener
{
public:
    virtual ~LineListener() = default;
    virtual void onLine(const Line& line) noexcept = 0;
};
} // namespace swarmline
