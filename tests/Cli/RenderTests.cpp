// Rendered files, read back by other people's tools and compared with the engine's own values.
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Shell.h"
#include "Support/Take.h"

#include <csignal>
#include <cstring>

using namespace swarmline;
using test::split;
using test::Take;

namespace
{
constexpr auto mixedLanes = R"({ "format": 1, "name": "Mixed",
    "settings": { "dimensions": 4, "drag": 0.5, "gain": 4, "offset": 127.5, "sync": true, "lineNote": "1/128" },
    "lanes": [ { "slot": 9, "name": "Fine", "colour": "#ff0000", "dimension": 1, "midi": "CC14", "number": 7 },
               { "slot": 2, "name": "Bend", "colour": "#00ff00", "midi": "Pitch Bend", "channel": 3, "bipolar": true },
               { "slot": 3, "name": "Off", "muted": true },
               { "slot": 4, "name": "Deep", "midi": "NRPN", "number": 300, "channel": 16 } ] })";

struct Renders : test::Shell
{
    Renders() { test::writeFile(folder.path / "mixed.swarmline", mixedLanes); }

    const Patch patch = readPreset(mixedLanes, "Mixed").value->patch;
    const std::array<std::size_t, 3> activeSlots{8, 1, 3};
};

/** An event as midicsv prints it, after the track and the tick. */
std::string described(const MidiEvent& event)
{
    const auto channel = std::to_string(event.channel() - 1) + ", ";
    if (event.isController())
        return "Control_c, " + channel + std::to_string(event.bytes[1]) + ", " + std::to_string(event.bytes[2]);
    return "Pitch_bend_c, " + channel + std::to_string(event.bytes[1] + 128 * event.bytes[2]);
}
} // namespace

TEST_CASE_METHOD(Renders, "A CSV has a row for each line with the engine's exact values")
{
    const auto rows =
        split(output("swarmline render --preset mixed.swarmline --seconds 5 --bpm 90 -o a.csv; cat a.csv"), '\n');
    const Take take(patch, 5.0, {.tempo = 90.0});
    REQUIRE(rows.size() == 1 + 240); // 7.5 beats of 32 lines
    CHECK(rows[0] == "seconds,Fine,Bend,Deep");

    for (std::size_t line = 0; line < 240; ++line)
    {
        const auto cells = split(rows[line + 1], ',');
        REQUIRE(cells.size() == 4);
        REQUIRE(std::stod(cells[0]) == Approx(static_cast<double>(line) / 48.0).margin(1.0e-9));
        for (std::size_t column = 0; column < activeSlots.size(); ++column)
            REQUIRE(std::stof(cells[column + 1]) == take.rows.at(line).lanes[activeSlots[column]]);
    }
}

TEST_CASE_METHOD(Renders, "Without a preset render plays the default one and takes --set")
{
    auto changed = defaultPatch();
    changed.values.set(ParameterId::behaviour, 2);
    const auto last =
        split(output("swarmline render --set behaviour=flock --seconds 2 -o a.CSV; tail -n 1 a.CSV"), ',');
    CHECK(std::stof(last.at(1)) == Take(changed, 2.0).rows.back().lanes[0]);
}

TEST_CASE_METHOD(Renders, "A lane name that looks like a formula stays text in the CSV")
{
    test::writeFile(folder.path / "names", R"json({ "format": 1, "lanes": [ { "name": "=SUM(1,2)" }, { "name": " +1" },
        { "name": "-x" }, { "name": "@a" }, { "name": "say \"hi\"\nthere" }, { "name": "a-b 蚊" } ] })json");
    CHECK(output("swarmline render --preset names --seconds 1 -o a.csv && /usr/bin/python3 -X utf8 -c "
                 "'import csv; print(*next(csv.reader(open(\"a.csv\"))), sep=\"|\")'") ==
          "seconds|'=SUM(1,2)|' +1|'-x|'@a|say \"hi\"\nthere|a-b 蚊\n");
}

TEST_CASE_METHOD(Renders, "A preset that was saved from the window is found by its name")
{
    CHECK_THAT(
        output("unset XDG_CONFIG_HOME XDG_DATA_HOME; mine=~/.local/share/Swarmline/Presets; mkdir -p \"$mine\" && "
               "cp mixed.swarmline \"$mine/My Pad.swarmline\" && "
               "swarmline render --preset 'My Pad' --seconds 1 -o a.mid && midicsv a.mid"),
        ContainsSubstring("Title_t, \"Mixed\""));
}

TEST_CASE_METHOD(Renders, "A program change in --notes switches the scene of a MIDI file on the next bar")
{
    test::writeFile(folder.path / "song.csv", "0,0,Header,0,1,480\n1,0,Start_track\n1,480,Program_c,0,2\n"
                                              "1,480,End_track\n0,0,End_of_file\n");
    const auto cutoffs = [&](const std::string& options, const std::string& ticks)
    {
        return output("swarmline render --preset 'Verse and Chorus' --seconds 8 -o a.mid " + options +
                      " && midicsv a.mid | awk -F ', ' '$5 == 74 && " + ticks + "'");
    };
    output("csvmidi song.csv song.mid");
    REQUIRE(cutoffs("", "$2 > 4800") != cutoffs("--set scene=3", "$2 > 4800"));
    CHECK(cutoffs("--notes song.mid", "$2 < 3840") == cutoffs("", "$2 < 3840"));
    CHECK(cutoffs("--notes song.mid", "$2 > 4800") == cutoffs("--set scene=3", "$2 > 4800"));
}

TEST_CASE_METHOD(Renders, "midicsv finds the tempo and the engine's events on their ticks")
{
    const auto text = output("swarmline render --preset mixed.swarmline --seconds 4 --bpm 150 -o a.mid; midicsv a.mid");
    CHECK_THAT(text, ContainsSubstring("Header, 0, 1, 960") && ContainsSubstring("1, 0, Tempo, 400000") &&
                         ContainsSubstring("1, 0, Title_t, \"Mixed\"") && ContainsSubstring("1, 9600, End_track"));
    CHECK_THAT(text, ContainsSubstring("1, 0, Time_signature, 4, 2, 24, 8"));

    auto found = split(text, '\n');
    std::erase_if(found, [](const std::string& line) { return line.find("_c, ") == std::string::npos; });
    const Take take(patch, 4.0, {.tempo = 150.0});
    REQUIRE(found.size() == take.midi.size());
    REQUIRE(found.size() > 1000);
    for (std::size_t index = 0; index < found.size(); ++index)
    {
        REQUIRE(found[index].ends_with(described(take.midi[index])));
        REQUIRE(std::stod(split(found[index], ',')[1]) == Approx(take.midi[index].sample / 20.0).margin(0.501));
    }
}

TEST_CASE_METHOD(Renders, "Without --bpm the song has the preset's tempo")
{
    CHECK_THAT(output("swarmline render --set tempo=90 --seconds 1 -o a.mid && midicsv a.mid"),
               ContainsSubstring("Tempo, 666667"));
}

TEST_CASE_METHOD(Renders, "Lanes that are missing from a MIDI file get a warning")
{
    const auto warningsFor = [&](const std::string& lanes)
    {
        return run(R"(echo '{"format": 1, "lanes": [)" + lanes +
                   "]}' | swarmline render --preset - --seconds 1 -o a.mid")
            .error;
    };
    CHECK(warningsFor(R"({}, {"midi": "Off"})").empty());
    CHECK_THAT(warningsFor(R"({"midi": "Off"})"), ContainsSubstring("no active lane sends MIDI"));
    CHECK_THAT(warningsFor(R"({}, {"number": 74})"), ContainsSubstring("lane 2 sends no MIDI. Another lane"));
}

TEST_CASE_METHOD(Renders, "A MIDI file keeps to the budget")
{
    const int count = std::stoi(output("swarmline render --preset mixed.swarmline --set midiRate=50 --seconds 10 "
                                       "-o a.mid && midicsv a.mid | grep -c _c,"));
    CHECK(count > 450);
    CHECK(count < 550);
}

TEST_CASE_METHOD(Renders, "A MIDI file takes no memory for its length")
{
    const auto kilobytesFor = [&](const std::string& seconds)
    {
        return std::stoi(output("/usr/bin/python3 -c 'import resource, subprocess, sys; "
                                "subprocess.run(sys.argv[1:], check=True); "
                                "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)' "
                                "swarmline render --preset mixed.swarmline -o a.mid --seconds " +
                                seconds));
    };
    const int shortRender = kilobytesFor("1");
    CHECK(kilobytesFor("2000") - shortRender < 10000);
    CHECK(std::stoi(output("midicsv a.mid | grep -c _c,")) > 500000);
}

TEST_CASE_METHOD(Renders, "A WAV of CV names no loudspeakers")
{
    output(
        R"(echo '{"format": 1, "lanes": [{}, {}, {}, {}, {}, {}]}' | swarmline render --preset - --seconds 1 -o a.wav)");
    // Plain floating point in six channels. Only the extensible format, 0xFFFE, has a mask.
    const auto file = test::readFile(folder.path / "a.wav");
    CHECK(file.substr(file.find("fmt ") + 8, 4) == std::string("\3\0\6\0", 4));
}

TEST_CASE_METHOD(Renders, "sox finds a channel for each lane that ramps to the engine's values")
{
    output("swarmline render --preset mixed.swarmline --seconds 2 --sample-rate 32000 -o a.wav");
    CHECK(output("for fact in c r s e; do soxi -$fact a.wav; done") == "3\n32000\n64000\nFloating Point PCM\n");

    const auto bytes = output("sox a.wav -t f32 -");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), bytes.size());

    constexpr std::size_t lineSamples = 500;
    const Take take(patch, 2.0);
    REQUIRE(take.rows.size() == 128);
    for (std::size_t line = 1; line < take.rows.size(); ++line)
    {
        for (std::size_t channel = 0; channel < activeSlots.size(); ++channel)
        {
            const auto volts = [&](std::size_t row)
            {
                const float value = take.rows[row].lanes[activeSlots[channel]];
                return channel == 1 ? 2.0F * value - 1.0F : value;
            };
            const auto after = [&](std::size_t count)
            { return samples.at(3 * (line * lineSamples + count - 1) + channel); };
            REQUIRE(after(lineSamples) == Approx(volts(line)).margin(1.0e-5));
            REQUIRE(after(lineSamples / 2) == Approx((volts(line - 1) + volts(line)) / 2).margin(1.0e-5));
        }
    }
}

TEST_CASE_METHOD(Renders, "ImageMagick finds a lane's plot in its colour and in its shape")
{
    output("swarmline render --preset mixed.swarmline --seconds 12 -o a.png");
    const auto pixels =
        split(output("convert a.png -crop 1200x+146+0 +repage txt:- | grep '#FF0000' | cut -d: -f1"), '\n');
    REQUIRE(pixels.size() > 500);

    // The first lane's plot is 72 pixels high from row 184, and each column is 10 ms, in which there are 0.64 lines.
    const auto lane = Take(patch, 12.0).lane(8);
    for (const auto& pixel : pixels)
    {
        const auto place = split(pixel, ',');
        const float value = lane.at(std::stoul(place[0]) * 64 / 100);
        REQUIRE(std::stod(place[1]) == Approx(184 + 71 * (1.0F - value)).margin(3));
    }
}

TEST_CASE_METHOD(Renders, "A render that runs out of disk leaves the old file whole")
{
    for (const std::string name : {"a.csv", "a.mid", "a.png", "a.wav"})
    {
        test::writeFile(folder.path / name, "old");
        checkRefused("ulimit -f 2; swarmline render --seconds 60 -o " + name, name + ": File too large");
        CHECK(test::readFile(folder.path / name) == "old");
    }
    CHECK(folder.fileCount() == 5);
}

TEST_CASE_METHOD(Renders, "Replacing a file keeps its link and permissions and never replaces a pipe")
{
    CHECK(output("echo old > real.csv; chmod 600 real.csv; ln -s real.csv link.csv; "
                 "swarmline render --seconds 1 -o link.csv; head -c 8 real.csv; stat -c %a real.csv") ==
          "seconds,600\n");
    checkRefused("mkfifo pipe.csv; swarmline render --seconds 1 -o pipe.csv", "it is not an ordinary file");
}

TEST_CASE_METHOD(Renders, "A long render shows progress and tidies up when it is stopped")
{
    const int signal = GENERATE(SIGTERM, SIGHUP);
    const auto outcome = run("signal=" + std::to_string(signal) + R"(; touch log
        env --default-signal swarmline render --seconds 86400 --set gnats=1024 --set dimensions=64 --set speed=64 -o a.csv 2> log &
        while ! grep -q % log && kill -0 $!; do sleep 0.1; done
        kill -$signal $!; wait $!; status=$?; cat log; exit $status)");
    CHECK(outcome.status == 128 + signal);
    CHECK_THAT(outcome.out, ContainsSubstring("Rendering 0%") && ContainsSubstring("cancelled"));
    CHECK(folder.fileCount() == 2);
}

TEST_CASE_METHOD(Renders, "With --synth the WAV is the synth's sound and a mapped lane changes it")
{
    const std::string render = "swarmline render --synth http://drobilla.net/plugins/mda/JX10 --seconds 2 ";
    output(render + "-o plain.wav && " + render + "--map '1=VCF Freq' --map '2=VCF Reso' -o mapped.wav");
    CHECK(output("soxi -c mapped.wav; soxi -s mapped.wav") == "2\n96000\n");

    const auto rms = [&](const std::string& inputs)
    { return std::stod(output("sox " + inputs + " -n stat 2>&1 | awk '/RMS +amp/ { print $3 }'")); };
    CHECK(rms("plain.wav") > 0.001);
    CHECK(rms("-m -v 1 plain.wav -v -1 mapped.wav") > 0.1 * rms("plain.wav"));
    checkRefused(render + "--map '1=VCF Frq' -o a.wav", "VCF Freq");
    checkRefused(render + "--notes gone.mid -o a.wav", "gone.mid");
}

TEST_CASE_METHOD(Renders, "render refuses what it cannot do and writes nothing")
{
    checkRefused("swarmline render --seconds 1 -o a.mp3", "-o must end in .csv, .mid, .mp4, .png or .wav");
    checkRefused("swarmline render -o a.csv", "render needs --seconds");
    checkRefused("swarmline render --seconds 1", "--output is required");
    checkRefused("swarmline render --seconds 0 -o a.csv", "--seconds must be a number from 0.001 to 86400");
    checkRefused("swarmline render --seconds 1 --bpm 0 -o a.mid", "--bpm must be a number from 20 to 400");
    checkRefused("swarmline render --seconds 1 -o gone/a.csv", "gone/a.csv: its folder does not exist");
    checkRefused("swarmline render --seconds 1 --map 1=x -o a.wav", "--map requires --synth");
    checkRefused("swarmline render --synth '' --seconds 1 -o a.wav", "--synth needs");
    checkRefused("swarmline render --seconds 1 -gnats 4 -o a.csv", "as in --set gnats=4");
    checkRefused("swarmline render --preset gone.swarmline --seconds 1 -o a.csv", "there is no such file");
    checkRefused("swarmline render --synth x -o a.csv", "-o must end in .wav");
    checkRefused("echo '{\"format\":1}' | swarmline render --preset - --seconds 1 -o a.wav", "no active lane");
    CHECK(folder.fileCount() == 1);
}
