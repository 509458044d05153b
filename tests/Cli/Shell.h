// Runs the built command as a user would: from a shell, in a folder of its own.
#pragma once

#include "Support/Catch.h"
#include "Support/Files.h"

#include <sys/wait.h>

#include <cstdlib>
#include <sstream>
#include <vector>

namespace swarmline::test
{
class Shell
{
public:
    struct Outcome
    {
        int status = 0;
        std::string out;
        std::string error;
    };

    /** `swarmline` is on the PATH, there is no display, and a pipe fails if any part of it does. */
    Outcome run(const std::string& script) const
    {
        writeFile(plumbing.path / "script", script);
        const auto in = [&](const char* name) { return " '" + (plumbing.path / name).string() + "'"; };
        const auto command = "cd '" + folder.path.string() + "' && env -u DISPLAY -u XDG_CACHE_HOME HOME='" +
                             plumbing.path.string() + "' PATH='" SWARMLINE_BIN_DIR "':\"$PATH\" bash -o pipefail" +
                             in("script") + " </dev/null >" + in("out") + " 2>" + in("error");
        const int status = std::system(command.c_str()); // NOLINT(concurrency-mt-unsafe,bugprone-command-processor)
        return {WEXITSTATUS(status), readFile(plumbing.path / "out"), readFile(plumbing.path / "error")};
    }

    /** Of a script that must succeed. */
    std::string output(const std::string& script) const
    {
        const auto outcome = run(script);
        CAPTURE(script, outcome.error);
        REQUIRE(outcome.status == 0);
        return outcome.out;
    }

    void checkRefused(const std::string& script, const std::string& message) const
    {
        const auto outcome = run(script);
        CAPTURE(script);
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK_THAT(outcome.error, ContainsSubstring(message));
    }

    const ScratchFolder folder{};

private:
    const ScratchFolder plumbing{};
};

inline std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}
} // namespace swarmline::test
