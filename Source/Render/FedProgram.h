// Another program, started with no shell and fed through its standard input, which JUCE's ChildProcess cannot do.
#pragma once

#include <juce_core/juce_core.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

namespace swarmline
{
/** Looks only in the folders that PATH names in full. */
std::optional<juce::File> findProgram(const juce::String& name);

class FedProgram
{
public:
    /** All that it prints goes to `log`. If it cannot be started, it takes no input and does not succeed. */
    FedProgram(const juce::File& program, const juce::StringArray& arguments, const juce::File& log);

    /** Kills it, if it is still running. */
    ~FedProgram();

    /** Waits until it has taken them. Returns false if it has stopped reading. */
    bool feed(std::span<const std::byte> bytes);

    /** Ends its input, and waits a moment for it to exit. Returns whether it succeeded, or nothing while it runs on. */
    std::optional<bool> finish();

private:
    struct System;
    std::unique_ptr<System> system;
};
} // namespace swarmline
