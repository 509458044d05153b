// A bounce that makes sound: the built-in voice, a hosted synth or an audio file, with or without the effects.
#pragma once

#include "Render/AudioInput.h"
#include "Render/Song.h"

#include <juce_events/juce_events.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace swarmline
{
/** Paths are UTF-8, and may be relative to the working directory. Empty for none. */
struct SoundSource
{
    bool builtIn = false;            ///< The effects, and the voice if there is neither a synth nor an input.
    std::string synth{};             ///< A file, a bundle or an LV2 URI.
    std::vector<std::string> maps{}; ///< For addSynth().
    std::string notesFile{};         ///< Without it or an input: Auto-play if `builtIn`, and else a held chord.
    std::string inputFile{};         ///< It also steers the swarm.

    /** Without it: the notes or the input and then their tail, or ten seconds. */
    std::optional<double> seconds{};
    BounceSettings bounce{};
    bool followsNotesTempo = false; ///< If the MIDI file has tempos, they replace the bounce's.
    bool followsInputRate = false;  ///< The input's rate replaces the bounce's. Otherwise they must agree.
    std::function<void(const std::string&)> warn{};
};

/** Add an output that writes a file to the end of its path, and render() its job.

    Use it on the main thread. For a synth it starts JUCE if need be, and needs no display: to that end, on Linux it
    sets QT_QPA_PLATFORM for the whole process. */
class SoundBounce
{
public:
    /** Throws a std::runtime_error whose message is for the user. */
    SoundBounce(const Preset& preset, SoundSource soundSource, const Progress& progress);
    ~SoundBounce();

    SoundBounce(const SoundBounce&) = delete;
    SoundBounce& operator=(const SoundBounce&) = delete;

    Bounce& bounce() noexcept { return *player; }
    const RenderJob& job() const noexcept { return toRender; }

    /** After the render. */
    void warnIfSilent() const;

private:
    void openInput();
    double naturalSeconds(const Preset& preset, const Configuration& configuration) const;

    SoundSource source;
    std::optional<juce::ScopedJuceInitialiser_GUI> messageManager;
    std::optional<AudioInput> input;
    Song song;
    RenderJob toRender;
    std::string synthName;
    bool hasSounded = false;
    std::optional<Bounce> player;
};

/** Writes 32-bit float WAV: stereo, unless the input is mono. Returns what went wrong, if anything, and then leaves
    the file as it was. */
[[nodiscard]] std::optional<std::string> writeSoundFile(const Preset& preset, const SoundSource& source,
                                                        const juce::File& file, const Progress& progress = {});
} // namespace swarmline
