// Checking, listing and sharing presets with the real command.
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Shell.h"

using namespace swarmline;
using test::Shell;

TEST_CASE_METHOD(Shell, "check prints a canonical form that checks as itself")
{
    test::writeFile(folder.path / "蚊 é.swarmline",
                    "{ \"Format\": 1, // by hand\r\n \"settings\": { \"GNATS\": \"5000\", }, \"lanes\": [{}] }");
    const auto first = run("swarmline check '蚊 é.swarmline' | tee tidy.swarmline");
    CHECK(first.status == 0);
    CHECK_THAT(first.out, ContainsSubstring("\"gnats\": 1024,"));
    CHECK_THAT(first.error, ContainsSubstring("warning: ") && ContainsSubstring("蚊 é.swarmline: settings.gnats"));

    const auto second = run("swarmline check tidy.swarmline");
    CHECK(second.out == first.out);
    CHECK(second.error.empty());
    CHECK(output("iconv -f utf-8 -t utf-16 tidy.swarmline | swarmline check -") == first.out);
}

TEST_CASE_METHOD(Shell, "check refuses what is not a preset and says why")
{
    checkRefused("printf '{\\n\"format\": 1\\n\"name\": 2}' > bad; swarmline check bad", "bad: line 3");
    checkRefused("echo '{\"format\": 9}' > new; swarmline check new", "update Swarmline");
    checkRefused("truncate -s 20G huge; swarmline check huge", "huge: it is over 1 MB");
    checkRefused("swarmline check .", "it is a folder");
    checkRefused("swarmline check gone.swarmline", "gone.swarmline: there is no such file");
    checkRefused("swarmline check gone", "\"gone\" is not a file");
    checkRefused("swarmline check Clasic", "\"Classic\"");
    checkRefused("swarmline check \"$(swarmline check --code Default | cut -c-80)\"", "damaged or cut short");
}

TEST_CASE_METHOD(Shell, "A friend gets the same flight from a quoted share code")
{
    output("swarmline check --code Default | fold -w 50 | sed 's/^/> /' > chat.txt");
    CHECK(output("swarmline check chat.txt") == writePreset(defaultPreset()));
    CHECK(output("swarmline render --preset \"$(cat chat.txt)\" --seconds 5 -o theirs.csv && cat theirs.csv") ==
          output("swarmline render --seconds 5 -o mine.csv && cat mine.csv"));
}

TEST_CASE_METHOD(Shell, "presets lists the factory bank one name a line")
{
    std::vector<std::string> names;
    for (const auto& preset : factoryPresets())
        names.push_back(preset.name);
    CHECK(test::split(output("swarmline presets"), '\n') == names);
}

TEST_CASE_METHOD(Shell, "The JSON Schema takes the factory files and canonical forms but no mistakes")
{
    test::writeFile(folder.path / "validate.py", R"(
import json, jsonschema, sys
schema = json.load(open(sys.argv[1], encoding="utf-8"))
jsonschema.Draft7Validator.check_schema(schema)
for name in sys.argv[2:]:
    jsonschema.Draft7Validator(schema).validate(json.load(open(name, encoding="utf-8")))
print(len(sys.argv) - 2)
)");
    const auto inSource = [](const char* path) { return " '" + test::sourcePath(path).string() + "'"; };
    const auto validate = "/usr/bin/python3 validate.py" + inSource("docs/preset.schema.json");

    CHECK(std::stoi(output(validate + inSource("presets") + "/*.swarmline")) >= 32);
    CHECK(output("swarmline check" + inSource("tests/Preset/Fuzz/seeds/every-key.json") + " > all && " + validate +
                 " all") == "1\n");
    checkRefused("sed 's/\"gnats\": 7/\"gnats\": 1025/' all > bad; " + validate + " bad", "maximum of 1024");
    checkRefused("sed 's/colour/color/' all > bad; " + validate + " bad", "'color' was unexpected");
}
