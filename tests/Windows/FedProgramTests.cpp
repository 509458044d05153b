// Feeding another program, as a video does ffmpeg, where all the arguments travel as one line.
#include "Render/FedProgram.h"
#include "Support/Catch.h"
#include "Support/Eventually.h"
#include "Windows/Process.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Feeding : AwkwardFolder
{
    Feeding() { REQUIRE(builtFile(SWARMLINE_REPEAT).copyFileTo(program)); }

    const juce::File program = folder.getChildFile("repeat.exe");
    const juce::File log = folder.getChildFile("log");
};

bool succeeds(FedProgram& program)
{
    for (;;)
        if (const auto outcome = program.finish())
            return *outcome;
}

/** Every byte there is, and more than the pipe holds. */
std::string manyBytes()
{
    std::string bytes(3'000'000, '\0');
    for (std::size_t index = 0; index < bytes.size(); ++index)
        bytes[index] = static_cast<char>(index % 257);
    return bytes;
}
} // namespace

TEST_CASE_METHOD(Feeding, "Each argument arrives as it was given")
{
    const juce::StringArray arguments{"plain",  "",           "two words",        "\t",
                                      "\"",     "say \"so\"", "C:\\a folder\\",   "\\\\server\\\\",
                                      "a\\\"b", "a\\\\\"b",   "%PATH% ^ & | > *", folder.getFullPathName()};
    FedProgram fed(program, arguments, log);
    REQUIRE(succeeds(fed));

    std::wstring expected;
    for (const auto& argument : arguments)
        expected.append(argument.toWideCharPointer()).push_back(L'\0');
    CHECK(bytesOf(log) == std::string(reinterpret_cast<const char*>(expected.data()), 2 * expected.size()));
}

TEST_CASE_METHOD(Feeding, "Every byte that is fed arrives")
{
    const auto bytes = manyBytes();
    FedProgram fed(program, {}, log);
    CHECK(fed.feed(std::as_bytes(std::span(bytes))));
    REQUIRE(succeeds(fed));
    CHECK((bytesOf(log) == bytes));
}

TEST_CASE_METHOD(Feeding, "A program that fails, or is not there, takes no input and does not succeed")
{
    const auto bytes = manyBytes();
    FedProgram fed(folder.getChildFile(GENERATE("repeat.exe", "missing.exe")), {"fail"}, log);
    CHECK_FALSE(fed.feed(std::as_bytes(std::span(bytes))));
    CHECK_FALSE(succeeds(fed));
}

TEST_CASE_METHOD(Feeding, "A program that hangs is killed, and lets go of its files")
{
    const auto video = folder.getChildFile("video");
    {
        FedProgram fed(program, {"hang", video.getFullPathName()}, log);
        REQUIRE(eventually([&] { return bytesOf(log) == "hanging"; }));
        CHECK_FALSE(fed.finish().has_value());
        CHECK_FALSE(video.deleteFile());
        CHECK_FALSE(log.deleteFile());
    }
    CHECK(video.deleteFile());

    // Wine's console inherits the log, and ends a moment after the program.
    CHECK(eventually([&] { return log.deleteFile(); }));
}

TEST_CASE_METHOD(Feeding, "A program is found in a quoted folder of the PATH")
{
    const auto before = juce::SystemStats::getEnvironmentVariable("PATH", {});
    SetEnvironmentVariableW(L"PATH", (".;C:\\nowhere;" + folder.getFullPathName().quoted()).toWideCharPointer());
    CHECK((findProgram("repeat") == program));
    CHECK_FALSE(findProgram("missing").has_value());
    SetEnvironmentVariableW(L"PATH", before.toWideCharPointer());
}
