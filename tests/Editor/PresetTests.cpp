// Browsing, saving and sharing presets from the window.
#include "Editor/Stage.h"
#include "Library/PresetFile.h"
#include "Library/PresetFolder.h"
#include "Library/Shelves.h"
#include "Support/Catch.h"

#include <fstream>

using namespace swarmline;
using namespace swarmline::test;
using Key = juce::KeyPress;

namespace
{
constexpr int command = juce::ModifierKeys::commandModifier;

void saveAs(Stage& stage, const juce::String& name)
{
    stage.press("Save preset");
    stage.type("Name", name);
    stage.press("Save");
}

void drop(Stage& stage, const juce::StringArray& paths)
{
    for (auto* component : stage.inSight())
        if (auto* target = dynamic_cast<juce::FileDragAndDropTarget*>(component);
            target && target->isInterestedInFileDrag(paths))
        {
            target->filesDropped(paths, 10, 10);
            break;
        }
    stage.settle();
}

juce::String write(const Stage& stage, const juce::String& name, const juce::String& text)
{
    const auto file = stage.home.getChildFile(name + ".swarmline");
    REQUIRE(file.replaceWithText(text));
    return file.getFullPathName();
}

int presetsListed(const Stage& stage)
{
    return stage.get<juce::ListBoxModel>("Preset list").getNumRows();
}

void waitForFolder(Stage& stage)
{
    const juce::SharedResourcePointer<PresetFolder> folder;
    REQUIRE(eventually(
        [&]
        {
            stage.settle();
            return !folder->isScanning();
        }));
    stage.settle();
}
} // namespace

TEST_CASE("Saving clears the mark, and replacing a preset asks first")
{
    Stage stage;
    stage.set("Drag", "3");
    CHECK(stage.get("Presets").getDescription().endsWith("edited"));
    saveAs(stage, "Mine");
    CHECK(stage.get("Presets").getDescription() == "Mine");

    const auto savedDrag = [&]
    { return loadPresetFile(stage.presetFile("Mine")).value->patch.values.get(ParameterId::drag); };
    stage.set("Drag", "4");
    saveAs(stage, "Mine");
    REQUIRE(stage.shows("Replace this preset?"));
    stage.press("Cancel");
    CHECK(savedDrag() == 3.0);

    stage.press("Save");
    stage.press("Replace");
    CHECK(savedDrag() == 4.0);
    CHECK(stage.find("Name") == nullptr);
}

TEST_CASE("The browser searches, favours, renames and deletes")
{
    Stage stage;
    saveAs(stage, "Quokka");
    stage.press("Presets");
    waitForFolder(stage);
    CHECK(toSize(presetsListed(stage)) == factoryPresets().size() + 1);
    stage.type("Search", "QUOK");
    CHECK(presetsListed(stage) == 1);

    stage.press("Favourite");
    stage.press("Rename");
    stage.type("Name", "Wombat");
    stage.press("Rename");
    CHECK(!stage.presetFile("Quokka").exists());
    CHECK(stage.presetFile("Wombat").exists());
    CHECK(stage.session.document.preset().name == "Wombat");

    stage.type("Search", "");
    stage.get<juce::ListBox>("Shelves").selectRow(1);
    stage.settle();
    CHECK(presetsListed(stage) == 1);

    stage.press("Delete");
    stage.press("Move to trash");
    CHECK(presetsListed(stage) == 0);
    CHECK(stage.home.getChildFile("Trash/files/Wombat.swarmline").exists());
}

TEST_CASE("The browser has a few shelves by use, and a search puts names first")
{
    Stage stage;
    stage.editor.reset();
    const auto file = stage.presetFile("Quokka");
    REQUIRE((file.create() && file.replaceWithText(R"({"format": 1, "tags": ["Bass", "marsupial"]})")));
    stage.reopen();
    stage.press("Presets");
    waitForFolder(stage);
    const auto rowsOf = [&](const char* list)
    {
        juce::StringArray names;
        auto& rows = stage.get<juce::ListBoxModel>(list);
        for (int row = 0; row < rows.getNumRows(); ++row)
            names.add(rows.getNameForRow(row));
        return names;
    };

    stage.type("Search", "default");
    CHECK(rowsOf("Preset list").joinIntoString(", ") == "Default, Classic");
    stage.type("Search", "marsupial");
    CHECK(rowsOf("Preset list").joinIntoString(", ") == "Quokka");
    CHECK_FALSE(rowsOf("Shelves").contains("marsupial"));
    CHECK(stage.get<juce::ListBox>("Shelves").getViewport()->getViewPositionY() == 0);

    stage.type("Search", "");
    stage.get<juce::ListBox>("Shelves").selectRow(rowsOf("Shelves").indexOf("Bass and leads"));
    const auto onShelf = rowsOf("Preset list");
    CHECK((onShelf.contains("Quokka") && onShelf.contains("Acid Line")));
    CHECK_FALSE(onShelf.contains("Drone Weather"));
}

TEST_CASE("Return in the search loads the first preset found, even the one that is being edited")
{
    Stage stage;
    stage.session.setValue(ParameterId::gnats, 3.0);
    stage.press("Presets");
    waitForFolder(stage);
    stage.type("Search", "default");
    stage.get("Search").grabKeyboardFocus();
    stage.key(juce::KeyPress::returnKey);
    CHECK(stage.session.bank.value(ParameterId::gnats) == defaultPreset().patch.values.get(ParameterId::gnats));
}

TEST_CASE("The command for a video names the preset only if that is what is playing")
{
    Stage stage;
    stage.session.loadPreset(*findFactoryPreset("Harvest"));
    const bool isEdited = GENERATE(false, true);
    if (isEdited)
        stage.session.newSeed();
    stage.press("Stage");
    stage.press("Make a video...");
    CHECK(stage.shows(isEdited ? "--preset \"NAME\"" : "--preset \"Harvest\""));
}

TEST_CASE("Next, previous and Surprise me load flights, and can keep the routing")
{
    Stage stage;
    waitForFolder(stage);
    const auto bank = factoryPresets();
    REQUIRE(bank.size() > 2);
    stage.session.document.loadPreset(bank.front());
    stage.settle();
    stage.press("Previous preset");
    CHECK(stage.session.document.preset() == bank.back());
    stage.press("Next preset");
    CHECK(stage.session.document.preset() == bank.front());

    stage.session.document.edit("Route",
                                [](Preset& preset) { preset.patch.structure.lanes[0].midi = {MidiKind::cc, 7, 55}; });
    const auto routed = stage.session.document.preset().patch.structure.lanes[0].midi;
    stage.press("Presets");
    stage.set("Keep my routing", "Every lane");
    stage.get<juce::ListBox>("Preset list").selectRow(1);
    CHECK(stage.session.document.preset().patch.structure.seed == bank[1].patch.structure.seed);
    CHECK(stage.session.document.preset().patch.structure.lanes[0].midi == routed);

    stage.press("Surprise me");
    CHECK(stage.session.document.preset().patch.structure.seed != bank[1].patch.structure.seed);
    stage.key('z', command);
    CHECK(stage.session.document.preset().patch.structure.seed == bank[1].patch.structure.seed);
}

TEST_CASE("A copied code brings the same preset back, and other text changes nothing")
{
    Stage stage;
    stage.set("Speed", "3.25");
    const auto shared = stage.session.document.preset().patch;
    stage.press("Share");
    stage.press("Copy as a code");
    stage.press("New seed");
    REQUIRE(stage.session.document.preset().patch != shared);

    stage.key('v', command);
    CHECK(stage.session.document.preset().patch == shared);

    juce::SystemClipboard::copyTextToClipboard("see you at eight");
    stage.key('v', command);
    CHECK(stage.shows("The clipboard"));
    CHECK(stage.session.document.preset().patch == shared);
}

TEST_CASE("A dropped file loads with its warnings shown, and a broken one says why not")
{
    Stage stage;
    drop(stage, {write(stage, "loud", R"({"format": 1, "name": "Loud", "settings": {"gain": 5000, "gnatz": 3}})")});
    CHECK(stage.session.bank.values().get(ParameterId::gain) == 1000.0);
    CHECK(stage.shows("gnatz"));

    const auto before = stage.session.document.preset();
    drop(stage, {write(stage, "broken", R"({"format": 1, "settings": )")});
    CHECK(stage.shows("broken.swarmline"));
    CHECK(stage.session.document.preset() == before);

    drop(stage, {write(stage, "a", R"({"format": 1, "name": "One"})"),
                 write(stage, "b", R"({"format": 1, "name": "Two", "tagz": []})")});
    CHECK((stage.shows("Added 2 of 2") && stage.shows("tagz")));
    CHECK(stage.session.document.preset().name == "One");
    CHECK(stage.presetFile("Two").exists());
}

TEST_CASE("A preset with no name goes by its file's, so Next gets past it")
{
    Stage stage;
    stage.editor.reset();
    for (const auto* name : {"zz1", "zz2"})
        REQUIRE((stage.presetFile(name).create() && stage.presetFile(name).replaceWithText(R"({"format": 1})")));
    stage.reopen();
    waitForFolder(stage);

    stage.session.document.loadPreset(factoryPresets().back());
    stage.settle();
    stage.press("Next preset");
    stage.press("Next preset");
    CHECK(stage.session.document.preset().name == "zz2");
}

TEST_CASE("Starring a preset does not scroll the list")
{
    Stage stage;
    stage.press("Presets");
    waitForFolder(stage);
    auto& list = stage.get<juce::ListBox>("Preset list");
    list.setVerticalPosition(1.0);
    stage.press("Favourite");
    waitForFolder(stage);
    CHECK(list.getVerticalPosition() == Approx(1.0));
}

TEST_CASE("Five thousand presets get only the rows in sight")
{
    Stage stage;
    stage.editor.reset();
    REQUIRE(stage.presetFile("any").getParentDirectory().createDirectory());
    for (int number = 0; number < 5000; ++number)
        std::ofstream(stage.presetFile(juce::String(number)).getFullPathName().toStdString()) << R"({"format": 1})";

    stage.reopen();
    stage.press("Presets");
    waitForFolder(stage);
    CHECK(toSize(presetsListed(stage)) == factoryPresets().size() + 5000);
    CHECK(stage.inSight().size() < 300);
}

TEST_CASE("Next and Previous stay on the shelf that was chosen in the browser")
{
    Stage stage;
    waitForFolder(stage);
    stage.press("Presets");
    const auto shelves = presetShelves();
    const auto played = std::ranges::find(shelves, "Played", &Shelf::name) - shelves.begin();
    stage.get<juce::ListBox>("Shelves").selectRow(static_cast<int>(played));
    std::vector<std::string> listed;
    listed.reserve(toSize(presetsListed(stage)));
    for (int row = 0; row < presetsListed(stage); ++row)
        listed.push_back(stage.get<juce::ListBoxModel>("Preset list").getNameForRow(row).toStdString());
    REQUIRE(listed.size() >= 2);
    REQUIRE(listed.size() < factoryPresets().size() / 2);
    stage.reopen();

    std::vector<std::string> visited;
    while (visited.size() < listed.size())
    {
        stage.press("Next preset");
        visited.push_back(stage.session.document.preset().name);
    }
    CHECK(visited == listed);
    stage.press("Next preset");
    stage.press("Previous preset");
    CHECK(stage.session.document.preset().name == listed.back());

    stage.press("Presets");
    CHECK(presetsListed(stage) == std::ssize(listed));
}

TEST_CASE("A factory preset's description is not saved as that of the user's own, but their own words are kept")
{
    Stage stage;
    REQUIRE_FALSE(stage.session.document.preset().description.empty());
    saveAs(stage, "Mine");
    CHECK(loadPresetFile(stage.presetFile("Mine")).value.value().description.empty());

    stage.press("Save preset");
    stage.type("Name", "Mine too");
    stage.type("Description", "For the chorus.");
    stage.press("Save");
    saveAs(stage, "Mine again");
    CHECK(loadPresetFile(stage.presetFile("Mine again")).value.value().description == "For the chorus.");
}

TEST_CASE("With no file dialog on the system, a sheet exports a preset, and asks before it replaces a file")
{
    Stage stage;
    if (juce::FileChooser::isPlatformDialogAvailable())
    {
        SUCCEED("This system has a dialog of its own.");
        return;
    }

    const auto file = stage.home.getChildFile("Sent.swarmline");
    const auto exportIt = [&]
    {
        stage.press("Share");
        stage.press("Export a file...");
        stage.get<juce::TextEditor>("File name").setText(file.getFullPathName());
        stage.settle();
        stage.press("Save");
    };
    exportIt();
    CHECK(loadPresetFile(file).value.value().name == "Default");
    CHECK(stage.find("Files") == nullptr);

    REQUIRE(file.replaceWithText("precious"));
    exportIt();
    stage.press("Cancel");
    CHECK(file.loadFileAsString() == "precious");
    stage.press("Save");
    stage.press("Replace");
    CHECK(loadPresetFile(file).value.has_value());
    CHECK(stage.find("Files") == nullptr);
}
