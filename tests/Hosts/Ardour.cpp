#include "Hosts/Ardour.h"

#include "Preset/PresetText.h"

#include <juce_audio_formats/juce_audio_formats.h>

#include <stdexcept>

namespace swarmline::test
{
namespace
{
void write(const juce::File& file, const juce::MemoryOutputStream& contents)
{
    if (file.create().failed() || !file.replaceWithData(contents.getData(), contents.getDataSize()))
        throw std::runtime_error("Cannot write " + file.getFullPathName().toStdString());
}

/** A header, the component's state, and a list of chunks that has that one entry. */
juce::String vst3PresetInBase64(const Build& build, const juce::MemoryBlock& state)
{
    constexpr juce::int64 headerBytes = 48;
    const auto stateBytes = static_cast<juce::int64>(state.getSize());

    juce::MemoryOutputStream file;
    file << "VST3";
    file.writeInt(1);
    file << build.id;
    file.writeInt64(headerBytes + stateBytes);
    file << state << "List";
    file.writeInt(1);
    file << "Comp";
    file.writeInt64(headerBytes);
    file.writeInt64(stateBytes);
    return juce::Base64::toBase64(file.getData(), file.getDataSize());
}

void writeLv2Preset(const juce::File& home, const Build& build, const juce::MemoryBlock& state)
{
    juce::MemoryOutputStream file;
    file << "<urn:example:preset> a <http://lv2plug.in/ns/ext/presets#Preset> ;\n"
         << "  <http://lv2plug.in/ns/lv2core#appliesTo> <" << build.id << "> ;\n"
         << "  <http://www.w3.org/2000/01/rdf-schema#label> \"Test\" ;\n"
         << "  <http://lv2plug.in/ns/ext/state#state> [ <" << build.id << ":StateString> \"" << state.toBase64Encoding()
         << "\" ] .\n";
    write(home.getChildFile(".lv2/Test.lv2/manifest.ttl"), file);
}
} // namespace

Ardour::Ardour(const Build& pluginBuild, const Project& project)
    : build(pluginBuild),
      home(juce::File::getSpecialLocation(juce::File::tempDirectory).getChildFile("ardour-" + juce::Uuid().toString()))
{
    const auto text = writeProject(project);
    const juce::MemoryBlock state(text.data(), text.size());
    if (build.isLv2())
        writeLv2Preset(home, build, state);
    addingStep << (build.isLv2() ? "addLv2('" : "addVst3('") << build.name << "', '"
               << (build.isLv2() ? "Test" : vst3PresetInBase64(build, state)) << "')";
}

Ardour::~Ardour()
{
    home.deleteRecursively();
}

std::string Ardour::run(const std::string& steps) const
{
    juce::MemoryOutputStream lua;
    lua << "function addSwarmline() " << addingStep << " end\n" << juce::String(steps);
    const auto script = home.getChildFile("steps.lua");
    write(script, lua);

    juce::ChildProcess ardour;
    ardour.start(juce::StringArray(SWARMLINE_SOURCE_DIR "/tests/Hosts/Ardour/run", SWARMLINE_ARDOUR_VERSION,
                                   home.getFullPathName(), build.bundle().getFullPathName(),
                                   juce::String(songSamples / sampleRate), script.getFullPathName()));
    const auto output = ardour.readAllProcessOutput();
    if (!output.contains("All steps are done"))
        throw std::runtime_error("Ardour stopped early:\n" + output.toStdString());
    return output.toStdString();
}

juce::AudioBuffer<float> Ardour::exported(const juce::String& name) const
{
    juce::AudioFormatManager formats;
    formats.registerBasicFormats();
    const auto files = home.getChildFile("exports").getChildFile(name).findChildFiles(juce::File::findFiles, false);
    const std::unique_ptr<juce::AudioFormatReader> reader(formats.createReaderFor(files.getFirst()));
    if (reader == nullptr || reader->lengthInSamples < songSamples)
        throw std::runtime_error("The export named " + name.toStdString() + " is missing or short");

    juce::AudioBuffer<float> audio(2, songSamples);
    reader->read(&audio, 0, songSamples, 0, true, true);
    return audio;
}
} // namespace swarmline::test
