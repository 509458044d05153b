// Puts one plugin through what a day in a DAW would, for scripts/try-plugins. Each step is named on standard error
// before it is taken, so that a crash can be placed.
// usage: try_plugin --list | try_plugin LOCATION
#include "Engine/Engine.h"
#include "Hosting/PluginSlot.h"

#include <cmath>
#include <iostream>

namespace swarmline
{
namespace
{
void step(const char* name)
{
    std::cerr << "\nstep: " << name << '\n';
}

/** Half a second of notes, or of a tone, with a lane on the first parameter. Returns whether anything came out. */
bool play(PluginSlot& pluginSlot, Engine& engine)
{
    constexpr int samples = 256;
    constexpr int blocks = 96;
    juce::AudioBuffer<float> audio(2, samples);
    bool hasSounded = false;
    for (int index = 0; index < blocks; ++index)
    {
        std::vector<MidiEvent> midi;
        if (index == 0 || index == blocks - 1)
            for (const auto note : std::to_array<std::uint8_t>({36, 48, 60}))
                midi.push_back({0, 3, {index == 0 ? std::uint8_t{0x90} : std::uint8_t{0x80}, note, 100}});

        const float gain = pluginSlot.acceptedKind() == PluginKind::effect ? 0.25F : 0.0F;
        for (int channel = 0; channel < 2; ++channel)
            for (int sample = 0; sample < samples; ++sample)
                audio.setSample(channel, sample, gain * std::sin(0.05F * static_cast<float>(index * samples + sample)));

        const Block block{.samples = samples, .main = {audio.getArrayOfWritePointers(), 2}};
        const LaneValues lanes{{static_cast<float>(index) / blocks}, {LaneState::flying}};
        pluginSlot.begin(block);
        pluginSlot.onLine({.sample = 100, .values = {}, .lanes = lanes});
        pluginSlot.end({block, midi, engine});
        hasSounded |= audio.getMagnitude(0, samples) > 1.0e-5F;
    }
    return hasSounded;
}

std::string exercise(PluginSlot& pluginSlot)
{
    const auto engine = std::make_unique<Engine>();
    step("play");
    bool hasSounded = play(pluginSlot, *engine);
    if (!hasSounded)
    {
        pluginSlot.finishLoading([] { return true; });
        hasSounded = play(pluginSlot, *engine);
    }

    step("save");
    const auto saved = pluginSlot.state();

    step("modulate");
    if (const auto parameters = pluginSlot.parameters(); !parameters.empty())
    {
        Mappings mappings{pluginSlot.status().plugin};
        mappings.targets[0] = {{parameters.front().id, parameters.front().name, 0.0, 1.0}};
        pluginSlot.setMappings(mappings);
    }
    play(pluginSlot, *engine);

    step("restore");
    pluginSlot.restore(saved);
    play(pluginSlot, *engine);

    step("change the sample rate");
    pluginSlot.prepare({44100.0, 256, false});
    play(pluginSlot, *engine);
    if (const auto problem = pluginSlot.status().problem; !problem.empty())
        return "lost\t" + problem;
    return hasSounded ? "sounds\t" : "silent\t";
}

/** The result, a tab, and any message. */
std::string tryPlugin(const std::string& location)
{
    for (const auto kind : {PluginKind::effect, PluginKind::synth})
    {
        step("load");
        PluginSlot pluginSlot(kind);
        pluginSlot.prepare({48000.0, 256, false});
        const auto loaded = pluginSlot.load(location);
        if (loaded.wasOk())
        {
            auto result = exercise(pluginSlot);
            step("unload");
            return result;
        }
        if (!loaded.getErrorMessage().contains("is a synth,"))
            return "refused\t" + loaded.getErrorMessage().replace("\n", " ").toStdString();
    }
    return "refused\t";
}
} // namespace
} // namespace swarmline

int main(int argc, char* argv[])
{
    if (argc != 2)
    {
        std::cerr << "usage: try_plugin --list | try_plugin LOCATION\n";
        return 2;
    }

    const juce::ScopedJuceInitialiser_GUI messageManager;
    if (const std::string argument = argv[1]; argument == "--list")
        for (const auto& plugin : swarmline::listPlugins(swarmline::standardPluginFolders()))
            std::cout << plugin.location << '\t' << plugin.name << '\n';
    else
    {
        const auto result = swarmline::tryPlugin(argument);
        std::cout << "\nresult: " << result << '\n';
        swarmline::step("exit");
    }
    return 0;
}
