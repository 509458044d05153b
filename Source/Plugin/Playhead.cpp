#include "Plugin/Playhead.h"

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
} // namespace swarmline
