// A host with a transport that tests can drive well or badly, and a log of what the engine sent it.
#pragma once

#include "Engine/Engine.h"
#include "Support/LargestStep.h"

#include <functional>
#include <map>
#include <random>
#include <vector>

namespace swarmline::test
{
struct SentLine
{
    std::int64_t sample; ///< Since the host was made.
    double realSeconds;
    std::int64_t number;
    double seconds;
    double beats;
    bool onGrid;
    std::vector<float> line;
    LaneValues lanes;

    float lane(int slot) const { return lanes.values[toSize(slot)]; }
};

using Log = std::vector<SentLine>;
using Values = std::array<float, maxLanes>;
using Edits = std::initializer_list<std::pair<ParameterId, double>>;

constexpr double choice(auto value)
{
    return static_cast<double>(value);
}

/** The plain flight, with no Character, Together, Auto Level or Jump Glide, and some settings changed. */
Patch patchWith(Edits edits);

/** Adds lanes that depend on the past in every way there is: smoothing, auto-range, a gnat and a pulse. */
Patch withDemandingLanes(Patch patch);

class FakeHost : private LineListener
{
public:
    explicit FakeHost(Patch patchToPlay, double rate = 48000.0);

    /** Returns the lines sent meanwhile. */
    Log run(double seconds);
    void runBlock(int samples);

    void locate(double songSeconds);
    void setSampleRate(double rate);
    void set(ParameterId id, double value);
    void update() { engine.update(patch.values, patch.structure); }
    void note(int pitch, int velocity, int sample = 0);

    Patch patch;
    Engine engine;
    Log log;
    std::vector<std::pair<std::int64_t, MidiEvent>> midi; ///< With the sample since the host was made.

    bool playing = true;
    bool offline = false;
    bool bypassed = false;
    bool holdsKeys = false;
    double tempo = 120.0;
    double beatsPerBar = 4.0;
    double seconds = 0.0;
    double beats = 0.0;
    double realSeconds = 0.0;
    std::int64_t samplesDone = 0;
    std::optional<std::pair<double, double>> loopBeats; ///< Wraps without ending the block there.
    std::vector<float> audio;                           ///< Played from the host's first sample.

    std::function<int()> nextBlockSize = [] { return 512; };
    std::function<void(std::optional<HostPosition>&)> tamper;

private:
    void onLine(const Line& line) noexcept override;

    double sampleRate;
    std::vector<MidiEvent> played;
};

/** Sizes from 0 to `largest`, with small ones as likely as large. */
std::function<int()> randomBlocks(std::mt19937& random, int largest);
double between(std::mt19937& random, double low, double high);

/** The lanes' values by line number, bounced straight through from `fromSeconds`. */
std::map<std::int64_t, Values> straightTake(const Patch& patch, double fromSeconds, double seconds,
                                            double tempo = 120.0);

/** How many lines of the log, from `fromRealSeconds` on, are not the take's. Throws if there are none to compare. */
int linesOffTake(const Log& log, const std::map<std::int64_t, Values>& take, double fromRealSeconds = 0.0);

std::vector<float> laneOf(const Log& log, int slot);
float rangeOf(const std::vector<float>& values);

/** Whether the lines on the grid are numbered without a gap or a repeat. */
bool consecutive(const Log& log);
} // namespace swarmline::test
