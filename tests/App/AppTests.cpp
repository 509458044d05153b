// The built app, under an X server and a JACK server of the test's own.
#include "Engine/Bounce.h"
#include "Library/PresetFile.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"
#include "Support/Program.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Words = std::vector<std::string>;

struct Event
{
    std::int64_t sample = 0;
    std::array<int, 3> bytes{};
};

/** JACK names a client's socket after the client alone, so two that open at once under one name can fail or reach
    each other's server. Tests with a server therefore take turns, across processes. */
class JackTurn
{
public:
    JackTurn() { REQUIRE(lock.enter()); }
    ~JackTurn() { lock.exit(); }

private:
    juce::InterProcessLock lock{"swarmline-test-jack-" + juce::String(getuid())};
};

/** A scratch home, a display, and a name for a JACK server that nothing else uses. */
class Desk
{
public:
    explicit Desk(std::string jackPurpose = {}) : purpose(std::move(jackPurpose))
    {
        if (!purpose.empty())
            turn.emplace();
        REQUIRE(home.createDirectory().wasOk());
        REQUIRE(eventually(
            [&]
            {
                return juce::StringArray::fromLines(display.output()).contains(displayNumber) || !display.isRunning();
            }));
        REQUIRE(display.isRunning());
    }

    ~Desk() { home.deleteRecursively(); }

    Words command(const Words& words) const
    {
        Words all{"HOME=" + home.getFullPathName().toStdString(),
                  "XDG_CONFIG_HOME=",
                  "XDG_DATA_HOME=",
                  "DISPLAY=:" + displayNumber,
                  "JACK_DEFAULT_SERVER=" + serverName,
                  "JACK_NO_START_SERVER=1",
                  "JACK_NO_AUDIO_RESERVATION=1"};
        all.insert(all.end(), words.begin(), words.end());
        return all;
    }

    /** It waits for its clients, so a busy machine loses no block. */
    Words jackServer(int sampleRate = 48000) const
    {
        return command({"jackd", "--name", serverName, "--no-realtime", "--sync", "--timeout", "10000", "-d", "dummy",
                        "--rate", std::to_string(sampleRate), "--period", "1024"});
    }

    bool waitForPort(const juce::String& port) const
    {
        return eventually([&] { return outputOf({"jack_lsp"}).contains(port); });
    }

    juce::String outputOf(const Words& words) const
    {
        Program program(command(words));
        program.finish();
        return program.output();
    }

    void connect(const std::string& from, const std::string& to) const
    {
        // A port is listed a moment before its client is active, and can be connected only then.
        REQUIRE(waitForPort(from));
        REQUIRE(waitForPort(to));
        REQUIRE(eventually([&] { return Program(command({"jack_connect", from, to})).finish() == 0; }));
    }

    std::string save(const Preset& preset) const
    {
        const auto file = home.getChildFile("A preset.swarmline");
        REQUIRE(savePresetFile(preset, file).wasOk());
        return file.getFullPathName().toStdString();
    }

    /** Until it has saved once, and then to its end. Returns what it printed. */
    juce::String runApp(Words arguments = {}) const
    {
        settingsFile.deleteFile();
        arguments.insert(arguments.begin(), SWARMLINE_APP);
        Program app(command(arguments));
        CHECK(eventually([&] { return settingsFile.exists() || !app.isRunning(); }));
        CHECK(app.stop() == 0);
        return app.output();
    }

    std::optional<Project> savedProject() const
    {
        return readProject(projectFile.loadFileAsString().toStdString()).value;
    }

    const std::string purpose;

    /** The same on every run of a test: JACK has room for eight names, and frees a crashed server's only on reuse. */
    const std::string serverName =
        "swarmline-test-" + std::to_string(std::hash<std::string>{}(SWARMLINE_APP + purpose) % 1000000);
    const juce::File home = juce::File::createTempFile("home");
    const juce::File projectFile = home.getChildFile(".config/Swarmline/App/project.json");
    const juce::File settingsFile = projectFile.getSiblingFile("settings.xml");

private:
    std::optional<JackTurn> turn;
    const std::string displayNumber = std::to_string(1000 + getpid() % 10000);
    Program display{{"Xvfb", ":" + displayNumber, "-displayfd", "1", "-screen", "0", "2880x1800x24", "-nolisten", "tcp",
                     "-noreset"}};
};

/** Lines such as "  1500: b0 4a 40 control change". */
std::vector<Event> eventsIn(const Program& dump, int status)
{
    std::vector<Event> events;
    for (const auto& line : juce::StringArray::fromLines(dump.output().upToLastOccurrenceOf("\n", false, false)))
        if (const auto words = juce::StringArray::fromTokens(line.trim(), false); words[1].getHexValue32() == status)
            events.push_back(
                {words[0].getLargeIntValue(), {status, words[2].getHexValue32(), words[3].getHexValue32()}});
    return events;
}

std::vector<Event> bounce(const Patch& patch, int seconds, double sampleRate)
{
    std::vector<Event> events;
    for (Bounce song(patch, {.sampleRate = sampleRate});
         static_cast<double>(song.samplesDone()) < seconds * sampleRate;)
    {
        const auto start = song.samplesDone();
        for (const auto& event : song.process(4800))
            events.push_back({start + event.sample, {event.bytes[0], event.bytes[1], event.bytes[2]}});
    }
    return events;
}

Preset ownPreset()
{
    auto preset = defaultPreset();
    preset.name = "Under test";
    preset.patch.structure.seed = {{0xA, 0xB, 0xC}};
    return preset;
}

/** By the time that it has heard enough, the app is well into its song, whose start the dump has missed. */
void checkPlaysOwnPreset(const Program& dump, double sampleRate)
{
    constexpr std::ptrdiff_t count = 200;
    REQUIRE(eventually([&] { return std::ssize(eventsIn(dump, 0xB0)) > 2 * count; }));
    auto heard = eventsIn(dump, 0xB0);
    heard.erase(heard.begin(), heard.end() - count);

    const auto song = bounce(ownPreset().patch, 300, sampleRate);
    const auto found = std::ranges::search(song, heard, {}, &Event::bytes, &Event::bytes).begin();
    REQUIRE(found != song.end());
    CHECK(std::equal(heard.begin(), heard.end(), found, [&](const Event& a, const Event& b)
                     { return a.sample - heard.front().sample == b.sample - found->sample; }));
}
} // namespace

TEST_CASE("Under JACK the app sends the engine's CCs on the engine's samples, and passes notes through")
{
    const Desk desk("midi");
    const Program server(desk.jackServer());
    REQUIRE(desk.waitForPort("system:playback_1"));
    const Program dump(desk.command({"jack_midi_dump", "-a", "dump"}), SIGINT); // or the server waits for it
    const Program keys(desk.command({"jack_midiseq", "keys", "12000", "100", "60", "3000"}));
    Program app(desk.command({SWARMLINE_APP, "--play", desk.save(ownPreset())}));
    desk.connect("keys:out", "Swarmline:midi_in");
    desk.connect("Swarmline:midi_out", "dump:input");

    checkPlaysOwnPreset(dump, 48000.0);

    const auto ons = eventsIn(dump, 0x90);
    REQUIRE(ons.size() > 4);
    CHECK(ons.back().bytes[1] == 60);
    CHECK(ons.back().sample - ons[ons.size() - 4].sample == 3 * 12000);

    CHECK(desk.outputOf({"jack_lsp", "-c", "Swarmline:out_2"}).contains("system:playback_2"));
    CHECK(desk.outputOf({"jack_lsp", "-c", "Swarmline:cv_1"}).trim() == "Swarmline:cv_1");
    CHECK(app.stop() == 0);
}

TEST_CASE("Under JACK a note that is sounding when the app quits is let go")
{
    const Desk desk("quit");
    const Program server(desk.jackServer());
    REQUIRE(desk.waitForPort("system:playback_1"));
    const Program dump(desk.command({"jack_midi_dump", "-a", "dump"}), SIGINT);
    const Program keys(desk.command({"jack_midiseq", "keys", "48000", "0", "60", "47999"}));
    Program app(desk.command({"env", "--default-signal=HUP", SWARMLINE_APP}), GENERATE(SIGTERM, SIGHUP));
    desk.connect("Swarmline:midi_out", "dump:input");
    desk.connect("keys:out", "Swarmline:midi_in");
    REQUIRE(eventually([&] { return !eventsIn(dump, 0x90).empty(); }));

    CHECK(app.stop() == 0);
    CHECK(eventually(
        [&]
        {
            const auto offs = eventsIn(dump, 0x80);
            return !offs.empty() && offs.back().sample > eventsIn(dump, 0x90).back().sample;
        }));
}

TEST_CASE("Under JACK the app remembers to send clock, and stops its follower when it quits")
{
    const Desk desk("clock");
    REQUIRE(desk.settingsFile.create().wasOk());
    desk.settingsFile.replaceWithText(R"(<Swarmline tempo="125" sendsMidiClock="1"/>)");
    const Program server(desk.jackServer());
    REQUIRE(desk.waitForPort("system:playback_1"));
    const Program dump(desk.command({"jack_midi_dump", "-a", "dump"}), SIGINT);
    Program app(desk.command({SWARMLINE_APP, "--play"}));
    desk.connect("Swarmline:midi_out", "dump:input");

    REQUIRE(eventually([&] { return eventsIn(dump, 0xF8).size() > 48; }));
    const auto ticks = eventsIn(dump, 0xF8);
    CHECK(ticks.back().sample - ticks[ticks.size() - 25].sample == 23040); // a beat
    CHECK(eventsIn(dump, 0xFC).empty());

    CHECK(app.stop() == 0);
    CHECK(eventually([&] { return eventsIn(dump, 0xFC).size() == 1; }));
    CHECK(juce::parseXML(desk.settingsFile)->getBoolAttribute("sendsMidiClock"));
}

TEST_CASE("Record writes to the music folder, and quitting leaves the files whole")
{
    const Desk desk;
    Program app(desk.command({"ALSA_CONFIG_PATH=/dev/null", SWARMLINE_APP}));
    REQUIRE(eventually([&] { return desk.settingsFile.exists(); }));
    const auto window = desk.outputOf({"xdotool", "search", "--onlyvisible", "--name", "^Swarmline$"}).trim();
    desk.outputOf({"xdotool", "mousemove", "--window", window.toStdString(), "164", "18", "click", "1"});

    const auto folder = desk.home.getChildFile("Music/Swarmline");
    const auto sound = [&] { return folder.findChildFiles(juce::File::findFiles, false, "Swarmline 2*.wav")[0]; };
    REQUIRE(eventually([&] { return sound().getSize() > 200000; }));
    CHECK(app.stop() == 0);

    const auto samples = desk.outputOf({"soxi", "-V1", "-s", sound().getFullPathName().toStdString()}).getIntValue();
    CHECK(static_cast<double>(sound().getSize()) == Approx(8.0 * samples).margin(200.0));
    const auto midi = desk.outputOf({"midicsv", sound().withFileExtension("mid").getFullPathName().toStdString()});
    CHECK((midi.contains("Control_c") && midi.contains("End_of_file")));
}

TEST_CASE("The app outlives its JACK server")
{
    const Desk desk("shutdown");
    Program server(desk.jackServer());
    REQUIRE(desk.waitForPort("system:playback_1"));
    Program app(desk.command({SWARMLINE_APP}));
    REQUIRE(desk.waitForPort("Swarmline:midi_out"));
    REQUIRE(eventually([&] { return desk.settingsFile.exists(); }));

    server.stop();
    juce::Thread::sleep(500);
    CHECK(app.isRunning());
    CHECK(app.stop() == 0);
}

TEST_CASE("The app joins a JACK server that starts late, and one that returns at another sample rate")
{
    const Desk desk("return");

    // ALSA is given nothing to open, or the app would settle for the machine's sound card.
    Program app(desk.command({"ALSA_CONFIG_PATH=/dev/null", SWARMLINE_APP, "--play", desk.save(ownPreset())}));
    REQUIRE(eventually([&] { return desk.settingsFile.exists(); }));

    for (const int sampleRate : {48000, 96000})
    {
        const Program server(desk.jackServer(sampleRate));
        REQUIRE(desk.waitForPort("system:playback_1"));
        const Program dump(desk.command({"jack_midi_dump", "-a", "dump"}), SIGINT);
        desk.connect("Swarmline:midi_out", "dump:input");
        checkPlaysOwnPreset(dump, sampleRate);
        CHECK(desk.outputOf({"jack_lsp", "-c", "Swarmline:out_2"}).contains("system:playback_2"));
    }
    CHECK(app.stop() == 0);
}

TEST_CASE("Under JACK a synth that echoes comes to hear just what one that does not would")
{
    const Desk desk("echo");
    const Program server(desk.jackServer());
    REQUIRE(desk.waitForPort("system:playback_1"));
    Program app(desk.command({SWARMLINE_APP, "--play", desk.save(ownPreset())}));
    const Program thru(desk.command({SWARMLINE_THRU}));
    desk.connect("Swarmline:midi_out", "thru:in");
    desk.connect("thru:out", "Swarmline:midi_in");
    const Program dump(desk.command({"jack_midi_dump", "-a", "dump"}), SIGINT);
    desk.connect("Swarmline:midi_out", "dump:input");

    // The second channel is probed only once the echo has been found.
    REQUIRE(eventually([&] { return eventsIn(dump, 0x81).size() > 6; }));
    const auto before = eventsIn(dump, 0xB0).size();
    REQUIRE(eventually([&] { return eventsIn(dump, 0xB0).size() > before + 200; }));
    checkPlaysOwnPreset(dump, 48000.0);
    CHECK(app.stop() == 0);
}

TEST_CASE("The app's window grows with the desktop's scale")
{
    const auto widthAt = [](const std::string& dpi)
    {
        const Desk desk;
        desk.outputOf(
            {"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: " + dpi});
        const Program app(desk.command({SWARMLINE_APP}));
        REQUIRE(eventually([&] { return desk.settingsFile.exists(); }));
        return desk.outputOf({"xdotool", "search", "--onlyvisible", "--name", "^Swarmline$", "getwindowgeometry"})
            .fromFirstOccurrenceOf("Geometry:", false, false)
            .getIntValue();
    };
    const int plain = widthAt("96");
    REQUIRE(plain > 0);
    CHECK(widthAt("144") == plain * 3 / 2);
    CHECK(widthAt("192") == plain * 2);
}

TEST_CASE("The app keeps its preset between runs, and a file that cannot be opened changes nothing")
{
    const Desk desk;
    desk.runApp({desk.save(ownPreset())});
    REQUIRE(desk.savedProject());
    CHECK((desk.savedProject()->preset == ownPreset()));

    CHECK(desk.runApp({desk.home.getChildFile("gone.swarmline").getFullPathName().toStdString()})
              .contains("gone.swarmline"));
    CHECK((desk.savedProject()->preset == ownPreset()));
}

TEST_CASE("The app sets a damaged project aside, and keeps the settings that make sense")
{
    const Desk desk;
    REQUIRE(desk.projectFile.create().wasOk());
    desk.projectFile.replaceWithText(R"({"format": 1, "settings": {)");
    desk.settingsFile.replaceWithText(R"(<Swarmline tempo="93.5" beatsPerBar="-3" midiOutputName="Unplugged"/>)");

    Program app(desk.command({SWARMLINE_APP}));
    REQUIRE(eventually([&] { return desk.savedProject().has_value(); }));
    CHECK(app.stop() == 0);

    CHECK(desk.projectFile.getSiblingFile("damaged-project.json").loadFileAsString() ==
          R"({"format": 1, "settings": {)");
    const auto settings = juce::parseXML(desk.settingsFile);
    REQUIRE(settings != nullptr);
    CHECK(settings->getDoubleAttribute("tempo") == 93.5);
    CHECK(settings->getIntAttribute("beatsPerBar") == 1);
    CHECK(settings->getStringAttribute("midiOutputName") == "Unplugged");
}

TEST_CASE("The app explains a wrong argument, and a missing display")
{
    const Desk desk;
    Program wrong(desk.command({SWARMLINE_APP, "--loud"}));
    CHECK(wrong.finish() == 2);
    CHECK(wrong.output().contains("unexpected argument --loud"));

    Program blind(desk.command({"DISPLAY=none", SWARMLINE_APP}));
    CHECK(blind.finish() == 1);
    CHECK(blind.output().contains("no display"));
}

TEST_CASE("The app leaves a later version's project whole, with one copy beside it however often it runs")
{
    const Desk desk;
    const juce::String newer = R"({"format": 99})";
    REQUIRE((desk.projectFile.create() && desk.projectFile.replaceWithText(newer)));
    desk.runApp();
    desk.runApp();
    CHECK(desk.projectFile.loadFileAsString() == newer);
    CHECK(desk.projectFile.getSiblingFile("newer-project.json").loadFileAsString() == newer);
    CHECK(desk.projectFile.getParentDirectory().getNumberOfChildFiles(juce::File::findFiles, "*.json") == 2);
}
