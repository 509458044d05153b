#include "Library/PresetFile.h"

#include "Io/AtomicFile.h"
#include "Preset/PresetText.h"

#include <array>

namespace swarmline
{
namespace
{
/** Windows takes these for devices, whatever follows a dot. */
bool isDeviceName(const juce::String& name)
{
    const auto stem = name.upToFirstOccurrenceOf(".", false, false).trimEnd().toUpperCase();
    const bool isPort = stem.length() == 4 && (stem.startsWith("COM") || stem.startsWith("LPT")) &&
                        juce::String::fromUTF8("0123456789\u00B9\u00B2\u00B3").containsChar(stem[3]);
    return isPort || juce::StringArray{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}.contains(stem);
}
} // namespace

Loaded<Preset> loadPresetFile(const juce::File& file)
{
    const auto origin = file.getFullPathName().toStdString();
    const auto failure = [&](const juce::String& cause)
    { return Loaded<Preset>{std::nullopt, origin + ": " + cause.toStdString() + ".", {}}; };

    if (file.isDirectory())
        return failure("it is a folder, not a preset");

    // Reading stops just past the limit, so a huge file is refused at once.
    juce::FileInputStream stream(file);
    std::string bytes;
    std::array<char, 8192> chunk{};
    while (stream.openedOk() && bytes.size() <= maxPresetBytes)
    {
        const int count = stream.read(chunk.data(), static_cast<int>(chunk.size()));
        if (count <= 0)
            break;
        bytes.append(chunk.data(), toSize(count));
    }
    if (stream.getStatus().failed())
        return failure("it cannot be read: " + stream.getStatus().getErrorMessage());
    return readPreset(bytes, origin);
}

juce::Result savePresetFile(const Preset& preset, const juce::File& file)
{
    const auto text = writePreset(preset);
    if (text.size() > maxPresetBytes)
        return juce::Result::fail("Cannot write " + file.getFullPathName() + ": the preset would be over 1 MB");
    return writeAtomically(file, text);
}

juce::String safeFileName(std::string_view name)
{
    constexpr std::size_t mostBytes = 120; // leaves room for a folder within Windows' limit on paths

    const auto whole = juce::String(std::string(name)).trim();
    juce::String safe;
    for (auto rest = whole.getCharPointer(); !rest.isEmpty() && safe.getNumBytesAsUTF8() < mostBytes;)
    {
        const auto letter = rest.getAndAdvance();
        const bool isIllegal = letter < ' ' || letter == 0x7F || juce::String(R"(<>:"/\|?*)").containsChar(letter);
        safe += isIllegal ? juce::juce_wchar{'_'} : letter;
    }

    safe = safe.trimCharactersAtStart(". ~").trimCharactersAtEnd(". ");
    if (safe.isEmpty())
        return "Untitled";
    return isDeviceName(safe) ? "_" + safe : safe;
}
} // namespace swarmline
