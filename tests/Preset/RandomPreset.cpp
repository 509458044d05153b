#include "RandomPreset.h"

#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
#include "Patch/LaneEditing.h"
#include "Patch/NoteValues.h"
#include "Patch/Scenes.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace swarmline::test
{
namespace
{
/** Sets the structs' own members, so that one which the table of fields lacks is noticed. */
class Randomiser
{
public:
    Randomiser(unsigned seed, double changeShare) : random(seed), share(changeShare) {}

    void change(Project& project)
    {
        change(project.preset);
        auto& settings = project.settings;
        change(settings.osc.on, settings.osc.receiver, settings.osc.sendsAgents, settings.cvOn, settings.audition,
               settings.sound, settings.autoPlay, settings.bypassed, settings.presetEdited, settings.hosted.plugin,
               settings.hosted.location);
        for (auto count = upTo(3); count > 0; --count)
            between(settings.window["key" + std::to_string(count)], -100, 9000);

        change(settings.device.name);
        between(settings.device.channel, 1, 16);
        between(settings.osc.port, 1, 65535);
        for (auto count = upTo(3); count > 0; --count)
        {
            Aim aim;
            change(aim.knob, aim.builtIn);
            between(aim.slot, 0, maxLanes - 1);
            settings.aims.insert(aim);
        }
        for (auto count = upTo(3); count > 0; --count)
        {
            auto& [action, trigger] = settings.actions.emplace_back();
            change(trigger.isNote);
            between(action.kind, 0, static_cast<int>(ActionKind::nextPreset));
            between(action.number, 0, maxLanes - 1);
            between(trigger.channel, 1, 16);
            between(trigger.number, 0, 127);
        }
        between(settings.sceneKeys.channel, 0, 16);
        between(settings.sceneKeys.lowestNote, 0, 120);
        if (unit() < share)
            settings.automated = {ParameterId::speed, laneDepthId(3)};
        settings.hosted.state.resize(upTo(300));
        for (auto& byte : settings.hosted.state)
            between(byte, 0, 255);
    }

private:
    double unit() { return std::uniform_real_distribution<double>()(random); }
    std::size_t upTo(int most) { return static_cast<std::size_t>(unit() * (most * share + 1.0)); }

    template <typename Value>
    void between(Value& value, double low, double high)
    {
        if (unit() >= share)
            return;
        if constexpr (std::is_floating_point_v<Value>)
        {
            // Now and then an end, or something tiny that is written with an exponent.
            const auto tiny = std::clamp(unit() * 1.0e-9, low, high);
            const std::array choices{low, high, tiny, low + (high - low) * unit()};
            value = static_cast<Value>(choices[std::min<std::size_t>(random() % 12, 3)]);
        }
        else
            value = static_cast<Value>(
                std::uniform_int_distribution<int>(static_cast<int>(low), static_cast<int>(high))(random));
    }

    void change(bool& value) { between(value, 0, 1); }

    void change(std::string& text)
    {
        constexpr std::array pieces{"a",  "Z",  " ", "\"", "\\", "\n", "\t",  "//",
                                    "/*", ",]", "{", "é",  "蚊", "🐝", "\x01"};
        for (auto count = upTo(8); count > 0; --count)
            text += pieces[random() % pieces.size()];
    }

    void change(PluginName& plugin) { change(plugin.format, plugin.id, plugin.name); }

    void change(Source& source)
    {
        between(source.kind, 0, sourceKindCount - 1);
        between(source.dimension, 0, maxDimensions - 1);
        between(source.gnat, 0, maxGnats - 1);
    }

    void change(MidiTarget& target)
    {
        change(target.allowRisky);
        between(target.kind, 0, static_cast<int>(MidiKind::pressure));
        between(target.channel, 1, 16);
        between(target.number, 0, highestNumber(target.kind));
        target.number = std::min(target.number, highestNumber(target.kind));
        between(target.takeover, 0, 2);

        auto range = rangeOf(target);
        for (auto* end : {&range.from, &range.to})
            between(*end, 0, 300);
        setRange(target, range);
    }

    void change(LaneSettings& lane)
    {
        auto& shaping = lane.shaping;
        change(lane.muted, lane.publish, lane.source, shaping.autoRange, shaping.invert, lane.cv.bipolar);
        between(shaping.curve, -1, 1);
        between(shaping.steps, 2, 128);
        between(shaping.smoothingMilliseconds, 0, maxSmoothingMilliseconds);
        for (auto* value : {&shaping.minimum, &shaping.maximum, &shaping.rest})
            between(*value, 0, 1);
        for (auto* beats : {&shaping.hold.beats, &shaping.pulse.lengthBeats})
            if (unit() < share)
                *beats = beatsOfNoteValue(3 + random() % 21);
        between(shaping.hold.swing, 0.5, 0.75);
        between(shaping.pulse.attackMilliseconds, 0, 4000);
        between(shaping.pulse.lengthMilliseconds, 0, 8000);
        between(shaping.pulse.curve, -1, 1);

        change(lane.midi);
        for (auto& target : std::span(lane.moreMidi).first(upTo(maxMidiTargets - 1)))
            change(target);
        between(lane.cv.output, -1, cvOutputCount - 1);
    }

    void change(LaneDetails& lane)
    {
        change(lane.name);
        for (auto& label : std::span(lane.midiLabels).first(upTo(maxMidiTargets)))
            change(label.device, label.control);
        between(lane.colour, 0, 0xFFFFFF);
        lane.targets.resize(upTo(2));
        for (auto& target : lane.targets)
        {
            change(target.parameterId, target.parameterName);
            between(target.minimum, -0.5, 1.5);
            between(target.maximum, -0.5, 1.5);
            if (unit() < 0.5 * share)
                between(target.depth.emplace(), -1, 1);
            if (target.depth && unit() < 0.5)
                target = {"cutoff", "Cutoff", 0.0, 1.0, target.depth, true};
        }
    }

    void change(VoiceSettings& voices)
    {
        change(voices.on);
        between(voices.channels, 1, 15);
        between(voices.bendSemitones, 1, 96);
        for (auto* expression : {&voices.timbre, &voices.pressure, &voices.pitch})
        {
            change(expression->on);
            between(expression->dimension, 0, maxDimensions - 1);
            between(expression->depth, 0, expression == &voices.pitch ? 96 : 1);
        }
    }

    void change(Path& path)
    {
        between(path.lengthBeats, 0.25, 256);
        path.count = static_cast<int>(upTo(Path::maxKeyframes));
        for (int index = 0; index < path.count; ++index)
        {
            auto& keyframe = path.keyframes[toSize(index)];
            keyframe.beat = (index + 0.9 * unit()) * path.lengthBeats / path.count;
            between(keyframe.x, -1, 1);
            between(keyframe.y, -1, 1);
        }
    }

    void change(Recording& loop)
    {
        between(loop.bars, 0.25, 64);
        loop.tracks.resize(1 + upTo(4));
        for (auto& track : loop.tracks)
        {
            change(track.source);
            between(track.part, 0, 2);
            between(track.low, -500, 0);
            between(track.high, 0, 500);
            track.frames.resize(1 + upTo(50));
            for (auto& frame : track.frames)
                between(frame, 0, 65535);
        }
    }

    void changeLanes(Preset& preset)
    {
        auto& order = preset.laneOrder;
        order.resize(maxLanes);
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin() + (unit() < share ? 0 : 2), order.end(), random);
        order.resize(upTo(maxLanes));
        for (const int slot : order)
        {
            change(preset.patch.structure.lanes[toSize(slot)] = defaultLane(slot));
            change(preset.lanes[toSize(slot)] = {defaultLaneName(slot), defaultLaneColour(slot), {}});
        }
    }

    void change(Preset& preset)
    {
        auto& [values, structure] = preset.patch;
        change(preset.name, preset.author, preset.description, preset.mappedPlugin, structure.voices, structure.path);
        changeLanes(preset);
        preset.tags.resize(upTo(3));
        for (auto& tag : preset.tags)
            change(tag);
        for (auto& word : structure.seed.words)
            between(word, 0, 0xFFFF);
        for (const auto& row : parameters())
            if (unit() < share)
                values.set(*row.id, row.denormalise(unit()));

        preset.learned.resize(upTo(3));
        for (auto& learned : preset.learned)
        {
            between(learned.kind, static_cast<int>(MidiKind::cc), static_cast<int>(MidiKind::nrpn));
            between(learned.controller, 0, learned.kind == MidiKind::cc ? 119 : highestNumber(learned.kind));
            between(learned.channel, 0, 16);
            between(learned.mode, 0, static_cast<int>(KnobMode::signBit));
            between(learned.highest, 1, 16383);
            between(learned.parameter, 0, static_cast<double>(parameters().size() - 1));
        }
        if (unit() < 0.5 * share)
        {
            Captures captures{.builtIn = preset.mappedPlugin == PluginName{} || unit() < 0.5};
            captures.sounds.resize(1 + upTo(maxCaptures - 1));
            for (auto& sound : captures.sounds)
            {
                change(sound.name);
                for (const auto* knob : {"cutoff", "Reverb Time"})
                    between(sound.knobs[knob], 0, 1);
            }
            if (unit() < share)
                captures.leftOut = {"cutoff"};
            structure.captures = std::make_shared<const Captures>(captures);
        }
        if (unit() < 0.5 * share)
        {
            Recording loop;
            change(loop);
            structure.keptLoop = std::make_shared<const Recording>(loop);
        }

        if (unit() < 0.5 * share)
            changeScenes(preset.patch);
    }

    void changeScenes(Patch& patch)
    {
        auto own = patch;
        for (auto& scene : patch.structure.scenes)
        {
            if (unit() >= 0.1 + 0.3 * share)
                continue;

            for (const auto& row : parameters())
                if (unit() < 0.2 * share && (row.lane < 0 || own.structure.lanes[toSize(row.lane)].used))
                    own.values.set(*row.id, row.denormalise(unit()));
            for (auto& lane : own.structure.lanes)
                if (lane.used && unit() < 0.3)
                    change(lane);
            between(own.structure.seed.words[1], 0, 0xFFFF);
            if (unit() < 0.3)
                change(own.structure.path = {});

            // It keeps the loop of the scene before, has none, or has its own.
            if (const double draw = unit(); draw < 0.5)
            {
                Recording loop;
                change(loop);
                own.structure.keptLoop = draw < 0.2 ? nullptr : std::make_shared<const Recording>(loop);
            }
            std::string name;
            change(name);
            scene = std::make_shared<const StoredScene>(sceneOf(own, name));
        }
    }

    template <typename... Values>
        requires(sizeof...(Values) > 1)
    void change(Values&... values)
    {
        (change(values), ...);
    }

    std::mt19937 random;
    double share;
};
} // namespace

Project randomProject(unsigned seed, double changeShare)
{
    Project project;
    Randomiser(seed, changeShare).change(project);
    return project;
}
} // namespace swarmline::test
