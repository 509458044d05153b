// The user's presets on a real disk: nothing is lost, and every instance sees the same list.
#include "Io/AtomicFile.h"
#include "Io/FilePath.h"
#include "Library/PresetFile.h"
#include "Library/PresetFolder.h"
#include "Library/Shelves.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"
#include "Support/Files.h"

#include <algorithm>
#include <array>
#include <csignal>

#ifdef __linux__
#include <sys/resource.h>
#elif JUCE_WINDOWS
#include <windows.h>
#endif

using namespace swarmline;
using Status = SaveOutcome::Status;

namespace
{
struct Disk
{
    const juce::ScopedJuceInitialiser_GUI messages{};
    const test::ScratchFolder scratch{};
    const juce::File root{juce::String(scratch.path.string())};
    const juce::File presets = root.getChildFile(juce::String::fromUTF8("Préréglages 蚊 🐝"));
};

struct ChangeCounter final : juce::ChangeListener
{
    void changeListenerCallback(juce::ChangeBroadcaster* /*source*/) override { ++count; }
    int count = 0;
};

bool backdate(const juce::File& fileOrFolder, juce::Time time)
{
#if JUCE_WINDOWS
    // There JUCE cannot open a folder. Windows counts tenths of a microsecond from 1601.
    const auto ticks = static_cast<std::uint64_t>(time.toMilliseconds() + 11'644'473'600'000) * 10'000;
    const FILETIME written{static_cast<DWORD>(ticks), static_cast<DWORD>(ticks >> 32)};
    const HANDLE handle = CreateFileW(fileOrFolder.getFullPathName().toWideCharPointer(), FILE_WRITE_ATTRIBUTES,
                                      FILE_SHARE_READ, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    const bool isSet = SetFileTime(handle, nullptr, nullptr, &written) != 0;
    CloseHandle(handle);
    return isSet;
#else
    return fileOrFolder.setLastModificationTime(time);
#endif
}

Preset named(const std::string& name, double gnats = 5)
{
    auto preset = defaultPreset();
    preset.name = name;
    preset.patch.values.set(ParameterId::gnats, gnats);
    return preset;
}

std::vector<PresetEntry> userEntries(const PresetFolder& folder)
{
    auto entries = *folder.entries();
    std::erase_if(entries, [](const PresetEntry& entry) { return entry.isFactory(); });
    return entries;
}

std::vector<std::string> userNames(const PresetFolder& folder)
{
    std::vector<std::string> names;
    for (const auto& entry : userEntries(folder))
        names.push_back(entry.name);
    return names;
}

/** Gives up only when no machine could be that slow. */
bool eventually(const std::function<bool()>& condition)
{
    for (int tries = 0; tries < 6000 && !condition(); ++tries)
        juce::MessageManager::getInstance()->runDispatchLoopUntil(20);
    return condition();
}
} // namespace

TEST_CASE_METHOD(Disk, "Any name is kept as the name and gives a safe file of its own")
{
    PresetFolder folder(presets);
    const std::vector<std::string> names{"../x", "CON", "nul.txt",   "a/b",  "a\\b",  "a_b",  "..",
                                         "end.", "~me", "C:\\evil?", "a\nb", "蚊 🐝", "/etc", std::string(999, 'n')};
    for (const auto& name : names)
    {
        CAPTURE(name);
        const auto outcome = folder.save(named(name), Overwrite::no);
        REQUIRE(outcome.status == Status::saved);
        CHECK((outcome.entry.file.getParentDirectory() == presets));
        CHECK_FALSE(outcome.entry.file.isHidden());
        CHECK_FALSE(outcome.entry.file.getFileName().containsAnyOf("<>:\"/\\|?*\n"));
        CHECK((loadPreset(outcome.entry).value == named(name)));
    }
    CHECK(userEntries(folder).size() == names.size());
    CHECK(scratch.fileCount() == 1);
    CHECK(safeFileName("CON").toStdString() == "_CON");
    CHECK(safeFileName("lpt1.pad").toStdString() == "_lpt1.pad");
    CHECK(safeFileName("Console").toStdString() == "Console");
}

TEST_CASE_METHOD(Disk, "Overwriting asks first even about a preset that has not been listed yet")
{
    PresetFolder folder(presets);
    REQUIRE(eventually([&] { return !folder.isScanning(); }));
    const auto first = PresetFolder(presets).save(named("Pad", 1), Overwrite::no).entry;

    CHECK(folder.save(named("Pad", 2), Overwrite::no).status == Status::exists);
    CHECK((loadPreset(first).value == named("Pad", 1)));
    CHECK(folder.save(named("Pad", 3), Overwrite::yes).status == Status::saved);
    CHECK((loadPreset(first).value == named("Pad", 3)));
    CHECK(folder.save(named("PAD"), Overwrite::no).status == Status::exists);
}

TEST_CASE_METHOD(Disk, "What one instance saves and changes shows up in another")
{
    PresetFolder here(presets);
    PresetFolder there(presets);
    REQUIRE(eventually([&] { return !there.isScanning(); }));
    ChangeCounter changes;
    there.dispatchPendingMessages();
    there.addChangeListener(&changes);

    auto preset = named("Pad");
    preset.author = "A";
    const auto entry = here.save(preset, Overwrite::no).entry;
    REQUIRE(eventually([&] { return changes.count > 0 && userNames(there) == std::vector<std::string>{"Pad"}; }));

    // The file keeps its size, and on most disks its time.
    preset.author = "B";
    here.save(preset, Overwrite::yes);
    REQUIRE(here.setFavourite(entry, true).wasOk());
    CHECK(eventually([&] { return userEntries(there).at(0).author == "B" && userEntries(there).at(0).favourite; }));

    entry.file.deleteFile();
    CHECK(eventually([&] { return userEntries(there).empty(); }));
    there.removeChangeListener(&changes);
}

TEST_CASE_METHOD(Disk, "Two instances keep each other's favourites")
{
    PresetFolder here(presets);
    PresetFolder there(presets);
    const auto mine = here.save(named("Mine"), Overwrite::no).entry;
    REQUIRE(here.setFavourite(mine, true).wasOk());
    REQUIRE(there.setFavourite(there.entries()->front(), true).wasOk());

    const PresetFolder later(presets);
    REQUIRE(eventually([&] { return !later.isScanning(); }));
    const auto entries = later.entries();
    CHECK(std::ranges::count(*entries, true, &PresetEntry::favourite) == 2);
}

TEST_CASE_METHOD(Disk, "Renaming keeps the settings and the favourite and asks before it replaces")
{
    PresetFolder folder(presets);
    const auto old = folder.save(named("Old", 1), Overwrite::no).entry;
    folder.save(named("Other", 2), Overwrite::no);
    REQUIRE(folder.setFavourite(old, true).wasOk());

    CHECK(folder.rename(old, "Other", Overwrite::no).status == Status::exists);
    CHECK(folder.rename(folder.entries()->front(), "Mine", Overwrite::no).status == Status::failed);
    REQUIRE(folder.rename(old, "OLD", Overwrite::no).status == Status::saved);
    const auto renamed = folder.rename(old, "New/er", Overwrite::no).entry;

    CHECK(userNames(folder) == std::vector<std::string>{"New/er", "Other"});
    CHECK(userEntries(folder).front().favourite);
    CHECK((loadPreset(renamed).value == named("New/er", 1)));
    CHECK_FALSE(old.file.exists());
}

TEST_CASE_METHOD(Disk, "Bad files among 5000 are listed with their problem and hide no others")
{
    const auto pack = scratch.path / "Pack";
    std::filesystem::create_directory(pack);
    for (int number = 0; number < 5000; ++number)
        test::writeFile(pack / ("p" + std::to_string(number) + ".swarmline"), R"({ "format": 1 })");
    test::writeFile(scratch.path / "broken.SWARMLINE", "{ \"format\": 1,\n oops");
    test::writeFile(scratch.path / "empty.swarmline", "");
    test::writeFile(scratch.path / "notes.txt", "not a preset");

    const PresetFolder folder(root);
    CHECK(folder.entries()->size() >= factoryPresets().size());
    REQUIRE(eventually([&] { return !folder.isScanning(); }));

    const auto entries = userEntries(folder);
    REQUIRE(entries.size() == 5002);
    CHECK_THAT(entries[0].problem, ContainsSubstring("broken.SWARMLINE: line 2"));
    CHECK_THAT(entries[1].problem, ContainsSubstring("it is empty"));
    CHECK(entries[12].name == "p10");
    CHECK(std::ranges::count(entries, std::string(), &PresetEntry::problem) == 5000);
}

TEST_CASE_METHOD(Disk, "Only the folders are looked at, until someone watches closely")
{
    const auto file = presets.getChildFile("Pack/pad.swarmline");
    const auto longAgo = juce::Time::getCurrentTime() - juce::RelativeTime::hours(1.0);
    REQUIRE((file.create() && savePresetFile(named("Old"), file)));
    for (const auto& each : {file, file.getParentDirectory(), presets})
        REQUIRE(backdate(each, longAgo));
    PresetFolder folder(presets);
    REQUIRE(eventually([&] { return !folder.isScanning(); }));

    const auto lists = [&](const std::vector<std::string>& names) { return userNames(folder) == names; };
    SECTION("A file that comes into a subfolder is noticed")
    {
        REQUIRE(savePresetFile(named("Other"), file.getSiblingFile("other.swarmline")).wasOk());
        CHECK(eventually([&] { return lists({"Old", "Other"}); }));
    }
    SECTION("A file that is edited where it lies waits for the watch")
    {
        test::writeFile(toStdPath(file), R"({ "format": 1, "name": "New" })");
        juce::Thread::sleep(2500);
        CHECK(lists({"Old"}));
        const auto watch = folder.watchClosely();
        CHECK(eventually([&] { return lists({"New"}); }));
    }
}

#if !JUCE_WINDOWS
TEST_CASE_METHOD(Disk, "Each preset is listed once and by its plainest path, wherever links lead")
{
    for (const auto* path : {"Presets/Pack/in.swarmline", "Shared/linked.swarmline", "Other/outside.swarmline"})
        REQUIRE(root.getChildFile(path).create().wasOk());
    for (const auto& [link, target] : {std::pair("Presets/Back", "."),
                                       {"Presets/Pack/Up", ".."},
                                       {"Presets/Above", ".."},
                                       {"Presets/Alias", "Pack"},
                                       {"Presets/Endless", "Endless"},
                                       {"Presets/One", "../Shared"},
                                       {"Presets/Two", "../Shared"},
                                       {"Shared/Home", "../Presets"}})
        std::filesystem::create_directory_symlink(target, scratch.path / link);

    const PresetFolder folder(root.getChildFile("Presets"));
    REQUIRE(eventually([&] { return !folder.isScanning(); }));
    std::vector<std::string> keys;
    for (const auto& entry : userEntries(folder))
        keys.push_back(entry.key);
    CHECK(keys == std::vector<std::string>{"user/Pack/in.swarmline", "user/One/linked.swarmline"});
}
#endif

TEST_CASE_METHOD(Disk, "A save sweeps up the drafts that a crash left, and nothing else")
{
    const auto aged = [&](const juce::String& name, double hours)
    {
        auto file = root.getChildFile(name);
        REQUIRE(file.create().wasOk());
        REQUIRE(file.setLastModificationTime(juce::Time::getCurrentTime() - juce::RelativeTime::hours(hours)));
        return file;
    };
    juce::String draftName;
    writeAtomically(root.getChildFile("first"),
                    [&](juce::OutputStream& /*stream*/)
                    {
                        draftName = root.findChildFiles(juce::File::findFiles, false)[0].getFileName();
                        return juce::Result::ok();
                    });
    const auto abandoned = aged(draftName, 25.0);
    const std::array kept{aged("." + juce::Uuid().toString() + ".part", 1.0), aged(".download.part", 25.0),
                          aged(draftName.substring(1), 25.0)};

    REQUIRE(writeAtomically(root.getChildFile("second"), "text").wasOk());
    CHECK_FALSE(abandoned.exists());
    CHECK(std::ranges::all_of(kept, &juce::File::exists));
}

TEST_CASE("A search needs every word in any letter case")
{
    PresetEntry entry;
    entry.name = "Slow Tide";
    entry.tags = {"pad", "蚊"};
    entry.behaviour = "Flock";
    CHECK(entry.matches({}));
    CHECK(entry.matches(juce::String::fromUTF8(" flock  TIDE 蚊 ")));
    CHECK_FALSE(entry.matches("slow bass"));
}

TEST_CASE("A search lists names, then tags, then other texts")
{
    std::vector<PresetEntry> entries(6);
    entries[0].description = "Like the tide";
    entries[1].tags = {"tide"};
    std::size_t place = 0;
    for (const auto* name : {"Described", "Tagged", "Slow Tide", "Tide Pool", "Tide", "Other"})
        entries[place++].name = name;

    const auto found = findPresets(entries, presetShelves().front(), " TIDE ");
    CHECK(found == std::vector{entries[4], entries[3], entries[2], entries[1], entries[0]});
    CHECK(findPresets(entries, presetShelves().front(), {}) == entries);
}

TEST_CASE("Every factory preset is on a shelf for a use, and none of those is bare or crowded")
{
    std::vector<PresetEntry> entries;
    for (const auto& preset : factoryPresets())
    {
        auto& entry = entries.emplace_back();
        entry.tags = preset.tags;
        INFO(preset.name);
        CHECK(std::ranges::any_of(presetShelves(),
                                  [&](const Shelf& shelf) { return shelf.isForAUse() && shelf.holds(entry); }));
    }
    for (const auto& shelf : presetShelves())
    {
        const auto count = findPresets(entries, shelf, {}).size();
        CAPTURE(shelf.name, count);
        CHECK((!shelf.isForAUse() || (count >= 4 && count <= 16)));
    }
}

TEST_CASE_METHOD(Disk, "The old file is whole at every moment of a save")
{
    const auto path = scratch.path / "pad.swarmline";
    test::writeFile(path, "old");
    const auto writeAndThen = [&](const juce::Result& ending)
    {
        return writeAtomically(root.getChildFile("pad.swarmline"),
                               [&](juce::OutputStream& stream)
                               {
                                   stream << "new";
                                   stream.flush();
                                   CHECK(test::readFile(path) == "old");
                                   return ending;
                               });
    };

    CHECK(writeAndThen(juce::Result::fail("no")).failed());
    CHECK(test::readFile(path) == "old");
    CHECK(writeAndThen(juce::Result::ok()).wasOk());
    CHECK(test::readFile(path) == "new");
    CHECK(scratch.fileCount() == 1);
}

TEST_CASE_METHOD(Disk, "A preset that could not be loaded again is not saved")
{
    auto preset = named("Long");
    preset.description.assign(maxPresetBytes, 'x');
    CHECK_THAT(PresetFolder(root).save(preset, Overwrite::yes).error, ContainsSubstring("over 1 MB"));
    CHECK(scratch.fileCount() == 0);
}

#ifdef __linux__
TEST_CASE_METHOD(Disk, "A disk that fills during a save leaves the old file whole")
{
    const auto file = root.getChildFile("pad.swarmline");
    REQUIRE(savePresetFile(named("Old"), file).wasOk());

    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit nearlyFull{100, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &nearlyFull);
    const auto result = savePresetFile(named("New"), file);
    setrlimit(RLIMIT_FSIZE, &limit);

    CHECK_THAT(result.getErrorMessage().toStdString(), ContainsSubstring("pad.swarmline: File too large"));
    CHECK((loadPresetFile(file).value == named("Old")));
    CHECK(scratch.fileCount() == 1);
}

TEST_CASE_METHOD(Disk, "A deleted preset is in the desktop's trash with the way back")
{
    setenv("XDG_DATA_HOME", scratch.path.c_str(), 1); // NOLINT(concurrency-mt-unsafe): before any thread starts
    PresetFolder folder;
    for (const double gnats : {1, 2})
        REQUIRE(folder.moveToTrash(folder.save(named("My Pad", gnats), Overwrite::no).entry).wasOk());

    CHECK(userEntries(folder).empty());
    CHECK(root.getChildFile("Trash/files").getNumberOfChildFiles(juce::File::findFiles) == 2);
    CHECK((loadPresetFile(root.getChildFile("Trash/files/My Pad.swarmline")).value == named("My Pad", 1)));
    CHECK_THAT(test::readFile(scratch.path / "Trash/info/My Pad.swarmline.trashinfo"),
               ContainsSubstring("/Swarmline/Presets/My%20Pad.swarmline\nDeletionDate=2"));
    CHECK(folder.moveToTrash(folder.entries()->front()).failed());
}
#endif
