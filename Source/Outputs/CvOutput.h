// Turns the lanes' values into control voltages, a sample at a time.
#pragma once

#include "Engine/Output.h"
#include "Outputs/LaneRamp.h"
#include "Outputs/NoteCv.h"

#include <array>
#include <span>

namespace swarmline
{
/** Each channel follows its lane as LaneRamp says. The samples do not depend on the size of the blocks. */
class CvOutput final : public Output
{
public:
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

        float* buffer = nullptr;

        LaneRamp ramp;

        void assign(const LaneSlots& lanes, int newSlot) noexcept;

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
