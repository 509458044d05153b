// The few calls that differ between JUCE 7 and JUCE 8.
#pragma once

#include <juce_audio_processors/juce_audio_processors.h>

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

/** Adds every format that this build can host, with its editors. */
inline void addPluginFormats(juce::AudioPluginFormatManager& manager)
{
#if JUCE_VERSION >= 0x8000B
    juce::addDefaultFormatsToManager(manager);
#else
    manager.addDefaultFormats();
#endif
}
} // namespace swarmline
