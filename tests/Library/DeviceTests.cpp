#include "Library/Devices/DeviceCsv.h"
#include "Library/Devices/DeviceFile.h"
#include "Library/Devices/DeviceFolder.h"
#include "Library/Devices/Midnam.h"
#include "Midi/Controllers.h"
#include "Preset/Fuzz/Promises.h"
#include "Support/Catch.h"
#include "Support/Files.h"

#include <random>

using namespace swarmline;

namespace
{
const std::string headings = "manufacturer,device,section,parameter_name,cc_msb,cc_lsb,cc_min_value,cc_max_value,"
                             "nrpn_msb,nrpn_lsb,nrpn_min_value,nrpn_max_value,notes\n";
const std::string table = headings + "Acme,Buzz,,Cutoff,74,,0,127,2,44,0,255,\n"
                                     "Acme,Buzz,,\"Wave \"\"A\"\"\",20,,1,5,0,9,1,5,\"Two\nlines\"\n"
                                     "Acme,Buzz,,Glide,5,37,0,127,,,,,\n";

const std::string document = R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE MIDINameDocument PUBLIC "-//MMA//DTD MIDINameDocument 1.0//EN" "MIDINameDocument10.dtd">
<MIDINameDocument><MasterDeviceNames>
<Manufacturer>Acme</Manufacturer><Model><![CDATA[Buzz]]></Model>
<ControlNameList Name="All">
<!-- <Control Number="1" Name="Gone"> -->
<Control Type="nrpn" Number="300" Name="Cutoff"><Values Min="0" Max="255"/></Control>
<Control Number="20" Name="Wave &quot;A&quot;"><Values Min="1" Max="5"/></Control>
<Control Type="14bit" Number="5" Name="Glide"/>
</ControlNameList>
<ControlNameList Name="Again"><Control Type="14bit" Number="5" Name="Glide"/></ControlNameList>
</MasterDeviceNames></MIDINameDocument>
)";

const std::vector<DeviceMap> buzz{{"Acme Buzz",
                                   {{"Cutoff", "", {.kind = MidiKind::nrpn, .number = 300, .to = 255}},
                                    {"Wave \"A\"", "", {.kind = MidiKind::cc, .number = 20, .from = 1, .to = 5}},
                                    {"Glide", "", {MidiKind::cc14, 1, 5}}}}};

std::string replaced(const std::string& text, const char* from, const char* to)
{
    return juce::String(text).replace(from, to).toStdString();
}

std::string repeated(const char* text, int times)
{
    return juce::String::repeatedString(text, times).toStdString();
}

std::vector<std::string> savedForms(const std::string& text)
{
    std::string wide = "\xFF\xFE";
    for (const char letter : text)
        wide += {letter, '\0'};
    return {text,
            "\uFEFF" + text,
            replaced(text, "\n", "\r\n"),
            replaced(text, "\n", "\r"),
            "\n" + replaced(text, "\n", "\n\n"),
            wide};
}

void checkIsBuzz(const LoadedDevices& loaded)
{
    CAPTURE(loaded.error, loaded.warnings);
    CHECK((loaded.value == buzz));
    CHECK(loaded.warnings.empty());
}

struct Disk
{
    const test::ScratchFolder scratch{};
    const juce::File root{juce::String(scratch.path.string())};
    const juce::File folder = root.getChildFile("Devices");

    juce::File write(const std::string& name, const std::string& bytes) const
    {
        test::writeFile(scratch.path / name, bytes);
        return root.getChildFile(name);
    }

    DeviceListing listing() const
    {
        const DeviceFolder devices(folder);
        for (int tries = 0; tries < 3000 && !devices.listing()->isComplete; ++tries)
            juce::Thread::sleep(10);
        return *devices.listing();
    }
};
} // namespace

TEST_CASE("A device's table reads alike however it was saved")
{
    auto forms = savedForms(table);
    forms.insert(forms.end(), {replaced(table, ",", ";"), replaced(table, ",", "\t"), replaced(table, ",", ", "),
                               "sep=;\nMy synth;;\n" + replaced(table, ",", ";") + ";;;;\n",
                               replaced(replaced(table, "parameter_name", "Parameter Name"), "cc_", "CC_"),
                               replaced(table, ",255,", ",255.0,"), table + headings,
                               replaced(table, "Acme,Buzz,,Glide", ",,,Glide")});
    for (const auto& form : forms)
    {
        CAPTURE(form);
        checkIsBuzz(readDeviceCsv(form, "a.csv"));
    }
}

TEST_CASE("A MIDNAM file reads alike however it was saved")
{
    auto forms = savedForms(document);
    forms.push_back(replaced(replaced(replaced(document, "nrpn", "NRPN"), "Control", "control"), "Number", "NUMBER"));
    for (const auto& form : forms)
    {
        CAPTURE(form);
        checkIsBuzz(readMidnam(form, "a.midnam"));
    }
}

TEST_CASE("A bare ampersand in a MIDNAM file is a letter, and hides no tags")
{
    const auto loaded = readMidnam(replaced(document, "Cutoff", "Cut & Boost"), "a");
    CHECK(loaded.value.value().front().controls.front().name == "Cut & Boost");
    checkIsBuzz(readMidnam(replaced(document, "<Model>", (repeated("<a>&</a>;", 100000) + "<Model>").c_str()), "a"));
}

TEST_CASE("A row that makes no sense is left out, with its line and the cause")
{
    const auto [row, cause] = GENERATE(
        std::pair("Acme,Buzz,,Drive,128", "cc_msb must be a whole number from 0 to 127 in plain digits, not \"128\""),
        std::pair("Acme,Buzz,,Drive,,,,,0,1,0,1.000", "nrpn_max_value must be"),
        std::pair("Acme,Buzz,,,3", "parameter_name is empty"),
        std::pair("Acme,Buzz,,Drive,1,2,3,,,,,,,x", "it has more cells"));
    const auto loaded = readDeviceCsv(table + row, "a.csv");
    CHECK((loaded.value == buzz));
    REQUIRE(loaded.warnings.size() == 1);
    CHECK(loaded.warnings.front().starts_with(std::string("a.csv: line 6: ") + cause));
}

TEST_CASE("A device file that cannot be used is refused with the cause")
{
    const std::pair<LoadedDevices, const char*> cases[] = {
        {readDeviceCsv("seconds,Cutoff\n0,1\n", "a"), "the headings parameter_name and cc_msb"},
        {readDeviceCsv(headings, "a"), "it names no CC or NRPN"},
        {readDeviceCsv(table + "\"Acme", "a"), "line 6: a quote is opened"},
        {readDeviceCsv(table + "\xE9t\xE9", "a"), "line 6: a character is not in UTF-8"},
        {readDeviceCsv(headings + repeated(",,,A,1\n", 4097), "a"), "more than 4096 controls"},
        {readDeviceCsv(table + repeated("\n", 4 << 20), "a"), "over 4 MB"},
        {readMidnam("<html/>", "a"), "not a MIDINameDocument"},
        {readMidnam("Hello" + document, "a"), "not sound XML: it does not start with a tag"},
        {readMidnam(document.substr(0, document.find("</ControlNameList")), "a"), "ends before its tags are closed"},
        {readMidnam("<!DOCTYPE a [<!ENTITY b \"&b;&b;\">]><a>&b;</a>", "a"), "line 1: it declares entities"},
        {readMidnam(repeated("<a>", 100000), "a"), "nested deeper than 32"},
        {readMidnam(repeated("<a b='/></a>'><!-- </a> -->", 100000), "a"), "nested deeper than 32"}};
    for (const auto& [loaded, cause] : cases)
    {
        CAPTURE(loaded.error, cause);
        CHECK(!loaded);
        CHECK(loaded.error.find(cause) != std::string::npos);
    }
}

TEST_CASE("A damaged device file is refused, or gives only targets that can be sent")
{
    std::mt19937 random(1);
    for (int round = 0; round < 4000; ++round)
    {
        const bool isTable = round % 2 == 0;
        auto bytes = isTable ? table : document;
        for (int change = 0; change < 3; ++change)
            bytes[random() % bytes.size()] = bytes[random() % bytes.size()];

        const auto loaded = (isTable ? readDeviceCsv : readMidnam)(bytes, "a");
        CAPTURE(bytes);
        REQUIRE(loaded.value.has_value() == loaded.error.empty());
        for (const auto& device : loaded.value.value_or(std::vector<DeviceMap>{}))
            for (const auto& control : device.controls)
                REQUIRE(obstacleTo(control.target, {}) != MidiObstacle::outOfRange);
    }
}

TEST_CASE("Each built-in device has a cutoff, and controls that are harmless and do not clash")
{
    std::size_t files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::sourcePath("devices")))
        if (entry.path().extension() == ".csv" && ++files > 0)
            CHECK(readDeviceCsv(test::readFile(entry.path()), "a").warnings.empty());
    CHECK(files >= 10);
    CHECK(builtInDevices().size() == files);

    for (const auto& [name, controls] : builtInDevices())
    {
        CAPTURE(name);
        CHECK(controls.front().name.starts_with("Cutoff"));
        for (const auto& control : controls)
        {
            CHECK(!isRisky(control.target));
            CHECK(std::ranges::count_if(controls,
                                        [&](const auto& other) { return overlap(control.target, other.target); }) == 1);
        }
    }
}

TEST_CASE("An imported file is kept once, never over another, and a refused one not at all")
{
    const Disk disk;
    CHECK(!importDeviceFile(disk.write("bad.csv", "a,b"), disk.folder));
    CHECK(!disk.folder.exists());

    const auto file = disk.write("buzz.MIDNAM", document);
    CHECK(isDeviceFile(file.getFullPathName()));
    checkIsBuzz(importDeviceFile(file, disk.folder));
    checkIsBuzz(importDeviceFile(file, disk.folder));
    CHECK(disk.folder.getNumberOfChildFiles(juce::File::findFiles) == 1);

    disk.folder.getChildFile("buzz.MIDNAM").setLastModificationTime(juce::Time(2020, 1, 1, 0, 0));
    CHECK(importDeviceFile(disk.write("buzz.MIDNAM", replaced(document, "Cutoff", "Newer")), disk.folder));
    CHECK(disk.folder.getNumberOfChildFiles(juce::File::findFiles) == 2);
    CHECK(disk.listing().find("acme buzz")->controls.front().name == "Newer");
}

TEST_CASE("The folder's devices join the built-in ones or replace them, and its refusals are told")
{
    const Disk disk;
    REQUIRE(disk.folder.getChildFile("Maker").createDirectory().wasOk());
    disk.write("Devices/Maker/buzz.csv", table);
    disk.write("Devices/Korg minilogue.csv", "parameter_name,cc_msb\nMine,3\n");
    disk.write("Devices/empty.csv", headings);

    const auto listing = disk.listing();
    CHECK(listing.devices.size() == builtInDevices().size() + 1);
    CHECK(listing.find("Korg minilogue")->controls.front().name == "Mine");
    CHECK(listing.refusals == std::vector<std::string>{"empty.csv: it names no CC or NRPN."});
}

TEST_CASE("The reader of charts keeps its promise on the fuzzers' seeds and findings")
{
    int count = 0;
    for (const auto* folder : {"tests/Preset/Fuzz/seeds", "devices"})
        for (const auto& file : std::filesystem::directory_iterator(test::sourcePath(folder)))
        {
            INFO(file.path().filename().string());
            CHECK(test::deviceReaderHolds(test::readFile(file.path())));
            ++count;
        }
    CHECK(count >= 3);
}
