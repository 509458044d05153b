#include "Library/Devices/DeviceFile.h"

#include "Io/AtomicFile.h"
#include "Library/Devices/DeviceCsv.h"
#include "Library/Devices/Midnam.h"
#include "Library/PresetFile.h"

namespace swarmline
{
namespace
{
LoadedDevices failure(const juce::String& message)
{
    return {std::nullopt, message.toStdString() + ".", {}};
}

/** Reading stops just past the limit, so a huge file is refused at once. */
LoadedDevices load(const juce::File& file, juce::MemoryOutputStream& bytes)
{
    if (file.isDirectory())
        return failure(file.getFileName() + ": it is a folder, not a device file");

    juce::FileInputStream stream(file);
    if (stream.openedOk())
        bytes.writeFromInputStream(stream, maxDeviceFileBytes + 1);
    if (stream.getStatus().failed())
        return failure(file.getFileName() + ": it cannot be read: " + stream.getStatus().getErrorMessage());

    const auto read = file.hasFileExtension("midnam") ? readMidnam : readDeviceCsv;
    return read({static_cast<const char*>(bytes.getData()), bytes.getDataSize()}, file.getFileName().toStdString());
}

std::vector<DeviceMap> readBuiltIn()
{
    const std::initializer_list<std::string_view> files{
#include "DeviceFiles.inc"
    };

    std::vector<DeviceMap> devices;
    for (const auto file : files)
        if (const auto loaded = readDeviceCsv(file, "A built-in device"))
            devices.insert(devices.end(), loaded.value->begin(), loaded.value->end());
    return devices;
}
} // namespace

bool isDeviceFile(const juce::String& path)
{
    return path.endsWithIgnoreCase(".midnam") || path.endsWithIgnoreCase(".csv");
}

LoadedDevices loadDeviceFile(const juce::File& file)
{
    juce::MemoryOutputStream bytes;
    return load(file, bytes);
}

LoadedDevices importDeviceFile(const juce::File& file, const juce::File& folder)
{
    juce::MemoryOutputStream bytes;
    auto loaded = load(file, bytes);
    if (!loaded || file.isAChildOf(folder))
        return loaded;

    auto copy =
        folder.getChildFile(safeFileName(file.getFileNameWithoutExtension().toStdString()) + file.getFileExtension());
    if (!copy.hasIdenticalContentTo(file))
        copy = copy.getNonexistentSibling();

    auto saved = folder.createDirectory();
    if (saved.wasOk())
        saved = writeAtomically(copy, {static_cast<const char*>(bytes.getData()), bytes.getDataSize()});
    if (saved.failed())
        return failure(file.getFileName() + " cannot be kept: " + saved.getErrorMessage());

    // A device that its file leaves unnamed takes the name of the copy.
    return copy.getFileName() == file.getFileName() ? loaded : loadDeviceFile(copy);
}

std::span<const DeviceMap> builtInDevices()
{
    static const auto devices = readBuiltIn();
    return devices;
}
} // namespace swarmline
