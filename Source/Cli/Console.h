// The command's standard streams, its signals and its failures: all that differs between systems.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
/** Ends the command with this message on standard error and a status of 1. */
class CommandError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/** Makes the standard streams binary, and a closed pipe or a file size limit something that a write reports. */
void prepareConsole();

/** In UTF-8, without the program's name. */
std::vector<std::string> commandArguments(int count, char** values);

bool outputIsTerminal();

/** False once the reader has closed the pipe. Any other failure throws. */
bool writeOutput(std::string_view bytes);

/** Stops reading once it has more than `mostBytes`. */
std::string readInput(std::size_t mostBytes);

/** One line on standard error, after the command's name. */
void report(std::string_view message);

/** Whether a signal has cancelled a job. Any thread may ask. */
bool wasInterrupted();

/** Dies of the signal that cancelled a job, if one did: only that makes a shell leave its loop. */
void endIfInterrupted();

/** Shows how far a job has got once it has proved long, and lets Ctrl-C cancel it so that it can tidy up. */
class ProgressMeter
{
public:
    ProgressMeter();
    ~ProgressMeter();
    ProgressMeter(const ProgressMeter&) = delete;
    ProgressMeter& operator=(const ProgressMeter&) = delete;

    /** Takes the share done, and returns whether to go on. */
    bool update(double share);

private:
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    bool redraws;
    int shownPercent = -1;
};
} // namespace swarmline
