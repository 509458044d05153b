// Writes a file so that a crash or a full disk leaves the old one whole.
#pragma once

#include <juce_core/juce_core.h>

#include <functional>
#include <string_view>

namespace swarmline
{
/** Has `fill` write a hidden file beside the target, and moves that into place once all of it is on the disk.
    A failure, of `fill` or of any write to its stream, names the file and the cause. */
juce::Result writeAtomically(const juce::File& file, const std::function<juce::Result(juce::OutputStream&)>& fill);

juce::Result writeAtomically(const juce::File& file, std::string_view bytes);
} // namespace swarmline
