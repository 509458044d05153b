// The real command, where Windows would change its bytes, its arguments or its letters.
#include "Engine/Stream.h"
#include "Library/PresetFile.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"
#include "Windows/Process.h"

#include <juce_audio_formats/juce_audio_formats.h>
#include <juce_graphics/juce_graphics.h>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Prompt : AwkwardFolder
{
    Prompt()
    {
        preset.name = "Été Шум";
        REQUIRE(savePresetFile(preset, file("Été 蚊.swarmline")).wasOk());
    }

    juce::File file(const std::string& name) const { return folder.getChildFile(juce::String(name)); }

    Handle create(const char* name) const
    {
        return openFile(file(name).getFullPathName(), GENERIC_WRITE, CREATE_ALWAYS);
    }

    Process start(const std::string& arguments, Process::Streams streams) const
    {
        return {builtFile(SWARMLINE_COMMAND), arguments, folder, streams};
    }

    /** It must succeed, and have nothing to complain of. */
    std::string output(const std::string& arguments, HANDLE input = nullptr) const
    {
        const auto status = start(arguments, {input, create("output").get(), create("errors").get()}).status();
        CHECK(bytesOf(file("errors")) == "");
        REQUIRE(status == 0);
        return bytesOf(file("output"));
    }

    Preset preset = defaultPreset();
};

/** A screen of its own in the console that the command will inherit, with the code page of an American Windows. */
class Screen
{
public:
    Screen()
    {
        FreeConsole();
        REQUIRE(AllocConsole());
        REQUIRE(SetConsoleOutputCP(437));
        screen = openFile("CONOUT$", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    }

    ~Screen() { FreeConsole(); }

    Process::Streams streams() const { return {nullptr, screen.get(), screen.get()}; }

    std::string text() const
    {
        std::wstring letters(100'000, L'\0');
        DWORD count = 0;
        REQUIRE(
            ReadConsoleOutputCharacterW(screen.get(), letters.data(), static_cast<DWORD>(letters.size()), {}, &count));
        return juce::String(letters.c_str(), count).trim().toStdString();
    }

private:
    Handle screen{nullptr, CloseHandle};
};
} // namespace

TEST_CASE_METHOD(Prompt, "The stream's bytes are the engine's, line feeds and all")
{
    auto patch = classicPatch();
    patch.structure.seed.words = {1, 2, 3};
    Stream stream(patch);
    std::vector<std::uint8_t> lines(toSize(2000 * stream.width()));
    stream.read(lines);
    REQUIRE(std::ranges::count(lines, '\n') > 0);

    CHECK((output("-seed 1 2 3 -lines 2000") == "32\n" + std::string(lines.begin(), lines.end())));
}

TEST_CASE_METHOD(Prompt, "The stream may go to NUL, and ends quietly when its reader leaves")
{
    const auto errors = create("errors");
    CHECK(start("-lines 10", {nullptr, openFile("NUL", GENERIC_WRITE, OPEN_EXISTING).get(), errors.get()}).status() ==
          0);

    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    REQUIRE(CreatePipe(&reader, &writer, nullptr, 0));
    REQUIRE(SetHandleInformation(writer, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    const auto endless = start("", {nullptr, writer, errors.get()});
    CloseHandle(writer);
    char first = 0;
    DWORD count = 0;
    CHECK((ReadFile(reader, &first, 1, &count, nullptr) && first == '3'));
    CloseHandle(reader);

    CHECK(endless.status() == 0);
    CHECK(bytesOf(file("errors")) == "");
}

TEST_CASE_METHOD(Prompt, "A preset comes from a file of any name, or from the input in UTF-16, and leaves as UTF-8")
{
    CHECK(output("check \"Été 蚊.swarmline\"") == writePreset(preset));

    // As PowerShell's > writes it. One of the bytes of К is Ctrl-Z, which would end a text.
    preset.name = "Комар";
    REQUIRE(file("wide").replaceWithText(juce::String(writePreset(preset)), true, true));
    const auto input = openFile(file("wide").getFullPathName(), GENERIC_READ, OPEN_EXISTING);
    CHECK(output("check -", input.get()) == writePreset(preset));
}

TEST_CASE_METHOD(Prompt, "A console shows the letters of a preset and of an error, and is spared the stream")
{
    const Screen screen;
    CHECK(start("check Ничего.swarmline", screen.streams()).status() == 1);
    CHECK_THAT(screen.text(), ContainsSubstring("swarmline: Ничего.swarmline: there is no such file."));

    CHECK(start("-lines 1", screen.streams()).status() == 1);
    CHECK_THAT(screen.text(), ContainsSubstring("a terminal cannot show"));

    REQUIRE(file("short.swarmline").replaceWithText(juce::String::fromUTF8(R"({"format": 1, "name": "Été Шум"})")));
    CHECK(start("check short.swarmline", screen.streams()).status() == 0);
    CHECK_THAT(screen.text(), ContainsSubstring("\"Été Шум\""));
}

TEST_CASE_METHOD(Prompt, "A render replaces a file of any name")
{
    for (const auto& [name, heading] :
         {std::pair<std::string, std::string>("蚊.mid", "MThd"), {"蚊.wav", "RIFF"}, {"蚊.png", "\x89PNG\r\n"}})
    {
        REQUIRE(file(name).replaceWithText("old"));
        output("render --preset \"Été 蚊.swarmline\" --seconds 1 -o " + name);
        CHECK(bytesOf(file(name)).starts_with(heading));
    }
    CHECK(juce::ImageFileFormat::loadFrom(file("蚊.png")).isValid());
}

TEST_CASE_METHOD(Prompt, "The command hosts a VST3 from a folder of any name")
{
    REQUIRE(builtFile(SWARMLINE_PROBE).copyDirectoryTo(file("Probe.vst3")));
    output("render --synth Probe.vst3 --map 1=Left:0.75:0.75 --seconds 0.5 -o probe.wav");

    // The probe's left channel shows that parameter.
    const std::unique_ptr<juce::AudioFormatReader> reader(
        juce::WavAudioFormat().createReaderFor(file("probe.wav").createInputStream().release(), true));
    REQUIRE(reader != nullptr);
    juce::AudioBuffer<float> sound(2, 24000);
    REQUIRE(reader->read(&sound, 0, sound.getNumSamples(), 0, true, true));
    CHECK(sound.getSample(0, 23999) == Approx(0.75));
}
