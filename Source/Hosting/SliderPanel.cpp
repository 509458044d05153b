#include "Hosting/SliderPanel.h"

#include "Core/Update.h"
#include "Hosting/Knobs.h"
#include "Hosting/Labels.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** One of the plugin's parameters, with its labels mended. */
class RelabelledParameter final : public juce::AudioProcessorParameter, private juce::Timer
{
public:
    RelabelledParameter(juce::AudioProcessorParameter& parameter, const Knobs& pluginKnobs)
        : real(parameter), knobs(pluginKnobs)
    {
        addListener(&gestures);
        startTimerHz(10);
    }

    ~RelabelledParameter() override { removeListener(&gestures); }

    float getValue() const override { return knobs.ownValue(real); }
    void setValue(float value) override { real.setValueNotifyingHost(value); }
    float getDefaultValue() const override { return real.getDefaultValue(); }
    juce::String getName(int length) const override { return real.getName(length); }
    juce::String getLabel() const override { return real.getLabel(); }
    int getNumSteps() const override { return real.getNumSteps(); }
    bool isDiscrete() const override { return real.isDiscrete(); }
    bool isBoolean() const override { return real.isBoolean(); }
    juce::String getText(float value, int length) const override { return mendLabel(real.getText(value, length)); }

    juce::StringArray getAllValueStrings() const override
    {
        auto labels = real.getAllValueStrings();
        for (auto& label : labels)
            label = mendLabel(label);
        return labels;
    }

    float getValueForText(const juce::String& text) const override
    {
        const int index = getAllValueStrings().indexOf(text);
        return real.getValueForText(index >= 0 ? real.getAllValueStrings()[index] : text);
    }

private:
    struct Gestures final : juce::AudioProcessorParameter::Listener
    {
        explicit Gestures(juce::AudioProcessorParameter& parameter) : target(parameter) {}

        void parameterValueChanged(int, float) override {}
        void parameterGestureChanged(int, bool starting) override
        {
            if (starting)
                target.beginChangeGesture();
            else
                target.endChangeGesture();
        }

        juce::AudioProcessorParameter& target;
    };

    void timerCallback() override
    {
        if (update(shown, getValue()))
            sendValueChangedMessageToListeners(shown);
    }

    juce::AudioProcessorParameter& real;
    const Knobs& knobs;
    Gestures gestures{real};
    float shown = knobs.ownValue(real);
};

/** JUCE's panel takes its parameters from a processor. This one holds them and does nothing else. */
class RelabelledPlugin final : public juce::AudioProcessor
{
public:
    RelabelledPlugin(const juce::AudioProcessor& plugin, const Knobs& knobs)
    {
        juce::AudioProcessorParameterGroup tree;
        copy(plugin.getParameterTree(), tree, knobs);
        setParameterTree(std::move(tree));
    }

    const juce::String getName() const override { return {}; }
    void prepareToPlay(double, int) override {}
    void releaseResources() override {}
    using AudioProcessor::processBlock;
    void processBlock(juce::AudioBuffer<float>&, juce::MidiBuffer&) override {}
    double getTailLengthSeconds() const override { return 0.0; }
    bool acceptsMidi() const override { return false; }
    bool producesMidi() const override { return false; }
    juce::AudioProcessorEditor* createEditor() override { return nullptr; }
    bool hasEditor() const override { return false; }
    int getNumPrograms() override { return 1; }
    int getCurrentProgram() override { return 0; }
    void setCurrentProgram(int) override {}
    const juce::String getProgramName(int) override { return {}; }
    void changeProgramName(int, const juce::String&) override {}
    void getStateInformation(juce::MemoryBlock&) override {}
    void setStateInformation(const void*, int) override {}

private:
    static void copy(const juce::AudioProcessorParameterGroup& from, juce::AudioProcessorParameterGroup& to,
                     const Knobs& knobs)
    {
        for (const auto* node : from)
            if (const auto* group = node->getGroup())
            {
                auto inner = std::make_unique<juce::AudioProcessorParameterGroup>(group->getID(), group->getName(),
                                                                                  group->getSeparator());
                copy(*group, *inner, knobs);
                to.addChild(std::move(inner));
            }
            else if (node->getParameter()->isAutomatable())
                to.addChild(std::make_unique<RelabelledParameter>(*node->getParameter(), knobs));
    }
};

/** A base class, because the processor must be made before the editor and outlive it. */
struct RelabelledPluginOwner
{
    RelabelledPlugin relabelled;
};

class SliderPanel final : private RelabelledPluginOwner, public juce::GenericAudioProcessorEditor
{
public:
    SliderPanel(const juce::AudioProcessor& plugin, const Knobs& knobs)
        : RelabelledPluginOwner{RelabelledPlugin{plugin, knobs}}, GenericAudioProcessorEditor(relabelled)
    {
        setResizable(true, false);
    }
};
} // namespace

std::unique_ptr<juce::Component> makeSliderPanel(juce::AudioProcessor& plugin, const Knobs& knobs)
{
    if (std::ranges::any_of(plugin.getParameters(), &juce::AudioProcessorParameter::isAutomatable))
        return std::make_unique<SliderPanel>(plugin, knobs);

    const auto words = plugin.getName() +
                       " has no window that Swarmline can show, and no parameters to make sliders of. The lanes can "
                       "still play it through MIDI. To edit its sound, load it in the DAW and route Swarmline to it.";
    auto label = std::make_unique<juce::Label>(juce::String{}, words);
    label->setBorderSize(juce::BorderSize<int>{16});
    label->setMinimumHorizontalScale(1.0F);
    label->setColour(juce::Label::textColourId, juce::Colours::white);
    label->setSize(420, 130);
    return label;
}
} // namespace swarmline
