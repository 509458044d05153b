// What each reader promises for any bytes at all. The fuzzers search for a breach, and the tests replay their inputs.
#pragma once

#include "Library/Devices/DeviceCsv.h"
#include "Midi/Controllers.h"
#include "Preset/CodeText.h"
#include "Preset/PresetText.h"
#include "Preset/ShareCode.h"

namespace swarmline::test
{
/** Either it is refused with a reason, or what was read saves and loads again unchanged and without complaint. */
template <typename Value, typename SaveAndLoad>
bool isRefusedOrStable(const Loaded<Value>& loaded, SaveAndLoad saveAndLoad)
{
    if (!loaded)
        return !loaded.error.empty();
    const Loaded<Value> again = saveAndLoad(*loaded.value);
    return again.value == loaded.value && again.warnings.empty();
}

inline bool presetReaderHolds(std::string_view bytes)
{
    return isRefusedOrStable(readPreset(bytes, "Input"),
                             [](const Preset& preset) { return readPreset(writePreset(preset), "Saved"); });
}

inline bool projectReaderHolds(std::string_view bytes)
{
    return isRefusedOrStable(readProject(bytes),
                             [](const Project& project) { return readProject(writeProject(project)); });
}

/** Random bytes never pass the checksum, so they are also tried as the contents of a code that does. */
inline bool codeReaderHolds(std::string_view bytes)
{
    const auto share = [](const Preset& preset)
    { return readPreset(writeShareCode(preset).value_or(writePreset(preset)), "Shared"); };
    return isRefusedOrStable(readPreset(std::string("> ").append(bytes), "Input"), share) &&
           isRefusedOrStable(readPreset(spellCode(bytes), "Input"), share);
}

inline bool deviceReaderHolds(std::string_view bytes)
{
    const auto loaded = readDeviceCsv(bytes, "Input");
    if (!loaded)
        return !loaded.error.empty();

    for (const auto& device : *loaded.value)
        for (const auto& control : device.controls)
            if (control.name.empty() || obstacleTo(control.target, {}) == MidiObstacle::outOfRange)
                return false;
    return true;
}
} // namespace swarmline::test
