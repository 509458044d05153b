// A JUCE file as the standard library names it.
#pragma once

#include <juce_core/juce_core.h>

#include <filesystem>
#include <string>

namespace swarmline
{
inline std::filesystem::path toStdPath(const juce::File& file)
{
    const auto utf8 = file.getFullPathName().toStdString();
    return std::u8string(utf8.begin(), utf8.end());
}
} // namespace swarmline
