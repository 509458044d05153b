// Pictures of characters from whichever installed font has them, by way of fontconfig and FreeType.
#pragma once

#include <juce_graphics/juce_graphics.h>

#define SWARMLINE_BORROWS_GLYPHS (JUCE_LINUX && JUCE_MAJOR_VERSION < 8)

#if SWARMLINE_BORROWS_GLYPHS
#include <map>
#include <optional>
#include <vector>

struct FT_LibraryRec_; // NOLINT(readability-identifier-naming): FreeType's
struct FT_FaceRec_;    // NOLINT(readability-identifier-naming)

namespace swarmline
{
/** Its measures are in ems, from the pen on the baseline. */
struct GlyphPicture
{
    juce::Rectangle<float> area;
    float advance = 0.0F;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint8_t> ink;

    /** The average over a box, 0 to 255. */
    std::uint8_t inkIn(juce::Rectangle<float> box) const noexcept;
};

class SystemGlyphs
{
public:
    /** Takes the face for which it stands in, whose bytes must outlive it. */
    SystemGlyphs(const char* ownBytes, int size);
    ~SystemGlyphs();
    SystemGlyphs(const SystemGlyphs&) = delete;
    SystemGlyphs& operator=(const SystemGlyphs&) = delete;

    /** Null if the own face has the character, or no font does. */
    const GlyphPicture* find(juce::juce_wchar character);

    /** The own face's em, as a share of the height by which JUCE sizes it. */
    float emHeight() const noexcept;

private:
    std::optional<GlyphPicture> draw(juce::juce_wchar character) const;

    FT_LibraryRec_* library = nullptr;
    FT_FaceRec_* own = nullptr;
    std::map<juce::juce_wchar, std::optional<GlyphPicture>> pictures;
};
} // namespace swarmline
#endif
