// The few calls that differ between JUCE 7 and JUCE 8.
#pragma once

#include <juce_audio_formats/juce_audio_formats.h>
#include <juce_audio_processors/juce_audio_processors.h>

#if JUCE_LINUX && JUCE_VERSION >= 0x70006
#include <juce_events/native/juce_EventLoopInternal_linux.h>
#elif JUCE_LINUX
#include <juce_events/native/juce_linux_EventLoopInternal.h>
#endif

namespace swarmline
{
inline juce::Font makeFont(const juce::Typeface::Ptr& typeface, float height)
{
#if JUCE_MAJOR_VERSION >= 8
    return {juce::FontOptions(typeface).withHeight(height)};
#else
    return juce::Font(typeface).withHeight(height);
#endif
}

inline float textWidth(const juce::Font& font, const juce::String& text)
{
#if JUCE_MAJOR_VERSION >= 8
    return juce::GlyphArrangement::getStringWidth(font, text);
#else
    return font.getStringWidthFloat(text);
#endif
}

/** What to give VST3PluginFormat. On Windows, JUCE 7 opens only a plain file, such as the one inside a bundle. */
inline juce::String pathToOpenVst3(const juce::File& vst3)
{
#if JUCE_WINDOWS && JUCE_MAJOR_VERSION < 8
    const auto inside = vst3.getChildFile("Contents/x86_64-win").findChildFiles(juce::File::findFiles, false, "*.vst3");
    if (!inside.isEmpty())
        return inside.getFirst().getFullPathName();
#endif
    return vst3.getFullPathName();
}

/** For 32-bit floating point, with channels that name no loudspeaker. Null if the format cannot hold such audio. */
inline std::unique_ptr<juce::AudioFormatWriter>
makeFloatWriter(juce::AudioFormat& format, std::unique_ptr<juce::OutputStream> stream, double sampleRate, int channels)
{
    const auto layout = juce::AudioChannelSet::discreteChannels(channels);
#if JUCE_VERSION >= 0x80009
    return format.createWriterFor(
        stream,
        juce::AudioFormatWriterOptions{}.withSampleRate(sampleRate).withChannelLayout(layout).withBitsPerSample(32));
#else
    auto* const unowned = stream.release();
    auto* const writer = format.createWriterFor(unowned, sampleRate, layout, 32, {}, 0);
    stream.reset(writer == nullptr ? unowned : nullptr);
    return std::unique_ptr<juce::AudioFormatWriter>(writer);
#endif
}
} // namespace swarmline
