#include "Render/FedProgram.h"

#include <array>
#include <utility>
#include <vector>

#if JUCE_WINDOWS
#include <windows.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#endif

#if JUCE_MAC
#include <crt_externs.h>
#endif

namespace swarmline
{
namespace
{
constexpr int momentMilliseconds = 10;
} // namespace

struct FedProgram::System
{
#if JUCE_WINDOWS
    HANDLE process = nullptr;
    HANDLE input = nullptr;
#else
    pid_t process = 0;
    int input = -1;
    bool succeeded = false;
#endif
};

#if JUCE_WINDOWS
namespace
{
constexpr auto pathSeparator = ";";
constexpr auto programSuffix = ".exe";

bool isProgram(const juce::File& file)
{
    return file.existsAsFile();
}

/** As the C runtime will split it again: backslashes are doubled only before a quotation mark. */
std::wstring quoted(const juce::String& argument)
{
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : std::wstring(argument.toWideCharPointer()))
    {
        if (letter == L'"')
            text.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L'"';
}

void release(HANDLE& handle)
{
    if (handle != nullptr && handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
    handle = nullptr;
}
} // namespace

FedProgram::FedProgram(const juce::File& program, const juce::StringArray& arguments, const juce::File& log)
    : system(std::make_unique<System>())
{
    auto command = quoted(program.getFullPathName());
    for (const auto& argument : arguments)
        command += L' ' + quoted(argument);

    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdOutput = startup.hStdError =
        CreateFileW(log.getFullPathName().toWideCharPointer(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);

    constexpr DWORD pipeBytes = 1 << 20;
    PROCESS_INFORMATION started{};
    if (CreatePipe(&startup.hStdInput, &system->input, &inherited, pipeBytes) &&
        SetHandleInformation(system->input, HANDLE_FLAG_INHERIT, 0) &&
        CreateProcessW(program.getFullPathName().toWideCharPointer(), command.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW, nullptr, nullptr, &startup, &started))
        system->process = started.hProcess;
    release(started.hThread);
    release(startup.hStdInput);
    release(startup.hStdOutput);
}

FedProgram::~FedProgram()
{
    if (system->process != nullptr)
    {
        TerminateProcess(system->process, 1);
        WaitForSingleObject(system->process, INFINITE);
    }
    release(system->input);
    release(system->process);
}

bool FedProgram::feed(std::span<const std::byte> bytes)
{
    for (DWORD taken = 0; !bytes.empty(); bytes = bytes.subspan(taken))
        if (!WriteFile(system->input, bytes.data(), static_cast<DWORD>(bytes.size()), &taken, nullptr))
            return false;
    return true;
}

std::optional<bool> FedProgram::finish()
{
    release(system->input);
    if (system->process == nullptr)
        return false;
    if (WaitForSingleObject(system->process, momentMilliseconds) == WAIT_TIMEOUT)
        return std::nullopt;
    DWORD status = 1;
    return GetExitCodeProcess(system->process, &status) && status == 0;
}
#else
namespace
{
constexpr auto pathSeparator = ":";
constexpr auto programSuffix = "";

bool isProgram(const juce::File& file)
{
    return file.existsAsFile() && access(file.getFullPathName().toRawUTF8(), X_OK) == 0;
}

char** environment()
{
#if JUCE_MAC
    return *_NSGetEnviron();
#else
    return environ;
#endif
}
} // namespace

FedProgram::FedProgram(const juce::File& program, const juce::StringArray& arguments, const juce::File& log)
    : system(std::make_unique<System>())
{
    // Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    system->input = ends[0];
#ifdef SO_NOSIGPIPE
    const int on = 1;
    setsockopt(system->input, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif

    std::vector<std::string> words{program.getFullPathName().toStdString()};
    for (const auto& argument : arguments)
        words.push_back(argument.toStdString());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    const auto logPath = log.getFullPathName().toStdString();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, logPath.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);

    // In a group of its own it does not hear Ctrl-C, which is for us to act on.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (posix_spawn(&system->process, pointers.front(), &files, &attributes, pointers.data(), environment()) != 0)
        system->process = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
}

FedProgram::~FedProgram()
{
    if (system->process != 0)
        kill(system->process, SIGKILL);
    while (!finish().has_value())
        continue;
}

bool FedProgram::feed(std::span<const std::byte> bytes)
{
#ifdef SO_NOSIGPIPE
    constexpr int flags = 0;
#else
    constexpr int flags = MSG_NOSIGNAL;
#endif
    while (!bytes.empty())
    {
        const auto taken = send(system->input, bytes.data(), bytes.size(), flags);
        if (taken >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(taken));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

std::optional<bool> FedProgram::finish()
{
    if (system->input >= 0)
        close(std::exchange(system->input, -1));
    if (system->process == 0)
        return system->succeeded;

    int status = 0;
    const auto ended = waitpid(system->process, &status, WNOHANG);
    if (ended == 0)
    {
        juce::Thread::sleep(momentMilliseconds);
        return std::nullopt;
    }
    system->process = 0;
    system->succeeded = ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return system->succeeded;
}
#endif

std::optional<juce::File> findProgram(const juce::String& name)
{
    const auto path = juce::SystemStats::getEnvironmentVariable("PATH", {});
    for (const auto& entry : juce::StringArray::fromTokens(path, pathSeparator, "\""))
        if (const auto folder = entry.unquoted(); juce::File::isAbsolutePath(folder))
            if (auto file = juce::File(folder).getChildFile(name + programSuffix); isProgram(file))
                return file;
    return std::nullopt;
}
} // namespace swarmline
