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
};
} // namespace swarmline
