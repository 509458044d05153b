#include "Io/UserFolders.h"

#include "Io/AtomicFile.h"

namespace swarmline
{
namespace
{
#if JUCE_LINUX || JUCE_BSD
juce::File dataFolder()
{
    const auto chosen = juce::SystemStats::getEnvironmentVariable("XDG_DATA_HOME", {});
    return chosen.startsWithChar('/') ? juce::File(chosen) : juce::File("~/.local/share");
}

juce::String percentEncoded(const juce::String& path)
{
    auto parts = juce::StringArray::fromTokens(path, "/", {});
    for (auto& part : parts)
        part = juce::URL::addEscapeChars(part, true);
    return parts.joinIntoString("/");
}

/** By freedesktop.org's rules. JUCE's own call fails until the trash exists, and records no way back. */
bool trash(const juce::File& file)
{
    const auto files = dataFolder().getChildFile("Trash/files");
    const auto records = dataFolder().getChildFile("Trash/info");
    if (files.createDirectory().failed() || records.createDirectory().failed())
        return false;

    const auto target = files.getChildFile("./" + file.getFileName()).getNonexistentSibling(false);
    const auto record = records.getChildFile("./" + target.getFileName() + ".trashinfo");
    const auto text = "[Trash Info]\nPath=" + percentEncoded(file.getFullPathName()) +
                      "\nDeletionDate=" + juce::Time::getCurrentTime().formatted("%Y-%m-%dT%H:%M:%S") + "\n";
    if (writeAtomically(record, text.toStdString()).wasOk() && file.moveFileTo(target))
        return true;
    record.deleteFile();
    return false;
}
#else
juce::File dataFolder()
{
    return juce::File::getSpecialLocation(juce::File::userApplicationDataDirectory);
}

bool trash(const juce::File& file)
{
    return file.moveToTrash();
}
#endif
} // namespace

juce::File userPresetFolder()
{
#if JUCE_MAC
    return dataFolder().getChildFile("Audio/Presets/Swarmline");
#else
    return dataFolder().getChildFile("Swarmline/Presets");
#endif
}

juce::File userDeviceFolder()
{
#if JUCE_MAC
    return dataFolder().getChildFile("Application Support/Swarmline/Devices");
#else
    return dataFolder().getChildFile("Swarmline/Devices");
#endif
}

juce::Result sendToTrash(const juce::File& file)
{
    if (!file.exists() || trash(file))
        return juce::Result::ok();
    return juce::Result::fail("Cannot move " + file.getFullPathName() + " to the trash");
}
} // namespace swarmline
