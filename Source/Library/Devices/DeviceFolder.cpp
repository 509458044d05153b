#include "Library/Devices/DeviceFolder.h"

#include "Core/Text.h"
#include "Io/FolderWalk.h"
#include "Library/Devices/DeviceFile.h"

#include <algorithm>
#include <functional>
#include <map>

namespace swarmline
{
namespace
{
/** Adds the built-in devices, and keeps the first of each name. */
std::vector<DeviceMap> withBuiltIn(std::vector<DeviceMap> devices)
{
    std::ranges::copy(builtInDevices(), std::back_inserter(devices));
    std::map<std::string, DeviceMap> byName;
    for (auto& device : devices)
    {
        const auto key = lowerCase(device.name);
        byName.try_emplace(key, std::move(device));
    }

    devices.clear();
    for (auto& [key, device] : byName)
        devices.push_back(std::move(device));
    return devices;
}
} // namespace

const DeviceMap* DeviceListing::find(std::string_view name) const noexcept
{
    const auto found = std::ranges::find_if(devices, [name](const DeviceMap& device)
                                            { return equalsIgnoringCase(device.name, name); });
    return found == devices.end() ? nullptr : &*found;
}

DeviceFolder::DeviceFolder(juce::File folderToRead)
    : Thread("Swarmline devices"), folder(std::move(folderToRead)),
      latest(std::make_shared<const DeviceListing>(DeviceListing{withBuiltIn({}), {}, false}))
{
    startThread();
}

DeviceFolder::~DeviceFolder()
{
    stopThread(-1);
}

std::shared_ptr<const DeviceListing> DeviceFolder::listing() const
{
    const std::scoped_lock lock(mutex);
    return latest;
}

void DeviceFolder::run()
{
    for (; !threadShouldExit(); wait(-1))
    {
        auto fresh = std::make_shared<const DeviceListing>(read());
        const std::scoped_lock lock(mutex);
        latest.swap(fresh);
    }
}

DeviceListing DeviceFolder::read() const
{
    std::multimap<juce::Time, juce::File, std::greater<>> newestFirst;
    const auto noteFile = [&](const juce::DirectoryEntry& entry)
    {
        if (isDeviceFile(entry.getFile().getFileName()))
            newestFirst.emplace(entry.getModificationTime(), entry.getFile());
        return !threadShouldExit() && newestFirst.size() < maxFiles;
    };

    DeviceListing found{{}, {}, true};
    if (!walkFolder(folder, [this](const juce::File&) { return !threadShouldExit(); }, noteFile))
        found.refusals.push_back("Only the first " + std::to_string(maxFiles) + " files of the folder are read.");

    for (auto file = newestFirst.begin(); file != newestFirst.end() && !threadShouldExit(); ++file)
    {
        if (auto loaded = loadDeviceFile(file->second))
            std::ranges::move(*loaded.value, std::back_inserter(found.devices));
        else
            found.refusals.push_back(std::move(loaded.error));
    }
    found.devices = withBuiltIn(std::move(found.devices));
    return found;
}
} // namespace swarmline
