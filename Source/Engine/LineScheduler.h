// Keeps the lines and the flight in time with the chosen clock.
#pragma once

#include "Engine/Block.h"
#include "Engine/CatchUp.h"
#include "Engine/Score.h"
#include "Engine/Status.h"
#include "Engine/Timeline.h"

namespace swarmline
{
/** Who is playing, as a block begins. */
struct Players
{
    PitchClasses keysDown;
    bool autoPlays = false;
};

/** What a flight is to the listener. */
enum class Role
{
    playing, ///< It is heard, and is what Keep records.
    blended, ///< It is heard through Morph.
    unheard  ///< It is flown so as to be ready, and stays on its take whatever the player does.
};

/** It stands at one sample of the block at a time. Everything happens at that sample, and run() moves it on. */
class LineScheduler
{
public:
    LineScheduler(Timeline& sharedTimeline, SwarmRoom reserved);

    /** After the timeline's. */
    void followSampleRate() noexcept;

    /** Takes effect at the next block. A new preset's flight takes over; otherwise the swarm flies on. */
    void configure(const Score& score, bool newPreset) noexcept;

    /** A flight on the Free clock starts afresh when it comes to be heard, as does one on Note if keys are down. */
    void setRole(Role newRole) noexcept;

    /** For a new preset that was due so long ago: the steps of its parts since then are played late. */
    void startLate(double beats) noexcept { lateBeats = beats; }

    void hurry() noexcept { catchUp.hurry(); }

    Transport::Needs needs() const noexcept;

    /** After the transport's, which gives the change. */
    void beginBlock(const Block& block, Transport::Change change, const Players& players) noexcept;
    void endBlock() noexcept;

    /** Until the next line, on the grid or between. */
    double samplesUntilDue() const noexcept;
    double secondsUntilGrid() const noexcept;

    /** After the timeline's. */
    void run(int samples, bool hasWrapped) noexcept;

    /** The line for this sample, if there is one that has not yet been taken. Where none is due, one that `isWanted`
     * repeats the last. */
    std::optional<Line> takeLine(int sample, bool isWanted = false) noexcept;

    void pressRestart() noexcept { restartPressed = true; }
    /** A note that is not `live`, such as Auto-play's, becomes no enemy or food, which would lead off the take. */
    void noteOn(TakeFollower::Note note, bool legato, bool live) noexcept;
    void setKeysDown(PitchClasses keys) noexcept;

    void stopAutoPlay() noexcept { playing.autoPlays = false; }
    void hear(float level, bool onset) noexcept { follower.hear(level, onset, now()); }
    void drop(const Place& place) noexcept { follower.drop(place, now()); }

    bool isCatchingUp() const noexcept { return catchUp.underWay(); }
    const LineMaker& maker() const noexcept { return lineMaker; }

    /** Of the cap on work, from 0 to 1. */
    double workShare() const noexcept;

    const Settings& settings() const noexcept { return current; }
    const LaneSlots& lanes() const noexcept { return laneSlots; }

    void capture(Snapshot& snapshot) const noexcept;
    Status status() const noexcept;

private:
    bool followsSong() const noexcept { return timing.flight.followsSong(); }
    const Stopwatch& clock() const noexcept { return followsSong() ? transport.clock() : sinceRestart; }
    Instant now() const noexcept { return {clock().now(), timeline.realSeconds()}; }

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

    Timeline& timeline;
    const Transport& transport = timeline.transport;
    SwarmRoom room;
    Role role = Role::playing;

    Settings current;
    Allowance allowance;
    LaneSlots laneSlots{};
    VoiceSettings voiceSettings;
    const Recording* recording = nullptr;
    Timing timing;
    bool settingsChanged = false;
    bool presetIsNew = false;
    bool restartPressed = false;

    Stopwatch sinceRestart;
    LineGrid grid;
    double alignGridAtSeconds = 0.0;

    TakeFollower follower;
    LineMaker lineMaker;
    CatchUp catchUp{grid, follower, lineMaker};

    Players playing;
    bool songIsStopped = false;
    double expectedPartsBeats = 0.0;
    double lateBeats = 0.0;
    std::array<Snapshot::Note, maxSoloists> struckNotes{}; ///< Without their ages.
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
