// Drives headless Ardour through a song with one of our plugins, and reads what it exported.
#pragma once

#include "Hosts/Builds.h"
#include "Patch/Preset.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <string>

namespace swarmline::test
{
class Ardour
{
public:
    static constexpr int sampleRate = 48000;
    static constexpr int songSamples = 10 * sampleRate;

    /** The plugin starts from this project. */
    Ardour(const Build& pluginBuild, const Project& project);
    ~Ardour();

    /** Runs Lua made of the steps in Song.lua and `addSwarmline()`, and returns what it printed.
        Throws, with that text, unless it ran to its end. */
    std::string run(const std::string& steps) const;

    juce::AudioBuffer<float> exported(const juce::String& name) const;

private:
    Build build;
    juce::File home;
    juce::String addingStep;
};
} // namespace swarmline::test
