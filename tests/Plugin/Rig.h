// One instance of the plugin on a deck, with a record of what it tells its host.
#pragma once

#include "Plugin/Deck.h"
#include "Plugin/Processor.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"

#include <string>
#include <vector>

namespace swarmline::test
{
/** The default preset with its first lane also on CV output 1 and its output parameter. */
inline Preset routedPreset()
{
    auto preset = defaultPreset();
    preset.patch.structure.lanes[0].publish = true;
    preset.patch.structure.lanes[0].cv.output = 0;
    return preset;
}

struct Rig
{
    /** As a new instance, but with the default preset's seed, so that a test hears the same flight on every run. */
    explicit Rig(Variant variant = Variant::instrument) : processor(variant)
    {
        session.loadState(writeProject({defaultPreset(), {}}));
    }

    juce::AudioProcessorParameter& parameter(const juce::String& id) const
    {
        for (auto* candidate : processor.getParameters())
            if (dynamic_cast<juce::HostedAudioProcessorParameter&>(*candidate).getParameterID() == id)
                return *candidate;
        throw std::logic_error("The host sees no parameter " + id.toStdString());
    }

    void enableCv()
    {
        processor.enableAllBuses();
        deck.prepare(48000.0, 512);
        session.editProject([](ProjectSettings& settings) { settings.cvOn = true; });
    }

    juce::ScopedJuceInitialiser_GUI juce;
    Processor processor;
    Session& session = processor.session();
    Deck deck{processor};
};

/** Keeps, in order, what a host hears: "begin gain", "gain", "end gain", or "state". */
class HostLog final : private juce::AudioProcessorListener
{
public:
    explicit HostLog(juce::AudioProcessor& processorToHear) : processor(processorToHear)
    {
        heard.reserve(1024);
        processor.addListener(this);
    }

    ~HostLog() override { processor.removeListener(this); }

    using Entries = std::vector<std::string>;

    Entries take()
    {
        Entries entries;
        for (const auto& [words, index] : heard)
        {
            const auto* parameter =
                dynamic_cast<juce::HostedAudioProcessorParameter*>(processor.getParameters()[index]);
            entries.push_back(words + (parameter != nullptr ? parameter->getParameterID().toStdString() : ""));
        }
        heard.clear();
        return entries;
    }

private:
    using Source = juce::AudioProcessor*;

    void audioProcessorParameterChanged(Source, int index, float) override { heard.emplace_back("", index); }
    void audioProcessorParameterChangeGestureBegin(Source, int index) override { heard.emplace_back("begin ", index); }
    void audioProcessorParameterChangeGestureEnd(Source, int index) override { heard.emplace_back("end ", index); }
    void audioProcessorChanged(Source, const ChangeDetails&) override { heard.emplace_back("state", -1); }

    juce::AudioProcessor& processor;
    std::vector<std::pair<const char*, int>> heard;
};
} // namespace swarmline::test
