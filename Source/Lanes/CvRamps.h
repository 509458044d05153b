// Turns the lanes' values into control voltages, a sample at a time.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Lanes/LaneValues.h"

#include <array>
#include <span>

namespace swarmline
{
/** A channel ramps to each line's value, and arrives on the last sample before the next line. It steps on the line's
    own sample instead, as a sample-and-hold does, if the lane has steps or the lines are slow, unless it is smoothed.
    A pulse always rises in one step. The samples do not depend on the size of the blocks. */
class CvRamps
{
public:
    /** Lines that are further apart than this are held. */
    static constexpr double longestRampSeconds = 0.05;

    void prepare(double sampleRate) noexcept;

    /** For a plugin: channel n is CV output n, and is 0 while no lane has it. */
    void configure(const LaneSlots& lanes) noexcept;

    /** For a file: channel n is the lane in slots[n], whatever its output. */
    void configure(const LaneSlots& lanes, std::span<const int> slots) noexcept;

    /** These channels are overwritten by the time that the block ends. Any may be null, and there may be none. */
    void beginBlock(std::span<float* const> buffers, int samples) noexcept;

    /** Takes the fields of the same names in a Line. */
    void onLine(int sample, double lengthSeconds, bool afterJump, const LaneValues& lanes) noexcept;
    void endBlock() noexcept;

private:
    struct Channel
    {
        int slot = -1;
        bool bipolar = false;
        bool smoothed = false;
        bool stepped = false;
        bool pulsed = false;
        float* buffer = nullptr;

        bool started = false;
        float from = 0.0F;
        float to = 0.0F;
        int length = 0;
        int done = 0;

        void assign(const LaneSlots& lanes, int newSlot) noexcept;
        float along(int samples) const noexcept;
        void render(int first, int last) noexcept;
    };

    void renderUpTo(int sample) noexcept;

    std::array<Channel, maxLanes> channels{};
    int channelCount = 0;
    double rate = 48000.0;
    int blockSamples = 0;
    int rendered = 0;
};
} // namespace swarmline
