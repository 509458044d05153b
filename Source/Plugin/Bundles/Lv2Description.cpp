#include "Plugin/Bundles/Lv2Description.h"

#include "Io/AtomicFile.h"
#include "Plugin/HostPreset.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"

namespace swarmline
{
namespace
{
constexpr auto presetsFile = "presets.ttl";

/** Changes what lies between the first `opening` and the next `closing`. Returns whether both were found. */
bool rewrite(juce::String& turtle, const juce::String& opening, const juce::String& closing, const auto& change)
{
    const int found = turtle.indexOf(opening);
    const int start = found + opening.length();
    const int end = turtle.indexOf(start, closing);
    if (found < 0 || end < 0)
        return false;

    turtle = turtle.replaceSection(start, end - start, change(turtle.substring(start, end)));
    return true;
}

/** LV2 has no major version, and takes an odd number, or a minor version of 0, for a development build. */
bool setVersion(juce::String& turtle)
{
    const auto parts = juce::StringArray::fromTokens(SWARMLINE_VERSION, ".", "");
    const auto set = [&](const char* key, int number)
    { return rewrite(turtle, key, " ;", [number](const auto&) { return juce::String(2 * number); }); };
    return set("lv2:minorVersion ", 100 * parts[0].getIntValue() + parts[1].getIntValue()) &&
           set("lv2:microVersion ", parts[2].getIntValue());
}

juce::String withoutOutputs(const juce::String& parameterList)
{
    juce::StringArray inputs;
    for (const auto& parameter : juce::StringArray::fromTokens(parameterList, ",", ""))
        if (!parameter.trim().matchesWildcard("plug:lane*Output", false))
            inputs.add(parameter);
    return inputs.joinIntoString(",");
}

/** JUCE lists the processor's one program, which does nothing, as a preset. */
bool removeProgram(juce::String& manifest, const juce::String& pluginUri)
{
    const juce::String closing = "] .";
    const int start = manifest.indexOf("<" + pluginUri + ":preset1>");
    const int end = manifest.indexOf(start, closing);
    if (start < 0 || end < 0)
        return false;

    manifest = manifest.replaceSection(start, end + closing.length() - start, "");
    return true;
}

juce::String literal(const std::string& text)
{
    return "\"" + juce::String(text).replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
}

/** Hosts read the manifest of every bundle at every start, so the states go in a file of their own. */
void addPresets(juce::String& manifest, juce::String& states, const juce::String& pluginUri)
{
    states << "@prefix lv2:   <http://lv2plug.in/ns/lv2core#> .\n"
           << "@prefix pset:  <http://lv2plug.in/ns/ext/presets#> .\n"
           << "@prefix rdfs:  <http://www.w3.org/2000/01/rdf-schema#> .\n"
           << "@prefix state: <http://lv2plug.in/ns/ext/state#> .\n\n";

    for (const auto& preset : factoryPresets())
    {
        juce::String heading;
        heading << "<" << pluginUri << ":preset:" << juce::URL::addEscapeChars(preset.name, true, false) << ">\n"
                << "\ta pset:Preset ;\n\tlv2:appliesTo <" << pluginUri << "> ;\n"
                << "\trdfs:label " << literal(preset.name) << " ;\n";

        const auto state = std::string(hostPresetHeading) + writePreset(preset);
        manifest << heading << "\trdfs:seeAlso <" << presetsFile << "> .\n\n";
        states << heading << "\trdfs:comment " << literal(preset.description) << " ;\n"
               << "\tstate:state [ <" << pluginUri << ":StateString> \""
               << juce::MemoryBlock(state.data(), state.size()).toBase64Encoding() << "\" ] .\n\n";
    }
}
} // namespace

juce::Result completeLv2Description(const juce::File& bundle, const juce::String& pluginUri)
{
    auto plugin = bundle.getChildFile("dsp.ttl").loadFileAsString();
    auto manifest = bundle.getChildFile("manifest.ttl").loadFileAsString();
    if (!setVersion(plugin) || !rewrite(plugin, "patch:writable", ";", withoutOutputs) ||
        !removeProgram(manifest, pluginUri))
        return juce::Result::fail(bundle.getFullPathName() + " is not as JUCE is known to write it");

    juce::String states;
    addPresets(manifest, states, pluginUri);

    for (const auto& [name, turtle] :
         {std::pair{"dsp.ttl", plugin}, std::pair{"manifest.ttl", manifest}, std::pair{presetsFile, states}})
        if (auto result = writeAtomically(bundle.getChildFile(name), turtle.toStdString()); result.failed())
            return result;
    return juce::Result::ok();
}
} // namespace swarmline
