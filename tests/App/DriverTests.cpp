// The app's audio callback, its own clock, and its way to the system's MIDI ports.
#include "DriverRig.h"
#include "Plugin/HeapWatch.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("With no audio device the app's own clock plays, also after a device has gone")
{
    DriverRig rig;
    CHECK(rig.keepsMoving());
    rig.driver->audioDeviceAboutToStart(&rig.device);
    CHECK(rig.processor.getSampleRate() == 44100.0);
    rig.driver->audioDeviceStopped();
    CHECK(rig.keepsMoving());
}

TEST_CASE("The app's own clock stands in for a device that stops calling")
{
    DriverRig rig(50);
    rig.driver->audioDeviceAboutToStart(&rig.device);
    CHECK(rig.keepsMoving());
}

TEST_CASE("Notes and long SysEx go from an input port to the output ports")
{
    FakePort second;
    DriverRig rig;
    rig.ports.connect(MidiPorts::Outlet::virtualPort, second.send());
    const std::vector<std::uint8_t> dump(60000, 0x55);
    const auto sysex = juce::MidiMessage::createSysExMessage(dump.data(), static_cast<int>(dump.size()));
    const auto sysexInHex = juce::String::toHexString(sysex.getRawData(), sysex.getRawDataSize());

    // Enough to wrap round both queues.
    for (int round = 1; round <= 6; ++round)
    {
        rig.ports.handleIncomingMidiMessage(nullptr, sysex);
        rig.ports.handleIncomingMidiMessage(nullptr, juce::MidiMessage(0x93, 60, 100));
        REQUIRE(eventually([&] { return second.count("93 3c 64") == round; }));
        CHECK(second.count(sysexInHex) == round);
        CHECK(rig.port.count(sysexInHex) == round);
    }
}

TEST_CASE("A port that is left has its notes and pedal let go")
{
    DriverRig rig;
    for (const auto& message : {juce::MidiMessage(0x90, 60, 100), juce::MidiMessage(0x80, 60, 9),
                                juce::MidiMessage(0x92, 62, 100), juce::MidiMessage(0xB2, 64, 127)})
        rig.ports.handleIncomingMidiMessage(nullptr, message);
    REQUIRE(eventually([&] { return rig.port.count("b2 40 7f") == 1; }));

    rig.ports.connect(MidiPorts::Outlet::chosen, {});
    CHECK(rig.port.count("80 3c") == 1);
    CHECK(rig.port.count("82 3e") == 1);
    CHECK(rig.port.count("b2 40 00") == 1);
}

TEST_CASE("The app says that its MIDI is coming back, and stops saying so when it no longer is")
{
    DriverRig rig;
    CHECK_FALSE(rig.driver->takeEchoChange());
    rig.ports.connect(MidiPorts::Outlet::virtualPort,
                      [&](const juce::MidiMessage& message) { rig.ports.handleIncomingMidiMessage(nullptr, message); });
    CHECK(eventually([&] { return rig.driver->hearsEcho() && rig.driver->takeEchoChange(); }));

    rig.ports.connect(MidiPorts::Outlet::virtualPort, {});
    CHECK(eventually([&] { return !rig.driver->hearsEcho(); }));
}

TEST_CASE("A block longer than announced is played whole, with CV after the main outputs")
{
    DriverRig rig;
    rig.processor.session().editProject([](ProjectSettings& project) { project.cvOn = true; });
    rig.processor.session().document.edit("CV",
                                          [](Preset& preset)
                                          {
                                              auto& lane = preset.patch.structure.lanes[0];
                                              lane.cv.output = 1;
                                              lane.shaping.minimum = lane.shaping.maximum = 0.75;
                                          });
    rig.driver->audioDeviceAboutToStart(&rig.device);

    juce::AudioBuffer<float> outputs(12, 44100);
    rig.call(outputs);
    for (int channel = 0; channel < outputs.getNumChannels(); ++channel)
        juce::FloatVectorOperations::fill(outputs.getWritePointer(channel), 9.0F, outputs.getNumSamples());
    rig.call(outputs);
    for (int channel = 0; channel < outputs.getNumChannels(); ++channel)
    {
        const float level = channel == 3 ? 0.75F : 0.0F;
        CHECK((outputs.findMinMax(channel, 0, outputs.getNumSamples()) == juce::Range(level, level)));
    }
}

TEST_CASE("The app's audio callback does not allocate")
{
    DriverRig rig;
    rig.transport.followsClock = true;
    rig.driver->audioDeviceAboutToStart(&rig.device);
    juce::AudioBuffer<float> outputs(2, 1000);
    const std::vector<std::uint8_t> dump(500, 0x55);

    for (int block = 0; block < 20; ++block)
    {
        rig.ports.handleIncomingMidiMessage(nullptr, block == 3 ? juce::MidiMessage::midiStart()
                                                                : juce::MidiMessage::midiClock());
        rig.ports.handleIncomingMidiMessage(nullptr, juce::MidiMessage::createSysExMessage(dump.data(), 500));
        for (int note = 0; note < 400; ++note)
            rig.ports.handleIncomingMidiMessage(nullptr, juce::MidiMessage(0x90, note % 128, note % 3));
        REQUIRE(countHeapCalls([&] { rig.call(outputs); }) == 0);
    }
    CHECK(rig.transport.playing);
    CHECK(eventually([&] { return rig.port.count("90") == 20 * 400; }));
}

TEST_CASE("The app's own clock takes long steps only while no instrument would hear them")
{
    struct BlockWatch final : MidiLink
    {
        void readMidi(juce::MidiBuffer& /*played*/, int samples, double rate) noexcept override
        {
            milliseconds = juce::roundToInt(1000.0 * samples / rate);
        }
        void writeMidi(const juce::MidiBuffer& /*sent*/, int /*samples*/, double /*rate*/) noexcept override {}

        std::atomic<int> milliseconds{0};
    };

    const juce::ScopedJuceInitialiser_GUI juce;
    Processor processor(Variant::instrument);
    AppPlayhead transport;
    BlockWatch blocks;
    Driver driver(processor, transport, blocks);
    CHECK(eventually([&] { return blocks.milliseconds == 4; }));

    transport.playing = true;
    using enum Driver::Audience;
    for (const auto& step : {std::pair(nobody, 83), {screen, 17}, {instruments, 4}})
    {
        driver.setAudience(step.first);
        REQUIRE(eventually([&] { return blocks.milliseconds == step.second; }));
        const double beats = transport.beats();
        CHECK(eventually([&] { return transport.beats() > beats; }));
    }
}
