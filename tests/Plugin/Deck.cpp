#include "Plugin/Deck.h"

#include "Engine/Bounce.h"

#include <algorithm>
#include <cmath>
#include <sstream>

// Under RealtimeSanitizer, every block that any test plays is checked.
#if defined(__has_feature)
#if __has_feature(realtime_sanitizer)
#define SWARMLINE_NONBLOCKING [[clang::nonblocking]]
#endif
#endif
#ifndef SWARMLINE_NONBLOCKING
#define SWARMLINE_NONBLOCKING
#endif

namespace swarmline::test
{
namespace
{
constexpr std::size_t midiBytes = std::size_t{128} * 1024;

void callBack(juce::AudioProcessor& processor, juce::AudioBuffer<float>& audio,
              juce::MidiBuffer& midi) noexcept SWARMLINE_NONBLOCKING
{
    processor.processBlock(audio, midi);
}

struct LineKeeper final : Output
{
    explicit LineKeeper(EngineTake& destination) : take(destination) {}

    void onLine(const Line& line) noexcept override
    {
        take.lines.emplace_back(blockStart + line.sample, line.lanes.values);
    }

    EngineTake& take;
    std::int64_t blockStart = 0;
};
} // namespace

std::ostream& operator<<(std::ostream& stream, const TimedMessage& message)
{
    return stream << juce::String::toHexString(message.bytes.data(), static_cast<int>(message.bytes.size())) << " at "
                  << message.sample;
}

Take onlyController(const Take& take, int controller)
{
    Take found;
    std::ranges::copy_if(take, std::back_inserter(found), [controller](const auto& message)
                         { return (message.bytes[0] & 0xF0) == 0xB0 && message.bytes[1] == controller; });
    return found;
}

std::string differenceBetween(const Take& actual, const Take& expected)
{
    const auto [got, wanted] = std::ranges::mismatch(actual, expected);
    if (got == actual.end() && wanted == expected.end())
        return "None";

    std::ostringstream text;
    text << "Message " << got - actual.begin() << " of " << actual.size() << " is ";
    got == actual.end() ? text << "missing" : text << *got;
    text << ", where " << expected.size() << " were expected with ";
    wanted == expected.end() ? text << "no more" : text << *wanted;
    return text.str();
}

EngineTake::EngineTake(const Patch& patch, std::int64_t samples, double sampleRate, double startBeats)
{
    constexpr std::int64_t blockSamples = 256;
    Bounce bounce(patch, {.sampleRate = sampleRate, .startBeats = startBeats, .startsNoteClock = false});
    for (auto& keeper = bounce.path().add<LineKeeper>(*this); keeper.blockStart < samples;
         keeper.blockStart += blockSamples)
        for (const auto& event : bounce.process(static_cast<int>(std::min(blockSamples, samples - keeper.blockStart))))
            midi.push_back({keeper.blockStart + event.sample, {event.data(), event.data() + event.size}});
}

Deck::Deck(juce::AudioProcessor& processorToPlay, double sampleRate, int announcedBlock) : processor(processorToPlay)
{
    midi.ensureSize(midiBytes);
    processor.setPlayHead(this);
    prepare(sampleRate, announcedBlock);
}

Deck::~Deck()
{
    processor.releaseResources();
    processor.setPlayHead(nullptr);
}

void Deck::prepare(double sampleRate, int announcedBlock)
{
    rate = sampleRate;
    processor.setRateAndBufferSizeDetails(sampleRate, announcedBlock);
    processor.prepareToPlay(sampleRate, announcedBlock);
}

void Deck::process()
{
    callBack(processor, audio, midi);
    if (playing)
        songSample += audio.getNumSamples();
}

void Deck::clear(int samples)
{
    const int channels = std::max(processor.getTotalNumInputChannels(), processor.getTotalNumOutputChannels());
    audio.setSize(channels, samples, false, false, true);
    audio.clear();
    midi.clear();
}

Take Deck::run(std::int64_t samples, const std::vector<int>& blockSizes, const Take& played)
{
    Take sent;
    auto next = played.begin();
    std::size_t blocks = 0;
    for (std::int64_t done = 0; done < samples; done += audio.getNumSamples())
    {
        clear(static_cast<int>(std::min<std::int64_t>(blockSizes[blocks++ % blockSizes.size()], samples - done)));
        for (; next != played.end() && next->sample < done + audio.getNumSamples(); ++next)
            midi.addEvent(next->bytes.data(), static_cast<int>(next->bytes.size()),
                          static_cast<int>(next->sample - done));
        process();
        for (const auto message : midi)
            sent.push_back({done + message.samplePosition, {message.data, message.data + message.numBytes}});
    }
    return sent;
}

juce::Optional<juce::AudioPlayHead::PositionInfo> Deck::getPosition() const
{
    const double seconds = static_cast<double>(songSample) / rate;
    const double beats = seconds * tempo / 60.0;

    PositionInfo info;
    info.setIsPlaying(playing);
    info.setTimeInSamples(songSample);
    info.setTimeInSeconds(seconds);
    info.setBpm(tempo);
    info.setTimeSignature(TimeSignature{4, 4});
    info.setPpqPosition(beats);
    info.setPpqPositionOfLastBarStart(4.0 * std::floor(beats / 4.0));
    return info;
}
} // namespace swarmline::test
