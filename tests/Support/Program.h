// Another program, run in the background for as long as a test needs it. POSIX only.
#pragma once

#include "Support/Eventually.h"

#include <fcntl.h>
#include <juce_core/juce_core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace swarmline::test
{
class Program
{
public:
    /** Variables for it go before its name, as with env(1). */
    explicit Program(std::vector<std::string> command, int signalToEnd = SIGTERM) : endSignal(signalToEnd)
    {
        command.insert(command.begin(), "env");
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (auto& word : command)
            arguments.push_back(word.data());
        arguments.push_back(nullptr);

        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.getFile().getFullPathName().toRawUTF8(),
                                         O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
        const int error = posix_spawnp(&id, "env", &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0)
            throw std::runtime_error("could not run " + command[1]);
    }

    ~Program() { stop(); }

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /** Both of its streams, so far. */
    juce::String output() const { return log.getFile().loadFileAsString(); }

    pid_t processId() const noexcept { return id; }

    bool isRunning()
    {
        if (int raw = 0; !status && waitpid(id, &raw, WNOHANG) == id)
            status = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
        return !status;
    }

    /** Waits for it to end, and returns its exit status. */
    int finish()
    {
        if (!eventually([this] { return !isRunning(); }))
        {
            kill(id, SIGKILL);
            eventually([this] { return !isRunning(); });
        }
        return status.value_or(-1);
    }

    /** Asks it to end first. */
    int stop()
    {
        if (isRunning())
            kill(id, endSignal);
        return finish();
    }

private:
    const int endSignal;
    juce::TemporaryFile log;
    pid_t id = 0;
    std::optional<int> status;
};
} // namespace swarmline::test
