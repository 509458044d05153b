// `render --sound`, from notes, an audio file or a synth.
#include "Hosting/Probe/Awkward.h"
#include "Shell.h"
#include "Sound/Measures.h"

#include <cstring>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct SoundRenders : Shell
{
    SoundRenders()
    {
        writeFile(folder.path / "plain.swarmline", R"({"format": 1, "lanes": []})");
        writeFile(folder.path / "song.csv", "0,0,Header,0,1,480\n1,0,Start_track\n1,0,Tempo,1000000\n"
                                            "1,240,Note_on_c,0,69,90\n1,720,Note_off_c,0,69,0\n"
                                            "1,720,End_track\n0,0,End_of_file\n");
        output("csvmidi song.csv song.mid && sox -n -r 44100 -c 2 -b 16 in.wav synth 1 sine 100 sine 5000 vol 0.25");
    }

    std::vector<float> channel(const std::string& file, int number = 1) const
    {
        const auto bytes = output("sox -V1 " + file + " -t f32 - remix " + std::to_string(number));
        std::vector<float> samples(bytes.size() / sizeof(float));
        std::memcpy(samples.data(), bytes.data(), bytes.size());
        return samples;
    }

    const std::string render = "swarmline render --preset plain.swarmline --sound -o a.wav ";
};
} // namespace

TEST_CASE_METHOD(SoundRenders, "With --sound the notes play on the built-in voice, to the end of their tail")
{
    output(render + "--notes song.mid --set waveform=Sine --set smear=0 --set release=250");
    const auto sound = channel("a.wav");
    CHECK(output("soxi -V1 -c a.wav") == "2\n");
    CHECK(static_cast<double>(sound.size()) / 48000.0 == Approx(1.75).margin(0.01));
    CHECK(peakOf(Samples(sound).first(24000)) == 0.0);
    CHECK(hertzOf(Samples(sound).subspan(24000, 48000)) == Approx(440.0).epsilon(0.001));
    CHECK(peakOf(Samples(sound).last(100)) < 1.0e-5);
}

TEST_CASE_METHOD(SoundRenders, "Two renders of the sound are the same, and another seed gives another")
{
    const auto sumWith = [&](const std::string& options)
    { return output("swarmline render --sound --notes song.mid -o a.wav " + options + " && cksum < a.wav"); };
    CHECK(sumWith("") == sumWith(""));
    CHECK(sumWith("") != sumWith("--set 'seed=4 5 6'"));
}

TEST_CASE_METHOD(SoundRenders, "With nothing to play, --sound lasts ten seconds")
{
    CHECK(output(render + "--sample-rate 8000 && soxi -V1 -s a.wav") == "80000\n");
}

TEST_CASE_METHOD(SoundRenders, "A file given to --input keeps its rate, its channels and its samples")
{
    const auto [file, format] = GENERATE(table<std::string, std::string>(
        {{"b.wav", "-c 1 -b 24 -r 22050"}, {"b.aiff", "-c 2 -b 16"}, {"b.dat.wav", "-e float -r 96000"}}));
    output("sox in.wav " + format + " " + file + " && " + render + "--seconds 1 --input " + file);
    CHECK(output("soxi -V1 -r a.wav; soxi -V1 -c a.wav") == output("soxi -r " + file + "; soxi -c " + file));
    CHECK((channel("a.wav") == channel(file)));
}

TEST_CASE_METHOD(SoundRenders, "A file given to --input goes through the effects, and their tail is added")
{
    output(render + "--input in.wav --set cutoff=500 --sample-rate 44100");
    CHECK(decibels(amplitudeAt(channel("a.wav", 1), 100.0, 44100.0) / 0.25) == Approx(0.0).margin(0.1));
    CHECK(decibels(amplitudeAt(channel("a.wav", 2), 5000.0, 44100.0) / 0.25) == Approx(-40.0).margin(1.0));

    output(render + "--input in.wav --set delay=100 --set feedback=0 --set delayTime=1/2 --bpm 60");
    const auto echoed = channel("a.wav");
    CHECK(static_cast<double>(echoed.size()) / 44100.0 == Approx(3.0).margin(0.05));
    CHECK(rmsOf(Samples(echoed).subspan(88200, 44100)) > 0.05);
}

TEST_CASE_METHOD(SoundRenders, "With --sound the effects come after a synth")
{
    const auto synth = "--seconds 0.1 --notes song.mid --synth '" + probe::awkward("worker") + "' ";
    output(render + synth + "--set volume=-40");
    CHECK(channel("a.wav").back() == Approx(0.005)); // it sends a steady 0.5
}

TEST_CASE_METHOD(SoundRenders, "A silent sound is written, with a warning")
{
    const auto outcome = run(render + "--input in.wav --set volume=-60");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.error, ContainsSubstring("warning: the render is silent. Check the input"));
}

TEST_CASE_METHOD(SoundRenders, "An input that cannot be read is refused with the cause")
{
    const auto [making, message] =
        GENERATE(table<std::string, std::string>({{"true", "does not exist"},
                                                  {"mkdir b.wav", "is a folder"},
                                                  {"touch b.wav", "is empty"},
                                                  {"sox in.wav b.wav trim 0 0", "is empty: it has a header"},
                                                  {"echo hi > b.wav", "is not audio"},
                                                  {"cp song.mid b.wav", "is a MIDI file"},
                                                  {"sox in.wav -t flac b.wav", "is a FLAC file"},
                                                  {"sox in.wav -t ogg b.wav", "is an Ogg file"},
                                                  {R"(printf 'ID3\4\0\0\0\0\0\0' > b.wav)", "is an MP3 file"},
                                                  {R"(printf '\xff\xfb\x90\x64' > b.wav)", "is an MP3 file"},
                                                  {"head -c 30 in.wav > b.wav", "is cut short"},
                                                  {"head -c -1 in.wav > b.wav", "is cut short"},
                                                  {"sox in.wav c.aiff && head -c 9000 c.aiff > b.wav", "is cut short"},
                                                  {"sox in.wav -e ima-adpcm b.wav", "is compressed"},
                                                  {"sox in.wav -e float -b 64 b.wav", "is compressed, 64-bit"},
                                                  {"sox in.wav -c 6 b.wav", "has 6 channels"},
                                                  {"sox in.wav -r 4000 b.wav", "is at 4000 Hz"}}));
    output(making);
    checkRefused(render + "--input b.wav", "\"b.wav\" " + message);
    output("test ! -e a.wav");
}

TEST_CASE_METHOD(SoundRenders, "Flags that make no sense with --sound are refused")
{
    checkRefused("swarmline render --input in.wav -o a.wav", "needs --sound");
    checkRefused("swarmline render --sound -o a.csv", "--sound writes sound, so -o must end in .wav");
    checkRefused("swarmline render --sound --input in.wav -o ./in.wav", "would replace the --input");
    checkRefused(render + "--input in.wav --synth x", "cannot be used together");
    checkRefused(render + "--input ''", "--input needs a WAV or AIFF file");
    checkRefused(render + "--input in.wav --sample-rate 48000", "is at 44100 Hz, not 48000");
    checkRefused(render + "--map 1=Cutoff", "--synth");
}

TEST_CASE("A video has the length, size and rate that were asked for, and sound if that was")
{
    const test::Shell shell;
    const auto probe = [&](const std::string& options)
    {
        return shell.output(
            "swarmline render --seconds 1 --size 320x180 --fps 10 -o a.mp4 " + options +
            " && ffprobe -v error -show_entries stream=codec_type,width,height,nb_frames -of csv=p=0 a.mp4");
    };
    CHECK(probe("") == "video,320,180,10\n");
    CHECK_THAT(probe("--sound"), ContainsSubstring("video,320,180,10\naudio"));

    shell.checkRefused("swarmline render --seconds 1 --size 320 -o a.mp4", "as in 1280x720");
    shell.checkRefused("swarmline render --seconds 1 --fps 30 -o a.wav", "-o must end in .mp4");
}
