#include "Hosting/Playhead.h"

namespace swarmline
{
namespace
{
std::optional<double> toStandard(const juce::Optional<double>& field) noexcept
{
    return field.hasValue() ? std::optional(*field) : std::nullopt;
}
} // namespace

HostPosition toHostPosition(const juce::AudioPlayHead::PositionInfo& info, double sampleRate) noexcept
{
    HostPosition position;
    position.playing = info.getIsPlaying();
    position.seconds = toStandard(info.getTimeInSeconds());
    position.beats = toStandard(info.getPpqPosition());
    position.tempo = toStandard(info.getBpm());
    position.barStartBeats = toStandard(info.getPpqPositionOfLastBarStart());

    if (const auto samples = info.getTimeInSamples(); samples.hasValue() && !position.seconds)
        position.seconds = static_cast<double>(*samples) / sampleRate;

    if (const auto meter = info.getTimeSignature(); meter.hasValue() && meter->denominator > 0)
        position.beatsPerBar = 4.0 * meter->numerator / meter->denominator;

    if (const auto loop = info.getLoopPoints(); loop.hasValue() && info.getIsLooping())
    {
        position.loopStartBeats = loop->ppqStart;
        position.loopEndBeats = loop->ppqEnd;
    }
    return position;
}

PlayPosition positionOf(const juce::AudioProcessor& processor) noexcept
{
    const auto* playhead = processor.getPlayHead();
    return playhead != nullptr ? playhead->getPosition() : juce::nullopt;
}

PlayPosition toPlayPosition(const std::optional<HostPosition>& position, double sampleRate) noexcept
{
    if (!position)
        return {};

    const double seconds = position->seconds.value_or(0.0);
    const double beats = position->beats.value_or(0.0);
    const double beatsPerBar = position->beatsPerBar.value_or(4.0);

    juce::AudioPlayHead::PositionInfo info;
    info.setIsPlaying(position->playing);
    info.setBpm(position->tempo.value_or(120.0));
    info.setTimeSignature(juce::AudioPlayHead::TimeSignature{juce::roundToInt(beatsPerBar), 4});
    info.setTimeInSeconds(seconds);
    info.setTimeInSamples(std::llround(seconds * sampleRate));
    info.setPpqPosition(beats);
    info.setPpqPositionOfLastBarStart(position->barStartBeats.value_or(std::floor(beats / beatsPerBar) * beatsPerBar));
    return info;
}
} // namespace swarmline
