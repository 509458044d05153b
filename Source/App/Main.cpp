// The standalone app's entry point.
#include "App/AppWindow.h"
#include "App/DesktopScale.h"
#include "App/Standalone.h"
#include "Hosting/QuitDeadline.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <atomic>
#include <csignal>
#include <iostream>
#include <memory>

namespace swarmline
{
namespace
{
constexpr auto usage = "Usage: Swarmline [--play] [PRESET.swarmline]\n"
                       "Opens the app as it was left, or with this preset. --play starts its transport.\n";

std::atomic<bool> terminationAsked{false};

/** So that logging out, or closing the terminal, saves the settings and ends the notes. */
void quitOnSignals()
{
    const auto askToQuit = [](int) { terminationAsked = true; }; // all that a handler may do
    std::signal(SIGTERM, askToQuit);
#if !JUCE_WINDOWS
    if (std::signal(SIGHUP, askToQuit) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN); // as nohup asks
#endif
}

class App final : public juce::JUCEApplication
{
public:
    const juce::String getApplicationName() override { return "Swarmline"; }
    const juce::String getApplicationVersion() override { return SWARMLINE_VERSION; }

    void initialise(const juce::String& /*commandLine*/) override
    {
        juce::ArgumentList arguments(getApplicationName(), getCommandLineParameterArray());
        if (arguments.containsOption("--help|-h"))
            return leave(std::cout, usage, 0);
        if (arguments.containsOption("--version"))
            return leave(std::cout, "Swarmline " SWARMLINE_VERSION "\n", 0);

        const bool plays = arguments.removeOptionIfFound("--play");
        juce::File preset;
        for (const auto& argument : arguments.arguments)
        {
            // Options with a single dash are left alone, since macOS adds some of its own.
            if (argument.isShortOption())
                continue;
            if (argument.isLongOption() || preset != juce::File())
                return leave(std::cerr, "Swarmline: unexpected argument " + argument.text + "\n" + usage, 2);
            preset = argument.resolveAsFile();
        }
        if (juce::Desktop::getInstance().isHeadless())
            return leave(std::cerr, "Swarmline: there is no display. The swarmline command works without one.\n", 1);

#if JUCE_LINUX
        followDesktopScale();
#endif
        standalone = std::make_unique<Standalone>(Standalone::defaultFolder());
        quitOnSignals();
        if (preset != juce::File())
            open(preset);
        standalone->transport().playing = plays;
        window = std::make_unique<AppWindow>(*standalone, [this] { systemRequestedQuit(); });
        heartbeat.emplace(
            []
            {
                if (terminationAsked)
                    quit();
                return Heartbeat::Pace::slow;
            });
    }

    void shutdown() override
    {
        heartbeat.reset();
        quitDeadline.begin();
        window.reset();
        standalone.reset();
    }

    /** How macOS hands over a file that was opened in the Finder. */
    void anotherInstanceStarted(const juce::String& commandLine) override
    {
        if (standalone != nullptr && juce::File::isAbsolutePath(commandLine.unquoted()))
            open(commandLine.unquoted());
    }

private:
    void open(const juce::File& preset)
    {
        if (const auto result = standalone->openPreset(preset); result.failed())
            std::cerr << "Swarmline: " << result.getErrorMessage() << '\n';
    }

    void leave(std::ostream& stream, const juce::String& message, int status)
    {
        stream << message;
        setApplicationReturnValue(status);
        quit();
    }

    QuitDeadline quitDeadline{[] { return terminationAsked.load(); }};
    std::unique_ptr<Standalone> standalone;
    std::unique_ptr<AppWindow> window;
    std::optional<Heartbeat> heartbeat;
};
} // namespace
} // namespace swarmline

START_JUCE_APPLICATION(swarmline::App)
