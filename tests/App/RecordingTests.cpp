// The app's recordings, read back with sox and midicsv.
#include "DriverRig.h"
#include "Plugin/HeapWatch.h"
#include "Support/Files.h"

#include <sys/resource.h>

#include <csignal>
#include <cstring>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Recordings : DriverRig
{
    Recordings()
    {
        processor.session().editProject(
            [](ProjectSettings& project)
            {
                project.sound = true;
                project.autoPlay = false;
            });
        driver->audioDeviceAboutToStart(&device);
    }

    void start() { REQUIRE(recorder.start(folder, 120.0, 3).wasOk()); }
    void send(int status, int first, int second) { ports.handleIncomingMidiMessage(nullptr, {status, first, second}); }

    /** Returns the samples, interleaved. */
    std::vector<float> play(int samples)
    {
        juce::AudioBuffer<float> outputs(2, samples);
        REQUIRE(countHeapCalls([&] { call(outputs); }) == 0);
        std::vector<float> both;
        for (int sample = 0; sample < samples; ++sample)
            both.insert(both.end(), {outputs.getSample(0, sample), outputs.getSample(1, sample)});
        return both;
    }

    std::string pathOf(const char* pattern) const
    {
        const auto found = folder.findChildFiles(juce::File::findFiles, false, pattern);
        REQUIRE(found.size() == 1);
        return found[0].getFullPathName().toStdString();
    }

    static juce::String outputOf(const std::vector<std::string>& words)
    {
        Program program(words);
        REQUIRE(program.finish() == 0);
        return program.output().trim();
    }

    /** Notes, the pedal and the end, as midicsv has them after the track's number. */
    std::vector<std::string> notesInFile() const
    {
        std::vector<std::string> notes;
        for (const auto& line : juce::StringArray::fromLines(outputOf({"midicsv", pathOf("*.mid")})))
            if (line.contains("Note_") || line.contains("Control_c, 0, 64") || line.contains("End_track"))
                notes.push_back(line.substring(3).toStdString());
        return notes;
    }

    PerformanceRecorder& recorder = driver->recorder();
    const ScratchFolder scratch{};
    const juce::File folder{juce::String(scratch.path / "Takes")};
};
} // namespace

TEST_CASE_METHOD(Recordings, "A recording holds the samples that the device got, and says where it is")
{
    send(0x90, 60, 100);
    play(1000);
    start();
    const auto heard = play(44100);
    CHECK(recorder.seconds() == Approx(1.0));
    const auto report = recorder.stop().toStdString();
    play(1000);
    CHECK(report == "Recorded to " + pathOf("*.wav") + ", with the MIDI beside it.");

    const auto raw = scratch.path / "raw";
    outputOf({"sox", "-V1", pathOf("*.wav"), "-t", "f32", raw.string()});
    const auto bytes = readFile(raw);
    REQUIRE(bytes.size() == heard.size() * sizeof(float));
    std::vector<float> written(heard.size());
    std::memcpy(written.data(), bytes.data(), bytes.size());
    CHECK(std::ranges::max(heard) > 0.01F);
    CHECK(std::ranges::equal(heard, written, [](float one, float other) { return std::abs(one - other) < 1.0e-7F; }));
    CHECK(outputOf({"soxi", "-V1", "-r", pathOf("*.wav")}) == "44100");
}

TEST_CASE_METHOD(Recordings, "The MIDI file begins with the notes that are held, and leaves none sounding")
{
    send(0x90, 60, 100);
    send(0x91, 50, 80);
    play(1);
    start();
    play(22050);
    send(0xB0, 64, 127);
    send(0x90, 64, 90);
    send(0xB1, 123, 0);
    play(1);
    play(44099);
    recorder.stop();

    // A beat is half a second, and 960 ticks.
    CHECK(notesInFile() == std::vector<std::string>{
                               "0, Note_on_c, 0, 60, 100", "0, Note_on_c, 1, 50, 80", "960, Control_c, 0, 64, 127",
                               "960, Note_on_c, 0, 64, 90", "960, Note_off_c, 1, 50, 0", "2880, Note_off_c, 0, 60, 0",
                               "2880, Note_off_c, 0, 64, 0", "2880, Control_c, 0, 64, 0", "2880, End_track"});
    const auto all = outputOf({"midicsv", pathOf("*.mid")});
    CHECK((all.contains("Tempo, 500000") && all.contains("Time_signature, 3, 2") && all.contains("Control_c, 0, 74")));
}

TEST_CASE_METHOD(Recordings, "The files can be read while they are being written, as they would be after a crash")
{
    start();
    send(0x90, 60, 100);
    play(1);
    play(44099);
    REQUIRE(eventually([&] { return readFile(pathOf("*.mid")).find("\x80\x3C") != std::string::npos; }));
    CHECK(eventually([&] { return outputOf({"soxi", "-V1", "-s", pathOf("*.wav")}) == "44100"; }));

    send(0x80, 60, 0);
    play(1);
    recorder.stop();
    CHECK(notesInFile() ==
          std::vector<std::string>{"0, Note_on_c, 0, 60, 100", "1920, Note_off_c, 0, 60, 0", "1920, End_track"});
}

TEST_CASE_METHOD(Recordings, "A recording goes on through a change of device, in a new WAV file if the rate is another")
{
    start();
    play(4410);
    driver->audioDeviceStopped();
    REQUIRE(eventually([&] { return recorder.seconds() > 0.15; }));
    driver->audioDeviceAboutToStart(&device);
    play(4410);

    device.rate = 96000.0;
    driver->audioDeviceAboutToStart(&device);
    play(9600);
    const double seconds = recorder.seconds();
    CHECK(recorder.stop().contains("in 2 parts"));
    CHECK(outputOf({"soxi", "-V1", "-r", pathOf("*part 2.wav")}) == "96000");
    CHECK(outputOf({"soxi", "-V1", "-D", pathOf("*-??.wav")}).getDoubleValue() == Approx(seconds - 0.1));
    CHECK(std::stod(notesInFile().back()) == Approx(1920.0 * seconds).margin(1.0));
}

TEST_CASE_METHOD(Recordings, "Record starts the transport, and the files begin on the bar line before")
{
    start();
    play(22050);
    recorder.stop();
    CHECK(transport.playing);
    folder.deleteRecursively();

    start();
    send(0x90, 60, 100);
    play(1);
    play(22049);
    recorder.stop();
    CHECK(notesInFile().front() == "960, Note_on_c, 0, 60, 100");
    CHECK(outputOf({"soxi", "-V1", "-s", pathOf("*.wav")}) == "44100");
}

TEST_CASE_METHOD(Recordings, "Two recordings in one second keep apart")
{
    for (int take = 0; take < 3; ++take)
    {
        start();
        play(100);
        recorder.stop();
    }
    CHECK(folder.getNumberOfChildFiles(juce::File::findFiles) == 6);
}

TEST_CASE_METHOD(Recordings, "What comes faster than it can be written is reported, keeps its time, and sticks no note")
{
    // Samples that come singly fill the queue with a fifth of a second.
    juce::AudioBuffer<float> audio(2, 1);
    audio.clear();
    juce::MidiBuffer sent;
    start();
    for (int sample = 0; sample < 480000; ++sample)
    {
        sent.clear();
        sent.addEvent(juce::MidiMessage(0x90, sample % 7, sample < 479000 && sample % 2 == 0 ? 100 : 0), 0);
        recorder.beginBlock();
        recorder.capture(audio, sent, 48000.0);
    }
    const auto report = recorder.stop();
    CHECK((report.contains("replaced by silence") && report.contains("some MIDI is missing")));
    CHECK(outputOf({"soxi", "-V1", "-s", pathOf("*.wav")}) == "480000");

    std::array<bool, 7> isDown{};
    for (const auto& line : notesInFile())
        if (const auto fields = juce::StringArray::fromTokens(juce::String(line), ",", ""); fields.size() == 5)
            isDown.at(toSize(fields[3].getIntValue())) = fields[4].getIntValue() > 0;
    CHECK(isDown == std::array<bool, 7>{});
}

TEST_CASE_METHOD(Recordings, "A disk that fills up is reported, and what fitted is kept")
{
    start();
    rlimit usual{};
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    const rlimit small{100000, usual.rlim_max};
    const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    juce::AudioBuffer<float> second(2, 44100);
    call(second);
    const bool hasFailed = eventually([&] { return recorder.hasFailed(); });
    const auto report = recorder.stop().toStdString();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, usualHandler);

    CHECK(hasFailed);
    CHECK_THAT(report, ContainsSubstring("Recording stopped early. " + pathOf("*.wav") + " cannot be written"));
    CHECK(outputOf({"soxi", "-V1", "-s", pathOf("*.wav")}).getIntValue() == Approx(12450).margin(100));
    CHECK(notesInFile().size() == 1);
}

TEST_CASE_METHOD(Recordings, "A folder that cannot be made is reported, and nothing starts")
{
    REQUIRE(folder.create().wasOk());
    CHECK(recorder.start(folder.getChildFile("Inside"), 120.0, 4).getErrorMessage().contains("Inside cannot be made"));
    CHECK_FALSE(recorder.isRecording());
}
