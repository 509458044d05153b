// What the readers of device files share: their limits, and the maps that they fill.
#pragma once

#include "Midi/DeviceMap.h"
#include "Preset/Loaded.h"

#include <functional>
#include <string_view>

namespace swarmline
{
inline constexpr std::size_t maxDeviceFileBytes = std::size_t{4} << 20U;
inline constexpr std::size_t maxDevicesInFile = 512;
inline constexpr std::size_t maxDeviceControls = 4096; ///< Of one device.

using LoadedDevices = Loaded<std::vector<DeviceMap>>;

class DeviceCollector
{
public:
    /** Decodes the bytes and lets `read` collect from the text. A Refusal that it throws becomes the error, and so does
        a file with no controls. A device that the file leaves unnamed is named after it. */
    static LoadedDevices collect(std::string_view bytes, std::string_view fileName,
                                 const std::function<void(std::string_view text, DeviceCollector&)>& read);

    /** The controls that follow are this device's. */
    void beginDevice(std::string_view maker, std::string_view model);
    void add(DeviceControl control);

    /** For a control that is left out. `place` is such as "line 3". */
    void warn(const std::string& place, const std::string& cause);

private:
    explicit DeviceCollector(std::string_view fileName);

    std::string origin;
    std::string deviceName;
    std::vector<DeviceMap> devices;
    std::vector<std::string> warnings;
};

/** On one line, with single spaces, and cut to a length that the window can show. */
std::string tidyName(std::string_view name);

/** "74", or a spreadsheet's "74.0" or "74,00". Three decimals might be thousands, so they give nothing. */
std::optional<int> parseWholeNumber(std::string_view text);
} // namespace swarmline
