// The built-in sound as an output: the swarm voice, and the effects after it.
#pragma once

#include "Engine/Output.h"
#include "Sound/Effects/Effects.h"
#include "Sound/RampedLanes.h"
#include "Sound/SoundKnobs.h"
#include "Sound/Voice/SwarmVoice.h"

#include <functional>
#include <optional>
#include <vector>

namespace swarmline
{

/** While Sound is off and has faded out, it touches no sample. The samples do not depend on the size of the blocks. */
class BuiltInSound final : public Output
{
public:
    /** The voice is added to the main bus while `wantsVoice` says so, which is asked on the audio thread, once a
        block. An effect has no voice, and gives none. */
    explicit BuiltInSound(std::function<bool()> wantsVoice = {});

    /** How long it takes to fall by 60 dB after its last note or input, at most, with these settings. */
    static double tailSeconds(const SoundSettings& settings, double tempo) noexcept;

    /** The settings with the longest tail that the lanes can bring about. It allocates. */
    static SoundSettings longestRinging(const ParameterValues& values, const Configuration& configuration);

    void prepare(const PlayFormat& format) override;
    void configure(const Configuration& configuration) noexcept override;
    void setValues(const ParameterValues& values) noexcept override;
    void begin(const Block& block) noexcept override;
    void onLine(const Line& line) noexcept override;
    void end(const BlockEnd& result) noexcept override;
    void reset() noexcept override;

private:
    /** The block's MIDI comes after its lines, so they wait for it. */
    struct WaitingLine
    {
        int sample = 0;
        double lengthSeconds = 0.0;
        bool onGrid = true;
        bool afterJump = false;
        LaneValues lanes;
    };

    bool isAudible() const noexcept { return isWanted || fadeDone > 0; }
    void take(const WaitingLine& line) noexcept;
    void startTick(double tempo, bool isMono) noexcept;
    void play(std::span<float* const> main, int start, int samples) noexcept;
    void fadeInto(std::span<float* const> main, int start) noexcept;
    void fallSilent() noexcept;

    std::function<bool()> voiceIsWanted;
    std::optional<SwarmVoice> voice;
    Effects effects;
    SoundKnobs knobs;
    RampedLanes lanes;
    std::vector<WaitingLine> lines;

    Tick tick;
    Run run;

    bool isOn = false;
    bool isWanted = false; ///< On, and not bypassed.
    bool isFresh = true;   ///< No sample has gone by since a reset, so there is nothing to fade from.
    int fadeSamples = 1;
    int fadeDone = 0;
};

} // namespace swarmline
