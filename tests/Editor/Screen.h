// A display and a home folder that belong to the test, for this process and any that it starts.
#pragma once

#include "Support/Program.h"

#include <cstdlib>

namespace swarmline::test
{
class Screen
{
public:
    Screen()
    {
        static const auto number = std::to_string(12000 + getpid() % 10000);
        static const Program server(
            {"Xvfb", ":" + number, "-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp", "-noreset"});
        if (!eventually([] { return server.output().contains(number); }) || home.createDirectory().failed())
            throw std::runtime_error("There is no display: " + server.output().toStdString());

        // NOLINTBEGIN(concurrency-mt-unsafe): a test makes its screen before it starts any thread
        setenv("DISPLAY", (":" + number).c_str(), 1);
        for (const auto* folder : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            setenv(folder, home.getFullPathName().toRawUTF8(), 1);
        // NOLINTEND(concurrency-mt-unsafe)

        windowManager.emplace(std::vector<std::string>{"openbox", "--startup", "echo managing"});
        if (!eventually([this] { return windowManager->output().contains("managing"); }))
            throw std::runtime_error("There is no window manager: " + windowManager->output().toStdString());
    }

    ~Screen()
    {
        windowManager.reset();
        home.deleteRecursively();
    }

    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    juce::File presetFile(const juce::String& name) const
    {
        return home.getChildFile("Swarmline/Presets/" + name + ".swarmline");
    }

    const juce::File home = juce::File::createTempFile("home");

private:
    std::optional<Program> windowManager;
};
} // namespace swarmline::test
