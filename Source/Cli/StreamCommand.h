// `swarmline` with no command: the classic stream, to standard output.
#pragma once

#include "Cli/Inputs.h"

#include <map>

namespace swarmline
{
/** Every value is as it was typed. */
struct StreamOptions
{
    PresetChoice choice;
    std::string lines = "0";
    std::vector<std::string> seedWords;
    std::map<ParameterId, std::string> flags; ///< The classic flags that were given, by parameter.
};

void runStream(const StreamOptions& options);
} // namespace swarmline
