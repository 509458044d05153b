// The processor sends what the engine does, and harms nothing that passes through it.
#include "Hosting/Playhead.h"
#include "Plugin/Rig.h"
#include "Support/Catch.h"
#include "Support/Rounding.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <random>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = 48000;

auto everyVariant()
{
    return Catch::Generators::values({Variant::instrument, Variant::effect, Variant::midi});
}

Take withoutLanes(Take take)
{
    std::erase_if(take,
                  [](const auto& message)
                  {
                      return message.bytes[0] == 0xB0 &&
                             (message.bytes[1] == 74 || message.bytes[1] == 71 || message.bytes[1] == 1);
                  });
    return take;
}

/** Every bit pattern, so denormals, infinities and values that are not numbers too. */
void fillWithRubbish(juce::AudioBuffer<float>& audio)
{
    std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): repeatable on purpose
    for (int channel = 0; channel < audio.getNumChannels(); ++channel)
        std::generate_n(audio.getWritePointer(channel), audio.getNumSamples(),
                        [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(random())); });
}

bool isSilent(const juce::AudioBuffer<float>& audio, int channel)
{
    return std::all_of(audio.getReadPointer(channel), audio.getReadPointer(channel) + audio.getNumSamples(),
                       [](float sample) { return sample == 0.0F; });
}

bool setMainBuses(Processor& processor, const juce::AudioChannelSet& input, const juce::AudioChannelSet& output)
{
    auto layout = processor.getBusesLayout();
    layout.getChannelSet(true, 0) = input;
    layout.getChannelSet(false, 0) = output;
    return processor.setBusesLayout(layout);
}
} // namespace

TEST_CASE("Every variant sends the engine's own events, at any block size and sample rate")
{
    Rig rig(GENERATE(everyVariant()));
    const auto blocks = GENERATE(std::vector{1}, std::vector{333}, std::vector{0, 8192, 1, 0, 77, 512});
    const double rate = GENERATE(44100.0, 96000.0);
    rig.deck.prepare(rate, 512);
    rig.processor.setNonRealtime(true);

    const auto expected = EngineTake(rig.session.document.preset().patch, second, rate).midi;
    REQUIRE(expected.size() > 3);
    CHECK(differenceBetween(rig.deck.run(second, blocks), expected) == "None");
}

TEST_CASE("A new instance moves CC 74, 71 and 1 at once, with the transport stopped or no playhead at all")
{
    Rig rig(GENERATE(everyVariant()));
    rig.deck.playing = false;
    if (GENERATE(false, true))
        rig.processor.setPlayHead(nullptr);

    const auto take = rig.deck.run(5 * second);
    for (const int controller : {74, 71, 1})
        CHECK(onlyController(take, controller).size() > 10);
    CHECK(withoutLanes(take).empty());
}

TEST_CASE("Notes, pedal, bend, pressure and SysEx pass through in order and on their own samples")
{
    Rig rig(GENERATE(everyVariant()));
    rig.parameter("bypass").setValue(GENERATE(0.0F, 1.0F));

    std::vector<std::uint8_t> dump(5000, 0x55);
    dump.front() = 0xF0;
    dump.back() = 0xF7;
    const Take played{{0, {0x90, 60, 100}},    {0, {0xB0, 64, 127}},  {0, {0x9F, 61, 1}},    {700, {0xE0, 1, 70}},
                      {1499, {0xD3, 90}},      {1500, {0xA0, 60, 5}}, {1500, dump},          {1500, {0xC0, 3}},
                      {1501, {0xF0, 1, 0xF7}}, {2047, {0xF8}},        {3000, {0x90, 60, 0}}, {3000, {0x8F, 61, 33}},
                      {3000, {0xB0, 64, 0}}};

    CHECK(differenceBetween(withoutLanes(rig.deck.run(second, {512}, played)), played) == "None");
}

TEST_CASE("No played note is lost, even from a block with more of them than the engine is shown")
{
    Rig rig;
    Take played;
    for (int note = 0; note < MidiBridge::mostEventsRead; ++note)
    {
        played.push_back({note, {0x90, static_cast<std::uint8_t>(note % 128), 100}});
        played.push_back({note, {0x80, static_cast<std::uint8_t>(note % 128), 0}});
    }
    CHECK(differenceBetween(withoutLanes(rig.deck.run(8192, {8192}, played)), played) == "None");
}

TEST_CASE("A note in an empty block still passes")
{
    Rig rig;
    rig.deck.clear(0);
    rig.deck.midi.addEvent(juce::MidiMessage::noteOff(1, 60), 0);
    rig.deck.process();
    REQUIRE(rig.deck.midi.getNumEvents() == 1);
    CHECK((*rig.deck.midi.begin()).getMessage().isNoteOff());
}

TEST_CASE("FX passes mono and stereo audio bit for bit, also while the audio steers and CV is on")
{
    Rig rig(Variant::effect);
    const auto main = GENERATE(juce::AudioChannelSet::mono(), juce::AudioChannelSet::stereo());
    REQUIRE(setMainBuses(rig.processor, main, main));
    rig.enableCv();
    rig.session.document.loadPreset(routedPreset());
    rig.session.setValue(ParameterId::steerBy, static_cast<double>(SteerBy::audio));
    rig.session.setValue(ParameterId::steer, 100.0);
    rig.session.editProject([](ProjectSettings& settings) { settings.audition = true; });

    for (const int samples : {512, 1, 9000})
    {
        rig.deck.clear(samples);
        fillWithRubbish(rig.deck.audio);
        const juce::AudioBuffer<float> input(rig.deck.audio);
        rig.deck.process();
        for (int channel = 0; channel < main.size(); ++channel)
            CHECK(std::ranges::equal(std::as_bytes(std::span(rig.deck.audio.getReadPointer(channel), toSize(samples))),
                                     std::as_bytes(std::span(input.getReadPointer(channel), toSize(samples)))));
    }
    CHECK(onlyController(rig.deck.run(5 * second), 74).size() > 10);
}

TEST_CASE("The instrument writes silence whatever its buffer held, on enabled CV buses too")
{
    Rig rig;
    rig.processor.enableAllBuses();
    rig.deck.prepare(48000.0, 512);
    rig.session.document.loadPreset(routedPreset());

    rig.deck.clear(9000);
    fillWithRubbish(rig.deck.audio);
    rig.deck.process();
    REQUIRE(rig.deck.audio.getNumChannels() == 2 + cvOutputCount);
    for (int channel = 0; channel < rig.deck.audio.getNumChannels(); ++channel)
        CHECK(isSilent(rig.deck.audio, channel));
}

TEST_CASE("Audition sounds once it is switched on, and falls silent on bypass")
{
    Rig rig;
    rig.session.editProject([](ProjectSettings& settings) { settings.audition = true; });
    rig.deck.run(second, {4800});
    CHECK(rig.deck.audio.getRMSLevel(0, 0, 4800) > 0.005F);

    rig.parameter("bypass").setValue(1.0F);
    rig.deck.run(2 * second);
    CHECK(isSilent(rig.deck.audio, 0));
}

TEST_CASE("A CV output carries its lane to its own bus, whichever others the host has enabled")
{
    Rig rig(GENERATE(Variant::instrument, Variant::effect));
    auto preset = defaultPreset();
    preset.patch.structure.lanes[1].cv.output = 5;
    rig.session.document.loadPreset(preset);
    rig.session.editProject([](ProjectSettings& settings) { settings.cvOn = true; });
    REQUIRE(rig.processor.getBus(false, 2)->enable());
    REQUIRE(rig.processor.getBus(false, 6)->enable());
    rig.deck.prepare(48000.0, 512);
    rig.processor.setNonRealtime(true);

    rig.deck.run(second, {second});
    const auto lines = EngineTake(preset.patch, second).lines;
    for (std::size_t line = 1; line < lines.size(); ++line)
        CHECK(rig.deck.audio.getSample(3, static_cast<int>(lines[line].first) - 1) ==
              Approx(lines[line - 1].second[1]).margin(1.0e-6));
    CHECK(lines.size() == 32);
    for (const int channel : {0, 1, 2})
        CHECK(isSilent(rig.deck.audio, channel));
}

TEST_CASE("The host's floating-point mode changes no bit of the MIDI, the CV or the audition")
{
    auto preset = routedPreset();
    preset.patch.values.set(ParameterId::behaviour, GENERATE(range(0, behaviourCount)));
    preset.patch.values.set(ParameterId::gain, 4.3);
    preset.patch.structure.lanes[0].shaping.smoothingMilliseconds = 33.3;
    ProjectSettings settings;
    settings.cvOn = settings.audition = true;
    const auto state = writeProject({preset, settings});

    const auto play = [&](int direction)
    {
        const test::ScopedRounding rounding(direction);
        Rig rig;
        rig.enableCv();
        rig.processor.setStateInformation(state.data(), static_cast<int>(state.size()));
        rig.parameter("speed").setValue(0.61F);
        rig.deck.playing = false; // so that the deck's own sums are no part of it
        auto midi = rig.deck.run(4 * second, {second / 2});
        const auto& audio = rig.deck.audio;
        REQUIRE(!isSilent(audio, 0));
        REQUIRE(!isSilent(audio, 2));
        return std::tuple(std::move(midi), std::vector(audio.getReadPointer(0), audio.getReadPointer(0) + second / 2),
                          std::vector(audio.getReadPointer(2), audio.getReadPointer(2) + second / 2));
    };

    const auto [midi, audition, cv] = play(FE_TONEAREST);
    for (const int direction : {FE_UPWARD, FE_DOWNWARD})
    {
        const auto [otherMidi, otherAudition, otherCv] = play(direction);
        CHECK(differenceBetween(otherMidi, midi) == "None");
        CHECK((otherAudition == audition));
        CHECK((otherCv == cv));
    }
}

TEST_CASE("OSC is sent once the project switches it on, and not before")
{
    juce::DatagramSocket receiver;
    REQUIRE(receiver.bindToPort(0, "127.0.0.1"));
    Rig rig;
    const auto arrives = [&](int attempts)
    {
        for (; attempts > 0; --attempts)
        {
            rig.deck.run(second / 10);
            if (receiver.waitUntilReady(true, 50) == 1)
                return true;
        }
        return false;
    };

    rig.session.editProject([&](ProjectSettings& settings) { settings.osc.port = receiver.getBoundPort(); });
    CHECK_FALSE(arrives(4));
    rig.session.editProject([](ProjectSettings& settings) { settings.osc.on = true; });
    REQUIRE(arrives(400));

    std::string packet(2048, '\0');
    receiver.read(packet.data(), static_cast<int>(packet.size()), false);
    CHECK(packet.find("/swarmline/") != std::string::npos);
}

TEST_CASE("Bypass sends each rest value once, by the parameter or by the host's own call")
{
    Rig rig;
    REQUIRE(onlyController(rig.deck.run(3 * second), 1).back().bytes[2] != 0);

    Take sent;
    if (GENERATE(false, true))
    {
        rig.processor.getBypassParameter()->setValue(1.0F);
        sent = rig.deck.run(second);
    }
    else
    {
        rig.deck.clear(second);
        rig.processor.processBlockBypassed(rig.deck.audio, rig.deck.midi);
        for (const auto message : rig.deck.midi)
            sent.push_back({message.samplePosition, {message.data, message.data + message.numBytes}});
    }

    // A lane that happens to stand at its rest value has nothing to send, but the wheel's rest is at the very end.
    CHECK(sent.size() <= 3);
    const auto wheel = onlyController(sent, 1);
    REQUIRE(wheel.size() == 1);
    CHECK(wheel[0].bytes[2] == 0);
}

TEST_CASE("Each variant has its own buses, with CV off until the host asks")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    Processor instrument(Variant::instrument);
    CHECK(instrument.getBusCount(true) == 0);
    CHECK(instrument.getBusCount(false) == 9);
    CHECK(instrument.getTotalNumOutputChannels() == 2);
    CHECK_FALSE(instrument.getBus(false, 1)->isLayoutSupported(juce::AudioChannelSet::stereo()));

    Processor effect(Variant::effect);
    CHECK(effect.getBusCount(false) == 9);
    CHECK(effect.getTotalNumInputChannels() == 2);
    CHECK(effect.getTotalNumOutputChannels() == 2);
    CHECK_FALSE(setMainBuses(effect, juce::AudioChannelSet::mono(), juce::AudioChannelSet::stereo()));
    CHECK_FALSE(setMainBuses(effect, juce::AudioChannelSet::create5point1(), juce::AudioChannelSet::create5point1()));
    CHECK(Processor(Variant::effect, CvBuses::omitted).getBusCount(false) == 1);

    Processor midi(Variant::midi);
    CHECK(midi.getBusCount(true) + midi.getBusCount(false) == 0);
    CHECK(midi.session().pluginSlot == nullptr);

    for (const auto* processor : {&instrument, &effect, &midi})
    {
        CHECK(processor->isMidiEffect() == (processor == &midi));
        CHECK(processor->acceptsMidi());
        CHECK(processor->producesMidi());
        CHECK(processor->getLatencySamples() == 0);
    }
}

TEST_CASE("A playhead's meter is counted in quarter notes, and its loop only while it loops")
{
    juce::AudioPlayHead::PositionInfo info;
    info.setTimeSignature(juce::AudioPlayHead::TimeSignature{7, 8});
    info.setTimeInSamples(96000);
    info.setLoopPoints(juce::AudioPlayHead::LoopPoints{4.0, 8.0});

    const auto position = toHostPosition(info, 48000.0);
    CHECK(position.beatsPerBar == 3.5);
    CHECK(position.seconds == 2.0);
    CHECK_FALSE(position.tempo.has_value());
    CHECK_FALSE(position.loopEndBeats.has_value());

    info.setIsLooping(true);
    info.setTimeSignature(juce::AudioPlayHead::TimeSignature{0, 0});
    CHECK(toHostPosition(info, 48000.0).loopEndBeats == 8.0);
    CHECK_FALSE(toHostPosition(info, 48000.0).beatsPerBar.has_value());
}
