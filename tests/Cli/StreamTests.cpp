// The classic stream, from the real command.
#include "Engine/Stream.h"
#include "Preset/FactoryBank.h"
#include "Shell.h"

using namespace swarmline;
using test::Shell;

namespace
{
std::string streamOf(const Patch& patch, int lines)
{
    Stream stream(patch);
    std::vector<std::uint8_t> bytes(toSize(lines * stream.width()));
    stream.read(bytes);
    return std::to_string(stream.width()) + "\n" + std::string(bytes.begin(), bytes.end());
}
} // namespace

TEST_CASE_METHOD(Shell, "With seed 1 2 3 the stream has the model's reference bytes")
{
    const auto stream = output("swarmline -seed 1 2 3 -lines 320");
    REQUIRE(stream.size() == 3 + 320 * 32);
    CHECK(stream.starts_with("32\n"));

    const std::vector<std::pair<std::size_t, std::array<int, 8>>> lines{
        {1, {0, 0, 0, 6, 0, 0, 0, 0}}, {96, {0, 0, 69, 0, 0, 61, 0, 93}}, {320, {0, 214, 21, 162, 0, 0, 0, 128}}};
    for (const auto& [line, bytes] : lines)
        for (std::size_t column = 0; column < bytes.size(); ++column)
            CHECK(std::abs(static_cast<std::uint8_t>(stream[3 + (line - 1) * 32 + column]) - bytes[column]) <= 1);
}

TEST_CASE_METHOD(Shell, "Every classic flag sets its setting with one dash or two or as --set")
{
    auto patch = classicPatch();
    patch.structure.seed = {{0x1A2B, 0, 0xFFFF}};
    const std::vector<std::pair<std::string, double>> settings{{"dimensions", 144},       {"gnats", 3},
                                                               {"maxVelocity", 12},       {"maxAcceleration", 25},
                                                               {"accelerationFactor", 2}, {"pointDuration", 0.7},
                                                               {"linesPerSecond", 10},    {"gain", -8},
                                                               {"offset", 200},           {"abs", 1}};
    std::string sets = "swarmline -lines 500 --set 'seed=1a2b 0 ffff'";
    for (const auto& [id, value] : settings)
    {
        patch.values.set(findParameter(id).value(), value);
        sets += " --set " + id + "=" + std::to_string(value).substr(0, id == "abs" ? 1 : 6);
    }

    const auto expected = streamOf(patch, 500);
    CHECK((output(sets) == expected));
    CHECK((output("swarmline -lines 500 -dims 144 -seed 1a2b 0 ffff -abs -gnats 3 -mv 12 -ma 25 -af 2 -pd .7 -lps 10 "
                  "-gain -8 --set offset=200") == expected));
    CHECK((output("swarmline --dims 2 --lines=500 --dims 144 --seed 1a2b 0 ffff --abs --gnats 3 --mv 12 --ma 25 --af 2 "
                  "--pd 0.7 --lps 10 --gain=-8 --set OFFSET=200") == expected));
}

TEST_CASE_METHOD(Shell, "The stream draws a new seed unless it has a seed or a preset")
{
    CHECK((output("swarmline -lines 100") != output("swarmline -lines 100")));

    auto patch = defaultPreset().patch;
    patch.values.set(ParameterId::gnats, 2);
    CHECK((output("swarmline -gnats 2 --preset default -lines 100") == streamOf(patch, 100)));
    CHECK((output("swarmline --preset Classic -lines 100") == output("swarmline -seed 1 2 3 -lines 100")));
}

TEST_CASE_METHOD(Shell, "The stream ends quietly when the pipe closes and reports a full disk")
{
    const auto piped = run("swarmline | head -c 100000");
    CHECK(piped.status == 0);
    CHECK(piped.out.size() == 100000);
    CHECK(piped.error.empty());

    checkRefused("swarmline > /dev/full", "No space left on device");
    checkRefused("ulimit -f 8; swarmline > big", "File too large");
}

TEST_CASE_METHOD(Shell, "A classic flag that sync overrules gets a warning, whose advice works")
{
    const std::string command = "swarmline --preset 'Acid Line' -lines 200 -lps 500";
    const auto synced = run(command);
    CHECK_THAT(synced.error, ContainsSubstring("-lps has no effect while it is synced"));
    const auto unsynced = run(command + " --set sync=off --set syncLines=off");
    CHECK(unsynced.error.empty());
    CHECK(unsynced.out != synced.out);
}

TEST_CASE_METHOD(Shell, "On a terminal the stream explains itself")
{
    const auto shown = run("script -qec 'swarmline -lines 100' /dev/null");
    CHECK(shown.status == 1);
    CHECK_THAT(shown.out, ContainsSubstring("a terminal cannot show") && ContainsSubstring("--help"));
    CHECK(shown.out.find('\0') == std::string::npos);
}

TEST_CASE_METHOD(Shell, "A bad value gets a message with the flag and its range")
{
    checkRefused("swarmline -dims 0", "-dims must be a whole number from 1 to 256, not \"0\"");
    checkRefused("swarmline -gnats 2.5", "-gnats must be a whole number from 0 to 1024");
    checkRefused("swarmline -lps 1,5", "-lps must be a number from 0.1 to 2000");
    checkRefused("swarmline -gain nan", "-gain must be a number from -1000 to 1000");
    checkRefused("swarmline -lines -1", "-lines must be a whole number from 0");
    checkRefused("swarmline -seed 1 2 10000", "-seed must be three hexadecimal words from 0 to ffff");
    checkRefused("swarmline -seed 1 2", "-seed");
    checkRefused("swarmline -dims", "-dims");
    checkRefused("swarmline -wasps 2", "-wasps");
    checkRefused("swarmline --set gnats", "--set needs ID=VALUE");
    checkRefused("swarmline --set behavior=Flock", "the nearest is \"behaviour\"");
    checkRefused("swarmline --set clock=Tick", "--set clock must be one of Song, Free, Loop, Note");
    checkRefused("swarmline -gnats 2 render --seconds 1 -o x.csv", "`render` must come first");
}

TEST_CASE_METHOD(Shell, "The manual and the man page have every flag that the help has")
{
    const auto flags = test::split(
        output("for c in '' render check; do swarmline $c --help; done | grep -oE -- '--[a-z-]+' | cut -c2- | sort -u"),
        '\n');
    REQUIRE(flags.size() > 20);

    const auto manual = test::readFile(test::sourcePath("docs/reference/command-line.md"));
    auto manPage = test::readFile(test::sourcePath("docs/swarmline.1"));
    std::erase(manPage, '\\');
    for (const auto& flag : flags)
    {
        CAPTURE(flag);
        CHECK(manual.find(flag) != std::string::npos);
        CHECK(manPage.find(flag) != std::string::npos);
    }
}
