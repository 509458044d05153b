// The MIDI clock that the app sends.
#include "DriverRig.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** At 125 bpm and 48 kHz a tick is 960 samples, and a sixteenth 5,760. */
struct Leader
{
    Leader() { playhead.tempo = 125.0; }

    /** Each message as "sample:bytes". */
    std::string run(int samples, int blockSamples = 333)
    {
        juce::StringArray heard;
        for (int done = 0; done < samples; done += blockSamples)
        {
            const int length = std::min(blockSamples, samples - done);
            juce::MidiBuffer sent;
            playhead.beginBlock({}, length, 48000.0);
            sender.process(isOn, *playhead.getPosition(), length, 48000.0, sent, 0);
            follower.beginBlock(sent, length, 48000.0);
            for (const auto message : sent)
                heard.add(juce::String(done + message.samplePosition) + ":" +
                          juce::String::toHexString(message.data, message.numBytes, 0));
        }
        return heard.joinIntoString(" ").toStdString();
    }

    AppPlayhead playhead;
    AppPlayhead follower;
    ClockSender sender;
    bool isOn = true;
};
} // namespace

TEST_CASE_METHOD(Leader, "Clock ticks while the song is stopped, and from Start at 24 to the beat")
{
    const int block = GENERATE(1, 333, 960, 5000);
    CHECK(run(2500, block) == "0:f8 960:f8 1920:f8");
    playhead.playing = true;
    CHECK(run(2000, block) == "0:fa 0:f8 960:f8 1920:f8");
    playhead.playing = false;
    CHECK(run(2000, block) == "0:fc 880:f8 1840:f8");
}

TEST_CASE_METHOD(Leader, "From the middle of the song, Continue comes at the next sixteenth, after its position")
{
    isOn = GENERATE(true, false);
    playhead.playing = true;
    run(130 * 5760 - 1000);
    if (std::exchange(isOn, true))
    {
        playhead.playing = false;
        run(960);
        playhead.playing = true;
    }
    const auto heard = run(2000);
    CHECK(heard.starts_with("0:f20201 ")); // 130
    CHECK(heard.ends_with(" 1000:fb 1000:f8 1960:f8"));
}

TEST_CASE_METHOD(Leader, "Rewind starts a running follower again, and tells a stopped one where it is")
{
    playhead.playing = true;
    run(10000);
    playhead.rewind();
    CHECK(run(1000) == "0:fc 0:fa 0:f8 960:f8");
    playhead.playing = false;
    run(100);
    playhead.rewind();
    CHECK(run(100) == "0:f20000");
}

TEST_CASE_METHOD(Leader, "Switching clock off stops the follower, and then sends nothing")
{
    playhead.playing = true;
    run(10000);
    isOn = false;
    CHECK(run(10000) == "0:fc");
}

TEST_CASE_METHOD(Leader, "A follower keeps its place through changes of tempo, stops and starts")
{
    follower.followsClock = true;
    for (const double tempo : {125.0, 133.3, 90.0})
    {
        playhead.tempo = tempo;
        playhead.playing = false;
        run(100000);
        playhead.playing = true;
        run(500001);
        CHECK(follower.beats() == Approx(playhead.beats()).margin(0.005));
    }
}

TEST_CASE("One clock goes out: the app's own, or the one that it follows")
{
    DriverRig rig;
    rig.driver->audioDeviceAboutToStart(&rig.device);
    rig.transport.sendsClock = true;
    const bool follows = rig.transport.followsClock = GENERATE(true, false);

    for (int tick = 0; tick < 5; ++tick)
        rig.ports.handleIncomingMidiMessage(nullptr, juce::MidiMessage::midiClock());
    rig.ports.handleIncomingMidiMessage(nullptr, juce::MidiMessage::midiStop());
    juce::AudioBuffer<float> beat(2, 22050);
    rig.call(beat);
    rig.ports.handleIncomingMidiMessage(nullptr, juce::MidiMessage(0x90, 60, 1));
    beat.setSize(2, 1);
    rig.transport.sendsClock = false;
    rig.call(beat);

    REQUIRE(eventually([&] { return rig.port.count("90") == 1; }));
    CHECK(rig.port.count("f8") == (follows ? 5 : 24));
    CHECK(rig.port.count("fc") == (follows ? 1 : 0));
}

TEST_CASE("The app's own clock goes on through an echo, and a port that is left is stopped")
{
    DriverRig rig;
    rig.transport.sendsClock = true;
    rig.ports.connect(MidiPorts::Outlet::virtualPort,
                      [&](const juce::MidiMessage& message) { rig.ports.handleIncomingMidiMessage(nullptr, message); });
    REQUIRE(eventually([&] { return rig.driver->hearsEcho(); }));

    const int before = rig.port.count("f8");
    rig.transport.playing = true;
    REQUIRE(eventually([&] { return rig.port.count("f8") > before + 24; }));
    CHECK(rig.port.count("fa") == 1);
    CHECK(rig.port.count("fc") == 0);
    rig.ports.connect(MidiPorts::Outlet::chosen, {});
    CHECK(rig.port.count("fc") == 1);
}
