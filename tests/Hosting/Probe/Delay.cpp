// A mono LV2 effect with a gain and a latency.
#include <lv2/core/lv2.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace
{
enum Port : std::uint8_t
{
    input,
    output,
    gain,
    latency
};

struct Delay
{
    void run(std::uint32_t samples)
    {
        *ports[latency] = static_cast<float>(line.size());
        for (std::uint32_t sample = 0; sample < samples; ++sample)
        {
            auto& slot = line[position++ % line.size()];
            const float late = slot;
            slot = ports[input][sample];
            ports[output][sample] = late * *ports[gain];
        }
    }

    std::array<float*, 4> ports{};
    std::array<float, 700> line{};
    std::size_t position = 0;
};

const LV2_Descriptor descriptor{
    "urn:swarmline:tests:delay",
    [](const LV2_Descriptor*, double, const char*, const LV2_Feature* const*) -> LV2_Handle { return new Delay; },
    [](LV2_Handle delay, std::uint32_t port, void* data)
    { static_cast<Delay*>(delay)->ports.at(port) = static_cast<float*>(data); },
    nullptr,
    [](LV2_Handle delay, std::uint32_t samples) { static_cast<Delay*>(delay)->run(samples); },
    nullptr,
    [](LV2_Handle delay) { delete static_cast<Delay*>(delay); },
    [](const char*) -> const void* { return nullptr; }};
} // namespace

LV2_SYMBOL_EXPORT const LV2_Descriptor* lv2_descriptor(std::uint32_t index)
{
    return index == 0 ? &descriptor : nullptr;
}
