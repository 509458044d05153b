#include "Editor/RunningApp.h"

#include "Preset/PresetText.h"

namespace swarmline::test
{
namespace
{
std::vector<std::string> appCommand()
{
    return {"JACK_DEFAULT_SERVER=swarmline-none-" + std::to_string(getpid()), SWARMLINE_APP};
}

juce::String moveTo(juce::Point<int> point)
{
    return "mousemove " + juce::String(point.x) + " " + juce::String(point.y) + " ";
}
} // namespace

RunningApp::RunningApp() : RunningApp(appCommand(), "^Swarmline$") {}

RunningApp::RunningApp(const Project& project) : RunningApp(appCommand(), "^Swarmline$", &project) {}

RunningApp::RunningApp(std::vector<std::string> command, const juce::String& title, const Project* project)
    : app(watched(std::move(command), project))
{
    find("Wasp");
    xdotool("search --sync --onlyvisible --name " + title + " windowactivate --sync");
}

std::vector<std::string> RunningApp::watched(std::vector<std::string> command, const Project* project) const
{
    if (const auto file = home.getChildFile("Swarmline/App/project.json"); project != nullptr && file.create())
        file.replaceWithText(writeProject(*project));
    command.insert(command.begin(), {"SWARMLINE_CONTROL_MAP=" + map.getFullPathName().toStdString(),
                                     "TMPDIR=" + home.getFullPathName().toStdString(), "JACK_NO_START_SERVER=1"});
    return command;
}

std::optional<RunningApp::Thing> RunningApp::look(const juce::String& name) const
{
    // The next listing may have been begun already, so it is the one after that which is sure to be new.
    const int stale = map.loadFileAsString().getIntValue() + 1;
    juce::String listing;
    if (!eventually([&] { return (listing = map.loadFileAsString()).getIntValue() > stale; }))
        throw std::runtime_error("The app has stopped: " + app.output().toStdString());

    std::optional<Thing> thing;
    for (const auto& line : juce::StringArray::fromLines(listing))
        if (const auto fields = juce::StringArray::fromTokens(line, "\t", ""); fields[0] == name)
            thing =
                Thing{fields[1], juce::Rectangle<int>::fromString(fields.joinIntoString(" ", 2, 4)), fields[6] == "1"};
    return thing;
}

RunningApp::Thing RunningApp::find(const juce::String& name) const
{
    for (int tries = 0; tries < 100; ++tries)
        if (const auto thing = look(name))
            return *thing;
    throw std::runtime_error("The app shows no " + name.toStdString());
}

bool RunningApp::comesToRead(const juce::String& name, const juce::String& value) const
{
    for (int tries = 0; tries < 100; ++tries)
        if (find(name).value.startsWith(value))
            return true;
    return false;
}

void RunningApp::xdotool(const juce::String& commands) const
{
    std::vector<std::string> words{"xdotool"};
    for (const auto& word : juce::StringArray::fromTokens(commands.trim(), false))
        words.push_back(word.toStdString());
    if (Program program(words); program.finish() != 0)
        throw std::runtime_error("xdotool " + commands.toStdString() + ": " + program.output().toStdString());
}

void RunningApp::click(const juce::String& name, int times) const
{
    xdotool(moveTo(find(name).area.getCentre()) + "sleep 0.1 click --repeat " + juce::String(times) + " --delay 30 1");
}

void RunningApp::drag(juce::Point<int> from, juce::Point<int> by) const
{
    constexpr int steps = 5;
    auto commands = moveTo(from) + "mousedown 1 ";
    for (int step = 1; step <= steps; ++step)
        commands += "sleep 0.05 " + moveTo(from + by * step / steps);
    xdotool(commands + "sleep 0.1 mouseup 1");
}

Project RunningApp::quit()
{
    xdotool("key ctrl+q");
    const int status = app.finish();
    const auto saved = readProject(home.getChildFile("Swarmline/App/project.json").loadFileAsString().toStdString());
    if (status != 0 || !saved)
        throw std::runtime_error("The app did not quit cleanly: " + saved.error + app.output().toStdString());
    return *saved.value;
}
} // namespace swarmline::test
