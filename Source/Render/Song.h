// Reads a Standard MIDI File as notes to play.
#pragma once

#include "Render/RenderJob.h"

#include <cstdint>
#include <span>
#include <stdexcept>

namespace swarmline
{
/** Its message follows the file's name: "is cut short". */
struct SongError : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

struct Song
{
    juce::MidiMessageSequence notes; ///< Every channel message, timed in seconds, in the file's order.
    std::vector<TempoChange> tempoChanges;
};

/** Takes formats 0, 1 and 2, bare or in a RIFF file. Beats go by at `tempo`, unless `followsOwnTempo` and the file has
    one. A file that counts frames keeps its own time. Throws SongError. */
Song readSong(std::span<const std::uint8_t> bytes, double tempo, bool followsOwnTempo);

/** The same from a file, whose path its errors name. */
Song readSongFile(const std::string& path, double tempo, bool followsOwnTempo);
} // namespace swarmline
