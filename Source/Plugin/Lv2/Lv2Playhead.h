// The song's position, from the events that an LV2 host sends.
#pragma once

#include <juce_audio_basics/juce_audio_basics.h>
#include <lv2/atom/atom.h>
#include <lv2/urid/urid.h>

#include <optional>

namespace swarmline
{
/** It stands in for the playhead of JUCE's wrapper, which drops the beat within the bar, and takes a position that
    comes in the middle of a block for that of its start. A host speaks only of changes, and this runs on between them.
    All but the constructor is for the audio thread. */
class Lv2Playhead final : public juce::AudioPlayHead
{
public:
    Lv2Playhead(const LV2_URID_Map& map, double sampleRate);

    /** Before each block. `events` may be null. */
    void beginBlock(const LV2_Atom_Sequence* events, std::int64_t samples) noexcept;

    juce::Optional<PositionInfo> getPosition() const override { return atBlockStart; }

private:
    struct Words
    {
        LV2_URID sequence, object, blank, position;
        LV2_URID int32, int64, float32, float64;
        LV2_URID frame, speed, tempo, beatsPerBar, beatUnit, bar, barBeat, beat;
        LV2_URID ardourScale;
    };

    /** Enough to tell which of the two has changed since. */
    struct Pace
    {
        std::optional<double> tempo;
        double quartersPerBar = 4.0;
    };

    std::optional<double> numberIn(const LV2_Atom_Object& object, LV2_URID key) const noexcept;
    void read(const LV2_Atom_Object& position) noexcept;
    double quartersIntoArdourBar(double barBeat, double likelyQuarters) const noexcept;
    double barStartAfterJump(double bar, double quartersIntoBar, std::optional<double> givenBeat) const noexcept;
    void run(std::int64_t samples) noexcept;
    juce::Optional<PositionInfo> now() const noexcept;
    double quartersAtPresentTempo() const noexcept { return frame.value_or(0.0) / rate * tempo.value_or(0.0) / 60.0; }
    double quartersPerBar() const noexcept { return 4.0 * beatsPerBar / beatUnit; }

    const Words words;
    const double rate;
    juce::Optional<PositionInfo> atBlockStart;

    double speed = 0.0;
    double beatsPerBar = 4.0;
    double beatUnit = 4.0;
    std::optional<double> tempo;
    std::optional<double> frame;
    std::optional<double> quarters;
    std::optional<double> barStartQuarters; ///< Of the bar that the host last named.
    double barNumber = 0.0;
    std::optional<Pace> opening; ///< In the first bar, or else wherever the host first was.
    bool hasHeard = false;
    bool hasMeter = false;
    bool hasSeenWholeFraction = false; ///< Which Ardour 7 never sends: see quartersIntoArdourBar().
};
} // namespace swarmline
