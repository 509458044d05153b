// The built plugin's window inside a real host's, under a window manager, with real mouse and key events.
#include "Editor/RunningApp.h"
#include "Library/PresetFile.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
class JackServer
{
public:
    JackServer()
    {
        REQUIRE(eventually([this] { return Program({variable, "JACK_NO_START_SERVER=1", "jack_lsp"}).finish() == 0; }));
    }

    /** The same on every run: JACK has room for eight names, and frees a crashed server's only on reuse. */
    const std::string name = "swarmline-host-" + std::to_string(std::hash<std::string>{}(SWARMLINE_APP) % 1000000);
    const std::string variable = "JACK_DEFAULT_SERVER=" + name;

private:
    Program server{{"JACK_NO_AUDIO_RESERVATION=1", "jackd", "--name", name, "--no-realtime", "--sync", "--timeout",
                    "10000", "-d", "dummy", "--rate", "48000", "--period", "1024"}};
};
} // namespace

// One case, because cases that ran side by side would need a JACK server each.
TEST_CASE("In a host's window, typing goes to what was clicked last")
{
    const JackServer jack;
    const RunningApp host(
        {jack.variable, "LV2_PATH=" SWARMLINE_LV2_FOLDER ":/usr/lib/lv2", "jalv.gtk3", "urn:swarmline:effect"},
        "^Swarmline.FX$");
    const auto clickLowerRight = [&](const char* name)
    {
        const auto point = host.find(name).area.getBottomRight().translated(-20, -6);
        host.xdotool("mousemove " + point.toString().removeCharacters(",") + " click 1");
    };

    // Keys sent before the window has heard of a click would go to the host.
    const auto focus = [&](const char* name)
    {
        host.click(name);
        REQUIRE(eventually([&] { return host.find(name).hasFocus; }));
    };

    focus("Speed");
    host.xdotool("key 3 Return");
    REQUIRE(host.comesToRead("Speed", "3"));
    focus("Drag");
    host.xdotool("key 4 Return");
    REQUIRE(host.comesToRead("Drag", "4"));
    CHECK(host.find("Speed").value.getDoubleValue() == 3.0);

    // A readout takes the keyboard when the button comes up.
    clickLowerRight("Gnat Speed");
    REQUIRE(host.find("Gnat Speed entry").hasFocus);
    host.xdotool("key 4 2 Return");
    REQUIRE(host.comesToRead("Gnat Speed", "42"));
    CHECK(host.find("Drag").value.getDoubleValue() == 4.0);

    host.click("Save preset");
    REQUIRE(host.find("Name").hasFocus);
    host.xdotool("type zephyr");
    REQUIRE(host.comesToRead("Name", "zephyr"));
    focus("Author");
    host.xdotool("type ann");
    REQUIRE(host.comesToRead("Author", "ann"));

    // The host may take the keyboard just after a quick click, and it comes back.
    const auto name = host.find("Name").area.getCentre().toString().removeCharacters(",");
    REQUIRE(eventually(
        [&]
        {
            host.xdotool("getactivewindow mousemove " + name + " click --delay 0 1 sleep 0.1 windowfocus sleep 1");
            return host.find("Name").hasFocus;
        }));
    focus("Author");

    // A click in the field that is being typed in places the caret, here after the last letter.
    clickLowerRight("Author");
    REQUIRE(eventually(
        [&]
        {
            host.xdotool("type e");
            return host.find("Author").value.endsWith("e");
        }));
    host.click("Save");
    REQUIRE(host.comesToRead("Presets", "zephyr"));

    const auto saved = loadPresetFile(host.presetFile("zephyr"));
    REQUIRE(saved);
    CHECK(saved.value->author.starts_with("anne"));
}
