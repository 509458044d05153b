// A way for MIDI to enter and leave the app's audio callback.
#pragma once

#include <juce_audio_basics/juce_audio_basics.h>

namespace swarmline
{
/** Called on the audio thread, once each for every block. Neither call may allocate, lock or wait. */
class MidiLink
{
public:
    /** The buffer that is read into has room for this many bytes. */
    static constexpr int bufferBytes = 1 << 18;

    virtual ~MidiLink() = default;

    virtual void readMidi(juce::MidiBuffer& played, int samples, double sampleRate) noexcept = 0;
    virtual void writeMidi(const juce::MidiBuffer& sent, int samples, double sampleRate) noexcept = 0;

protected:
    static bool fits(const juce::MidiBuffer& played, std::size_t messageBytes) noexcept
    {
        constexpr std::size_t eventHeader = sizeof(juce::int32) + sizeof(juce::uint16);
        return static_cast<std::size_t>(played.data.size()) + eventHeader + messageBytes <= bufferBytes;
    }
};
} // namespace swarmline
