#include "Outputs/CvOutput.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/Sources.h"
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
    const auto& lane = lanes[toSize(slot)];
    bipolar = lane.cv.bipolar;
    smoothed = lane.shaping.smoothingMilliseconds > 0.0;
    stepped = lane.shaping.steps > 1 || lane.shaping.hold.beats > 0.0;
    pulsed = isPulse(lane.source.kind) && lane.shaping.pulse.attackMilliseconds <= 0.0;
}

float CvOutput::Channel::along(int samples) const noexcept
{
    return exact::lerp(from, to, static_cast<float>(samples) / static_cast<float>(length));
}

void CvOutput::Channel::render(int first, int last) noexcept
{
    const int ramping = std::min(last - first, length - done);
    if (buffer != nullptr)
    {
        // A copy cannot alias the buffer, so the loop can be vectorised.
        const Channel ramp = *this;
        const int sloping = std::min(ramping, std::max(length - done - 1, 0));
        for (int sample = 0; sample < sloping; ++sample)
            ramp.buffer[first + sample] = ramp.along(ramp.done + sample + 1);
        std::fill(buffer + first + sloping, buffer + last, to);
    }
    done += ramping;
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

    // Lines fall on whole samples, so a gap can be a fraction shorter than lengthSeconds. The margin keeps a gap that
    // is a whole number of samples from being rounded down.
    const auto lineSamples = static_cast<int>(std::clamp(line.lengthSeconds * rate + 1.0e-6, 0.0, 1.0e9));
    const bool slow = line.lengthSeconds > longestRampSeconds;

    for (auto& channel : std::span(channels).first(toSize(channelCount)))
    {
        if (channel.slot < 0)
            continue;
        const float value = line.lanes.values[toSize(channel.slot)];
        const float target = channel.bipolar ? 2.0F * value - 1.0F : value;
        if (channel.started && !line.onGrid && !line.afterJump && target == channel.to)
            continue; // the extra line is for another lane

        channel.from = channel.done < channel.length ? channel.along(channel.done) : channel.to;
        channel.to = target;

        const bool attack = channel.pulsed && channel.to > channel.from;
        const bool held = !channel.smoothed && (slow || channel.stepped || attack);
        channel.length = held || line.afterJump || !channel.started ? 0 : lineSamples;
        channel.done = 0;
        channel.started = true;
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
