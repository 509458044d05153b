#include "Hosting/LoadMarker.h"

#include "Hosting/CacheFolder.h"

namespace swarmline
{
namespace
{
juce::File markerFolder()
{
    return cacheFolder().getChildFile("Loading");
}

juce::String pluginPrefix(const std::string& location)
{
    return juce::String::toHexString(juce::String(location).hashCode64()) + "-";
}

/** A process can always take its own locks, so it knows its markers by name. */
juce::String ownPrefix(const std::string& location)
{
    static const auto process = juce::Uuid().toString();
    return pluginPrefix(location) + process + "-";
}

/** JUCE makes a file for a lock and leaves it. Given a whole path, it makes it where we can remove it. */
juce::File lockFileOf(const juce::File& marker)
{
    return marker.withFileExtension("lock");
}

bool isAbandoned(const juce::File& marker)
{
    juce::InterProcessLock lock(lockFileOf(marker).getFullPathName());
    if (!lock.enter(0))
        return false;
    lockFileOf(marker).deleteFile();
    return marker.exists(); // Its load may have ended since the folder was listed.
}

juce::Array<juce::File> leftBehind(const std::string& location)
{
    auto markers = markerFolder().findChildFiles(juce::File::findFiles, false, pluginPrefix(location) + "*.marker");
    markers.removeIf([&](const juce::File& marker)
                     { return marker.getFileName().startsWith(ownPrefix(location)) || !isAbandoned(marker); });
    return markers;
}
} // namespace

LoadMarker::LoadMarker(const std::string& location)
    : file(markerFolder().getChildFile(ownPrefix(location) + juce::Uuid().toString() + ".marker")),
      lock(lockFileOf(file).getFullPathName())
{
    if (markerFolder().createDirectory().wasOk() && lock.enter(0))
        file.create();
}

LoadMarker::~LoadMarker()
{
    file.deleteFile();
    lockFileOf(file).deleteFile();
}

bool LoadMarker::wasLeftBehind(const std::string& location)
{
    return !leftBehind(location).isEmpty();
}

void LoadMarker::clearLeftBehind(const std::string& location)
{
    for (const auto& marker : leftBehind(location))
        marker.deleteFile();
}
} // namespace swarmline
