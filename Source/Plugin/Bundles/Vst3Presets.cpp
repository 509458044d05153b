#include "Plugin/Bundles/Vst3Presets.h"

#include "Io/AtomicFile.h"
#include "Library/PresetFile.h"
#include "Plugin/HostPreset.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"

namespace swarmline
{
namespace
{
/** A header, the component's state, and a list of chunks that has that one entry. */
void writePresetFile(juce::OutputStream& file, const juce::String& classId, const std::string& state)
{
    constexpr juce::int64 headerBytes = 48;
    const auto stateBytes = static_cast<juce::int64>(state.size());

    file << "VST3";
    file.writeInt(1);
    file << classId;
    file.writeInt64(headerBytes + stateBytes);
    file.write(state.data(), state.size());
    file << "List";
    file.writeInt(1);
    file << "Comp";
    file.writeInt64(headerBytes);
    file.writeInt64(stateBytes);
}
} // namespace

juce::Result writeVst3Presets(const juce::File& folder, const juce::String& classId)
{
    if (auto result = folder.createDirectory(); result.failed())
        return result;
    for (const auto& old : folder.findChildFiles(juce::File::findFiles, false, "*.vstpreset"))
        old.deleteFile();

    for (const auto& preset : factoryPresets())
    {
        const auto fill = [&](juce::OutputStream& file)
        {
            writePresetFile(file, classId, std::string(hostPresetHeading) + writePreset(preset));
            return juce::Result::ok();
        };
        if (auto result = writeAtomically(folder.getChildFile(safeFileName(preset.name) + ".vstpreset"), fill);
            result.failed())
            return result;
    }
    return juce::Result::ok();
}
} // namespace swarmline
