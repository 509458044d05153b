#include "View/Type/Typefaces.h"

#include "Core/Index.h"
#include "View/Type/SystemGlyphs.h"

namespace swarmline
{
#if SWARMLINE_BORROWS_GLYPHS
namespace
{
/** In JUCE's FreeType faces each character is one glyph, whose number is the character's own. */
class BorrowingTypeface final : public juce::Typeface
{
public:
    BorrowingTypeface(const Ptr& ownFace, const char* bytes, int size)
        : Typeface(ownFace->getName(), ownFace->getStyle()), own(ownFace), others(bytes, size)
    {
    }

    float getAscent() const override { return own->getAscent(); }
    float getDescent() const override { return own->getDescent(); }
    float getHeightToPointsFactor() const override { return own->getHeightToPointsFactor(); }

    float getStringWidth(const juce::String& text) override
    {
        if (std::cmp_equal(text.getNumBytesAsUTF8(), text.length()))
            return own->getStringWidth(text);
        juce::Array<int> glyphs;
        juce::Array<float> offsets;
        getGlyphPositions(text, glyphs, offsets);
        return offsets.getLast();
    }

    void getGlyphPositions(const juce::String& text, juce::Array<int>& glyphs, juce::Array<float>& offsets) override
    {
        own->getGlyphPositions(text, glyphs, offsets);
        float shift = 0.0F;
        for (int index = 0; index < glyphs.size(); ++index)
        {
            if (const auto* picture = borrowed(glyphs[index]))
                shift = offsets[index] + picture->advance * others.emHeight() - offsets[index + 1];
            offsets.getReference(index + 1) += shift;
        }
    }

    bool getOutlineForGlyph(int glyph, juce::Path& path) override
    {
        return borrowed(glyph) == nullptr && own->getOutlineForGlyph(glyph, path);
    }

    juce::EdgeTable* getEdgeTableForGlyph(int glyph, const juce::AffineTransform& transform, float height) override
    {
        const auto* picture = borrowed(glyph);
        if (picture == nullptr)
            return own->getEdgeTableForGlyph(glyph, transform, height);
        if (picture->ink.empty())
            return nullptr;

        const auto toPixels = juce::AffineTransform::scale(others.emHeight()).followedBy(transform);
        const auto toEms = toPixels.inverted();
        const auto bounds = picture->area.transformedBy(toPixels).getSmallestIntegerContainer().expanded(1, 0);
        auto table = std::make_unique<juce::EdgeTable>(bounds);
        std::vector<std::uint8_t> row(toSize(bounds.getWidth()));
        for (int y = bounds.getY(); y < bounds.getBottom(); ++y)
        {
            for (int x = bounds.getX(); auto& level : row)
                level = picture->inkIn(juce::Rectangle(x++, y, 1, 1).toFloat().transformedBy(toEms));
            table->clipLineToMask(bounds.getX(), y, row.data(), 1, bounds.getWidth());
        }
        return table.release();
    }

private:
    const GlyphPicture* borrowed(int glyph) { return others.find(static_cast<juce::juce_wchar>(glyph)); }

    Ptr own;
    SystemGlyphs others;
};
} // namespace
#endif

juce::Typeface::Ptr loadTypeface(const char* bytes, int size)
{
    auto face = juce::Typeface::createSystemTypefaceFor(bytes, toSize(size));
#if SWARMLINE_BORROWS_GLYPHS
    face = new BorrowingTypeface(face, bytes, size);
#endif
    return face;
}
} // namespace swarmline
