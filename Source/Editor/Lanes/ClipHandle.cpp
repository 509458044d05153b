#include "Editor/Lanes/ClipHandle.h"

#include "Editor/Widgets/MainButton.h"
#include "Library/PresetFile.h"
#include "Patch/SceneEditing.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <future>

namespace swarmline
{
namespace
{
constexpr int wholeLoop = static_cast<int>(clipLengths.size()) - 1;
constexpr int dragThreshold = 6;

/** A clip that was not ready in time waits this long for another drag. After that its bars are no longer the next. */
constexpr double secondsReady = 20.0;

juce::Result writeClip(const Patch& patch, const MidiClip& clip, const juce::File& file, const Progress& progress)
{
    const auto folder = file.getParentDirectory().createDirectory();
    return folder.failed() ? folder : writeMidiFile(patch, clip, file, progress);
}
} // namespace

MidiClip clipFor(const Preset& preset, const Status& status, int length)
{
    MidiClip clip{preset.name, status.tempo, status.beatsPerBar};
    clip.chord = status.keysDown;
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

struct ClipHandle::Job
{
    Job(Order clipOrder, const Status& status, juce::File fileToWrite, Purpose clipPurpose)
        : order(std::move(clipOrder)), file(std::move(fileToWrite)), purpose(clipPurpose)
    {
        auto patch = order.preset.patch;
        if (order.length >= wholeLoop)
            editEveryScene(patch, [](Patch& scene) { scene.values.set(ParameterId::clock, ClockMode::loop); });

        const auto progress = [this](double share)
        {
            percent = static_cast<int>(100.0 * share);
            return !isCancelled;
        };
        result = std::async(std::launch::async, writeClip, std::move(patch),
                            clipFor(order.preset, status, order.length), file, Progress(progress));
    }

    ~Job() { isCancelled = true; }

    bool isDone() const { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

    juce::Result takeResult()
    {
        try
        {
            return result.get();
        }
        catch (const std::bad_alloc&)
        {
            return juce::Result::fail("There is not enough memory for this clip. Choose fewer bars.");
        }
    }

    const Order order;
    const juce::File file;
    const Purpose purpose;
    juce::Time readySince;
    std::atomic<int> percent{0};
    std::atomic<bool> isCancelled{false};
    std::future<juce::Result> result; ///< Last, because its destructor waits for the thread that uses the rest.
};

ClipHandle::ClipHandle(EditorModel& editorModel, Dialogs& window)
    : Button("Drag MIDI", "Drag this into your DAW to get the lanes as a MIDI clip, or press it to save a file.",
             Icon::clip),
      model(editorModel), dialogs(window)
{
    showProgress(std::nullopt);
}

ClipHandle::~ClipHandle() = default;

juce::String ClipHandle::fileName() const
{
    return safeFileName(model.preset().name) + ".mid";
}

ClipHandle::Order ClipHandle::order() const
{
    return {model.session.document.preset(), model.window().clipLength};
}

void ClipHandle::saveAs(const juce::File& file)
{
    start(file, Purpose::saving);
}

void ClipHandle::start(const juce::File& file, Purpose purpose)
{
    job = std::make_unique<Job>(order(), model.status(), file, purpose);
    showProgress(0);
}

void ClipHandle::poll()
{
    if (job != nullptr && job->isDone())
        finish();
    else if (job != nullptr && shownPercent != job->percent.load())
        showProgress(job->percent.load());
}

void ClipHandle::finish()
{
    auto done = std::move(job);
    showProgress(std::nullopt);

    if (const auto result = done->takeResult(); result.failed())
    {
        if (!done->isCancelled)
            dialogs.notify(Severity::error, result.getErrorMessage());
    }
    else if (done->purpose == Purpose::saving)
        dialogs.notify(Severity::success, "Saved " + done->file.getFileName().quoted() + ".");
    else if (!done->isCancelled)
    {
        readyToDrag = std::move(done);
        readyToDrag->readySince = juce::Time::getCurrentTime();
        if (!isMouseButtonDown())
            dialogs.notify(Severity::success, "The clip is ready. Drag it again.");
    }
}

void ClipHandle::showProgress(std::optional<int> percent)
{
    shownPercent = percent;
    setButtonText(percent ? "Cancel" : getTitle());
    setDescription(percent ? "Making the clip, " + juce::String(*percent) + "%. Press to cancel." : juce::String());
    setIcon(percent ? Icon::close : Icon::clip);
    setMouseCursor(percent ? juce::MouseCursor::NormalCursor : juce::MouseCursor::DraggingHandCursor);
    repaint();
}

void ClipHandle::paintButton(juce::Graphics& g, bool isOver, bool isDown)
{
    Button::paintButton(g, isOver, isDown);
    if (!shownPercent)
        return;

    const auto track = getLocalBounds().toFloat().reduced(theme::controlCorner, 0.0F).removeFromBottom(2.0F);
    g.setColour(theme::outline);
    g.fillRect(track);
    g.setColour(theme::accent);
    g.fillRect(track.withWidth(track.getWidth() * static_cast<float>(*shownPercent) / 100.0F));
}

void ClipHandle::mouseDown(const juce::MouseEvent& event)
{
    wasDragged = false;
    if (readyToDrag != nullptr &&
        (readyToDrag->order != order() || (event.eventTime - readyToDrag->readySince).inSeconds() > secondsReady))
        readyToDrag.reset();
    Button::mouseDown(event);
}

void ClipHandle::mouseDrag(const juce::MouseEvent& event)
{
    if (!isMainButton(event.mods) || (!wasDragged && event.getDistanceFromDragStart() < dragThreshold))
        return;
    setState(buttonNormal);

    // Some DAWs go on reading a dropped file, so none is ever reused or deleted.
    if (!std::exchange(wasDragged, true) && job == nullptr && readyToDrag == nullptr)
        start(juce::File::getSpecialLocation(juce::File::tempDirectory)
                  .getChildFile("Swarmline-" + juce::SystemStats::getLogonName())
                  .getChildFile(fileName())
                  .getNonexistentSibling(),
              Purpose::dragging);

    // macOS begins a drag only from within a mouse event.
    poll();
    if (const auto ready = std::move(readyToDrag))
        juce::DragAndDropContainer::performExternalDragDropOfFiles({ready->file.getFullPathName()}, false, this);
}

void ClipHandle::clicked()
{
    if (job != nullptr)
    {
        job->isCancelled = true;
        return;
    }

    picker.ask(dialogs, {FileRequest::Purpose::save, "Save the MIDI clip", "*.mid", fileName()},
               [this](const auto& files) { saveAs(files[0]); });
}
} // namespace swarmline
