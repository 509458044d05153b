// Finds the one plugin that a location names, checks that it may be hosted, and makes an instance of it.
#pragma once

#include "Hosting/Lv2Bundles.h"
#include "Patch/Preset.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <memory>
#include <stdexcept>

namespace swarmline
{
/** Its message is for the user. */
struct HostingError : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

struct LoadedPlugin
{
    std::unique_ptr<juce::AudioPluginInstance> instance;
    PluginName name;
    std::string location;
    PortFeels portFeels{};
};

/** Only LV2 plugins can be loaded, prepared and saved without the message thread. */
bool isLv2Location(const std::string& location);

/** With an `expected` plugin no other will do, and the standard folders are searched if it has moved.
    Throws HostingError. */
LoadedPlugin loadPlugin(const std::string& location, PluginKind kind, const PluginName& expected = {});
} // namespace swarmline
