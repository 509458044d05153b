#include "Editor/Devices/MidiPage.h"

#include "Editor/Devices/DeviceSheet.h"
#include "Editor/Devices/TargetControls.h"
#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Layout.h"
#include "Library/Devices/DeviceFolder.h"
#include "Patch/MidiRouting.h"

namespace swarmline
{
namespace
{
/** Shows one target at a time, under the two quick ways to aim it and the row of the lane's targets. */
class MidiPage final : public juce::Component, public Polled
{
public:
    MidiPage(EditorModel& editorModel, int slot) : model(editorModel), place{slot, 0}
    {
        addAll(*this, {&find, &learn});
        for (int index = 0; auto& tab : tabs)
        {
            tab = std::make_unique<Button>("MIDI target " + juce::String(index + 1),
                                           "Shows this one of the lane's MIDI targets.");
            tab->setButtonText(juce::String(index + 1));
            tab->onClick = [this, index] { show(index); };
            addChildComponent(*tab);
            ++index;
        }
        addAll(*this, {&add, &remove, &note});
        note.wrap();

        find.onClick = [this] { search(); };
        learn.onClick = [this] { toggleLearning(); };
        add.onClick = [this] { addTarget(); };
        remove.onClick = [this] { removeTarget(); };
        show(0);
    }

    ~MidiPage() override { stopLearning(); }

    void poll() override
    {
        // A target that has been given no message stays in sight while it is shown.
        const int count = std::max(midiTargetCount(model.lane(place.slot)), place.index + 1);
        if (update(shownCount, count))
            resized();

        const auto tint = theme::laneColour(model.preset().lanes[toSize(place.slot)].colour);
        for (int index = 0; index < maxMidiTargets; ++index)
        {
            auto& tab = *tabs[toSize(index)];
            tab.setVisible(count > 1 && index < count);
            tab.setToggleState(index == place.index, juce::dontSendNotification);
            tab.setTint(tint);
        }
        add.setEnabled(midiTargetCount(model.lane(place.slot)) < maxMidiTargets);
        remove.setVisible(count > 1);
        learn.setToggleState(isLearning(), juce::dontSendNotification);
        advise();

        if (!model.project().device.name.empty())
            model.deviceFolder(); // so that the device's map is at hand when Learn is pressed
    }

    void resized() override
    {
        // On a low page the rows close up, to leave the note two lines.
        constexpr int gap = 4;
        constexpr int noteHeight = 32;
        const int pitch =
            std::clamp((getHeight() - noteHeight) / (1 + TargetControls::rows), 0, theme::controlHeight + 5);

        auto area = getLocalBounds();
        auto top = area.removeFromTop(pitch).withTrimmedBottom(TargetControls::gapBelow(pitch));
        packLeft(top, gap, find, learn);
        add.setBounds(takeRight(top, theme::controlHeight, 0));
        remove.setBounds(takeRight(top, theme::controlHeight, gap));
        for (int index = shownCount - 1; index >= 0; --index)
            tabs[toSize(index)]->setBounds(takeRight(top, theme::controlHeight, gap));

        controls->setBounds(area.removeFromTop(TargetControls::rows * pitch));
        note.setBounds(area);
    }

    void visibilityChanged() override
    {
        if (!isVisible())
            stopLearning();
    }

private:
    void show(int index)
    {
        stopLearning();
        place.index = index;
        controls = std::make_unique<TargetControls>(model, place);
        addAndMakeVisible(*controls);
        resized();
    }

    void advise()
    {
        const auto& device = model.preset().lanes[toSize(place.slot)].midiLabels[toSize(place.index)].device;
        auto problem = targetProblem(model, place);
        for (int index = 0; index < maxMidiTargets && problem.flag.isEmpty(); ++index)
            if (const auto other = targetProblem(model, {place.slot, index}); other.flag.isNotEmpty())
                problem = {"Target " + juce::String(index + 1), other.flag + "."};

        if (isLearning())
            say("Turn a knob on your synth. Its MIDI output must reach Swarmline.", theme::accent);
        else if (problem.flag.isNotEmpty())
            say(problem.flag + ". " + problem.explanation, theme::warning);
        else if (!device.empty())
            say("Aimed at the " + fromUtf8(device) + ".", theme::dimText);
        else
            say("To teach a synth this message, press the lane's S and then the synth's MIDI learn.", theme::dimText);
    }

    void say(const juce::String& words, juce::Colour colour)
    {
        note.setText(words);
        note.setTextColour(colour);
    }

    void search()
    {
        stopLearning();
        Dialogs::of(*this)->showSheet(makeDeviceSheet(model, place));
    }

    bool isLearning() const { return model.session.learningTarget() == place; }

    void toggleLearning()
    {
        if (isLearning())
        {
            stopLearning();
            return;
        }

        const auto listing = model.deviceFolder().listing();
        const auto* device = listing->find(model.project().device.name);
        model.session.learnTarget(place, device != nullptr ? *device : DeviceMap{});
    }

    void stopLearning()
    {
        if (isLearning())
            model.session.learnController({});
    }

    void addTarget()
    {
        std::optional<int> added;
        if (model.lane(place.slot).used)
            model.edit("Add MIDI Target", [&](Preset& preset) { added = addMidiTarget(preset, place.slot); });
        show(added.value_or(place.index));
    }

    void removeTarget()
    {
        model.edit("Remove MIDI Target", [this](Preset& preset) { removeMidiTarget(preset, place); });
        show(std::min(place.index, midiTargetCount(model.lane(place.slot)) - 1));
    }

    EditorModel& model;
    TargetPlace place;
    int shownCount = 1;

    Button find{"Find", "Aims the lane at a control of your synth, by its name.", Icon::search};
    Button learn{"Learn", "Aims the lane at the next knob that you turn on your synth.", Icon::target};
    std::array<std::unique_ptr<Button>, maxMidiTargets> tabs;
    Button add{"Add MIDI target", "Sends the lane to one more controller, up to four.", Icon::add, Button::Look::icon};
    Button remove{"Remove MIDI target", "Removes the target that is shown.", Icon::trash, Button::Look::icon};
    std::unique_ptr<TargetControls> controls;
    Label note{{}, theme::Type::caption};
};
} // namespace

std::unique_ptr<juce::Component> makeMidiPage(EditorModel& model, int slot)
{
    return std::make_unique<MidiPage>(model, slot);
}
} // namespace swarmline
