// Every row is checked against a second list, written from the structs, of the member that it should reach.
#include "Patch/Fields.h"
#include "Patch/LaneEditing.h"
#include "Support/Catch.h"

#include <functional>
#include <set>

using namespace swarmline;

namespace
{
template <typename Owner>
struct Expected
{
    std::string key;
    double shown;
    std::function<void(Owner&)> change;
};

#define WRITES(key, shown, member, value) {key, shown, [](auto& owner) { owner.member = value; }}

template <typename Owner>
void checkFields(Fields<Owner> fields, const std::vector<Expected<Owner>>& expectations)
{
    REQUIRE(fields.size() == expectations.size());
    for (const auto& field : fields)
    {
        CAPTURE(field.rule.key);
        const auto expected = std::ranges::find(expectations, field.rule.key, &Expected<Owner>::key);
        REQUIRE(expected != expectations.end());

        Owner written{};
        Owner wanted{};
        field.setShown(written, expected->shown);
        expected->change(wanted);
        CHECK((wanted != Owner{}));
        CHECK((written == wanted));
        CHECK(field.shown(wanted) == expected->shown);
    }
}

template <typename Owner>
void checkDefaults(Fields<Owner> fields, const Owner& fresh = {}, int slot = 0)
{
    for (const auto& field : fields)
    {
        CAPTURE(field.rule.key, slot);
        CHECK(field.defaultsFor(fresh, slot).initial == field.get(fresh));
    }
}
} // namespace

TEST_CASE("every parameter has its own key, some help, and a knob that covers its range")
{
    std::set<std::string_view> keys;
    for (const auto& parameter : parameters())
    {
        CAPTURE(parameter.key);
        REQUIRE(keys.insert(parameter.key).second);
        REQUIRE(parameter.help.ends_with('.'));
        REQUIRE(parameter.constrain(parameter.defaults.format) == parameter.defaults.format);
        REQUIRE(parameter.normalise(parameter.range.minimum) == Approx(0.0).margin(1.0e-12));
        REQUIRE(parameter.normalise(parameter.range.maximum) == Approx(1.0));
        REQUIRE(parameter.parse(parameter.format(parameter.defaults.format)) == parameter.defaults.format);

        for (int step = 0; step <= 50; ++step)
        {
            // A host keeps the knob's travel in single precision.
            const double value = parameter.denormalise(step / 50.0);
            const double echoed = parameter.denormalise(static_cast<float>(parameter.normalise(value)));
            REQUIRE(echoed == Approx(value).epsilon(1.0e-5).margin(1.0e-4));
        }
    }
}

TEST_CASE("Each parameter writes to its own member of the settings, and to no other")
{
    std::vector<Expected<Settings>> expectations{
        WRITES("behaviour", 2, flight.behaviour, BehaviourKind::flock),
        WRITES("character", 25, flight.character, 0.25F),
        WRITES("together", 25, flight.together, 0.25F),
        WRITES("autoLevel", 1, flight.autoLevel, true),
        WRITES("jumpGlide", 250, clock.jumpGlideSeconds, 0.25),
        WRITES("dimensions", 5, flight.dimensions, 5),
        WRITES("gnats", 5, flight.gnats, 5),
        WRITES("speed", 3, clock.speed, 3),
        WRITES("drag", 3, flight.drag, 3),
        WRITES("spread", 3, flight.spread, 3),
        WRITES("gnatSpeed", 3, flight.gnatSpeed, 3),
        WRITES("gnatAcceleration", 3, flight.gnatAcceleration, 3),
        WRITES("pointDuration", 3, flight.pointDuration, 3),
        WRITES("maxVelocity", 3, flight.maxVelocity, 3),
        WRITES("maxAcceleration", 3, flight.maxAcceleration, 3),
        WRITES("accelerationFactor", 3, flight.accelerationFactor, 3),
        WRITES("followLag", 3, flight.follow.lagFrames, 3),
        WRITES("stage", 1, flight.follow.stage, true),
        WRITES("stageSize", 6, flight.follow.stageSize, 6),
        WRITES("noOverlap", 1, flight.follow.noOverlap, true),
        WRITES("bodySize", 3, flight.follow.bodyRadius, 3),
        WRITES("neighbourhood", 3, flight.flock.neighbourhood, 3),
        WRITES("alignment", 3, flight.flock.alignment, 3),
        WRITES("cohesion", 3, flight.flock.cohesion, 3),
        WRITES("separation", 3, flight.flock.separation, 3),
        WRITES("followWasp", 3, flight.flock.followWasp, 3),
        WRITES("guardState", 2, flight.guard.state, GuardState::attack),
        WRITES("ringRadius", 3, flight.guard.ringRadius, 3),
        WRITES("ringSpeed", 1, flight.guard.ringTurnsPerSecond, 1),
        WRITES("ringDirection", 1, flight.guard.ringDirection, RingDirection::clockwise),
        WRITES("enemyRate", 3, flight.guard.enemiesPerSecond, 3),
        WRITES("enemyFire", 3, flight.guard.enemyShotsPerSecond, 3),
        WRITES("waspFire", 3, flight.guard.waspShotsPerSecond, 3),
        WRITES("knockOut", 3, flight.guard.knockOutSeconds, 3),
        WRITES("leash", 6, flight.forage.leash, 6),
        WRITES("sight", 3, flight.forage.sight, 3),
        WRITES("personalSpace", 3, flight.forage.personalSpace, 3),
        WRITES("foodRate", 3, flight.forage.foodPerSecond, 3),
        WRITES("notesSpawn", 0, flight.notesSpawn, false),
        WRITES("steer", 25, flight.steering.amount, 0.25F),
        WRITES("steerBy", 2, flight.steering.by, SteerBy::audio),
        WRITES("steerX", 25, flight.steering.x, 0.25F),
        WRITES("steerY", 25, flight.steering.y, 0.25F),
        WRITES("steerDimensionX", 5, flight.steering.dimensionX, 4),
        WRITES("steerDimensionY", 5, flight.steering.dimensionY, 4),
        WRITES("audioSensitivity", 25, flight.steering.audioSensitivity, 0.25F),
        WRITES("clock", 2, clock.mode, ClockMode::loop),
        WRITES("tempo", 90, clock.tempo, 90),
        WRITES("sync", 1, clock.syncAll, true),
        WRITES("syncLines", 1, clock.syncLines, true),
        WRITES("lineNote", 0, clock.lineBeats, 64),
        WRITES("syncPoint", 1, clock.syncPoint, true),
        WRITES("pointNote", 0, clock.pointBeats, 64),
        WRITES("syncSpeed", 1, clock.syncSpeed, true),
        WRITES("speedNote", 0, clock.swarmSecondBeats, 64),
        WRITES("loopBars", 3, clock.loopBars, 3),
        WRITES("mutate", 25, clock.mutate, 0.25),
        WRITES("noteTrigger", 1, clock.noteTrigger, NoteTrigger::legato),
        WRITES("freeze", 1, clock.freeze, true),
        WRITES("restart", 1, clock.restart, true),
        WRITES("gain", 3, lanes.line.gain, 3),
        WRITES("abs", 1, lanes.line.abs, true),
        WRITES("offset", 3, lanes.line.offset, 3),
        WRITES("linesPerSecond", 3, clock.linesPerSecond, 3),
        WRITES("classicPasses", 1, clock.classicPasses, true),
        WRITES("amount", 25, lanes.amount, 0.25F),
        WRITES("midiRate", 30, lanes.midiMessagesPerSecond, 30),
        WRITES("notesOn", 1, notes.on, true),
        WRITES("notesParts", 5, notes.parts, 5),
        WRITES("notesRoot", 2, notes.tonality.root, 2),
        WRITES("notesScale", 2, notes.tonality.scale, 2),
        WRITES("notesFocus", 25, notes.focus, 0.25),
        WRITES("notesOctave", 5, notes.octave, 5),
        WRITES("notesRange", 15, notes.rangeSemitones, 15),
        WRITES("notesLeaps", 25, notes.leaps, 0.25),
        WRITES("notesKeys", 2, notes.keys, KeyRole::silentChord),
        WRITES("notesRhythm", 2, notes.rhythm, NoteRhythm::hits),
        WRITES("notesGrid", 0, notes.stepBeats, 8),
        WRITES("notesOnGrid", 0, notes.eventsWait, false),
        WRITES("notesDensity", 25, notes.density, 0.25),
        WRITES("notesSwing", 75, notes.swing, 0.75),
        WRITES("notesRests", 25, notes.rests, 0.25),
        WRITES("notesLength", 3, notes.lengthSteps, 3),
        WRITES("notesVelocity", 5, notes.velocity, 5),
        WRITES("notesDynamics", 25, notes.dynamics, 0.25),
        WRITES("notesPitchMutate", 25, notes.pitchMutation, 0.25),
        WRITES("notesRhythmMutate", 25, notes.rhythmMutation, 0.25),
        WRITES("notesDimension", 5, notes.dimension, 4),
        WRITES("notesChannel", 5, notes.channel, 5),
        WRITES("notesChannelEach", 1, notes.channelEach, true),
        WRITES("notesCv", 5, notes.firstCv, 4),
        WRITES("notesCvParts", 3, notes.cvParts, 3),
        WRITES("chordShape", 4, chord.shape, ChordShape::ninth),
        WRITES("chordOctave", 5, chord.octave, 5),
        WRITES("chordEvery", 0, chord.everyBeats, 64),
        WRITES("chordArpeggio", 1, chord.arpeggio, true),
        WRITES("scene", 4, scenes.scene, 3),
        WRITES("morphTo", 5, scenes.morphTo, 4),
        WRITES("morph", 25, scenes.morph, 0.25F),
        WRITES("switchOn", 1, scenes.switchOn, SwitchOn::beat),
        WRITES("fly", 0, captures.flies, false),
        WRITES("wander", 25, captures.wander, 0.25F),
        WRITES("knobLag", 25, captures.lagMilliseconds, 25),
        WRITES("overshoot", 25, captures.overshoot, 0.25F),
        WRITES("waveform", 2, sound.waveform, Waveform::triangle),
        WRITES("smear", 25, sound.smear, 0.25),
        WRITES("width", 25, sound.width, 0.25),
        WRITES("tune", 3, sound.tuneSemitones, 3),
        WRITES("attack", 250, sound.attackSeconds, 0.25),
        WRITES("decay", 250, sound.decaySeconds, 0.25),
        WRITES("sustain", 25, sound.sustain, 0.25),
        WRITES("release", 250, sound.releaseSeconds, 0.25),
        WRITES("filterType", 2, sound.filterType, FilterType::high),
        WRITES("cutoff", 300, sound.cutoffHertz, 300),
        WRITES("resonance", 25, sound.resonance, 0.25),
        WRITES("drive", 25, sound.drive, 0.25),
        WRITES("volume", 3, sound.volumeDecibels, 3),
        WRITES("pan", 25, sound.pan, 0.25),
        WRITES("delay", 25, sound.delay, 0.25),
        WRITES("delayTime", 0, sound.delayBeats, 4),
        WRITES("feedback", 25, sound.feedback, 0.25),
        WRITES("reverb", 25, sound.reverb, 0.25),
        WRITES("reverbTime", 5, sound.reverbSeconds, 5),
    };
    for (std::size_t slot = 0; slot < maxLanes; ++slot)
    {
        const auto lane = "lane" + std::to_string(slot + 1);
        expectations.push_back(
            {lane + "Depth", 25, [slot](Settings& settings) { settings.lanes.depth[slot] = 0.25F; }});
        expectations.push_back(
            {lane + "Centre", 25, [slot](Settings& settings) { settings.lanes.centre[slot] = 0.25F; }});
    }

    REQUIRE(parameters().size() == expectations.size());
    for (const auto& [key, shown, change] : expectations)
    {
        CAPTURE(key);
        ParameterValues values;
        auto wanted = values.toSettings();
        change(wanted);
        CHECK((wanted != values.toSettings()));

        values.set(findParameter(key).value(), shown);
        CHECK((values.toSettings() == wanted));
    }
}

TEST_CASE("A typed id is the row with its key")
{
    CHECK(parameterOf(ParameterId::behaviour).key == "behaviour");
    CHECK(parameterOf(ParameterId::midiRate).key == "midiRate");
    CHECK(parameterOf(laneDepthId(0)).key == "lane1Depth");
    CHECK(parameterOf(laneCentreId(31)).key == "lane32Centre");
}

TEST_CASE("Each row of a source writes to its own member")
{
    checkFields<Source>(sourceFields(), {
                                            WRITES("source", 2, kind, SourceKind::gnat),
                                            WRITES("dimension", 5, dimension, 4),
                                            WRITES("gnat", 5, gnat, 4),
                                        });
}

TEST_CASE("Each row of a lane writes to its own member")
{
    checkFields<LaneSettings>(laneFields(), {
                                                WRITES("muted", 1, muted, true),
                                                WRITES("autoRange", 1, shaping.autoRange, true),
                                                WRITES("invert", 1, shaping.invert, true),
                                                WRITES("curve", 25, shaping.curve, 0.25),
                                                WRITES("steps", 5, shaping.steps, 5),
                                                WRITES("smoothing", 5, shaping.smoothingMilliseconds, 5),
                                                WRITES("minimum", 25, shaping.minimum, 0.25),
                                                WRITES("maximum", 25, shaping.maximum, 0.25),
                                                WRITES("rest", 25, shaping.rest, 0.25),
                                                WRITES("midi", 3, midi.kind, MidiKind::nrpn),
                                                WRITES("channel", 5, midi.channel, 5),
                                                WRITES("number", 5, midi.number, 5),
                                                WRITES("takeover", 2, midi.takeover, Takeover::yield),
                                                WRITES("allowRisky", 1, midi.allowRisky, true),
                                                WRITES("from", 5, midi.from, 5),
                                                WRITES("to", 5, midi.to, 5),
                                                WRITES("cv", 5, cv.output, 4),
                                                WRITES("bipolar", 1, cv.bipolar, true),
                                                WRITES("publish", 1, publish, true),
                                                WRITES("hold", 1, shaping.hold.beats, 8),
                                                WRITES("swing", 75, shaping.hold.swing, 0.75),
                                                WRITES("pulseAttack", 5, shaping.pulse.attackMilliseconds, 5),
                                                WRITES("pulseCurve", 25, shaping.pulse.curve, 0.25),
                                                WRITES("pulseLength", 5, shaping.pulse.lengthMilliseconds, 5),
                                                WRITES("pulseNote", 9, shaping.pulse.lengthBeats, 1),
                                            });
}

TEST_CASE("Each row of the voices writes to its own member")
{
    checkFields<VoiceSettings>(voiceFields(), {
                                                  WRITES("on", 1, on, true),
                                                  WRITES("channels", 5, channels, 5),
                                                  WRITES("bendRange", 5, bendSemitones, 5),
                                                  WRITES("timbre", 0, timbre.on, false),
                                                  WRITES("timbreDimension", 5, timbre.dimension, 4),
                                                  WRITES("timbreDepth", 50, timbre.depth, 0.5),
                                                  WRITES("pressure", 1, pressure.on, true),
                                                  WRITES("pressureDimension", 5, pressure.dimension, 4),
                                                  WRITES("pressureDepth", 50, pressure.depth, 0.5),
                                                  WRITES("pitch", 1, pitch.on, true),
                                                  WRITES("pitchDimension", 5, pitch.dimension, 4),
                                                  WRITES("pitchDepth", 50, pitch.depth, 50),
                                              });
}

TEST_CASE("Each of the remaining rows writes to its own member")
{
    checkFields<KnobTarget>(targetFields(), {WRITES("minimum", 25, minimum, 0.25), WRITES("maximum", 25, maximum, 0.25),
                                             WRITES("builtIn", 1, builtIn, true)});
    checkFields<KnobTarget>({&fields::targetDepth, 1}, {WRITES("depth", 25, depth, 0.25)});
    checkFields<Aim>(aimFields(), {WRITES("slot", 5, slot, 4), WRITES("builtIn", 1, builtIn, true)});
    checkFields<Path>(pathFields(), {WRITES("beats", 5, lengthBeats, 5)});
    checkFields<Keyframe>(keyframeFields(),
                          {WRITES("beat", 5, beat, 5), WRITES("x", 25, x, 0.25F), WRITES("y", 25, y, 0.25F)});
    checkFields<MidiTarget>(moreMidiFields(),
                            {WRITES("midi", 3, kind, MidiKind::nrpn), WRITES("channel", 5, channel, 5),
                             WRITES("number", 5, number, 5), WRITES("takeover", 2, takeover, Takeover::yield),
                             WRITES("allowRisky", 1, allowRisky, true), WRITES("from", 5, from, 5),
                             WRITES("to", 5, to, 5)});
    checkFields<DeviceChoice>(deviceFields(), {WRITES("channel", 5, channel, 5)});

    // The row "nrpn" writes only to a knob that is one: see the tests of reading.
    std::vector learnedRows(learnedFields().begin(), learnedFields().end());
    std::erase_if(learnedRows, [](const auto& row) { return row.rule.key == "nrpn"; });
    checkFields<LearnedController>(learnedRows,
                                   {WRITES("midi", 2, kind, MidiKind::nrpn), WRITES("controller", 5, controller, 5),
                                    WRITES("channel", 5, channel, 5), WRITES("mode", 3, mode, KnobMode::binaryOffset),
                                    WRITES("highest", 255, highest, 255)});
    checkFields<Recording>(keptLoopFields(), {WRITES("bars", 5, bars, 5)});
    checkFields<Recording::Track>(trackFields(), {WRITES("part", 1, part, Recording::Part::centre),
                                                  WRITES("low", 5, low, 5), WRITES("high", 5, high, 5)});
    checkFields<OscSettings>(
        oscFields(), {WRITES("on", 1, on, true), WRITES("port", 5, port, 5), WRITES("agents", 1, sendsAgents, true)});
    checkFields<ProjectSettings>(projectFields(),
                                 {WRITES("cv", 1, cvOn, true), WRITES("sound", 1, sound, true),
                                  WRITES("autoPlay", 0, autoPlay, false), WRITES("audition", 1, audition, true),
                                  WRITES("bypassed", 1, bypassed, true), WRITES("edited", 1, presetEdited, true)});
}

TEST_CASE("What Reset gives is what a new instance has")
{
    const auto fresh = defaultPatch();
    for (const auto& row : parameters())
        CHECK(row.defaults.initial == fresh.values.get(*row.id));

    for (int slot = 0; slot < 3; ++slot)
    {
        checkDefaults(laneFields(), fresh.structure.lanes[toSize(slot)], slot);
        checkDefaults(sourceFields(), fresh.structure.lanes[toSize(slot)].source, slot);
    }

    Preset preset{.patch = fresh};
    const int added = addLane(preset).value();
    checkDefaults(laneFields(), preset.patch.structure.lanes[toSize(added)], added);
    checkDefaults(voiceFields(), fresh.structure.voices);
    checkDefaults(pathFields(), fresh.structure.path);
    checkDefaults(targetFields());
    checkDefaults(oscFields());
    checkDefaults(projectFields());
}
