// Turns incoming audio into a level and onsets that can steer the wasp.
#pragma once

#include <span>

namespace swarmline
{
/** Its results do not depend on how the audio is cut into blocks. Samples that are not finite count as silence. */
class AudioFollower
{
public:
    void prepare(double sampleRate) noexcept;

    /** Listens to samples `from` up to `to`, and returns whether an onset fell among them. */
    bool listen(std::span<const float* const> channels, int from, int to, float sensitivity) noexcept;

    /** 0 to 1, and exactly 0 soon after the audio falls silent. */
    float level() const noexcept;

private:
    double peakKept = 0.0;
    double backgroundKept = 0.0;
    double envelopeKept = 0.0;
    int samplesBetweenOnsets = 0;

    double quietest = 1.0; ///< The amplitude at which the level is 0.
    double peak = 0.0;
    double background = 0.0;
    double envelope = 0.0;
    int samplesToWait = 0;
    bool armed = true;
};
} // namespace swarmline
