#include "Editor/Lanes/ClipHandle.h"

#include "Editor/StartFolder.h"
#include "Library/PresetFile.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace swarmline
{
namespace
{

constexpr int wholeLoop = static_cast<int>(clipLengths.size()) - 1;
} // namespace

MidiClip clipFor(const Preset& preset, const Status& status, int length)
{
    MidiClip clip{preset.name, status.tempo, status.beatsPerBar};
    if (length >= wholeLoop)
    {
        const auto& kept = preset.patch.structure.keptLoop;
        clip.bars = kept ? kept->bars : wholeLoopBars(preset.patch.values.get(ParameterId::loopBars));
        return clip;
    }
    constexpr double onTheLine = 1.0e-6;
    clip.startBeats = std::max(0.0, std::ceil(status.beats / status.beatsPerBar - onTheLine)) * status.beatsPerBar;
    clip.bars = std::ldexp(1.0, length);
    return clip;
}

ClipHandle::ClipHandle(EditorModel& editorModel, Dialogs& window)
    : Button("Drag MIDI", "Drag this into your DAW to get the lanes as a MIDI clip, or press it to save a file.",
             Icon::clip),
      model(editorModel), dialogs(window)
{
    setMouseCursor(juce::MouseCursor::DraggingHandCursor);
}

juce::String ClipHandle::fileName() const
{
    return safeFileName(model.preset().name) + ".mid";
}

bool ClipHandle::write(const juce::File& file, const Progress& progress)
{
    auto preset = model.session.document.preset();
    const int length = model.window().clipLength;
    if (length >= wholeLoop)
        preset.patch.values.set(ParameterId::clock, ClockMode::loop);

    juce::MouseCursor::showWaitCursor();
    auto result = file.getParentDirectory().createDirectory();
    if (result.wasOk())
        result = writeMidiFile(preset.patch, clipFor(preset, model.status(), length), file, progress);
    juce::MouseCursor::hideWaitCursor();

    if (result.failed())
        dialogs.notify(Severity::error, result.getErrorMessage());
    return result.wasOk();
}

void ClipHandle::mouseDown(const juce::MouseEvent& event)
{
    wasDragged = false;
    Button::mouseDown(event);
}

void ClipHandle::mouseDrag(const juce::MouseEvent& event)
{
    if (event.getDistanceFromDragStart() < 6 || std::exchange(wasDragged, true))
        return;
    setState(buttonNormal);

    // Some DAWs go on reading a dropped file, so none is ever reused or deleted.
    const auto file = juce::File::getSpecialLocation(juce::File::tempDirectory)
                          .getChildFile("Swarmline-" + juce::SystemStats::getLogonName())
                          .getChildFile(fileName())
                          .getNonexistentSibling();

    // The DAW's interface stands still meanwhile, and nobody holds a drag for longer.
    const auto deadline = juce::Time::getCurrentTime() + juce::RelativeTime::seconds(3.0);
    const auto isInTime = [deadline](double) { return juce::Time::getCurrentTime() < deadline; };
    if (write(file, isInTime))
        juce::DragAndDropContainer::performExternalDragDropOfFiles({file.getFullPathName()}, false, this);
    else if (!isInTime(0.0))
        dialogs.notify(Severity::warning, "This clip takes too long to make during a drag. Choose fewer bars, or click "
                                          "Drag MIDI to save it as a file.");
}

void ClipHandle::clicked()
{
    using Browser = juce::FileBrowserComponent;
    const auto folder = startFolder();
    chooser = std::make_unique<juce::FileChooser>("Save the MIDI clip", folder.getChildFile(fileName()), "*.mid");
    chooser->launchAsync(Browser::saveMode | Browser::canSelectFiles | Browser::warnAboutOverwriting,
                         [this](const juce::FileChooser& chosen)
                         {
                             if (const auto file = chosen.getResult(); file != juce::File() && write(file))
                                 dialogs.notify(Severity::success, "Saved " + file.getFileName().quoted() + ".");
                         });
}
} // namespace swarmline
