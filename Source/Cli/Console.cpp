#include "Cli/Console.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <juce_events/juce_events.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace swarmline
{
namespace
{
std::atomic<int> interrupted{0};

/** A second signal ends the program at once. */
void interrupt(int signalNumber)
{
    interrupted = signalNumber;
    std::signal(signalNumber, SIG_DFL);
}

#ifdef _WIN32
HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}
#endif

bool isTerminal(std::FILE* stream)
{
#ifdef _WIN32
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0; // _isatty() would take NUL for one
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool writeTo(std::FILE* stream, std::string_view bytes)
{
#ifdef _WIN32
    // A console would read UTF-8 in its own code page.
    if (isTerminal(stream))
    {
        const int size = static_cast<int>(bytes.size());
        std::wstring text(bytes.size(), L'\0');
        const auto length = static_cast<DWORD>(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), size, text.data(), size));
        DWORD written = 0;
        return WriteConsoleW(handleOf(stream), text.data(), length, &written, nullptr) != 0;
    }
#endif
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

bool meansClosedPipe(int error)
{
#ifdef _WIN32
    return error == EPIPE || error == EINVAL;
#else
    return error == EPIPE;
#endif
}
} // namespace

void prepareConsole()
{
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::vector<std::string> commandArguments([[maybe_unused]] int count, [[maybe_unused]] char** values)
{
#ifdef _WIN32
    std::vector<std::string> arguments;
    for (const auto& argument : juce::JUCEApplicationBase::getCommandLineParameterArray())
        arguments.push_back(argument.toStdString());
    return arguments;
#else
    return {values + (count > 0 ? 1 : 0), values + count};
#endif
}

bool outputIsTerminal()
{
    return isTerminal(stdout);
}

bool writeOutput(std::string_view bytes)
{
    if (writeTo(stdout, bytes))
        return true;
    const int error = errno;
    if (meansClosedPipe(error))
        return false;
    throw CommandError("Cannot write to standard output: " + std::generic_category().message(error));
}

std::string readInput(std::size_t mostBytes)
{
    std::string bytes;
    std::array<char, 8192> chunk{};
    while (bytes.size() <= mostBytes && std::cin)
    {
        std::cin.read(chunk.data(), std::ssize(chunk));
        bytes.append(chunk.data(), static_cast<std::size_t>(std::cin.gcount()));
    }
    return bytes;
}

void report(std::string_view message)
{
    writeTo(stderr, std::string("swarmline: ").append(message).append("\n"));
}

bool wasInterrupted()
{
    return interrupted != 0;
}

void endIfInterrupted()
{
    if (interrupted != 0)
        std::raise(interrupted);
}

ProgressMeter::ProgressMeter() : redraws(isTerminal(stderr))
{
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
#ifndef _WIN32
    if (std::signal(SIGHUP, interrupt) == SIG_IGN) // as under nohup
        std::signal(SIGHUP, SIG_IGN);
#endif
}

ProgressMeter::~ProgressMeter()
{
    if (redraws && shownPercent >= 0)
        std::cerr << "\r              \r";
}

bool ProgressMeter::update(double share)
{
    // A log gets a line for each tenth.
    const int step = redraws ? 1 : 10;
    const int percent = static_cast<int>(100.0 * share) / step * step;
    if (percent > shownPercent && std::chrono::steady_clock::now() - start > std::chrono::seconds(1))
    {
        shownPercent = percent;
        std::cerr << (redraws ? "\r" : "") << "Rendering " << percent << (redraws ? "%" : "%\n");
    }
    return interrupted == 0;
}
} // namespace swarmline
