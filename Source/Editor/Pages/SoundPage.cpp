#include "Editor/Pages/SoundPage.h"

#include "Hosting/PluginSlot.h"

namespace swarmline
{

SoundPage::SoundPage(EditorModel& editorModel) : model(editorModel)
{
    using enum ParameterId;
    for (const auto id : {smear, width, tune, attack, decay, sustain, release})
        voice.add(bindKnob(id));
    voice.add(model.bind(waveform), 6);

    for (const auto id : {cutoff, resonance, drive})
        filter.add(bindKnob(id));
    filter.add(model.bind(filterType), 6, "Type");
    for (const auto id : {volume, pan})
        level.add(bindKnob(id));
    echo.add(bindKnob(delay), 0, "Send");
    echo.add(bindKnob(feedback));
    echo.add(model.bind(delayTime), 6, "Time");
    room.add(bindKnob(reverb), 0, "Send");
    room.add(bindKnob(reverbTime), 0, "Time");

    soundOn.onClick = [this] { model.editProject([](ProjectSettings& project) { project.sound = true; }); };
    addAll(*this, {&soundOn, &hint, &voice, &filter, &level, &echo, &room});
    voice.setVisible(model.session.variant == Variant::instrument);
    if (!voice.isVisible())
        return;

    addAndMakeVisible(chordName);
    for (const auto id : {chordShape, notesRoot, notesScale, chordOctave, chordEvery, chordArpeggio})
    {
        auto binding = model.bind(id);
        binding.parameter.control.sixths = 1;
        if (binding.parameter.group == Group::chord)
            binding.hasEffect = [this] { return !model.settings().notes.on; };
        addAndMakeVisible(*chord.emplace_back(makeControl(std::move(binding))));
    }
}

void SoundPage::map(ParameterId id, std::optional<int> pickedLane)
{
    const auto knob = builtInKnob(id, model.session.bank.values());
    std::optional<int> slot;
    model.edit("Map " + knob.name, [&](Preset& preset) { slot = mapKnob(preset, {}, knob, pickedLane); });
    if (slot)
        model.selectLane(*slot);
}

Binding SoundPage::bindKnob(ParameterId id)
{
    auto binding = model.bind(id);
    binding.modulation = [this, id] { return modulationOf(id); };
    binding.onTouch = [this, id]
    {
        if (const auto mode = model.session.pluginSlot->mapMode())
            map(id, mode->pickedLane);
    };
    binding.extendMenu = [this, id, extend = binding.extendMenu](juce::PopupMenu& menu)
    {
        menu.addItem("Move with a new lane", !laneMoving(model.preset(), {}, parameterOf(id).key), false,
                     [this, id] { map(id, {}); });
        extend(menu);
    };
    return binding;
}

std::optional<Modulation> SoundPage::modulationOf(ParameterId id) const
{
    const auto& lanes = model.status().lanes;
    auto travel = static_cast<float>(parameterOf(id).normalise(model.session.bank.value(id)));
    std::optional<juce::Colour> colour;
    if (const auto flown = std::ranges::find(played.flownSound, id, &FlownSoundKnob::knob);
        flown != played.flownSound.end() && lanes.captures.presence > 0.0F)
    {
        travel = flown->flight.at(lanes.captures, travel);
        colour = theme::average;
    }
    for (const auto& [knob, swing] : played.soundTargets)
    {
        if (knob != id)
            continue;
        travel += swing.at(lanes);
        colour = theme::laneColour(model.preset().lanes[swing.lane].colour);
    }

    // To about a pixel, so that a slow lane does not repaint its knob in every frame.
    constexpr float marks = 160.0F;
    return colour ? std::optional(Modulation{std::round(std::clamp(travel, 0.0F, 1.0F) * marks) / marks, *colour})
                  : std::nullopt;
}

juce::String SoundPage::advice() const
{
    const auto& project = model.project();
    if (project.audition && !project.sound)
        return "This project plays the Audition tones of the first release, which these knobs do not change.";
    if (!project.sound)
        return "Sound is off, so nothing on this page is heard.";
    if (model.session.pluginSlot->holdsPlugin() && voice.isVisible())
        return "The synth plays in place of the voice, through these effects. A dot shows where a lane has a knob.";
    return "A dot shows where a lane has a knob. To move another, switch Map on and touch it.";
}

void SoundPage::poll()
{
    hint.setText(advice());
    if (!update(shownRevision, {model.revision()}))
        return;

    played = configurationOf(model.preset(), model.project());
    soundOn.setVisible(!model.project().sound);
    resized();
}

void SoundPage::resized()
{
    auto area = getLocalBounds();
    auto bar = takeRow(area, 28, 6);
    if (soundOn.isVisible())
        packLeft(bar, theme::padding, soundOn);
    hint.setBounds(bar.withTrimmedLeft(soundOn.isVisible() ? 0 : theme::padding));

    if (!voice.isVisible())
    {
        shareRowBy(area, {{&filter, 3}, {&level, 2}, {&echo, 2}, {&room, 2}});
        return;
    }

    auto strip = takeBottomRow(area, 32).reduced(theme::padding, 3);
    packLeft(strip, theme::padding, chordName);
    shareRow(strip, chord);
    shareRowBy(area, {{&voice, 62}, {&filter, 30}, {&level, 19}, {&echo, 21}, {&room, 19}});
}

} // namespace swarmline
