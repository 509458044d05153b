// Saving and then loading gives back what was saved: as a file, as DAW state and as a share code.
#include "Fuzz/Promises.h"
#include "Preset/Encoding.h"
#include "Preset/FactoryBank.h"
#include "Preset/Json.h"
#include "Preset/Percent.h"
#include "RandomPreset.h"
#include "Support/Catch.h"
#include "Support/Files.h"

#include <clocale>
#include <cstdlib>
#include <locale>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
bool loadsAs(std::string_view text, const Preset& expected)
{
    const auto loaded = readPreset(text, "Text");
    UNSCOPED_INFO(loaded.error << (loaded.warnings.empty() ? "" : loaded.warnings.front()));
    return loaded.value == expected && loaded.warnings.empty();
}

std::string wrapped(std::string_view code, std::size_t width, std::string_view lineBreak)
{
    std::string text;
    for (std::size_t at = 0; at < code.size(); at += width)
        text.append(lineBreak).append(code.substr(at, width));
    return text;
}

Preset withFullestLoop()
{
    Recording loop;
    loop.tracks.resize(Recording::maxTracks);
    for (auto& track : loop.tracks)
        track.frames.assign(Recording::maxFrames / Recording::maxTracks, 0xABCD);
    auto preset = defaultPreset();
    preset.patch.structure.keptLoop = std::make_shared<const Recording>(loop);
    return preset;
}

/** Switches both the C and the C++ locale to one that writes 1.234,5. */
struct GermanLocale
{
    GermanLocale()
    {
#ifdef SWARMLINE_LOCALE_FOLDER
        setenv("LOCPATH", SWARMLINE_LOCALE_FOLDER, 1); // NOLINT(concurrency-mt-unsafe): the tests have one thread
#endif
#ifdef __MINGW32__
        // Its C++ library knows no locale by name.
        struct Punctuation final : std::numpunct<char>
        {
            char do_decimal_point() const override { return ','; }
            char do_thousands_sep() const override { return '.'; }
            std::string do_grouping() const override { return "\3"; }
        };
        std::locale::global(std::locale(std::locale::classic(), new Punctuation));
        std::setlocale(LC_ALL, "German");
#elif defined(_WIN32)
        std::locale::global(std::locale("de-DE"));
#else
        std::locale::global(std::locale("de_DE.UTF-8"));
#endif
    }

    ~GermanLocale() { std::locale::global(std::locale::classic()); }
};
} // namespace

TEST_CASE("A random preset loads back exactly as it was saved")
{
    for (unsigned seed = 0; seed < 300; ++seed)
    {
        CAPTURE(seed);
        const auto preset = randomProject(seed, seed % 2 == 0 ? 1.0 : 0.2).preset;
        REQUIRE(loadsAs(writePreset(preset), preset));
    }
}

TEST_CASE("A random project loads back exactly as it was saved")
{
    for (unsigned seed = 0; seed < 200; ++seed)
    {
        const auto project = randomProject(seed);
        const auto loaded = readProject(writeProject(project));
        CAPTURE(seed, loaded.error, loaded.warnings);
        REQUIRE((loaded.value == project));
        REQUIRE(loaded.warnings.empty());
    }
}

TEST_CASE("A random preset survives its share code")
{
    for (unsigned seed = 0; seed < 300; ++seed)
    {
        CAPTURE(seed);
        const auto preset = randomProject(seed, 0.1).preset;
        const auto code = writeShareCode(preset);
        REQUIRE(code);
        REQUIRE(loadsAs(*code, preset));
    }
}

TEST_CASE("Saving and loading are the same under a locale with a decimal comma")
{
    const auto preset = randomProject(7).preset;
    const auto text = writePreset(preset);

    const GermanLocale locale;
    REQUIRE(std::to_string(0.5).starts_with("0,5"));
    CHECK(writePreset(preset) == text);
    CHECK(loadsAs(text, preset));
}

TEST_CASE("Shares are written as the percentages that the editor shows")
{
    CHECK(shareToPercent(0.07) == "7"); // 0.07 * 100 is 7.000000000000001
    CHECK(shareToPercent(-0.125) == "-12.5");
    CHECK(shareToPercent(1.0) == "100");
    CHECK(shareToPercent(0.0) == "0");
    CHECK(shareToPercent(0.001) == "0.1");
    CHECK(percentToShare("5.7e1") == 0.57);
}

TEST_CASE("Text is escaped as the first release did, and a damaged character is replaced")
{
    const auto text = Json::string("\"\\/\n\x1b\x7f é🐝 \xE8\x9A!");
    CHECK(printCompactJson(text) == R"("\"\\/\n\u001b\u007f \u00e9\ud83d\udc1d \ufffd!")");
    CHECK(printJson(text) == "\"\\\"\\\\/\\n\\u001b\x7f é🐝 \uFFFD!\"\n");
}

TEST_CASE("Base64 agrees with the examples of RFC 4648")
{
    const std::string word = "foobar";
    const std::array<std::string, 7> texts{"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    for (std::ptrdiff_t length = 0; length < std::ssize(texts); ++length)
    {
        const std::vector<std::uint8_t> bytes(word.begin(), word.begin() + length);
        CHECK(toBase64(bytes) == texts[toSize(length)]);
        CHECK((fromBase64(texts[toSize(length)]) == bytes));
    }
    CHECK_FALSE(fromBase64("Zm9"));
    CHECK_FALSE(fromBase64("Z=9v"));
}

TEST_CASE("The fullest kept loop fits in a file but not in a share code")
{
    const auto preset = withFullestLoop();
    CHECK(loadsAs(writePreset(preset), preset));
    CHECK_FALSE(writeShareCode(preset));
}

TEST_CASE("A project may be larger than any preset")
{
    Project project;
    project.settings.hosted.state.assign(3 * maxPresetBytes, 0x5A);
    CHECK((readProject(writeProject(project)).value == project));
}

TEST_CASE("A preset never takes a project's settings")
{
    auto project = randomProject(3);
    project.settings.osc = {true, "studio.example", 7000, true};
    project.settings.hosted.location = "/opt/synths/Big.vst3";

    const auto loaded = readPreset(writeProject(project), "Song");
    REQUIRE((loaded.value == project.preset));
    REQUIRE(loaded.warnings.size() == 1);
    CHECK_THAT(loaded.warnings[0], ContainsSubstring("project: it is ignored"));
    CHECK_THAT(writePreset(*loaded.value), !ContainsSubstring("studio.example") && !ContainsSubstring("/opt"));
}

TEST_CASE("Damaged DAW state is refused")
{
    const auto state = writeProject(randomProject(5, 0.1));
    for (std::size_t length = 0; length + 1 < state.size(); length += 7)
        REQUIRE_FALSE(readProject(state.substr(0, length)));
    CHECK_FALSE(readProject("{}"));
    CHECK_FALSE(readProject(state + "x"));
    CHECK(readProject(state + std::string(3, '\0')));
}

TEST_CASE("A share code survives what chats do to it")
{
    const auto preset = defaultPreset();
    const auto code = *writeShareCode(preset);
    auto unaimed = preset;
    for (auto& lane : unaimed.lanes)
        lane.targets.clear();
    CHECK(writeShareCode(unaimed)->size() < 400);
    CHECK(code.size() < 600);
    CHECK(code.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz") == code.npos);

    CHECK(loadsAs(wrapped(code, 60, "\r\n"), preset));
    CHECK(loadsAs(wrapped(code, 7, "\n> > "), preset));
    CHECK(loadsAs(wrapped(code, 40, "\n&gt; "), preset));
    CHECK(loadsAs(wrapped(code, 30, "\u200B"), preset));
    CHECK(loadsAs("```\n" + code + "\n```", preset));
    CHECK(loadsAs("Try my Swarmline1 pad: \u201C" + code + "\u201D and tell me {honestly}", preset));
}

TEST_CASE("A share code with a wrong or missing letter never loads as another preset")
{
    const auto preset = defaultPreset();
    const auto code = *writeShareCode(preset);
    for (std::size_t at = 0; at < code.size(); ++at)
    {
        auto changed = code;
        changed[at] = code[at] == 'x' ? 'y' : 'x';
        CAPTURE(at);
        REQUIRE_FALSE(readPreset(changed, "Chat"));
        REQUIRE_FALSE(readPreset(code.substr(0, at), "Chat"));
    }
    CHECK(readPreset(code.substr(0, 100), "Chat").error ==
          "Chat: the share code is damaged or cut short; copy all of it again.");
}

TEST_CASE("The readers keep their promises on the fuzzers' seeds and findings")
{
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/Preset/Fuzz/seeds")))
    {
        INFO(file.path().filename().string());
        const auto bytes = readFile(file.path());
        CHECK(presetReaderHolds(bytes));
        CHECK(codeReaderHolds(bytes));
        CHECK(projectReaderHolds(bytes));
        ++count;
    }
    CHECK(count >= 3);
}
