#include "Windows/Process.h"

#include "Io/FilePath.h"
#include "Support/Catch.h"

namespace swarmline::test
{
Handle openFile(const juce::String& path, DWORD access, DWORD creation)
{
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const HANDLE file = CreateFileW(path.toWideCharPointer(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                                    creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    REQUIRE(file != INVALID_HANDLE_VALUE);
    return {file, CloseHandle};
}

juce::File builtFile(const char* path)
{
    return {std::filesystem::absolute(path).c_str()};
}

std::string bytesOf(const juce::File& file)
{
    return readFile(toStdPath(file));
}

Process::Process(const juce::File& program, const std::string& arguments, const juce::File& folder, Streams streams)
{
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = streams.input;
    startup.hStdOutput = streams.output;
    startup.hStdError = streams.errors;

    std::wstring line = (program.getFullPathName().quoted() + " " + juce::String(arguments)).toWideCharPointer();
    PROCESS_INFORMATION started{};
    REQUIRE(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                           folder.getFullPathName().toWideCharPointer(), &startup, &started));
    CloseHandle(started.hThread);
    process.reset(started.hProcess);
}

Process::~Process()
{
    TerminateProcess(process.get(), 1);
}

DWORD Process::status() const
{
    REQUIRE(WaitForSingleObject(process.get(), 300'000) == WAIT_OBJECT_0);
    DWORD code = 0;
    REQUIRE(GetExitCodeProcess(process.get(), &code));
    return code;
}
} // namespace swarmline::test
