#include "View/Type/SystemGlyphs.h"

#if SWARMLINE_BORROWS_GLYPHS
#include "Core/Index.h"

#include <dlfcn.h>
#include <ft2build.h>
#include FT_FREETYPE_H

namespace swarmline
{
namespace
{
/** Larger than any text, so that a picture is only ever scaled down. */
constexpr int pixelsPerEm = 96;

struct FontFile
{
    std::string path;
    int index = 0;
};

/** fontconfig is looked for only now, so that nothing needs it to build or to load. */
template <typename Result = void*, typename... Arguments>
Result callFontconfig(const char* name, Arguments... arguments)
{
    static void* const library = dlopen("libfontconfig.so.1", RTLD_LAZY);
    auto* const function = library != nullptr ? dlsym(library, name) : nullptr;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the only way to call what dlsym() finds
    return function != nullptr ? reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...) : Result();
}

/** The best that there is, which may still lack the character. */
FontFile fontFor(juce::juce_wchar character, bool inColour)
{
    const auto wish = "sans-serif:charset=" + juce::String::toHexString(static_cast<int>(character)) +
                      (inColour ? ":color=true" : ":color=false");
    void* const pattern = callFontconfig("FcNameParse", wish.toRawUTF8());
    if (pattern == nullptr)
        return {};

    void* const usualConfiguration = nullptr;
    callFontconfig<int>("FcConfigSubstitute", usualConfiguration, pattern, 0);
    callFontconfig<void>("FcDefaultSubstitute", pattern);

    FontFile found;
    int result = 0;
    if (void* const match = callFontconfig("FcFontMatch", usualConfiguration, pattern, &result))
    {
        const char* path = "";
        callFontconfig<int>("FcPatternGetString", match, "file", 0, &path);
        callFontconfig<int>("FcPatternGetInteger", match, "index", 0, &found.index);
        found.path = path;
        callFontconfig<void>("FcPatternDestroy", match);
    }
    callFontconfig<void>("FcPatternDestroy", pattern);
    return found;
}

/** An emoji's colours become shades, which never fall so low that a dark one would vanish. */
std::uint8_t inkOf(const FT_Bitmap& bitmap, int x, int y) noexcept
{
    const auto* const row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
    if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY)
        return row[x];
    const auto* const bgra = row + static_cast<std::ptrdiff_t>(4) * x;
    return static_cast<std::uint8_t>((bgra[0] + 4 * bgra[1] + 3 * bgra[2] + 2 * bgra[3]) / 10);
}

std::optional<GlyphPicture> drawFrom(FT_Face face, juce::juce_wchar character)
{
    const auto index = FT_Get_Char_Index(face, static_cast<FT_ULong>(character));
    const auto sizeError = FT_HAS_FIXED_SIZES(face) && !FT_IS_SCALABLE(face)
                               ? FT_Select_Size(face, face->num_fixed_sizes - 1)
                               : FT_Set_Pixel_Sizes(face, 0, pixelsPerEm);
    if (index == 0 || sizeError != 0 ||
        FT_Load_Glyph(face, index, static_cast<FT_Int32>(FT_LOAD_RENDER | FT_LOAD_COLOR | FT_LOAD_NO_HINTING)) != 0)
        return std::nullopt;

    const auto& glyph = *face->glyph;
    const auto& bitmap = glyph.bitmap;
    if (bitmap.pixel_mode != FT_PIXEL_MODE_GRAY && bitmap.pixel_mode != FT_PIXEL_MODE_BGRA)
        return std::nullopt;

    const auto em = static_cast<float>(std::max<int>(face->size->metrics.y_ppem, 1));
    GlyphPicture picture;
    picture.columns = static_cast<int>(bitmap.width);
    picture.rows = static_cast<int>(bitmap.rows);
    picture.area = juce::Rectangle(glyph.bitmap_left, -glyph.bitmap_top, picture.columns, picture.rows).toFloat() / em;
    picture.advance = static_cast<float>(glyph.advance.x) / 64.0F / em;
    for (int y = 0; y < picture.rows; ++y)
        for (int x = 0; x < picture.columns; ++x)
            picture.ink.push_back(inkOf(bitmap, x, y));
    return picture;
}

/** Joiners, variation selectors and skin tones, which only change the character before them. */
bool isModifier(juce::juce_wchar character) noexcept
{
    return character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F) ||
           (character >= 0x1F3FB && character <= 0x1F3FF);
}
} // namespace

std::uint8_t GlyphPicture::inkIn(juce::Rectangle<float> box) const noexcept
{
    const auto pixels =
        ((box - area.getPosition()) * (static_cast<float>(rows) / area.getHeight())).toNearestIntEdges();
    const auto inside = pixels.getIntersection({columns, rows});
    int sum = 0;
    for (int y = inside.getY(); y < inside.getBottom(); ++y)
        for (int x = inside.getX(); x < inside.getRight(); ++x)
            sum += ink[toSize(y * columns + x)];
    return static_cast<std::uint8_t>(sum / std::max(pixels.getWidth() * pixels.getHeight(), 1));
}

SystemGlyphs::SystemGlyphs(const char* ownBytes, int size)
{
    if (FT_Init_FreeType(&library) == 0)
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(ownBytes), size, 0, &own);
}

SystemGlyphs::~SystemGlyphs()
{
    FT_Done_FreeType(library);
}

float SystemGlyphs::emHeight() const noexcept
{
    return static_cast<float>(own->units_per_EM) / static_cast<float>(own->ascender - own->descender);
}

std::optional<GlyphPicture> SystemGlyphs::draw(juce::juce_wchar character) const
{
    if (isModifier(character))
        return GlyphPicture{};

    for (const bool inColour : {false, true})
    {
        const auto file = fontFor(character, inColour);
        FT_Face face = nullptr;
        if (file.path.empty() || FT_New_Face(library, file.path.c_str(), file.index, &face) != 0)
            continue;
        auto picture = drawFrom(face, character);
        FT_Done_Face(face);
        if (picture)
            return picture;
    }
    return std::nullopt;
}

const GlyphPicture* SystemGlyphs::find(juce::juce_wchar character)
{
    if (character < 0x100 || own == nullptr || FT_Get_Char_Index(own, static_cast<FT_ULong>(character)) != 0)
        return nullptr;

    const auto [place, isNew] = pictures.try_emplace(character);
    auto& picture = place->second;
    if (isNew)
        picture = draw(character);
    return picture ? &*picture : nullptr;
}
} // namespace swarmline
#endif
