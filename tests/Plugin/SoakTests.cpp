// Twenty instances under a host that does everything at once. SWARMLINE_SOAK_SECONDS sets how long the song is.
#include "Patch/SceneEditing.h"
#include "Plugin/Rig.h"
#include "Preset/PresetText.h"
#include "Session/CaptureEditing.h"
#include "Support/Catch.h"

#include <algorithm>
#include <atomic>
#include <bitset>
#include <cmath>
#include <deque>
#include <limits>
#include <semaphore>
#include <set>
#include <thread>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int instanceCount = 20;
constexpr int roundsPerSecond = 4;

template <typename Items>
const auto& anyOf(const Items& items, juce::Random& random)
{
    return items[toSize(random.nextInt(static_cast<int>(std::size(items))))];
}

/** An instance, the hands that play it and the synth that hears it. */
class Victim
{
public:
    explicit Victim(int number) : rig(static_cast<Variant>(number % 3)), random(number)
    {
        rig.enableCv();
        auto preset = routedPreset();
        preset.patch.values.set(ParameterId::notesOn, number % 2);
        rig.session.document.loadPreset(preset);
    }

    Session& session() { return rig.session; }

    void playRound()
    {
        if (random.nextInt(40) == 0)
        {
            rate = anyOf(std::array{22050.0, 44100.0, 48000.0, 96000.0}, random);
            rig.deck.prepare(rate, 1 << random.nextInt(12));
        }
        if (random.nextInt(10) == 0)
            moveTransport();

        for (auto left = static_cast<int>(rate) / roundsPerSecond; left > 0; left -= rig.deck.audio.getNumSamples())
        {
            rig.deck.clear(std::min(left, anyOf(std::array{0, 1, 64, 333, 512, 2048, 8192}, random)));
            if (random.nextInt(3) == 0)
                automate();
            if (random.nextInt(4) == 0)
                toggleKey(random.nextInt(static_cast<int>(keys.size())));
            if (random.nextInt(8) == 0)
                rig.deck.midi.addEvent(juce::MidiMessage::controllerEvent(1, 1, random.nextInt(128)), 0);
            if (random.nextInt(30) == 0)
                rig.deck.midi.addEvent(juce::MidiMessage::programChange(2, random.nextInt(10)), 0);
            if (random.nextInt(30) == 0)
                rig.parameter("morph").setValue(random.nextFloat());
            playBlock();
        }
        checkParameters();
    }

    /** Stops the song, lets go of every key, and returns all that has gone wrong. */
    std::set<std::string> finish()
    {
        rig.deck.clear(512);
        for (int key = 0; key < static_cast<int>(keys.size()); ++key)
            if (keys[toSize(key)])
                toggleKey(key);
        rig.session.keyboard.releaseAll();
        rig.session.keyboard.holds = false;
        rig.session.editProject([](ProjectSettings& settings) { settings.autoPlay = false; });
        rig.deck.playing = false;
        playBlock();
        require(std::ranges::none_of(sounding, [](const auto& notes) { return notes.any(); }), "a note is stuck");
        require(notesHeard > 0, "no note came through");
        return faults;
    }

private:
    void require(bool condition, const char* fault)
    {
        if (!condition)
            faults.insert(fault);
    }

    void moveTransport()
    {
        rig.deck.playing = random.nextInt(4) != 0;
        rig.deck.tempo = anyOf(std::array{120.0, 61.3, 187.0, 0.0, std::nan("")}, random);
        rig.deck.songSample = static_cast<std::int64_t>(rate * (std::pow(36000.0, random.nextDouble()) - 3.0));
    }

    void automate()
    {
        constexpr float infinity = std::numeric_limits<float>::infinity();
        const auto odd = anyOf(std::array{0.0F, 1.0F, -3.0F, 7.0F, infinity, -infinity, std::nanf("")}, random);
        const auto& all = rig.processor.getParameters();
        all[random.nextInt(all.size())]->setValue(random.nextInt(4) == 0 ? odd : random.nextFloat());
    }

    void toggleKey(int key)
    {
        const bool down = keys.flip(toSize(key))[toSize(key)];
        const int sample = random.nextInt(std::max(1, rig.deck.audio.getNumSamples()));
        rig.deck.midi.addEvent(juce::MidiMessage::noteOn(1 + key % 2, 48 + key, down ? 0.8F : 0.0F), sample);
    }

    void playBlock()
    {
        rig.deck.process();
        const auto& audio = rig.deck.audio;
        for (int channel = 0; channel < audio.getNumChannels(); ++channel)
            require(std::ranges::all_of(std::span(audio.getReadPointer(channel), toSize(audio.getNumSamples())),
                                        [](float sample) { return std::abs(sample) <= 1.0F; }),
                    "a sample is out of range");

        for (const auto event : rig.deck.midi)
        {
            require(event.samplePosition >= 0 && event.samplePosition < std::max(1, audio.getNumSamples()),
                    "an event lies outside its block");
            require(std::all_of(event.data + 1, event.data + event.numBytes, [](auto byte) { return byte < 128; }),
                    "a data byte is out of range");
            if (const auto message = event.getMessage(); message.isNoteOnOrOff())
            {
                sounding[toSize(message.getChannel() - 1)][toSize(message.getNoteNumber())] = message.isNoteOn();
                ++notesHeard;
            }
        }
    }

    void checkParameters()
    {
        for (const auto* parameter : rig.processor.getParameters())
        {
            const float travel = parameter->getValue();
            require(travel >= 0.0F && travel <= 1.0F, "a parameter is out of range");
        }
    }

    Rig rig;
    juce::Random random;
    double rate = 48000.0;
    std::bitset<24> keys;
    std::array<std::bitset<128>, 16> sounding;
    int notesHeard = 0;
    std::set<std::string> faults;
};

void loadSomething(Session& session, juce::Random& random)
{
    auto preset = anyOf(factoryPresets(), random);
    preset.patch.structure.voices.on = random.nextBool();
    preset.patch.structure.lanes[0].publish = true;
    preset.patch.structure.lanes[0].cv.output = random.nextInt(cvOutputCount);
    preset.learned = {{1, static_cast<ParameterId>(random.nextInt(static_cast<int>(parameters().size())))}};

    ProjectSettings settings;
    settings.cvOn = random.nextBool();
    settings.audition = random.nextInt(4) == 0;
    settings.sound = random.nextInt(3) == 0;
    settings.sceneKeys = {random.nextInt(3), 52};
    settings.actions = {{{static_cast<ActionKind>(random.nextInt(6))}, {true, 1, 48 + 2 * random.nextInt(12)}}};
    if (random.nextBool())
        preset.patch.values.set(ParameterId::notesOn, true);

    switch (random.nextInt(4))
    {
        case 0: session.loadPreset(preset); break;
        case 1: session.loadState(writeProject({preset, settings})); break;
        case 2: session.loadState(session.saveState()); break;
        default: session.loadState(session.saveState().substr(0, toSize(random.nextInt(500)))); break;
    }
}

void editSomething(Session& session, juce::Random& random)
{
    switch (random.nextInt(16))
    {
        case 0: session.document.undo(); break;
        case 1: session.document.redo(); break;
        case 2: session.newSeed(); break;
        case 3: session.live.restart(); break;
        case 4: session.keep(); break;
        case 5: session.live.drop({}); break;
        case 6: session.live.setSoloLane(random.nextInt(6) - 3); break;
        case 7: session.keyboard.press(48 + random.nextInt(12), 100); break;
        case 8: session.keyboard.releaseAll(); break;
        case 9: session.keyboard.holds = random.nextBool(); break;
        case 10:
        case 11: session.chooseScene(random.nextInt(maxScenes)); break;
        case 12: session.keepInFreeScene(); break;
        case 13:
            session.document.edit("Clear",
                                  [&](Preset& preset) { clearScene(preset.patch, random.nextInt(maxScenes)); });
            break;
        case 14:
            if (session.pluginSlot != nullptr)
                CaptureEditing(session).vary({});
            break;
        default:
            session.document.edit("Voices", [](Preset& preset) { preset.patch.structure.voices.on ^= true; });
            break;
    }
}

/** The instance that nobody touches, and a digest of all that it sends. */
struct Bystander
{
    Bystander() { rig.session.document.loadPreset(defaultPreset()); }

    void playRound()
    {
        for (const auto& message : rig.deck.run(48000 / roundsPerSecond))
            digest = mix(mix(digest + static_cast<std::uint64_t>(message.sample)) + message.bytes.back());
    }

    Rig rig;
    std::uint64_t digest = 0;
};
} // namespace

TEST_CASE("Twenty instances survive random automation, loads, jumps and changes of rate, and disturb no other")
{
    const int seconds = juce::SystemStats::getEnvironmentVariable("SWARMLINE_SOAK_SECONDS", "20").getIntValue();
    const int rounds = seconds * roundsPerSecond;

    Bystander alone;
    for (int round = 0; round < rounds; ++round)
        alone.playRound();

    Bystander among;
    std::deque<Victim> victims;
    for (int number = 1; number < instanceCount; ++number)
        victims.emplace_back(number);
    const auto anySession = [&](juce::Random& random) -> Session&
    { return victims[toSize(random.nextInt(instanceCount - 1))].session(); };

    // Each thread's choices are seeded. The loads fall wherever the scheduler puts them within their round.
    constexpr int loadsPerRound = 2;
    std::counting_semaphore<> loadsDue(0);
    std::atomic<int> roundsPlayed{0};
    std::thread audio(
        [&]
        {
            for (; roundsPlayed < rounds; ++roundsPlayed)
            {
                loadsDue.release(loadsPerRound);
                among.playRound();
                for (auto& victim : victims)
                    victim.playRound();
            }
        });
    std::atomic<bool> loading{true};
    std::thread loader(
        [&]
        {
            juce::Random random(101);
            for (int load = 0; load < rounds * loadsPerRound; ++load)
            {
                loadsDue.acquire();
                loadSomething(anySession(random), random);
            }
            loading = false;
        });

    juce::Random random(202);
    auto& monitor = victims.front().session().monitor;
    for (int edits = 0; loading || roundsPlayed < rounds;)
    {
        const Monitor::Watch watch(monitor);
        juce::MessageManager::getInstance()->runDispatchLoopUntil(10);
        monitor.poll();
        for (; edits < 4 * roundsPlayed; ++edits)
            editSomething(anySession(random), random);
    }
    audio.join();
    loader.join();

    for (auto& victim : victims)
    {
        const auto faults = victim.finish();
        CAPTURE(faults);
        CHECK(faults.empty());
    }
    CHECK(alone.digest != 0);
    CHECK(among.digest == alone.digest);
}
