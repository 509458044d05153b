#include "Editor/Setup/SetupSheet.h"

#include "Editor/Setup/RoutingSteps.h"
#include "Editor/StatusBar.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Outputs/OscOutput.h"

namespace swarmline
{
namespace
{
juce::String nameOf(Variant variant)
{
    if (variant == Variant::instrument)
        return "the Swarmline instrument";
    return variant == Variant::effect ? "Swarmline FX" : "Swarmline MIDI";
}

class RoutingGuide final : public juce::Component
{
public:
    explicit RoutingGuide(Variant ownVariant) : variant(ownVariant)
    {
        addAndMakeVisible(choice);
        show(detected);
    }

    void paint(juce::Graphics& g) override
    {
        theme::fillPanel(g, getLocalBounds(), theme::window);
        auto area = getLocalBounds().reduced(16).withTop(choice.getBottom() + 16);
        const auto write = [&](const juce::String& words, int indent, theme::Type type, juce::Colour colour)
        {
            if (words.isEmpty())
                return;
            const int height = theme::heightOf(words, area.getWidth() - indent, type);
            theme::drawParagraph(g, words, takeRow(area, height, 14).withTrimmedLeft(indent), type, colour);
        };

        for (int number = 1; const auto step : routing.steps)
        {
            const auto disc = area.withSize(20, 20).translated(0, -2);
            g.setColour(theme::accent);
            g.fillEllipse(disc.toFloat());
            theme::drawText(g, juce::String(number++), disc, theme::Type::heading, theme::well,
                            juce::Justification::centred);
            write(fromUtf8(step), 30, theme::Type::body, theme::text);
        }
        if (daw == detected && daw != Daw::other && routing.variant != variant)
            write("This is " + nameOf(variant) + ". These steps are for " + nameOf(routing.variant) + ".", 0,
                  theme::Type::body, theme::warning);
        write(fromUtf8(routing.note), 0, theme::Type::body, theme::dimText);
        write(routing.wasTried ? "" : "These steps come from public reports, and have not been tried.", 0,
              theme::Type::caption, theme::faintText);
    }

    void resized() override { choice.setBounds(getLocalBounds().reduced(16).withHeight(28)); }

private:
    void show(Daw newDaw)
    {
        daw = newDaw;
        routing = routingSteps(daw);
        juce::String spoken;
        for (const auto step : routing.steps)
            spoken << fromUtf8(step) << ' ';
        setTitle("Routing steps");
        setDescription(spoken + fromUtf8(routing.note));
        repaint();
    }

    Binding bindDaw()
    {
        const Parameter parameter{{},
                                  "Routing in",
                                  {},
                                  ranges::oneOf(dawNames()),
                                  static_cast<double>(detected),
                                  "The DAW whose steps are shown. It starts on the one that Swarmline is in."};
        return {parameter, [this] { return static_cast<double>(daw); },
                [this](double index) { show(static_cast<Daw>(static_cast<int>(index))); }};
    }

    Variant variant;
    Daw detected = detectDaw();
    Daw daw = detected;
    RoutingSteps routing;
    Dropdown choice{bindDaw()};
};

class SetupSheet final : public juce::Component, public Polled
{
public:
    explicit SetupSheet(EditorModel& editorModel) : model(editorModel), guide(model.session.variant)
    {
        setTitle("Setup and routing");
        addAll(*this, {&guide, &midiHeading, &budget, &midiNote, &oscHeading, &osc, &agents, &receiver, &port, &oscNote,
                       &cvHeading, &cv, &cvNote, &timingHeading, &tempo, &classic});
        guide.setExplicitFocusOrder(1);
        addChildComponent(devices);
        devices.setVisible(model.app.makeDeviceSettings != nullptr);
        devices.onClick = [this]
        {
            if (auto* dialogs = Dialogs::of(*this))
                dialogs->showSheet(model.app.makeDeviceSettings());
        };
        for (auto* note : {&midiNote, &oscNote, &cvNote})
            note->wrap();
        cv.setEnabled(model.session.variant != Variant::midi);
        receiver.onCommit = [this](const juce::String& typed)
        {
            const auto name = typed.trim().toStdString();
            model.editProject([&](ProjectSettings& project)
                              { project.osc.receiver = name.empty() ? OscSettings().receiver : name; });
        };
        setSize(820, 402);
    }

    ~SetupSheet() override { receiver.commit(); }

    void poll() override
    {
        const auto traffic = describeTraffic(model.status().midi);
        midiNote.setText("Now: " + traffic.words +
                         ". Up to 1,000 a second is safe for a DIN cable, and a plugin takes far more.");
        midiNote.setTextColour(traffic.colour);

        tempo.setEnabled(!model.status().hostGivesTempo);

        const auto error = model.session.osc.error();
        receiver.show(fromUtf8(model.project().osc.receiver));
        oscNote.setText(error.empty()
                            ? "Every lane and the whole line go to this address, for visuals and other machines."
                            : fromUtf8(error));
        oscNote.setTextColour(error.empty() ? theme::dimText : theme::warning);
    }

    void resized() override
    {
        auto area = getLocalBounds();
        guide.setBounds(takeLeft(area, 430, 20));
        devices.setBounds(guide.getBounds().reduced(16).removeFromBottom(28));

        midiHeading.setBounds(takeRow(area, 16, 4));
        budget.setBounds(takeRow(area));
        midiNote.setBounds(takeRow(area, 32, 14));

        oscHeading.setBounds(takeRow(area, 16, 4));
        shareRow(takeRow(area, theme::controlHeight, 4), {&osc, &agents});
        auto address = takeRow(area);
        port.setBounds(takeRight(address, 110));
        receiver.setBounds(address);
        oscNote.setBounds(takeRow(area, 48, 0));

        cvHeading.setBounds(takeRow(area, 16, 2));
        cv.setBounds(takeRow(area, theme::controlHeight, 2));
        cvNote.setBounds(takeRow(area, 48, 10));

        timingHeading.setBounds(takeRow(area, 16, 4));
        shareRow(takeRow(area), {&tempo, &classic});
    }

private:
    EditorModel& model;
    RoutingGuide guide;
    Button devices{"Choose audio and MIDI devices",
                   "Where the app's sound and MIDI go, and where its notes come from."};

    Label midiHeading{"MIDI", theme::Type::heading, theme::faintText};
    NumberField budget{model.bind(ParameterId::midiRate)};
    Label midiNote{{}, theme::Type::caption};

    Label oscHeading{"OSC", theme::Type::heading, theme::faintText};
    Switch osc{model.bindOsc(fields::oscOn)};
    Switch agents{model.bindOsc(fields::oscAgents)};
    TextField receiver{"OSC host", "The name or IPv4 address of the machine to send to. 127.0.0.1 is this one."};
    NumberField port{model.bindOsc(fields::oscPort)};
    Label oscNote{{}, theme::Type::caption};

    Label cvHeading{"CV", theme::Type::heading, theme::faintText};
    Switch cv{model.bindProject(fields::cvOn)};
    Label cvNote{"Enable the CV outputs in your DAW, and pick one on a lane's Outputs tab. Keep them away from "
                 "speakers. The LV2 and Swarmline MIDI have none.",
                 theme::Type::caption};

    Label timingHeading{"TIMING", theme::Type::heading, theme::faintText};
    NumberField tempo{model.bind(ParameterId::tempo)};
    Switch classic{model.bind(ParameterId::classicPasses)};
};
} // namespace

std::unique_ptr<juce::Component> makeSetupSheet(EditorModel& model)
{
    return std::make_unique<SetupSheet>(model);
}
} // namespace swarmline
