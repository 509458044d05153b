// What a preset holds, and what a DAW's project holds besides.
#pragma once

#include "Midi/KnobReading.h"
#include "Patch/Actions.h"
#include "Patch/Field.h"
#include "Patch/Patch.h"
#include "Patch/StageLook.h"

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace swarmline
{
// The audio thread walks both lists, so a shared preset may not make them as long as it likes.
inline constexpr int maxTargets = 256; ///< Of one lane.
inline constexpr int maxLearned = 256;

/** A range keeps its width when its centre is moved to the end of a knob, so it can overhang 0 to 1 by this much. */
inline constexpr double targetOverhang = 0.5;

/** A knob that a lane moves. Places and depths are shares of its travel. */
struct KnobTarget
{
    std::string parameterId;
    std::string parameterName; ///< For display while the plugin is not loaded.
    double minimum = 0.0;
    double maximum = 1.0;
    /** In place of the two ends: how far it swings from wherever it stands. A built-in knob always has one. */
    std::optional<double> depth{};
    bool builtIn = false; ///< The id is a setting's key, and not a parameter of the hosted plugin.

    bool operator==(const KnobTarget&) const = default;
};

/** What a MIDI target is called on a device. It is saved, so that it outlives the device's map. Empty for none. */
struct DeviceLabel
{
    std::string device;
    std::string control;

    bool operator==(const DeviceLabel&) const = default;
};

/** The part of a lane that the engine has no use for. */
struct LaneDetails
{
    std::string name;
    std::uint32_t colour = 0; ///< 0xRRGGBB.
    std::vector<KnobTarget> targets;
    std::array<DeviceLabel, maxMidiTargets> midiLabels{};

    bool operator==(const LaneDetails&) const = default;
};

/** Names a plugin without saying where it is. Empty for none. */
struct PluginName
{
    std::string format; ///< "VST3", "LV2" or "AudioUnit".
    std::string id;     ///< The same on every machine.
    std::string name;

    bool operator==(const PluginName&) const = default;
};

/** A setting that follows an incoming controller. */
struct LearnedController
{
    static constexpr int anyChannel = 0;

    int controller = 0; ///< The number of the CC or the NRPN.
    ParameterId parameter{};
    MidiKind kind = MidiKind::cc; ///< Or cc14 or nrpn.
    int channel = anyChannel;
    KnobMode mode = KnobMode::jump; ///< Only a plain CC can be relative.
    int highest = midi::top14;      ///< Of a 14-bit CC or an NRPN.

    bool operator==(const LearnedController&) const = default;
};

struct Preset
{
    std::string name;
    std::string author;
    std::string description;
    std::vector<std::string> tags;

    Patch patch;
    std::array<LaneDetails, maxLanes> lanes{}; ///< By slot.
    std::vector<int> laneOrder;                ///< The used slots, as they are shown.
    std::vector<LearnedController> learned;
    PluginName mappedPlugin; ///< The plugin that the lanes' targets belong to, but for those built in.
    StageLook look;

    bool operator==(const Preset&) const = default;
};

struct OscSettings
{
    bool on = false;
    std::string receiver = "127.0.0.1";
    int port = 9000;
    bool sendsAgents = false;

    bool operator==(const OscSettings&) const = default;
};

struct HostedState
{
    PluginName plugin;
    std::string location; ///< The file or URI that it was loaded from.
    std::vector<std::uint8_t> state;

    bool operator==(const HostedState&) const = default;
};

/** The synth whose controls lanes are aimed at by name. */
struct DeviceChoice
{
    std::string name; ///< Of its map. Empty for none.
    int channel = 1;

    bool operator==(const DeviceChoice&) const = default;
};

/** Something of a lane that the user has aimed in this project, and that so stays when a preset is loaded. */
struct Aim
{
    int slot = 0;
    std::string knob{}; ///< A target's id, or empty for the lane's MIDI, CV and host parameter.
    bool builtIn = false;

    auto operator<=>(const Aim&) const = default;
};

using Aims = std::set<Aim>;

/** What belongs to one machine and one song, and so is never part of a shared preset. */
struct ProjectSettings
{
    OscSettings osc;
    bool cvOn = false;
    bool sound = false;
    bool autoPlay = true;  ///< Until somebody plays.
    bool audition = false; ///< What the first release had in place of Sound.
    bool bypassed = false;
    HostedState hosted;
    DeviceChoice device;
    Aims aims;
    std::vector<LearnedAction> actions;
    SceneKeys sceneKeys;
    std::set<ParameterId> automated; ///< The scenes' settings that the host has moved, and so decides in every scene.
    KeyedValues window;              ///< Its size, its tabs and its view of the swarm.
    bool presetEdited = false;

    bool operator==(const ProjectSettings&) const = default;
};

struct Project
{
    Preset preset;
    ProjectSettings settings;

    bool operator==(const Project&) const = default;
};
} // namespace swarmline
