#include "Library/Devices/DeviceCollector.h"

#include "Core/Text.h"
#include "Preset/Encoding.h"
#include "Preset/Refusal.h"

#include <algorithm>
#include <charconv>

namespace swarmline
{
DeviceCollector::DeviceCollector(std::string_view fileName) : origin(fileName)
{
    beginDevice({}, {});
}

LoadedDevices DeviceCollector::collect(std::string_view bytes, std::string_view fileName,
                                       const std::function<void(std::string_view, DeviceCollector&)>& read)
{
    DeviceCollector collector(fileName);
    try
    {
        if (bytes.size() > maxDeviceFileBytes)
            throw Refusal("it is over 4 MB, which is the most for a device file");
        read(toUtf8(bytes), collector);
        if (collector.devices.empty() && collector.warnings.empty())
            throw Refusal("it names no CC or NRPN");
    }
    catch (const Refusal& refusal)
    {
        return {std::nullopt, collector.origin + ": " + refusal.what() + ".", {}};
    }

    if (collector.devices.empty())
        return {std::nullopt, collector.warnings.front() + " No other control is left.", {}};
    return {std::move(collector.devices), {}, std::move(collector.warnings)};
}

void DeviceCollector::beginDevice(std::string_view maker, std::string_view model)
{
    const auto make = tidyName(maker);
    auto name = tidyName(model);
    if (name.empty())
        name = tidyName(origin.substr(0, origin.rfind('.')));
    deviceName = lowerCase(name).starts_with(lowerCase(make)) ? name : make + " " + name;
    if (deviceName.empty())
        deviceName = "Device";
}

void DeviceCollector::add(DeviceControl control)
{
    auto device = std::ranges::find_if(devices, [this](const DeviceMap& map)
                                       { return equalsIgnoringCase(map.name, deviceName); });
    if (device == devices.end())
    {
        if (devices.size() == maxDevicesInFile)
            throw Refusal("it has more than " + std::to_string(maxDevicesInFile) + " devices, which is the most");
        device = devices.insert(device, {deviceName, {}});
    }

    auto& controls = device->controls;
    if (controls.size() == maxDeviceControls)
        throw Refusal(deviceName + " has more than " + std::to_string(maxDeviceControls) +
                      " controls, which is the most");
    controls.push_back(std::move(control));
}

void DeviceCollector::warn(const std::string& place, const std::string& cause)
{
    constexpr std::size_t mostWarnings = 40;
    if (warnings.size() < mostWarnings)
        warnings.push_back(origin + ": " + place + ": " + cause + ", so this control is left out.");
}

std::string tidyName(std::string_view name)
{
    constexpr std::size_t mostBytes = 64;
    constexpr char32_t noBreakSpace = 0xA0;

    std::string tidy;
    while (!name.empty() && tidy.size() < mostBytes)
    {
        const auto before = name;
        const auto character = takeCharacter(name).value_or(U' ');
        if (character > U' ' && character != noBreakSpace)
            tidy += before.substr(0, before.size() - name.size());
        else if (!tidy.empty() && tidy.back() != ' ')
            tidy += ' ';
    }
    return std::string(trim(tidy));
}

std::optional<int> parseWholeNumber(std::string_view text)
{
    const std::string digits = tidyName(text);
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view rest(end);
    const bool isWhole = rest.empty() || rest == ".0" || rest == ",0" || rest == ".00" || rest == ",00";
    return error == std::errc{} && isWhole ? std::optional(number) : std::nullopt;
}
} // namespace swarmline
