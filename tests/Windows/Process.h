// Starts our own programs as a Windows shell does, in a folder whose name no code page can spell.
#pragma once

#include "Support/Files.h"

#include <juce_core/juce_core.h>
#include <windows.h>

#include <memory>

namespace swarmline::test
{
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/** One that a child can inherit. */
Handle openFile(const juce::String& path, DWORD access, DWORD creation);

/** The build's paths have no drive when Linux has made them. */
juce::File builtFile(const char* path);

std::string bytesOf(const juce::File& file);

struct AwkwardFolder
{
    AwkwardFolder() { folder.createDirectory(); }

    const ScratchFolder scratch{};
    const juce::File folder = juce::File(scratch.path.c_str()).getChildFile(juce::String::fromUTF8("Müll & 蚊 🐝"));
};

class Process
{
public:
    struct Streams
    {
        HANDLE input = nullptr;
        HANDLE output = nullptr;
        HANDLE errors = nullptr;
    };

    /** The arguments are in UTF-8, as they would be typed. */
    Process(const juce::File& program, const std::string& arguments, const juce::File& folder, Streams streams);

    /** Kills it, if it is still running. */
    ~Process();

    DWORD id() const { return GetProcessId(process.get()); }

    /** Waits for it to end. */
    DWORD status() const;

private:
    Handle process{nullptr, CloseHandle};
};
} // namespace swarmline::test
