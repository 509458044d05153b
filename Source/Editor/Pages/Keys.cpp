#include "Editor/Pages/Keys.h"

#include "Editor/Widgets/MainButton.h"
#include "Notes/Scales.h"
#include "View/Theme.h"

namespace swarmline
{

namespace
{

constexpr std::string_view letters = "awsedftgyhujkolp";
constexpr int typedVelocity = 96;
constexpr int whitesInOctave = 7;
constexpr int narrowestWhite = 15;

constexpr int millisecondsBetweenLooks = 10;

/** Under X11 a repeating key goes up and down again, and a look can fall between the two. */
constexpr int looksToRelease = 2;

/** How many white keys of its octave lie below each note. */
constexpr std::array whitesBelow{0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6};

juce::String namesOf(const std::bitset<Keyboard::noteCount>& notes)
{
    juce::StringArray names;
    for (int note = 0; note < Keyboard::noteCount; ++note)
        if (notes[toSize(note)])
            names.add(juce::MidiMessage::getMidiNoteName(note, true, true, 4));
    return names.isEmpty() ? "Silent" : names.joinIntoString(" ");
}

} // namespace

Keys::Keys(EditorModel& editorModel) : model(editorModel), octave(model.window().keysOctave)
{
    setTitle("Keyboard");
    setDescription(namesOf(lit));
    setTooltip(
        "Click to play, with Shift for a chord. The letters A to L then play too, and Z and X change the octave.");
    setWantsKeyboardFocus(true);
}

Keys::~Keys()
{
    releaseAll();
}

void Keys::shiftOctave(int octaves)
{
    model.editWindow(
        [&](WindowState& state)
        { state.keysOctave = std::clamp(state.keysOctave + octaves, lowestKeysOctave, highestKeysOctave); });
}

int Keys::lowestNote() const noexcept
{
    return rootNote({}, octave - 1);
}

/** Whole octaves, and the C above them. */
int Keys::noteCount() const noexcept
{
    const int octaves = std::clamp((getWidth() / narrowestWhite - 1) / whitesInOctave, 1,
                                   (Keyboard::noteCount - 1 - lowestNote()) / semitonesInOctave);
    return octaves * semitonesInOctave + 1;
}

juce::Rectangle<float> Keys::areaOf(int note) const
{
    const auto whitesUnder = [](int semitones)
    { return semitones / semitonesInOctave * whitesInOctave + whitesBelow[toSize(semitones % semitonesInOctave)]; };
    const float width = static_cast<float>(getWidth()) / static_cast<float>(whitesUnder(noteCount() - 1) + 1);
    const float x = width * static_cast<float>(whitesUnder(note - lowestNote()));
    const auto height = static_cast<float>(getHeight());
    if (juce::MidiMessage::isMidiNoteBlack(note))
        return {x - 0.32F * width, 0.0F, 0.64F * width, 0.58F * height};
    return {x, 0.0F, width, height};
}

std::optional<int> Keys::noteAt(juce::Point<float> place) const
{
    std::optional<int> found;
    for (int note = lowestNote(); note < lowestNote() + noteCount(); ++note)
        if (areaOf(note).contains(place) && (!found || juce::MidiMessage::isMidiNoteBlack(note)))
            found = note;
    return found;
}

void Keys::point(std::optional<int> note, int velocity)
{
    if (note == pointedNote)
        return;
    if (const auto old = std::exchange(pointedNote, note))
        model.session.keyboard.release(*old);
    if (note)
        model.session.keyboard.press(*note, velocity, model.settings().notes.channel);
}

void Keys::mouseDrag(const juce::MouseEvent& event)
{
    const auto note = isMainButton(event.mods) ? noteAt(event.position) : std::nullopt;
    point(note, note ? 50 + juce::roundToInt(77.0F * event.position.y / areaOf(*note).getHeight()) : 0);
}

void Keys::mouseUp(const juce::MouseEvent& event)
{
    if (pointedNote && event.mods.isShiftDown())
    {
        shiftedNotes.push_back(*std::exchange(pointedNote, std::nullopt));
        startTimer(millisecondsBetweenLooks);
    }
    point({}, 0);
}

void Keys::releaseAll()
{
    pointedNote.reset();
    shiftedNotes.clear();
    typed.clear();
    model.session.keyboard.releaseAll();
}

bool Keys::keyPressed(const juce::KeyPress& key)
{
    const auto letter = juce::CharacterFunctions::toLowerCase(static_cast<juce::juce_wchar>(key.getKeyCode()));
    if (key.getModifiers().isAnyModifierKeyDown() || letter < 'a' || letter > 'z')
        return false;
    if (letter == 'z' || letter == 'x')
    {
        shiftOctave(letter == 'z' ? -1 : 1);
        return true;
    }

    const auto semitones = letters.find(static_cast<char>(letter));
    if (semitones == std::string_view::npos)
        return false;
    if (const auto held = std::ranges::find(typed, key.getKeyCode(), &TypedKey::code); held != typed.end())
        held->looksUp = 0;
    else
    {
        releaseTypedKeys(1); // or Hold would take a quick run for a chord
        startTimer(millisecondsBetweenLooks);
        typed.push_back({key.getKeyCode(), rootNote({}, model.window().keysOctave) + static_cast<int>(semitones)});
        model.session.keyboard.press(typed.back().note, typedVelocity, model.settings().notes.channel);
    }
    return true;
}

void Keys::releaseTypedKeys(int looksNeeded)
{
    // A window that has lost the keyboard is never told that a key has come up.
    const bool hearsKeys = getCurrentlyFocusedComponent() != nullptr;
    for (auto& key : typed)
    {
        key.looksUp = hearsKeys && juce::KeyPress::isKeyCurrentlyDown(key.code) ? 0 : key.looksUp + 1;
        if (key.looksUp >= looksNeeded)
            model.session.keyboard.release(key.note);
    }
    std::erase_if(typed, [&](const TypedKey& key) { return key.looksUp >= looksNeeded; });
}

void Keys::timerCallback()
{
    releaseTypedKeys(looksToRelease);
    if (!shiftedNotes.empty() && !juce::ModifierKeys::getCurrentModifiersRealtime().isShiftDown())
        for (const int note : std::exchange(shiftedNotes, {}))
            model.session.keyboard.release(note);
    if (typed.empty() && shiftedNotes.empty())
        stopTimer();
}

void Keys::poll()
{
    if (update(octave, model.window().keysOctave))
        repaint();
    const auto& status = model.status();
    const auto changed = (std::exchange(lit, status.notesSounding) ^ status.notesSounding) |
                         (std::exchange(down, status.keysDown) ^ status.keysDown);
    for (int note = lowestNote(); changed.any() && note < lowestNote() + noteCount(); ++note)
        if (changed[toSize(note)])
            repaint(areaOf(note).getSmallestIntegerContainer());
    if (changed.any())
        setDescription(namesOf(lit));
}

void Keys::focusGained(FocusChangeType cause)
{
    theme::noteFocus(*this, cause);
    repaint();
}

void Keys::paintKey(juce::Graphics& g, int note) const
{
    const bool isBlack = juce::MidiMessage::isMidiNoteBlack(note);
    const auto area = areaOf(note).reduced(isBlack ? 0.0F : 0.5F, 0.0F);
    const auto light = down[toSize(note)] ? theme::good : theme::accent;
    g.setColour(lit[toSize(note)] ? light : (isBlack ? theme::well : theme::dimText));
    g.fillRoundedRectangle(area.withTop(-2.0F), 2.0F);

    const auto label = area.withTop(area.getBottom() - 13.0F).expanded(6.0F, 0.0F).toNearestInt();
    const auto place = static_cast<std::size_t>(note - rootNote({}, octave));
    const auto ink = isBlack && !lit[toSize(note)] ? theme::text : theme::well;
    if (hasKeyboardFocus(false) && place < letters.size())
        theme::drawText(g, fromUtf8(letters.substr(place, 1)).toUpperCase(), label, theme::Type::heading, ink,
                        juce::Justification::centred);
    else if (note % semitonesInOctave == 0)
        theme::drawText(g, juce::String(note / semitonesInOctave - 1), label, theme::Type::heading, ink,
                        juce::Justification::centred);
}

void Keys::paint(juce::Graphics& g)
{
    for (const bool black : {false, true})
        for (int note = lowestNote(); note < lowestNote() + noteCount(); ++note)
            if (juce::MidiMessage::isMidiNoteBlack(note) == black &&
                g.clipRegionIntersects(areaOf(note).getSmallestIntegerContainer()))
                paintKey(g, note);
    theme::drawFocus(g, *this, 2.0F);
}

} // namespace swarmline
