#include "Lanes/CvRamps.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/Controllers.h"
#include "Lanes/Sources.h"

#include <algorithm>

namespace swarmline
{
void CvRamps::Channel::assign(const LaneSlots& lanes, int newSlot) noexcept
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
    stepped = lane.shaping.steps > 1;
    pulsed = isPulse(lane.source.kind);
}

float CvRamps::Channel::along(int samples) const noexcept
{
    return exact::lerp(from, to, static_cast<float>(samples) / static_cast<float>(length));
}

void CvRamps::Channel::render(int first, int last) noexcept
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

void CvRamps::prepare(double sampleRate) noexcept
{
    rate = sampleRate;
}

void CvRamps::configure(const LaneSlots& lanes) noexcept
{
    std::array<int, cvOutputCount> slots{};
    for (int output = 0; output < cvOutputCount; ++output)
        slots[toSize(output)] = cvOwner(lanes, output);
    configure(lanes, slots);
}

void CvRamps::configure(const LaneSlots& lanes, std::span<const int> slots) noexcept
{
    channelCount = static_cast<int>(std::min(slots.size(), channels.size()));
    for (int index = 0; index < maxLanes; ++index)
        channels[toSize(index)].assign(lanes, index < channelCount ? slots[toSize(index)] : -1);
}

void CvRamps::beginBlock(std::span<float* const> buffers, int samples) noexcept
{
    for (std::size_t index = 0; index < buffers.size() || index < toSize(channelCount); ++index)
    {
        float* const buffer = index < buffers.size() ? buffers[index] : nullptr;
        if (index < toSize(channelCount))
            channels[index].buffer = buffer;
        else if (buffer != nullptr)
            std::fill_n(buffer, samples, 0.0F);
    }
    blockSamples = samples;
    rendered = 0;
}

void CvRamps::onLine(int sample, double lengthSeconds, bool afterJump, const LaneValues& lanes) noexcept
{
    renderUpTo(sample);

    // Lines fall on whole samples, so a gap can be a fraction shorter than lengthSeconds. The margin keeps a gap that
    // is a whole number of samples from being rounded down.
    const auto lineSamples = static_cast<int>(std::clamp(lengthSeconds * rate + 1.0e-6, 0.0, 1.0e9));
    const bool slow = lengthSeconds > longestRampSeconds;

    for (auto& channel : std::span(channels).first(toSize(channelCount)))
    {
        if (channel.slot < 0)
            continue;
        const float value = lanes.values[toSize(channel.slot)];
        channel.from = channel.done < channel.length ? channel.along(channel.done) : channel.to;
        channel.to = channel.bipolar ? 2.0F * value - 1.0F : value;

        const bool attack = channel.pulsed && channel.to > channel.from;
        const bool held = !channel.smoothed && (slow || channel.stepped || attack);
        channel.length = held || afterJump || !channel.started ? 0 : lineSamples;
        channel.done = 0;
        channel.started = true;
    }
}

void CvRamps::endBlock() noexcept
{
    renderUpTo(blockSamples);
}

void CvRamps::renderUpTo(int sample) noexcept
{
    sample = std::clamp(sample, rendered, blockSamples);
    for (auto& channel : std::span(channels).first(toSize(channelCount)))
        channel.render(rendered, sample);
    rendered = sample;
}
} // namespace swarmline
