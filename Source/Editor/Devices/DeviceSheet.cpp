#include "Editor/Devices/DeviceSheet.h"

#include "Editor/FilePicker.h"
#include "Editor/Hosted/SearchList.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Library/Devices/DeviceFile.h"
#include "Library/Devices/DeviceFolder.h"
#include "Midi/Controllers.h"
#include "Patch/MidiRouting.h"

namespace swarmline
{
namespace
{
std::string detailOf(const DeviceControl& control)
{
    const auto& target = control.target;
    const auto range = rangeOf(target);
    auto detail = control.section.empty() ? "" : control.section + " \u00B7 ";
    detail += describeMessage(target.kind, target.number);
    if (range != rangeOf({target.kind}))
        detail += " \u00B7 " + std::to_string(range.from) + " to " + std::to_string(range.to);
    return detail;
}

/** A synth that lanes are aimed at already keeps their channel. */
void chooseDevice(EditorModel& model, const std::string& name)
{
    const auto channel = channelAimedAt(model.preset(), name).value_or(model.project().device.channel);
    model.editProject([&](ProjectSettings& project) { project.device = {name, channel}; });
}

class DeviceSheet final : public juce::Component, public Polled
{
public:
    DeviceSheet(EditorModel& editorModel, TargetPlace targetPlace) : model(editorModel), place(targetPlace)
    {
        setTitle("Find a synth's control");
        addAll(*this, {&deviceHeading, &devices, &controlHeading, &channel, &controls, &add, &reveal, &note});
        (model.project().device.name.empty() ? devices : controls).setExplicitFocusOrder(1);
        note.wrap();

        devices.onChoose = [this](std::size_t index)
        {
            chooseDevice(model, listing->devices[index].name);
            controls.grabKeyboardFocus();
        };
        controls.onChoose = [this](std::size_t index) { aim(listing->find(deviceName)->controls[index]); };
        add.onClick = [this] { askToImport(); };
        reveal.onClick = [this] { showFolder(); };

        model.deviceFolder().readAgain();
        setSize(760, 440);
        refresh();
    }

    void poll() override
    {
        if (listing != model.deviceFolder().listing() || deviceName != model.project().device.name)
            refresh();
    }

    void resized() override
    {
        auto area = getLocalBounds();
        auto bottom = takeBottomRow(area, 32);
        auto buttons = takeLeft(bottom, deviceWidth, 20).withSizeKeepingCentre(deviceWidth, theme::controlHeight);
        shareRow(buttons, {&add, &reveal});
        note.setBounds(bottom);

        auto left = takeLeft(area, deviceWidth, 20);
        deviceHeading.setBounds(takeRow(left));
        devices.setBounds(left);

        auto top = takeRow(area);
        channel.setBounds(takeRight(top, 150));
        controlHeading.setBounds(top);
        controls.setBounds(area);
    }

private:
    static constexpr int deviceWidth = 280;

    void refresh()
    {
        listing = model.deviceFolder().listing();
        deviceName = model.project().device.name;
        const auto* device = listing->find(deviceName);

        std::vector<SearchList::Item> items;
        for (const auto& each : listing->devices)
            items.push_back({each.name, &each == device ? "chosen" : ""});
        devices.setItems(std::exchange(items, {}), {});

        if (device != nullptr)
            for (const auto& control : device->controls)
                items.push_back({control.name, detailOf(control)});
        controls.setItems(std::move(items), whyNoControls());
        controlHeading.setText(deviceName.empty() ? "Its controls" : fromUtf8(deviceName));

        const auto& refusals = listing->refusals;
        const auto others = refusals.size() > 1 ? " (And " + std::to_string(refusals.size() - 1) + " more.)" : "";
        note.setText(refusals.empty() ? "Is your synth missing? Add its MIDNAM file, or its CSV from midi.guide."
                                      : fromUtf8(refusals.front() + others));
        note.setTooltip(note.getTitle());
        note.setTextColour(refusals.empty() ? theme::dimText : theme::warning);
    }

    juce::String whyNoControls() const
    {
        if (deviceName.empty())
            return "Choose your synth on the left.";
        return listing->isComplete ? "This synth's file is not in the folder. Lanes that are aimed at it still play."
                                   : "Reading the folder...";
    }

    void aim(const DeviceControl& control)
    {
        if (model.lane(place.slot).used)
            model.edit("Aim at " + control.name, [&, device = model.project().device](Preset& preset)
                       { aimAtControl(preset, place, device, control); });
        Dialogs::of(*this)->closeSheet();
    }

    void askToImport()
    {
        if (auto* dialogs = Dialogs::of(*this))
            picker.ask(*dialogs, {FileRequest::Purpose::open, "Add a synth's file", "*.midnam;*.csv"},
                       [this, dialogs](const auto& files) { importDevice(model, *dialogs, files[0]); });
    }

    void showFolder()
    {
        const auto& folder = model.deviceFolder().folder;
        if (folder.createDirectory().failed() || !folder.startAsProcess())
            Dialogs::of(*this)->notify(Severity::error, "Cannot open " + folder.getFullPathName() + ".");
    }

    Binding bindChannel()
    {
        Binding binding{fields::deviceChannel.rule, [this] { return model.project().device.channel; },
                        [this](double value) { model.setDeviceChannel(static_cast<int>(value)); }};
        binding.beginGesture = [this] { model.session.document.beginStep("Device Channel"); };
        binding.endGesture = [&document = model.session.document] { document.endStep(); };
        binding.hasEffect = [this] { return !model.project().device.name.empty(); };
        return binding;
    }

    EditorModel& model;
    const TargetPlace place;
    std::shared_ptr<const DeviceListing> listing;
    std::string deviceName;

    Label deviceHeading{"Your synth", theme::Type::strong, theme::text};
    SearchList devices{"Search synths", "The synths whose controls Swarmline knows by name."};
    Label controlHeading{{}, theme::Type::strong, theme::text};
    NumberField channel{bindChannel()};
    SearchList controls{"Search controls", "Choose one, and the lane moves it."};
    Button add{"Add a file", "Adds a synth from a MIDNAM or CSV file. You can also drop one on the window.", Icon::add};
    Button reveal{"Show folder", "Opens the folder of your synths' files."};
    Label note{{}, theme::Type::caption};
    FilePicker picker;
};
} // namespace

std::unique_ptr<juce::Component> makeDeviceSheet(EditorModel& model, TargetPlace place)
{
    return std::make_unique<DeviceSheet>(model, place);
}

void importDevice(EditorModel& model, Dialogs& dialogs, const juce::File& file)
{
    auto& folder = model.deviceFolder();
    const auto loaded = importDeviceFile(file, folder.folder);
    if (!loaded)
    {
        dialogs.notify(Severity::error, fromUtf8(loaded.error));
        return;
    }

    const auto& device = loaded.value->front();
    folder.readAgain();
    chooseDevice(model, device.name);
    const auto added = fromUtf8("Added " + device.name + ". Press Find on a lane's MIDI tab to aim at its controls.");
    if (loaded.warnings.empty())
        dialogs.notify(Severity::success, added);
    else
        dialogs.notify(Severity::warning, added + " " + fromUtf8(loaded.warnings.front()));
}
} // namespace swarmline
