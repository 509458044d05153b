#include "Editor/Pages/NotesPage.h"

namespace swarmline
{

NotesPage::NotesPage(EditorModel& editorModel, Dialogs& dialogs)
    : model(editorModel), on(model.bind(ParameterId::notesOn), Switch::Look::button, Icon::note),
      clipLength(model.bindWindow(fields::clipLength)), clip(model, dialogs)
{
    using enum ParameterId;
    for (const auto id : {notesFocus, notesLeaps, notesRange, notesOctave})
        pitch.add(model.bind(id));
    pitch.add(model.bind(notesRoot), 2);
    pitch.add(model.bind(notesScale), 4);
    pitch.add(model.bind(notesKeys), 3, "Keys");
    pitch.add(model.bind(notesPitchMutate), 3, "Mutate");

    for (const auto id : {notesDensity, notesRests, notesSwing, notesLength})
        rhythm.add(model.bind(id));
    rhythm.add(model.bind(notesRhythm), 3, "From");
    rhythm.add(model.bind(notesGrid), 3);
    rhythm.add(model.bind(notesOnGrid), 3);
    rhythm.add(model.bind(notesRhythmMutate), 3, "Mutate");

    for (const auto id : {notesParts, notesVelocity, notesDynamics})
        parts.add(model.bind(id));
    parts.add(model.bind(notesDimension), 0, "Dimension");
    parts.add(model.bind(notesChannel), 3, "Channel");
    parts.add(model.bind(notesChannelEach), 3, "A channel each");
    parts.add(model.bind(notesCv), 3, "CV");
    parts.add(model.bind(notesCvParts), 3);

    on.setCaption("Play notes");
    clipLength.setCaption({});
    addAll(*this, {&on, &hint, &clipLength, &clip, &pitch, &rhythm, &parts});
}

juce::String NotesPage::advice() const
{
    const auto& notes = model.settings().notes;
    const auto behaviour = model.settings().flight.behaviour;
    if (!notes.on)
        return "Switch this on, and each of the first gnats plays a part.";
    if (notes.rhythm == NoteRhythm::hits && behaviour != BehaviourKind::guard)
        return "There are hits only in the Guard behaviour.";
    if (notes.rhythm == NoteRhythm::deliveries && behaviour != BehaviourKind::forage)
        return "There are deliveries only in the Forage behaviour.";
    if (model.status().lock == Lock::waitingForNote)
        return "On the Note clock, the parts wait for your first note.";
    if (model.status().notesWaitForPlay)
        return "The parts play while the song does, while you hold a key, or with Auto-play.";
    if (notes.firstCv >= 0 && !model.project().cvOn)
        return "No CV is sent until you switch it on in Setup.";
    return "The notes go to MIDI out and to the sound. Hold a chord, and raise Focus, to lead them.";
}

void NotesPage::poll()
{
    hint.setText(advice());
}

void NotesPage::resized()
{
    auto area = getLocalBounds();
    auto bar = takeRow(area, 28, 6);
    packLeft(bar, theme::padding, on);
    packRight(bar, 4, clip);
    clipLength.setBounds(takeRight(bar, 112));
    hint.setBounds(bar);
    shareRow(area, {&pitch, &rhythm, &parts});
}

} // namespace swarmline
