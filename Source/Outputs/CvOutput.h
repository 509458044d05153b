// Turns the lanes' values into control voltages, a sample at a time.
#pragma once

#include "Engine/Output.h"
#include "Outputs/NoteCv.h"

#include <array>
#include <span>

namespace swarmline
{
/** A channel ramps to each line's value, and arrives on the last sample before the next line. It steps on the line's
    own sample instead, as a sample-and-hold does, if the lane has steps or the lines are slow, unless it is smoothed.
    A pulse always rises in one step. The samples do not depend on the size of the blocks. */
class CvOutput final : public Output
{
public:
    /** Lines that are further apart than this are held. */
    static constexpr double longestRampSeconds = 0.05;

    /** For a plugin: channel n is CV output n, and is left alone while no lane has it or CV is off. */
    CvOutput() = default;

    /** For a file: channel n is the lane in slots[n], whatever its output. The parts' pitches and gates follow. */
    explicit CvOutput(std::vector<int> slots) : fixedSlots(std::move(slots)) {}

    void prepare(const PlayFormat& format) override { rate = format.sampleRate; }
    void configure(const Configuration& configuration) noexcept override;
    void setValues(const ParameterValues& values) noexcept override { notes = values.toSettings().notes; }
    void begin(const Block& block) noexcept override;
    void onLine(const Line& line) noexcept override;
    void end(const BlockEnd& result) noexcept override;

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

    std::optional<std::vector<int>> fixedSlots;
    std::array<Channel, maxLanes> channels{};
    std::array<NoteCv, cvOutputCount / 2> parts{};
    NoteSettings notes;
    bool isOn = false;
    int channelCount = 0;
    double rate = 48000.0;
    int blockSamples = 0;
    int rendered = 0;
};
} // namespace swarmline
