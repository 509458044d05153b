// The LV2's entry points. They pass everything on to JUCE's wrapper, and give the processor an Lv2Playhead.
#include "Plugin/Entry.h"
#include "Plugin/Lv2/Lv2Playhead.h"

#include <lv2/core/lv2.h>
#include <lv2/instance-access/instance-access.h>
#include <lv2/state/state.h>
#include <lv2/ui/ui.h>

#include <string_view>
#include <vector>

// The build renames the wrapper's entry points with these macros, so LV2's headers have just declared the new names.
#undef lv2_descriptor
#undef lv2ui_descriptor

namespace swarmline
{
namespace
{
constexpr std::string_view juceDescriptionWriter = "https://lv2-extensions.juce.com/turtle_recall";

const LV2_Descriptor& wrapper()
{
    return *juceLv2Descriptor(0);
}

const LV2_State_Interface& wrapperState()
{
    return *static_cast<const LV2_State_Interface*>(wrapper().extension_data(LV2_STATE__interface));
}

struct Lv2Instance
{
    Lv2Instance(LV2_Handle wrapperInstance, juce::AudioProcessor& processor, const LV2_URID_Map& map, double rate)
        : wrapped(wrapperInstance), playhead(map, rate),
          eventPort(
              static_cast<std::uint32_t>(processor.getTotalNumInputChannels() + processor.getTotalNumOutputChannels()))
    {
        processor.setPlayHead(&playhead);
    }

    ~Lv2Instance() { wrapper().cleanup(wrapped); }

    LV2_Handle wrapped;
    Lv2Playhead playhead;
    const std::uint32_t eventPort; ///< The first after the audio ports.
    const LV2_Atom_Sequence* events = nullptr;
};

Lv2Instance& instanceOf(LV2_Handle handle)
{
    return *static_cast<Lv2Instance*>(handle);
}

LV2_Handle instantiate(const LV2_Descriptor*, double rate, const char* bundle, const LV2_Feature* const* features)
{
    for (const auto* const* feature = features; *feature != nullptr; ++feature)
    {
        if (std::string_view((*feature)->URI) != LV2_URID__map)
            continue;

        auto* const wrapped = wrapper().instantiate(&wrapper(), rate, bundle, features);
        const auto& map = *static_cast<const LV2_URID_Map*>((*feature)->data);
        return wrapped != nullptr ? new Lv2Instance(wrapped, *newestProcessor(), map, rate) : nullptr;
    }
    return nullptr;
}

void connectPort(LV2_Handle handle, std::uint32_t port, void* data)
{
    auto& instance = instanceOf(handle);
    if (port == instance.eventPort)
        instance.events = static_cast<const LV2_Atom_Sequence*>(data);
    wrapper().connect_port(instance.wrapped, port, data);
}

void run(LV2_Handle handle, std::uint32_t samples)
{
    auto& instance = instanceOf(handle);
    instance.playhead.beginBlock(instance.events, samples);
    wrapper().run(instance.wrapped, samples);
}

/** Only what is known is offered, since any other extension would be handed our instance in place of the wrapper's. */
const void* extensionData(const char* uri)
{
    static constexpr LV2_State_Interface state{
        [](LV2_Handle handle, auto... rest) { return wrapperState().save(instanceOf(handle).wrapped, rest...); },
        [](LV2_Handle handle, auto... rest) { return wrapperState().restore(instanceOf(handle).wrapped, rest...); }};

    if (std::string_view(uri) == LV2_STATE__interface)
        return &state;
    return uri == juceDescriptionWriter ? wrapper().extension_data(uri) : nullptr;
}

LV2UI_Handle openWindow(const LV2UI_Descriptor*, const char* plugin, const char* bundle, LV2UI_Write_Function write,
                        LV2UI_Controller controller, LV2UI_Widget* widget, const LV2_Feature* const* features)
{
    LV2_Feature access{LV2_INSTANCE_ACCESS_URI, nullptr};
    std::vector<const LV2_Feature*> passedOn;
    for (const auto* const* feature = features; *feature != nullptr; ++feature)
    {
        const bool isAccess = std::string_view((*feature)->URI) == access.URI && (*feature)->data != nullptr;
        if (isAccess)
            access.data = instanceOf((*feature)->data).wrapped;
        passedOn.push_back(isAccess ? &access : *feature);
    }
    passedOn.push_back(nullptr);

    const auto* window = juceLv2UiDescriptor(0);
    return window->instantiate(window, plugin, bundle, write, controller, widget, passedOn.data());
}
} // namespace
} // namespace swarmline

// NOLINTBEGIN(readability-identifier-naming): LV2 names these
LV2_SYMBOL_EXPORT const LV2_Descriptor* lv2_descriptor(std::uint32_t index)
{
    using namespace swarmline;
    static const LV2_Descriptor descriptor{
        .URI = wrapper().URI,
        .instantiate = instantiate,
        .connect_port = connectPort,
        .activate = [](LV2_Handle handle) { wrapper().activate(instanceOf(handle).wrapped); },
        .run = run,
        .deactivate = [](LV2_Handle handle) { wrapper().deactivate(instanceOf(handle).wrapped); },
        .cleanup = [](LV2_Handle handle) { delete &instanceOf(handle); },
        .extension_data = extensionData};
    return index == 0 ? &descriptor : nullptr;
}

LV2_SYMBOL_EXPORT const LV2UI_Descriptor* lv2ui_descriptor(std::uint32_t index)
{
    static const LV2UI_Descriptor descriptor = []
    {
        auto window = *juceLv2UiDescriptor(0);
        window.instantiate = swarmline::openWindow;
        return window;
    }();
    return index == 0 ? &descriptor : nullptr;
}
// NOLINTEND(readability-identifier-naming)
