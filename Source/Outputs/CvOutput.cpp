#include "Outputs/CvOutput.h"

#include "Core/Index.h"
#include "Midi/Controllers.h"

#include <algorithm>

namespace swarmline
{
void CvOutput::Channel::assign(const LaneSlots& lanes, int newSlot) noexcept
{
    slot = newSlot;
    if (slot < 0)
    {
        *this = {};
        return;
    }
    bipolar = lanes[toSize(slot)].cv.bipolar;
}

void CvOutput::Channel::render(int first, int last) noexcept
{
    // Copies cannot alias the buffer, so the loop can be vectorised.
    if (float* const samples = buffer)
    {
        const LaneRamp slope = ramp;
        const int sloping = std::clamp(slope.length - slope.done - 1, 0, last - first);
        for (int sample = 0; sample < sloping; ++sample)
            samples[first + sample] = slope.along(slope.done + sample + 1);
        std::fill(samples + first + sloping, samples + last, slope.to);
    }
    ramp.advance(last - first);
}

void CvOutput::configure(const Configuration& configuration) noexcept
{
    const auto& lanes = configuration.structure.lanes;
    isOn = configuration.cvOn;
    channelCount = fixedSlots ? static_cast<int>(std::min(fixedSlots->size(), channels.size())) : cvOutputCount;
    for (int index = 0; index < channelCount; ++index)
        channels[toSize(index)].assign(lanes, fixedSlots ? (*fixedSlots)[toSize(index)] : cvOwner(lanes, index));
}

void CvOutput::begin(const Block& block) noexcept
{
    const auto bufferOf = [&](int index)
    { return isOn && index < std::ssize(block.cv) ? block.cv[toSize(index)] : nullptr; };
    for (int index = 0; index < channelCount; ++index)
    {
        auto& channel = channels[toSize(index)];
        const bool givesWay = !fixedSlots && notes.takesCv(index, cvOutputCount);
        channel.buffer = channel.slot >= 0 && !givesWay ? bufferOf(index) : nullptr;
    }

    for (int index = 0; auto& part : parts)
    {
        const int pitchOutput = (fixedSlots ? channelCount : notes.firstCv) + 2 * index;
        const bool isSent = index++ < notes.partsOnCv(cvOutputCount);
        part.pitchBuffer = isSent ? bufferOf(pitchOutput) : nullptr;
        part.gateBuffer = isSent ? bufferOf(pitchOutput + 1) : nullptr;
    }

    blockSamples = block.samples;
    rendered = 0;
}

void CvOutput::onLine(const Line& line) noexcept
{
    renderUpTo(line.sample);
    for (std::size_t part = 0; part < parts.size(); ++part)
        parts[part].play(line.lanes.parts[part], rate);

    for (auto& channel : std::span(channels).first(toSize(channelCount)))
    {
        if (channel.slot < 0)
            continue;
        const float value = line.lanes.values[toSize(channel.slot)];
        channel.ramp.aim(channel.bipolar ? 2.0F * value - 1.0F : value, line.lanes.gaits[toSize(channel.slot)], line,
                         rate);
    }
}

void CvOutput::end(const BlockEnd& /*result*/) noexcept
{
    renderUpTo(blockSamples);
}

void CvOutput::renderUpTo(int sample) noexcept
{
    sample = std::clamp(sample, rendered, blockSamples);
    for (auto& channel : std::span(channels).first(toSize(channelCount)))
        channel.render(rendered, sample);
    for (auto& part : parts)
        part.render(rendered, sample);
    rendered = sample;
}
} // namespace swarmline
