// Measures the whole app, with its window open, covered and still, beside the first release's if its path is given.
// Each run is a first start with --play under Xvfb and Openbox: the default preset and size, no audio device, and the
// mouse moved once, elsewhere. Still is with Freeze on. The figure is the CPU time of all the process's threads over
// ten seconds, as the median of three runs that take turns. Frames are counted too, since dropping them would lower the
// cost.

#include "Editor/Screen.h"

#include <X11/extensions/Xdamage.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <thread>

using namespace std::chrono_literals;

using swarmline::test::Program;

namespace
{
enum class State
{
    open,
    covered,
    still
};

constexpr auto settling = 8s; // until the trails and the scopes are full, or have come to rest
constexpr std::chrono::duration<double> measuring = 10s;
constexpr int rounds = 3;

struct Cost
{
    double percentOfCore = 0.0;
    double framesPerSecond = 0.0;
};

/** The screen as another program sees it. */
class Onlooker
{
public:
    Onlooker()
    {
        int firstError = 0;
        if (display == nullptr || XDamageQueryExtension(display.get(), &firstDamageEvent, &firstError) == 0)
            throw std::runtime_error("The X server has no Damage extension");
        XWarpPointer(display.get(), None, root(), 0, 0, 0, 0, 0, 0);
        XSync(display.get(), False);
    }

    /** JUCE may watch the mouse more closely once it has moved, as a real one will have. */
    void nudgeMouse() const
    {
        std::this_thread::sleep_for(1s);
        XWarpPointer(display.get(), None, root(), 0, 0, 0, 0, 1, 1);
        XSync(display.get(), False);
    }

    /** For as long as this lives. */
    void coverEverything() const
    {
        XSetWindowAttributes unmanaged{};
        unmanaged.override_redirect = True;
        XMapRaised(display.get(), XCreateWindow(display.get(), root(), 0, 0, 9999, 9999, 0, CopyFromParent, InputOutput,
                                                nullptr, CWOverrideRedirect, &unmanaged));
        XSync(display.get(), False);
    }

    /** How often the swarm's part of the window is painted in this time. */
    int countFrames(Window window, std::chrono::duration<double> time) const
    {
        XDamageCreate(display.get(), window, XDamageReportRawRectangles);
        XSync(display.get(), False);
        XSync(display.get(), True); // the first report is of the whole window
        std::this_thread::sleep_for(time);
        XSync(display.get(), False);

        int frames = 0;
        for (XEvent event{}; XCheckTypedEvent(display.get(), firstDamageEvent + XDamageNotify, &event) != 0;)
        {
            const auto& [x, y, width, height] = reinterpret_cast<const XDamageNotifyEvent&>(event).area;
            frames += static_cast<int>(juce::Range<int>(x, x + width).contains(400) &&
                                       juce::Range<int>(y, y + height).contains(250));
        }
        return frames;
    }

private:
    Window root() const { return DefaultRootWindow(display.get()); }

    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), &XCloseDisplay};
    int firstDamageEvent = 0;
};

double cpuSecondsOf(const Program& program)
{
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(program.processId(), &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("The app has stopped: " + program.output().toStdString());
    return static_cast<double>(time.tv_sec) + 1.0e-9 * static_cast<double>(time.tv_nsec);
}

Window findWindow(const Program& app)
{
    Program search({"xdotool", "search", "--sync", "--onlyvisible", "--name", "^Swarmline$"});
    if (search.finish() != 0)
        throw std::runtime_error("The app shows no window: " + app.output().toStdString());
    return static_cast<Window>(search.output().getLargeIntValue());
}

Program start(const std::string& path)
{
    return Program(
        {"JACK_DEFAULT_SERVER=swarmline-none-" + std::to_string(getpid()), "JACK_NO_START_SERVER=1", path, "--play"});
}

/** Has the app save its default project, and switches Freeze on in that. */
void freezeAtStart(const std::string& path, const juce::File& home)
{
    findWindow(start(path));
    const auto project = home.getChildFile("Swarmline/App/project.json");
    const auto saved = project.loadFileAsString();
    const auto frozen = saved.replace(R"("freeze": false)", R"("freeze": true)");
    if (frozen == saved || !project.replaceWithText(frozen))
        throw std::runtime_error("Cannot switch Freeze on in " + project.getFullPathName().toStdString());
}

Cost measure(const std::string& path, State state)
{
    const swarmline::test::Screen screen;
    const Onlooker onlooker;
    if (state == State::still)
        freezeAtStart(path, screen.home);

    const auto app = start(path);
    const auto window = findWindow(app);
    onlooker.nudgeMouse();
    if (state == State::covered)
        onlooker.coverEverything();
    std::this_thread::sleep_for(settling);

    const double before = cpuSecondsOf(app);
    const int frames = onlooker.countFrames(window, measuring);
    return {100.0 * (cpuSecondsOf(app) - before) / measuring.count(), frames / measuring.count()};
}

/** The median run of each app. */
std::vector<Cost> measureInTurn(const std::vector<std::string>& apps, State state)
{
    std::vector<std::vector<Cost>> runs(apps.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t app = 0; app < apps.size(); ++app)
            runs[app].push_back(measure(apps[app], state));

    std::vector<Cost> medians;
    for (auto& costs : runs)
    {
        std::ranges::sort(costs, {}, &Cost::percentOfCore);
        medians.push_back(costs[rounds / 2]);
    }
    return medians;
}
} // namespace

int main(int argc, char* argv[])
try
{
    constexpr double restingBudgetPercent = 1.0;
    constexpr double openBudgetShare = 0.5; // of the first release's cost
    constexpr double leastFramesPerSecond = 28.0;
    const bool compares = argc > 1;
    std::vector<std::string> apps{SWARMLINE_APP};
    if (compares)
        apps.emplace_back(argv[1]);

    std::printf("%-8s %11s %9s %14s %9s %6s\n", "Window", "% of a core", "frames/s", "first release", "frames/s",
                "ratio");
    bool allKept = true;
    for (const auto& [state, name] :
         {std::pair(State::open, "open"), {State::covered, "covered"}, {State::still, "still"}})
    {
        const auto costs = measureInTurn(apps, state);
        const auto& ours = costs.front();
        const auto& first = costs.back();
        const double ratio = ours.percentOfCore / first.percentOfCore;
        const bool keptOpen = ours.framesPerSecond >= leastFramesPerSecond && (!compares || ratio <= openBudgetShare);
        const bool kept = state == State::open ? keptOpen : ours.percentOfCore < restingBudgetPercent;
        allKept &= kept;

        std::printf("%-8s %11.2f %9.1f", name, ours.percentOfCore, ours.framesPerSecond);
        if (compares)
            std::printf(" %14.2f %9.1f %6.2f", first.percentOfCore, first.framesPerSecond, ratio);
        std::printf("%s\n", kept ? "" : "  OVER");
        std::fflush(stdout);
    }
    return allKept ? 0 : 1;
}
catch (const std::runtime_error& error)
{
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
