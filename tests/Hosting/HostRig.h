// A plugin slot driven by lines that the test writes, and the plugins that the tests load.
#pragma once

#include "Engine/Engine.h"
#include "Hosting/PluginSlot.h"
#include "Probe/Commands.h"
#include "Support/Files.h"
#include "Support/LargestStep.h"

#include <functional>
#include <string>
#include <vector>

namespace swarmline::test
{
/** The tag of tests that load these three, which only Linux has packages for. Elsewhere they run only when named. */
#if JUCE_LINUX
inline constexpr auto usesInstalledPlugins = "[installed]";
#else
inline constexpr auto usesInstalledPlugins = "[.][installed]";
#endif

inline const std::string jx10 = "http://drobilla.net/plugins/mda/JX10";
inline const std::string nekobi = "http://distrho.sf.net/plugins/Nekobi";
inline const std::string overdrive = "http://drobilla.net/plugins/mda/Overdrive";

inline constexpr double sampleRate = 48000.0;

juce::File probeBinary();
juce::File probeBundle();
std::string pathOf(const juce::File& file);

inline juce::File operator/(const ScratchFolder& folder, const juce::String& name)
{
    return juce::File(folder.path.string()).getChildFile(name);
}

struct Stereo
{
    std::vector<float> left;
    std::vector<float> right;

    bool operator==(const Stereo&) const = default;
};

/** Lanes 0 and 1 take these values at this sample. */
struct Step
{
    int sample = 0;
    float first = 0.0F;
    float second = 0.0F;
};

MidiEvent noteOn(int sample, int note);
MidiEvent noteOff(int sample, int note);
MidiEvent command(probe::Command what, int argument);

float peakOf(const std::vector<float>& samples);

struct HostRig
{
    explicit HostRig(PluginKind kind = PluginKind::synth);

    /** Fails the test if it does not load. */
    void load(const std::string& location);
    void loadProbe() { load(pathOf(probeBundle())); }

    KnobInfo parameter(const std::string& name) const;
    void map(int lane, const std::string& name, double minimum, double maximum);

    /** Samples in steps and events count from the start of this call. */
    Stereo play(int samples, const std::vector<Step>& steps = {}, const std::vector<MidiEvent>& midi = {});

    /** One block, with whatever lines the slot has been given since the last. */
    void process(juce::AudioBuffer<float>& audio, std::span<const MidiEvent> midi);

    /** Runs the message loop until the condition holds, and fails the test if it never does. */
    static void waitUntil(const std::function<bool()>& condition);

    /** Has the probe move a knob, and follows that as the session does. */
    HandEdit touch(probe::Command what, int hundredths);

    juce::ScopedJuceInitialiser_GUI messageManager;
    PluginSlot pluginSlot;
    Engine engine;
    Preset preset;
    int blockSamples = 256;
    int channels = 2;
    bool bypassed = false;

    std::function<float(std::int64_t sample)> input;
    std::int64_t clock = 0;
};
} // namespace swarmline::test
