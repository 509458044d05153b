#include "Hosting/Lv2Bundles.h"

// This is the copy of lilv that JUCE compiles. JUCE's own listing would run the code of any dynamic manifest.
#define LILV_STATIC
#include <lilv/lilv.h>

#include <algorithm>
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

double numberIn(const Node& node)
{
    return node != nullptr ? static_cast<double>(lilv_node_as_float(node.get())) : std::nan("");
}

std::string uriOf(const LilvPlugin* plugin)
{
    return lilv_node_as_uri(lilv_plugin_get_uri(plugin));
}

juce::File fileOf(const LilvNode* uri)
{
    const std::unique_ptr<char, FreeWith<lilv_free>> path{
        uri != nullptr ? lilv_file_uri_parse(lilv_node_as_uri(uri), nullptr) : nullptr};
    const auto text = juce::String::fromUTF8(path.get());
    return juce::File::isAbsolutePath(text) ? juce::File(text) : juce::File();
}

/** Reads the bundles' manifests, and a plugin's other files only when it is described. */
class World
{
public:
    explicit World(const juce::Array<juce::File>& bundles)
    {
        const Node off{lilv_new_bool(world.get(), false)};
        lilv_world_set_option(world.get(), LILV_OPTION_DYN_MANIFEST, off.get());
        for (const auto& bundle : bundles)
            if (isLv2Bundle(bundle))
            {
                const auto path = juce::File::addTrailingSeparator(bundle.getFullPathName());
                const Node uri{lilv_new_file_uri(world.get(), nullptr, path.toRawUTF8())};
                lilv_world_load_bundle(world.get(), uri.get());
            }
    }

    std::vector<const LilvPlugin*> plugins() const
    {
        std::vector<const LilvPlugin*> found;
        const auto* all = lilv_world_get_all_plugins(world.get());
        for (auto* at = lilv_plugins_begin(all); !lilv_plugins_is_end(all, at); at = lilv_plugins_next(all, at))
            found.push_back(lilv_plugins_get(all, at));
        return found;
    }

    Lv2Plugin describe(const LilvPlugin* plugin) const
    {
        Lv2Plugin described;
        described.uri = uriOf(plugin);
        const Node name{lilv_plugin_get_name(plugin)};
        described.name = name != nullptr ? lilv_node_as_string(name.get()) : described.uri;
        described.bundle = fileOf(lilv_plugin_get_bundle_uri(plugin));
        described.binary = fileOf(lilv_plugin_get_library_uri(plugin));

        bool hears = false;
        bool sounds = false;
        bool takesMidi = false;
        for (std::uint32_t index = 0; index < lilv_plugin_get_num_ports(plugin); ++index)
        {
            const auto* port = lilv_plugin_get_port_by_index(plugin, index);
            const bool input = lilv_port_is_a(plugin, port, inputPort.get());
            if (lilv_port_is_a(plugin, port, audioPort.get()))
            {
                (input ? hears : sounds) = true;
                ++described.audioPorts;
            }
            if (const auto feel = input ? feelOf(plugin, port) : std::nullopt)
                described.portFeels[lilv_node_as_string(lilv_port_get_symbol(plugin, port))] = *feel;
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

private:
    /** A gain or a time is often not marked logarithmic, but shows it by a default at the very bottom of its range. */
    std::optional<PortFeel> feelOf(const LilvPlugin* plugin, const LilvPort* port) const
    {
        std::array<LilvNode*, 3> range{};
        lilv_port_get_range(plugin, port, range.data(), &range[1], &range[2]);
        const auto [usual, minimum, maximum] =
            std::array{numberIn(Node{range[0]}), numberIn(Node{range[1]}), numberIn(Node{range[2]})};

        const bool isMarked = lilv_port_has_property(plugin, port, logarithmic.get());
        const bool isLopsided = usual > minimum && usual - minimum < 0.05 * (maximum - minimum) &&
                                !lilv_port_has_property(plugin, port, integer.get());
        if (!(isMarked || isLopsided) || !(minimum >= 0.0 && maximum > minimum))
            return std::nullopt;

        const double knee = minimum > 0.0 ? 0.0 : (usual > 0.0 ? usual / 8.0 : maximum / 1000.0);
        const double ratio = (maximum + knee) / (minimum + knee);
        const double firstFactor = isMarked && usual != 1.0 ? 4.0 : 2.0; // two octaves, or for a gain 6 dB
        return PortFeel{
            {ratio},
            std::min(std::floor(100.0 * std::log(firstFactor) / std::log(ratio)) / 100.0, KnobInfo::usualDepth)};
    }

    Node core(const std::string& name) const
    {
        return Node{lilv_new_uri(world.get(), ("http://lv2plug.in/ns/lv2core#" + name).c_str())};
    }

    std::unique_ptr<LilvWorld, FreeWith<lilv_world_free>> world{lilv_world_new()};
    Node inputPort = core("InputPort");
    Node audioPort = core("AudioPort");
    Node cvPort = core("CVPort");
    Node optional = core("connectionOptional");
    Node integer = core("integer");
    Node logarithmic{lilv_new_uri(world.get(), "http://lv2plug.in/ns/ext/port-props#logarithmic")};
    Node instrument = core("InstrumentPlugin");
    Node type{lilv_new_uri(world.get(), LILV_NS_RDF "type")};
    Node midiEvent{lilv_new_uri(world.get(), LILV_URI_MIDI_EVENT)};
};
} // namespace

bool isLv2Bundle(const juce::File& folder)
{
    return folder.getChildFile("manifest.ttl").existsAsFile();
}

juce::Array<juce::File> lv2BundlesIn(const juce::FileSearchPath& folders)
{
    auto bundles = folders.findChildFiles(juce::File::findDirectories, false);
    bundles.removeIf([](const juce::File& folder) { return !isLv2Bundle(folder); });
    return bundles;
}

std::vector<Lv2Plugin> readLv2Bundle(const juce::File& bundle, const std::function<bool()>& keepReading)
{
    const World world(juce::Array<juce::File>{bundle});
    std::vector<Lv2Plugin> described;
    for (const auto* plugin : world.plugins())
    {
        if (keepReading && !keepReading())
            break;
        described.push_back(world.describe(plugin));
    }
    return described;
}

std::optional<Lv2Plugin> readLv2Plugin(const juce::Array<juce::File>& bundles, const std::string& uri)
{
    const World world(bundles);
    const auto plugins = world.plugins();
    const auto found = std::ranges::find(plugins, uri, uriOf);
    return found != plugins.end() ? std::optional(world.describe(*found)) : std::nullopt;
}

std::vector<std::string> readLv2Uris(const juce::Array<juce::File>& bundles)
{
    const World world(bundles);
    std::vector<std::string> uris;
    std::ranges::transform(world.plugins(), std::back_inserter(uris), uriOf);
    return uris;
}

std::string locationInBundle(const Lv2Plugin& plugin)
{
    return plugin.bundle.getFullPathName().toStdString() + "#" + plugin.uri;
}
} // namespace swarmline
