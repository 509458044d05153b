// What only Windows does to files: a reader locks them, some names are devices, and there is the recycle bin.
#include "Io/AtomicFile.h"
#include "Io/UserFolders.h"
#include "Library/PresetFile.h"
#include "Support/Catch.h"
#include "Windows/Process.h"

#include <shellapi.h>

#include <future>

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("Presets and device maps are kept in the roaming profile")
{
    const juce::File roaming(juce::SystemStats::getEnvironmentVariable("APPDATA", {}));
    CHECK(userPresetFolder().getRelativePathFrom(roaming).toStdString() == "Swarmline\\Presets");
    CHECK(userDeviceFolder().getRelativePathFrom(roaming).toStdString() == "Swarmline\\Devices");
}

TEST_CASE_METHOD(AwkwardFolder, "A save waits for a reader to finish, and leaves the old file whole if it never does")
{
    const auto file = folder.getChildFile("pad.swarmline");
    REQUIRE(writeAtomically(file, "old").wasOk());
    auto reader = openFile(file.getFullPathName(), GENERIC_READ, OPEN_EXISTING);

    CHECK_THAT(writeAtomically(file, "new").getErrorMessage().toStdString(), ContainsSubstring("pad.swarmline"));
    CHECK(bytesOf(file) == "old");

    std::future<void> closing;
    const auto saved = writeAtomically(file,
                                       [&](juce::OutputStream& stream)
                                       {
                                           stream << "new";
                                           closing = std::async(std::launch::async,
                                                                [&]
                                                                {
                                                                    Sleep(100);
                                                                    reader.reset();
                                                                });
                                           return juce::Result::ok();
                                       });
    CHECK(saved.wasOk());
    CHECK(bytesOf(file) == "new");
    CHECK(folder.getNumberOfChildFiles(juce::File::findFiles) == 1);
}

TEST_CASE_METHOD(AwkwardFolder, "A read-only file is not replaced")
{
    const auto file = folder.getChildFile("pad.swarmline");
    REQUIRE((writeAtomically(file, "old").wasOk() && file.setReadOnly(true)));
    CHECK_THAT(writeAtomically(file, "new").getErrorMessage().toStdString(), ContainsSubstring("read-only"));
    CHECK(bytesOf(file) == "old");
    file.setReadOnly(false);
}

TEST_CASE_METHOD(AwkwardFolder, "The name of a device, or one that Windows would trim, gives a file that is listed")
{
    const auto* name = GENERATE("CON", "nul", "Aux", "PRN ", "COM1", "lpt9.pad", "CONOUT$", "a:stream", "dots...");
    CAPTURE(name);
    const auto file = folder.getChildFile(safeFileName(name) + ".swarmline");
    REQUIRE(writeAtomically(file, "text").wasOk());
    CHECK((folder.findChildFiles(juce::File::findFiles, false) == juce::Array{file}));
    CHECK(bytesOf(file) == "text");
}

TEST_CASE_METHOD(AwkwardFolder, "A deleted file is in the recycle bin")
{
    const auto itemsInBin = [&]
    {
        SHQUERYRBINFO bin{sizeof bin, 0, 0};
        REQUIRE(SHQueryRecycleBinW(scratch.path.root_path().c_str(), &bin) == S_OK);
        return bin.i64NumItems;
    };
    const auto file = folder.getChildFile("Test of Swarmline.swarmline");
    REQUIRE(writeAtomically(file, "text").wasOk());

    const auto before = itemsInBin();
    REQUIRE(sendToTrash(file).wasOk());
    CHECK_FALSE(file.exists());
    CHECK(itemsInBin() == before + 1);
}
