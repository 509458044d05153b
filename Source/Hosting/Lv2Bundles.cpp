#include "Hosting/Lv2Bundles.h"

// This is the copy of lilv that JUCE compiles. JUCE's own listing would run the code of any dynamic manifest.
#define LILV_STATIC
#include <lilv/lilv.h>

#include <memory>

namespace swarmline
{
namespace
{
template <auto Free>
struct FreeWith
{
    void operator()(auto* pointer) const noexcept { Free(pointer); }
};

using Node = std::unique_ptr<LilvNode, FreeWith<lilv_node_free>>;

class World
{
public:
    World()
    {
        const Node off{lilv_new_bool(world.get(), false)};
        lilv_world_set_option(world.get(), LILV_OPTION_DYN_MANIFEST, off.get());
    }

    void add(const juce::File& bundle)
    {
        if (!bundle.getChildFile("manifest.ttl").existsAsFile())
            return;
        const auto path = juce::File::addTrailingSeparator(bundle.getFullPathName());
        const Node uri{lilv_new_file_uri(world.get(), nullptr, path.toRawUTF8())};
        lilv_world_load_bundle(world.get(), uri.get());
    }

    std::vector<Lv2Plugin> plugins() const
    {
        std::vector<Lv2Plugin> found;
        const auto* all = lilv_world_get_all_plugins(world.get());
        for (auto* at = lilv_plugins_begin(all); !lilv_plugins_is_end(all, at); at = lilv_plugins_next(all, at))
            found.push_back(describe(lilv_plugins_get(all, at)));
        return found;
    }

private:
    Node core(const std::string& name) const
    {
        return Node{lilv_new_uri(world.get(), ("http://lv2plug.in/ns/lv2core#" + name).c_str())};
    }

    Lv2Plugin describe(const LilvPlugin* plugin) const
    {
        Lv2Plugin described;
        described.uri = lilv_node_as_uri(lilv_plugin_get_uri(plugin));
        const Node name{lilv_plugin_get_name(plugin)};
        described.name = name != nullptr ? lilv_node_as_string(name.get()) : described.uri;
        const std::unique_ptr<char, FreeWith<lilv_free>> path{
            lilv_file_uri_parse(lilv_node_as_uri(lilv_plugin_get_bundle_uri(plugin)), nullptr)};
        described.bundle = juce::File(juce::String::fromUTF8(path.get()));

        bool hears = false;
        bool sounds = false;
        bool takesMidi = false;
        for (std::uint32_t index = 0; index < lilv_plugin_get_num_ports(plugin); ++index)
        {
            const auto* port = lilv_plugin_get_port_by_index(plugin, index);
            const bool input = lilv_port_is_a(plugin, port, inputPort.get());
            if (lilv_port_is_a(plugin, port, audioPort.get()))
                (input ? hears : sounds) = true;
            takesMidi |= input && lilv_port_supports_event(plugin, port, midiEvent.get());
            described.needsCvPorts |=
                lilv_port_is_a(plugin, port, cvPort.get()) && !lilv_port_has_property(plugin, port, optional.get());
        }

        const bool calledInstrument =
            lilv_world_ask(world.get(), lilv_plugin_get_uri(plugin), type.get(), instrument.get());
        if (sounds && (calledInstrument || (takesMidi && !hears)))
            described.kind = PluginKind::synth;
        else if (sounds && hears)
            described.kind = PluginKind::effect;
        return described;
    }

    std::unique_ptr<LilvWorld, FreeWith<lilv_world_free>> world{lilv_world_new()};
    Node inputPort = core("InputPort");
    Node audioPort = core("AudioPort");
    Node cvPort = core("CVPort");
    Node optional = core("connectionOptional");
    Node instrument = core("InstrumentPlugin");
    Node type{lilv_new_uri(world.get(), LILV_NS_RDF "type")};
    Node midiEvent{lilv_new_uri(world.get(), LILV_URI_MIDI_EVENT)};
};
} // namespace

std::vector<Lv2Plugin> readLv2Bundle(const juce::File& bundle)
{
    World world;
    world.add(bundle);
    return world.plugins();
}

std::vector<Lv2Plugin> readLv2Folders(const juce::FileSearchPath& folders)
{
    World world;
    for (int index = 0; index < folders.getNumPaths(); ++index)
        for (const auto& bundle : folders[index].findChildFiles(juce::File::findDirectories, false))
            world.add(bundle);
    return world.plugins();
}

std::string locationInBundle(const Lv2Plugin& plugin)
{
    return plugin.bundle.getFullPathName().toStdString() + "#" + plugin.uri;
}
} // namespace swarmline
