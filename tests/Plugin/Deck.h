// A minimal host for tests: a transport at a steady tempo that plays any processor and keeps what it sends.
#pragma once

#include "Patch/Patch.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <cstdint>
#include <ostream>
#include <vector>

namespace swarmline::test
{
struct TimedMessage
{
    std::int64_t sample = 0;
    std::vector<std::uint8_t> bytes;

    bool operator==(const TimedMessage&) const = default;
};

std::ostream& operator<<(std::ostream& stream, const TimedMessage& message);

using Take = std::vector<TimedMessage>;

/** The messages of one controller, on any channel. */
Take onlyController(const Take& take, int controller);

/** "None", or the first place where two takes differ: far easier to read in a failure than both in full. */
std::string differenceBetween(const Take& actual, const Take& expected);

/** What the engine itself sends for a stretch of the song at 120 bpm, and each line's lane values. */
struct EngineTake
{
    EngineTake(const Patch& patch, std::int64_t samples, double sampleRate = 48000.0, double startBeats = 0.0);

    Take midi;
    std::vector<std::pair<std::int64_t, std::array<float, maxLanes>>> lines;
};

class Deck final : private juce::AudioPlayHead
{
public:
    explicit Deck(juce::AudioProcessor& processorToPlay, double sampleRate = 48000.0, int announcedBlock = 512);
    ~Deck() override;

    void prepare(double sampleRate, int announcedBlock);

    /** Plays `audio` and `midi` as they stand, and leaves the output in them. It allocates nothing itself. */
    void process();

    /** Silence in, with the messages that fall in this stretch. Block sizes are used in turn.
        Samples count from the start of the call. */
    Take run(std::int64_t samples, const std::vector<int>& blockSizes = {512}, const Take& played = {});

    /** Empties both buffers, for a block of this size. */
    void clear(int samples);

    bool playing = true;
    double tempo = 120.0;
    std::int64_t songSample = 0;
    juce::AudioBuffer<float> audio;
    juce::MidiBuffer midi;

private:
    juce::Optional<PositionInfo> getPosition() const override;

    juce::AudioProcessor& processor;
    double rate = 0.0;
};
} // namespace swarmline::test
