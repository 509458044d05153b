// MIDI files as people save them.
#include "Render/Song.h"
#include "Support/Catch.h"
#include "Support/Files.h"

using namespace swarmline;
using namespace std::string_literals;

namespace
{
std::string fileNamed(const std::string& name)
{
    return test::readFile(test::sourcePath("tests/Render/Songs/" + name + ".mid"));
}

/** At 96 ticks a beat. */
std::string fileOfTrack(const std::string& events)
{
    return "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0"s + static_cast<char>(events.size()) + events;
}

Song read(const std::string& file, bool followsOwnTempo = true, double tempo = 120.0)
{
    return readSong(std::vector<std::uint8_t>(file.begin(), file.end()), tempo, followsOwnTempo);
}

/** Each note that starts, and its time in tenths of a millisecond. */
std::string onsets(const Song& song)
{
    std::string text;
    for (const auto* event : song.notes)
        if (event->message.isNoteOn())
            text += std::to_string(event->message.getNoteNumber()) + "@" +
                    std::to_string(std::lround(event->message.getTimeStamp() * 1.0e4)) + " ";
    return text;
}
} // namespace

TEST_CASE("Padding, foreign chunks and a RIFF wrapper are passed over, and format 2's patterns play in turn")
{
    const auto* name = GENERATE("trailing-byte", "extra-chunk", "riff-info", "format-2");
    CAPTURE(name);
    CHECK(onsets(read(fileNamed(name))) == "60@0 62@5000 64@10000 65@15000 ");
}

TEST_CASE("A foreign chunk before the track and an overstated length do no harm")
{
    auto file = fileNamed("trailing-byte");
    file.pop_back();
    file[21] = '\x7F';
    file.insert(14, "XFIH\0\0\0\3abc"s);
    CHECK(onsets(read(file)) == "60@0 62@5000 64@10000 65@15000 ");
}

TEST_CASE("The events of one tick keep the file's order")
{
    const auto song = read(fileNamed("zero-length-note"));
    REQUIRE(song.notes.getNumEvents() == 2);
    CHECK(song.notes.getEventPointer(0)->message.isNoteOn());
    CHECK(song.notes.getEventPointer(1)->message.isNoteOff());
}

TEST_CASE("A file's tempos are followed unless a tempo is given, and one with none takes the render's")
{
    const auto song = read(fileNamed("tempo-map"), true, 90.0);
    CHECK(onsets(song) == "60@0 62@5000 64@10000 65@20000 ");
    CHECK(song.tempoChanges == std::vector<TempoChange>{{0.0, 120.0}, {1.0, 60.0}});

    const auto steady = read(fileNamed("tempo-map"), false, 240.0);
    CHECK(onsets(steady) == "60@0 62@2500 64@5000 65@7500 ");
    CHECK(steady.tempoChanges.empty());
    CHECK(onsets(read(fileNamed("extra-chunk"), true, 60.0)) == "60@0 62@10000 64@20000 65@30000 ");
}

TEST_CASE("Drop-frame time runs at 29.97 frames a second, whatever the tempo")
{
    CHECK(onsets(read(fileNamed("smpte-29.97"), false, 77.0)) == "60@0 62@5005 64@10010 65@15015 ");
}

TEST_CASE("Running status outlasts text and a divided system exclusive, and a track needs no end")
{
    CHECK(onsets(read(fileOfTrack("\0\x90\x3C\x64"
                                  "\0\xFF\x01\x02hi"
                                  "\x60\x3E\x64"
                                  "\0\xF0\x02\x43\x12"
                                  "\x30\xF7\x02\x01\xF7"
                                  "\x30\x40\x64"
                                  "\0\xC0\x05"
                                  "\x60\x90\x41\x64"s))) == "60@0 62@5000 64@10000 65@15000 ");
}

TEST_CASE("A file that cannot be played is refused with the cause, wherever it is cut")
{
    const auto whole = fileNamed("tempo-map");
    for (std::size_t length = 4; length < whole.size(); ++length)
        CHECK_THROWS_WITH(read(whole.substr(0, length)), "is cut short");
    CHECK_THROWS_WITH(read(""), "is not a standard MIDI file");
    CHECK_THROWS_WITH(read("RIFF\4\0\0\0WAVE"s), "is not a standard MIDI file");
    CHECK_THROWS_WITH(read(fileOfTrack("\0\xFF\x2F\0"s)), "holds no notes");
    CHECK_THROWS_WITH(read(fileOfTrack("\0\x3C\x64"s)), ContainsSubstring("belongs to no message"));
}
