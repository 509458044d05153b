// Keeps the lines and the flight in time with the chosen clock.
#pragma once

#include "Engine/Block.h"
#include "Engine/CatchUp.h"
#include "Engine/Recorder.h"
#include "Engine/Status.h"
#include "Engine/Transport.h"
#include "Patch/Patch.h"

namespace swarmline
{
/** Who is playing, as a block begins. */
struct Players
{
    bool keysAreDown = false;
    bool autoPlays = false;
};

/** It stands at one sample of the block at a time. Everything happens at that sample, and run() moves it on. */
class LineScheduler
{
public:
    void setSampleRate(double rate) noexcept;

    /** Takes effect at the next block. A new preset's flight takes over; otherwise the swarm flies on. */
    void configure(const Settings& newSettings, const Structure& structure, bool newPreset) noexcept;

    /** Returns whether the song has started or jumped, or the preset is new, so that every value should be resent. */
    bool beginBlock(const Block& block, const Players& players) noexcept;
    void endBlock() noexcept;

    /** Until the next line, on the grid or between, or the wrap of the host's loop, if that is fewer than `most`. */
    int samplesUntilDue(int most) const noexcept;

    /** Returns whether it has come to the wrap of the host's loop. */
    bool run(int samples) noexcept;

    /** The line for this sample, if there is one that has not yet been taken. */
    std::optional<Line> takeLine(int sample) noexcept;

    void pressRestart() noexcept { restartPressed = true; }
    /** A note that is not `live`, such as Auto-play's, becomes no enemy or food, which would lead off the take. */
    void noteOn(TakeFollower::Note note, bool legato, bool live) noexcept;
    void setKeysDown(PitchClasses keys) noexcept;
    bool autoPlays() const noexcept { return playing.autoPlays; }
    void stopAutoPlay() noexcept { playing.autoPlays = false; }
    void hear(float level, bool onset) noexcept { follower.hear(level, onset, now()); }
    void drop(const Place& place) noexcept { follower.drop(place, now()); }

    /** On the song's timeline, with its beats counted from a bar line. */
    Moment songMoment() const noexcept;
    double samplesIn(double beats) const noexcept;

    const Settings& settings() const noexcept { return current; }
    const LaneSlots& lanes() const noexcept { return laneSlots; }
    const VoiceSettings& voices() const noexcept { return voiceSettings; }

    void capture(Scene& scene) const noexcept;
    Status status() const noexcept;
    const Recorder& recorder() const noexcept { return history; }

private:
    /** What is due this little after a sample is due on it: the difference is rounding. */
    static constexpr double slackSamples = 1.0e-3;

    bool followsSong() const noexcept { return timing.flight.followsSong(); }
    const Stopwatch& clock() const noexcept { return followsSong() ? transport.clock() : sinceRestart; }
    Instant now() const noexcept { return {clock().now(), realTime.now().seconds}; }

    /** The parts keep to the song's beats even when the flight does not, unless notes restart it. */
    double partsBeats() const noexcept
    {
        return (current.clock.mode == ClockMode::note ? sinceRestart : transport.clock()).now().beats;
    }
    void configureParts() noexcept;
    void jumpParts() noexcept;
    void allowParts() noexcept;
    double beatsUntilNextLine() const noexcept;
    double samplesUntilParts() const noexcept;
    void moveParts() noexcept;

    void configureKeptLoop() noexcept;
    void retime() noexcept;
    void beginPreset() noexcept;
    void startOver() noexcept;
    void restart() noexcept;
    void songJumped(bool glides, bool wraps) noexcept;
    double beginJumpGlide(bool wraps) noexcept;
    double samplesUntilTouchUp() const noexcept;
    void record(const Moment& line) noexcept;
    Lock lock() const noexcept;

    Settings current;
    LaneSlots laneSlots{};
    VoiceSettings voiceSettings;
    const Recording* recording = nullptr;
    Timing timing;
    bool settingsChanged = false;
    bool presetIsNew = false;
    bool restartPressed = false;

    double sampleRate = 48000.0;
    Transport transport;
    Stopwatch sinceRestart;
    Stopwatch realTime;
    double barsHeard = 0.0;
    LineGrid grid;
    double alignGridAtSeconds = 0.0;

    TakeFollower follower;
    LineMaker lineMaker;
    CatchUp catchUp{grid, follower, lineMaker};
    Recorder history;

    Players playing;
    bool songIsStopped = false;
    double expectedPartsBeats = 0.0;
    std::array<Scene::Note, maxSoloists> struckNotes{}; ///< Without their ages.
    std::array<double, maxSoloists> struckSeconds{};

    bool bypassed = false;
    double nextNoteRestartSeconds = 0.0;
    double lastLineSeconds = 0.0;
    double lastShapedSeconds = 0.0; ///< Of the last line that was more than a touch-up.
    bool soloHasEnded = false;
    bool noteIsNew = false;
    bool updateIsDue = false; ///< Outputs must be brought up to date even if no line is due.
    bool afterJump = false;
};
} // namespace swarmline
