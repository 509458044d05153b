// `swarmline render`: a preset's take from song position 0, as a file.
#pragma once

#include "Cli/Inputs.h"

namespace swarmline
{
/** Every value is as it was typed. */
struct RenderOptions
{
    PresetChoice choice;
    std::optional<std::string> seconds;
    std::optional<std::string> bpm;
    std::optional<std::string> sampleRate;
    std::optional<std::string> size;
    std::optional<std::string> framesPerSecond;
    std::string output;

    bool sound = false;
    std::optional<std::string> input;
    std::optional<std::string> synth;
    std::vector<std::string> maps;
    std::optional<std::string> notes;
};

void runRender(const RenderOptions& options);
} // namespace swarmline
