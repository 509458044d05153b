// Presets as people write and save them, and what they are told when one is wrong.
#include "Preset/PresetText.h"
#include "Preset/ShareCode.h"
#include "Support/Catch.h"

using namespace swarmline;

namespace
{
const std::string plain = R"({
  "format": 1, "name": "Café 蚊 🐝",
  "settings": { "behaviour": "Flock", "drag": 0.5, "abs": true },
  "lanes": [ { "name": "a // b", "midi": "Pitch Bend", "minimum": 12.5 } ]
})";

const std::u16string plainInUtf16 = uR"({
  "format": 1, "name": "Café 蚊 🐝",
  "settings": { "behaviour": "Flock", "drag": 0.5, "abs": true },
  "lanes": [ { "name": "a // b", "midi": "Pitch Bend", "minimum": 12.5 } ]
})";

std::string bytesOf(const std::u16string& text, bool bigEndian)
{
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {bigEndian ? 8 : 0, bigEndian ? 0 : 8})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Loaded<Preset> loadKeys(const std::string& keys)
{
    return readPreset(R"({ "format": 1, )" + keys + "}", "pad.swarmline");
}

Preset cleanly(const Loaded<Preset>& loaded)
{
    CAPTURE(loaded.error, loaded.warnings);
    REQUIRE((loaded && loaded.warnings.empty()));
    return *loaded.value;
}

std::string repeated(const std::string& text, int count)
{
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}
} // namespace

TEST_CASE("A preset's values are in the units and counts that the editor shows")
{
    const auto preset = cleanly(loadKeys(R"(
        "settings": { "seed": "1a2b 0 ffff", "clock": "Loop", "lineNote": "1/8T", "mutate": 30 },
        "lanes": [ { "slot": 5, "colour": "#102030", "source": "Gnat", "gnat": 2, "dimension": 3, "depth": 150,
                     "curve": -50, "maximum": 80, "smoothing": 20, "midi": "NRPN", "number": 300, "cv": 1 } ],
        "path": { "beats": 4, "keyframes": [ { "beat": 2, "x": 50 }, { "beat": 1, "y": -100 } ] },
        "keptLoop": { "tracks": [ { "frames": "AQD/fw==" } ] })"));

    const auto& [values, structure] = preset.patch;
    CHECK((structure.seed == Seed{{0x1A2B, 0, 0xFFFF}}));
    CHECK(values.toSettings().clock.mode == ClockMode::loop);
    CHECK(values.toSettings().clock.lineBeats == Approx(1.0 / 3.0));
    CHECK(values.get(laneDepthId(4)) == 150);
    CHECK(preset.lanes[4].colour == 0x102030);

    const auto& lane = structure.lanes[4];
    CHECK((lane.source == Source{SourceKind::gnat, 2, 1}));
    CHECK((lane.shaping == Shaping{.curve = -0.5, .smoothingMilliseconds = 20, .maximum = 0.8}));
    CHECK((lane.midi == MidiTarget{MidiKind::nrpn, 1, 300}));
    CHECK(lane.cv.output == 0);
    CHECK((structure.path.keyframes[0] == Keyframe{1, 0, -1}));
    CHECK((structure.path.keyframes[1] == Keyframe{2, 0.5F, 0}));
    CHECK((structure.keptLoop->tracks.at(0).frames == std::vector<std::uint16_t>{1, 0x7FFF}));
}

TEST_CASE("A missing key takes the format's default and not the default preset's")
{
    const auto preset = cleanly(loadKeys(""));
    CHECK(preset.patch.values.get(ParameterId::dimensions) == 32);
    CHECK(preset.patch.values.get(ParameterId::drag) == 0);
    CHECK((preset.patch.structure.seed == Seed{{1, 2, 3}}));
    CHECK(preset.laneOrder.empty());
}

TEST_CASE("A lane with nothing but a name takes the first free slot and sends a controller")
{
    const auto preset = cleanly(loadKeys(R"("lanes": [ { "name": "Cutoff" }, {}, { "slot": 2 } ])"));
    const auto& lanes = preset.patch.structure.lanes;
    CHECK(preset.laneOrder == std::vector{0, 2, 1});
    CHECK(lanes[0].used);
    CHECK((lanes[0].midi == MidiTarget{MidiKind::cc, 1, 74}));
    CHECK(lanes[2].source.dimension == 2);
    CHECK(preset.lanes[2].name == "Lane 3");
}

TEST_CASE("A lane with no rest value rests where its target starts, and one that has its own keeps it")
{
    const auto preset = cleanly(loadKeys(R"("lanes": [ {}, { "midi": "Pressure" }, {}, { "number": 11 },
                                                       { "number": 1, "channel": 2, "rest": 50 } ])"));
    std::vector<double> rests;
    rests.reserve(preset.laneOrder.size());
    for (const int slot : preset.laneOrder)
        rests.push_back(preset.patch.structure.lanes[toSize(slot)].shaping.rest);
    CHECK(rests == std::vector{0.5, 0.0, 0.0, 1.0, 0.5});
    CHECK((cleanly(readPreset(writePreset(preset), "saved")) == preset));
}

TEST_CASE("A preset that mentions a share code is read as itself")
{
    const auto code = writeShareCode(cleanly(readPreset(plain, "plain"))).value();
    const auto text = GENERATE_COPY("// Started from " + code + R"(
                                     { "format": 1, "name": "Mine" })",
                                    R"(```json { "format": 1, "name": "Mine", "description": ")" + code + "\" }```");
    CHECK(cleanly(readPreset(text, "pad")).name == "Mine");
    CHECK(cleanly(readPreset("```" + code + "```", "chat")).name == "Café 蚊 🐝");
}

TEST_CASE("Files as people really save them load to the same result")
{
    const auto expected = cleanly(readPreset(plain, "plain"));
    REQUIRE(expected.name == "Café 蚊 🐝");
    REQUIRE(expected.lanes[0].name == "a // b");
    const auto code = writeShareCode(expected).value();

    const std::vector<std::pair<std::string, std::string>> variants{
        {"byte-order mark", "\xEF\xBB\xBF" + plain},
        {"Notepad's UTF-16", "\xFF\xFE" + bytesOf(plainInUtf16, false)},
        {"big-endian UTF-16", "\xFE\xFF" + bytesOf(plainInUtf16, true)},
        {"UTF-16 without a mark", bytesOf(plainInUtf16, false)},
        {"big-endian UTF-16 without a mark", bytesOf(plainInUtf16, true)},
        {"two marks", "\xEF\xBB\xBF\xEF\xBB\xBF" + plain},
        {"UTF-16 padded with zeros", bytesOf(plainInUtf16, false) + std::string(6, '\0')},
        {"a code block in UTF-16", bytesOf(u"```\n" + plainInUtf16 + u"\n```", false)},
        {"a share code in UTF-16", bytesOf(u"\uFEFF🐝 " + std::u16string(code.begin(), code.end()), false)},
        {"a chat's code block", "```json\n" + plain + "\n```\n"},
        {"CRLF", replaced(plain, "\n", "\r\n")},
        {"line comments", "// Swarmline1 \"pad\"\n" + replaced(plain, "\n", " // it's [a note,\n") + "// end"},
        {"comments ended by CR", replaced(plain, "\n", " // note\r")},
        {"block comments", replaced(plain, ": ", ": /* } \"\n */ ")},
        {"trailing commas", replaced(replaced(plain, " }", ", /**/ }"), " ]", ", ],")},
        {"keys in capitals", replaced(replaced(plain, "settings", "SETTINGS"), "name", "Name")},
        {"choices in lower case", replaced(replaced(plain, "Flock", "flock"), "Pitch Bend", "pitch bend")},
        {"numbers in quotes",
         replaced(replaced(replaced(plain, "0.5", "\"0.5\""), "12.5", "\" 12.5\""), " 1,", "\"1\",")},
        {"units", replaced(replaced(plain, "0.5", "\"0.5 /s\""), "12.5", "\"12.5 %\"")},
        {"exponents", replaced(replaced(plain, "0.5", "5E-1"), "12.5", "1.25e+1")},
        {"a switch in words", replaced(plain, "true", "\"On\"")},
        {"escapes", replaced(replaced(plain, "é", "\\u00e9"), "🐝", "\\ud83d\\udc1d")},
    };
    for (const auto& [name, bytes] : variants)
    {
        INFO(name);
        CHECK((cleanly(readPreset(bytes, name)) == expected));
    }
}

TEST_CASE("A file that cannot be parsed is refused with its name and the line and the cause")
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "it is empty"},
        {"hello", "it is neither a preset nor a share code"},
        {R"({ "name": "left-pad" })", "format: it is missing, so this is not a Swarmline preset"},
        {"[{}]", "it must be an object in { }, not a list"},
        {replaced(plain, "0.5", "0,5"), R"(line 3: this is not valid JSON: missing a name for object member, at "5,)"},
        {replaced(plain, "0.5", "NaN"), "line 3: this is not valid JSON: invalid value, at \"NaN"},
        {replaced(plain, "\"drag\"", "drag"),
         "line 3: this is not valid JSON: missing a name for object member, at \"drag"},
        {replaced(plain, "0.5,", "0.5"), "line 3: this is not valid JSON"},
        {replaced(plain, "0.5", "1e999"), "line 3: this is not valid JSON: number too big"},
        {replaced(plain, "\"Flock\"", "\u201CFlock\u201D"),
         "line 3: this is not valid JSON: invalid value, at \"\u201CFlock"},
        {replaced(replaced(plain, "0.5", "x"), "\n", "\r"), "line 3: this is not valid JSON"},
        {replaced(plain, "é", "\\udc1d"), "line 2: a \\u escape is only half of a character"},
        {replaced(plain, "drag", "\\udc1d"), "line 3: a \\u escape is only half of a character"},
        {replaced(plain, "é", "\xE9"), "line 2: a character is not in UTF-8"},
        {"\xFF\xFE" + bytesOf(plainInUtf16, false) + "}", "line 5: the UTF-16 text is damaged"},
        {plain + "\n/* the end", "line 6: a comment must follow //, or start with /* and end with */"},
        {plain + "\n" + plain, "line 6: this is not valid JSON"},
        {plain + std::string(1, '\0') + "more", "line 5: this is not text"},
        {replaced(plain, "[ {", "[ , {"), "line 4: this is not valid JSON"},
    };
    for (const auto& [bytes, message] : cases)
    {
        const auto loaded = readPreset(bytes, "pad.swarmline");
        CHECK_FALSE(loaded);
        CHECK_THAT(loaded.error, ContainsSubstring("pad.swarmline: " + message));
    }
}

TEST_CASE("A value that is wrong or ambiguous is refused with its key and what is allowed")
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("settings": { "drag": "1,5" })", R"(settings.drag: it must be a number from 0 to 20, not "1,5"; write)"},
        {R"("settings": { "drag": null })", "settings.drag: it must be a number from 0 to 20, not null"},
        {R"("settings": { "drag": 1, "Drag": 2 })", "settings.drag: it is given twice"},
        {R"("settings": { "behaviour": 2 })", "settings.behaviour: it must be one of Chase, Follow, Flock"},
        {R"("settings": { "seed": "1 2" })", "settings.seed: it must be three hexadecimal words"},
        {R"("settings": [])", "settings: it must be an object"},
        {R"("name": {})", "name: it must be text"},
        {R"("tags": "pad, slow")", "tags: it must be a list of words"},
        {R"("lanes": {})", "lanes: it must be a list"},
        {R"("lanes": [ {}, { "colour": "red" } ])", "lanes[2].colour: it must be six hexadecimal digits"},
        {R"("lanes": [ { "slot": 3 }, { "slot": 3 } ])", "lanes[2].slot: an earlier lane has slot 3 too"},
        {"\"lanes\": [" + repeated("{},", 33) + "]", "lanes: it has 33 items, and 32 is the most"},
        {R"("lanes": [ { "midi": "CC14" } ])",
         "lanes[1].number: it is missing, and this message needs one from 0 to 31"},
        {R"("settings": { "lane1Depth": 10 }, "lanes": [ { "depth": 150 } ])",
         "lanes[1].depth: it is given in \"settings\" too"},
        {R"("lanes": [ { "targets": [)" + repeated("{},", 257) + "]}]", "lanes[1].targets: it has 257 items"},
        {"\"learned\": [" + repeated("{},", 257) + "]", "learned: it has 257 items"},
        {R"("learned": [ { "setting": "gain" } ])", "learned[1].controller: it is missing"},
        {R"("path": { "keyframes": [)" + repeated("{},", 65) + "]}", "path.keyframes: it has 65 items"},
        {R"("keptLoop": { "tracks": [ { "frames": "A?==" } ] })", "keptLoop.tracks[1].frames: its Base64 text is"},
        {R"("keptLoop": { "tracks": [ {} ] })", "keptLoop.tracks[1].frames: it must hold one or more frames"},
        {R"("keptLoop": { "tracks": [ { "frames": ")" + repeated("AAAAAAAA", 66667) + "\"}]}",
         "keptLoop.tracks: they have 200001 frames"},
    };
    for (const auto& [keys, message] : cases)
    {
        const auto loaded = loadKeys(keys);
        CHECK_FALSE(loaded);
        CHECK_THAT(loaded.error, ContainsSubstring("pad.swarmline: " + message));
    }
}

TEST_CASE("A value out of range is clamped with a warning")
{
    const auto loaded = loadKeys(R"("settings": { "gnats": 5000 }, "lanes": [ { "rest": -3, "number": 200 } ])");
    REQUIRE(loaded);
    CHECK(loaded.value->patch.values.get(ParameterId::gnats) == 1024);
    CHECK(loaded.value->patch.structure.lanes[0].shaping.rest == 0);
    CHECK(loaded.value->patch.structure.lanes[0].midi.number == 127);
    REQUIRE(loaded.warnings.size() == 3);
    CHECK(loaded.warnings[0] ==
          "pad.swarmline: settings.gnats: 5000 is not a whole number from 0 to 1024, so 1024 is used.");
}

TEST_CASE("An unknown key gets a warning that suggests the nearest known one")
{
    const auto loaded = loadKeys(R"("settings": { "behavior": "Flock" }, "lanes": [ { "color": 1 } ], "drag": 1)");
    REQUIRE(loaded);
    CHECK(loaded.value->patch.values.get(ParameterId::behaviour) == 0);
    REQUIRE(loaded.warnings.size() == 3);
    CHECK_THAT(loaded.warnings[0], ContainsSubstring("behavior") && ContainsSubstring("one is \"behaviour\""));
    CHECK_THAT(loaded.warnings[1], ContainsSubstring("lanes[1]") && ContainsSubstring("one is \"colour\""));
    CHECK_THAT(loaded.warnings[2], ContainsSubstring("it belongs in \"settings\""));
}

TEST_CASE("The likeliest slips of a hand edit are pointed the right way")
{
    CHECK_THAT(loadKeys(R"("lanes": [ { "cc": 20 } ])").warnings.at(0), ContainsSubstring("one is \"number\""));
    CHECK_THAT(loadKeys(R"("seed": "1 2 3")").warnings.at(0), ContainsSubstring("it belongs in \"settings\""));
}

TEST_CASE("A flood of unknown keys gets a page of warnings with no control characters")
{
    const auto loaded = loadKeys(repeated(R"("\u001b[2J": 0,)", 20000));
    REQUIRE(loaded);
    CHECK(loaded.warnings.size() == 41);
    CHECK_THAT(loaded.warnings.front(), !ContainsSubstring("\x1b"));
}

TEST_CASE("A newer format says to update whatever else it holds")
{
    const std::string newer = R"({ "settings": 7, "format": )" + std::to_string(presetFormat + 1) + "}";
    CHECK_THAT(readPreset(newer, "pad").error, ContainsSubstring("update Swarmline"));
    CHECK_THAT(readProject(newer).error, ContainsSubstring("update Swarmline"));
}

TEST_CASE("A preset may be 1 MB long and 32 deep but no more")
{
    const auto padded = plain + std::string(1024 * 1024 - plain.size(), ' ');
    CHECK(readPreset(padded, "pad"));
    CHECK_THAT(readPreset(padded + " ", "pad").error, ContainsSubstring("over 1 MB"));

    const auto nested = [](int depth) { return "\"x\": " + repeated("[", depth - 1) + repeated("]", depth - 1); };
    CHECK(loadKeys(nested(32)));
    CHECK_THAT(loadKeys(nested(33)).error, ContainsSubstring("nested deeper than 32"));
    CHECK_THAT(loadKeys(nested(400000)).error, ContainsSubstring("nested deeper than 32"));
}

TEST_CASE("A learned controller of format 1 is on any channel and jumps, and an NRPN has a key of its own")
{
    const auto loaded = readPreset(R"({ "format": 2, "learned": [ { "controller": 20, "setting": "gain" },
        { "nrpn": 300, "midi": "NRPN", "channel": 2, "mode": "pick up", "highest": 255, "setting": "gain" } ] })",
                                   "a");
    REQUIRE(loaded);
    CHECK((loaded.value->learned ==
           std::vector<LearnedController>{{20, ParameterId::gain, MidiKind::cc, 0, KnobMode::jump},
                                          {300, ParameterId::gain, MidiKind::nrpn, 2, KnobMode::pickUp, 255}}));
    CHECK(readPreset(R"({ "format": 2, "learned": [ { "midi": "NRPN", "controller": 3, "setting": "gain" } ] })", "a")
              .error == "a: learned[1].nrpn: it is missing.");
}

TEST_CASE("A further MIDI target is a CC unless it says otherwise, and its range is one that its message can carry")
{
    const auto loaded = readPreset(R"({ "format": 2, "lanes": [ { "moreMidi": [ { "number": 20, "to": 255 },
        { "to": 255, "midi": "NRPN", "number": 300 } ] } ] })",
                                   "a");
    REQUIRE(loaded);
    const auto& more = loaded.value->patch.structure.lanes[0].moreMidi;
    CHECK((more[0] == MidiTarget{MidiKind::cc, 1, 20}));
    CHECK((more[1] == MidiTarget{.kind = MidiKind::nrpn, .number = 300, .to = 255}));
    REQUIRE(loaded.warnings.size() == 1);
    CHECK(loaded.warnings[0].starts_with("a: lanes[1].moreMidi[1].to: 255 is not from 0 to 127"));
}

TEST_CASE("A further target, a device's name or a new kind of binding alone makes a file format 2")
{
    const auto text = GENERATE(R"("lanes": [ { "moreMidi": [ {} ] } ])", R"("lanes": [ { "control": "Cutoff" } ])",
                               R"("lanes": [ { "to": 99 } ])", R"("project": { "device": { "name": "Synth" } })",
                               R"("learned": [ { "controller": 1, "channel": 1, "setting": "gain" } ])");
    const auto loaded = readProject(R"({ "format": 2, )" + std::string(text) + "}");
    REQUIRE(loaded);
    CHECK(writeProject(*loaded.value).find(R"("format": 2)") != std::string::npos);
}
