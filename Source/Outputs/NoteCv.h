// One part's notes as control voltages: pitch and gate.
#pragma once

#include "Lanes/LaneValues.h"

#include <algorithm>

namespace swarmline
{

/** Pitch is 0 at middle C and rises by 0.1 an octave, which is 1 V an octave where full scale is 10 V. */
class NoteCv
{
public:
    /** The gate drops for this long between two notes that touch, so that an envelope starts again. */
    static constexpr double gapSeconds = 0.002;

    /** Either may be null. */
    float* pitchBuffer = nullptr;
    float* gateBuffer = nullptr;

    void play(const PartNote& next, double sampleRate) noexcept
    {
        if (note.sounds() && next.strikes != note.strikes)
            gapSamples = static_cast<int>(gapSeconds * sampleRate);
        note = next;
    }

    void render(int first, int last) noexcept
    {
        const int gapEnd = std::min(first + gapSamples, last);
        gapSamples -= gapEnd - first;
        if (pitchBuffer != nullptr)
            std::fill(pitchBuffer + first, pitchBuffer + last, static_cast<float>(note.pitch - 60) / 120.0F);
        if (gateBuffer != nullptr && note.sounds())
            std::fill(gateBuffer + gapEnd, gateBuffer + last, 1.0F);
    }

private:
    PartNote note;
    int gapSamples = 0;
};

} // namespace swarmline
