// Measures a whole instrument's CPU time with the built-in sound off, silent, and playing through every effect.
// Each note has eight oscillators, and a lane sweeps the filter. A figure is the median of seven runs of ten seconds.
#include "Plugin/Rig.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int sampleRate = 48000;
constexpr int blockSamples = 128;

Project projectWith(bool sound)
{
    Project project{defaultPreset(), {}};
    project.settings.sound = sound;
    project.settings.autoPlay = false;

    using enum ParameterId;
    for (const auto& [id, value] : {std::pair{gnats, 8}, {resonance, 50}, {drive, 50}, {delay, 50}, {reverb, 50}})
        project.preset.patch.values.set(id, value);
    project.preset.lanes[0].targets = {{.parameterId = "cutoff", .parameterName = {}, .depth = 0.3, .builtIn = true}};
    return project;
}

double percentOfCore(bool sound, int notes)
{
    Rig rig;
    rig.session.loadState(writeProject(projectWith(sound)));
    rig.deck.clear(blockSamples);
    for (int note = 0; note < notes; ++note)
        rig.deck.midi.addEvent(juce::MidiMessage::noteOn(1, 36 + 4 * note, juce::uint8{90}), 0);

    constexpr int seconds = 10;
    std::array<double, 7> shares{};
    for (auto& share : shares)
    {
        const auto start = std::clock();
        for (int block = 0; block < seconds * sampleRate / blockSamples; ++block)
        {
            rig.deck.process();
            rig.deck.midi.clear();
        }
        share = 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds;
    }
    std::ranges::sort(shares);
    return shares[shares.size() / 2];
}
} // namespace

int main()
{
    std::printf("The instrument at 48 kHz, in 128-sample blocks, as a share of one core\n");
    std::printf("  Sound off                       %.3f%% (target: under 0.1%%)\n", percentOfCore(false, 8));
    std::printf("  Sound on, nothing playing       %.2f%%\n", percentOfCore(true, 0));
    std::printf("  Eight notes with all effects    %.2f%% (target: under 3%%)\n", percentOfCore(true, 8));
    std::printf("  Sixteen notes with all effects  %.2f%%\n", percentOfCore(true, 16));
}
