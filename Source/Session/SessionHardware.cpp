// Learning from a turned knob, and the project's device.
#include "Midi/Controllers.h"
#include "Patch/MidiRouting.h"
#include "Session/Session.h"

#include <algorithm>

namespace swarmline
{
namespace
{
void forget(Preset& preset, ParameterId id)
{
    std::erase_if(preset.learned, [id](const auto& learned) { return learned.parameter == id; });
}

bool isSwitch(ParameterId id) noexcept
{
    return parameterOf(id).range.kind == ParameterKind::toggle;
}

void bindSetting(Preset& preset, ParameterId id, const TurnedKnob& knob)
{
    // A switch or a choice has no in-between values to pick up from.
    const bool jumps = isSwitch(id) || parameterOf(id).range.kind == ParameterKind::choice;
    const auto mode = knob.encoding.value_or(jumps ? KnobMode::jump : KnobMode::pickUp);

    forget(preset, id);
    if (std::ssize(preset.learned) < maxLearned)
        preset.learned.push_back({knob.number, id, knob.kind, knob.channel, mode, knob.highest});
}

void aimAtKnob(Preset& preset, TargetPlace place, const TurnedKnob& knob)
{
    const auto& lane = preset.patch.structure.lanes[toSize(place.slot)];
    MidiTarget target{knob.kind, knob.channel, knob.number, lane.midiTarget(place.index).takeover};
    setRange(target, {0, knob.highest});
    aimTarget(preset, place, target);
    preset.lanes[toSize(place.slot)].midiLabels[toSize(place.index)] = {};
}
} // namespace

void Session::beginLesson(Lesson newLesson)
{
    using Wanted = KnobListener::Wanted;
    const std::scoped_lock lock(mutex);
    lesson = std::move(newLesson);
    if (lesson.action)
        live.listenFor(Wanted::trigger);
    else if (lesson.setting && isSwitch(*lesson.setting))
        live.listenFor(Wanted::knobOrButton);
    else
        live.listenFor(lesson.setting || lesson.target ? Wanted::knob : Wanted::nothing);
    ++ownRevisions;
}

void Session::learnController(std::optional<ParameterId> id)
{
    beginLesson({.setting = id});
}

void Session::learnTarget(TargetPlace place, DeviceMap device)
{
    beginLesson({.target = place, .device = std::move(device)});
}

void Session::learnTurnedKnob()
{
    std::unique_lock lock(mutex);
    const auto knob = live.takeTurnedKnob();
    if (!knob)
        return;
    const auto finished = std::exchange(lesson, {});
    ++ownRevisions;
    lock.unlock();

    if (const auto action = finished.action)
        bindAction(*action, {knob->isNote, knob->channel, knob->number});

    if (const auto id = finished.setting)
        document.edit("Learn Controller", [&](Preset& preset) { bindSetting(preset, *id, *knob); });

    if (const auto place = finished.target)
    {
        // On another channel the same number is some other synth's.
        const auto device = document.settings().device;
        const auto* control =
            knob->channel == device.channel ? findControl(finished.device, knob->kind, knob->number) : nullptr;
        document.edit("Learn MIDI Target",
                      [&](Preset& preset)
                      {
                          if (!preset.patch.structure.lanes[toSize(place->slot)].used)
                              return;
                          if (control != nullptr)
                              aimAtControl(preset, *place, device, *control);
                          else
                              aimAtKnob(preset, *place, *knob);
                      });
    }
}

std::optional<ParameterId> Session::learning() const
{
    const std::scoped_lock lock(mutex);
    return lesson.setting;
}

std::optional<TargetPlace> Session::learningTarget() const
{
    const std::scoped_lock lock(mutex);
    return lesson.target;
}

void Session::forgetController(ParameterId id)
{
    document.edit("Forget Controller", [id](Preset& preset) { forget(preset, id); });
}

void Session::setDeviceChannel(int channel)
{
    editProject([channel](ProjectSettings& project) { project.device.channel = channel; });
    const auto device = document.settings().device;
    document.edit("Device Channel", [&](Preset& preset) { moveToDeviceChannel(preset, device); });
}
} // namespace swarmline
