#include "Hosting/PluginSlot.h"

#include "Engine/Engine.h"
#include "Hosting/BackgroundWork.h"
#include "Hosting/Playhead.h"
#include "Hosting/PluginSlotParts.h"

namespace swarmline
{

PluginSlot::PluginSlot(PluginKind accepted, const juce::AudioProcessor* owner)
    : processor(owner), parts(std::make_shared<Parts>(accepted))
{
}

PluginSlot::~PluginSlot()
{
    const auto unload = [this]
    {
        parts->loadPending = false;
        parts->window.reset();
        parts->hosted.reset();
        parts->leavers.clear();
    };
    if (status().loaded)
        parts->run(unload);
}

PluginKind PluginSlot::acceptedKind() const noexcept
{
    return parts->kind;
}

void PluginSlot::prepare(const PlayFormat& format)
{
    {
        const auto guard = parts->lock();
        parts->format = format;
        parts->slicer.prepare(parts->format.blockSamples);
        for (const auto& leaver : parts->leavers)
            leaver->suspendUnless(parts->format);
        if (parts->hosted == nullptr)
            return;
        parts->hosted->suspendUnless(parts->format);
        if (parts->hosted->isReady())
            return;
    }
    parts->settleSoon();
}

void PluginSlot::onLine(const Line& line) noexcept
{
    parts->slicer.onLine(line);
}

void PluginSlot::end(const BlockEnd& result) noexcept
{
    const auto& block = result.block;
    if (block.main.empty())
        return;

    parts->slicer.process(block, result.midi,
                          processor != nullptr ? positionOf(*processor)
                                               : toPlayPosition(block.position, parts->format.sampleRate));

    // It has missed the MIDI that was sent before.
    if (parts->slicer.takeNewcomer())
        result.engine.introduce();
}

void PluginSlot::reset()
{
    parts->slicer.reset();
}

int PluginSlot::latencySamples() const noexcept
{
    return parts->latencySamples.load();
}

bool PluginSlot::holdsPlugin() const noexcept
{
    return parts->slicer.hasCue();
}

juce::Result PluginSlot::load(const std::string& location)
{
    auto result = juce::Result::fail("The plugin could not be loaded, because the application is not responding.");
    parts->run(
        [&]
        {
            try
            {
                parts->install(parts->makePlugin(location, {}));
                parts->saved = parts->hosted->save();
                parts->loadPending = false;
                LoadMarker::clearLeftBehind(parts->saved.location);
                result = juce::Result::ok();
            }
            catch (const HostingError& error)
            {
                result = juce::Result::fail(juce::String::fromUTF8(error.what()));
            }
        },
        !isLv2Location(location));
    return result;
}

void PluginSlot::remove()
{
    restore({});
}

HostedState PluginSlot::state()
{
    if (status().loaded)
        parts->run(
            [this]
            {
                if (parts->hosted != nullptr && !parts->loadPending)
                    parts->saved = parts->hosted->save();
            });
    const auto guard = parts->lock();
    return parts->saved;
}

void PluginSlot::restore(const HostedState& state)
{
    {
        const auto guard = parts->lock();
        parts->saved = state;
        parts->problem.clear();
        parts->loadPending = parts->hosted != nullptr || !state.location.empty();
        if (!parts->loadPending)
            return;
    }
    parts->settleSoon();
}

void PluginSlot::tryAgain()
{
    {
        const auto guard = parts->lock();
        if (parts->problem.empty())
            return;
        LoadMarker::clearLeftBehind(parts->saved.location);
        parts->loadPending = true;
    }
    parts->settleSoon();
}

void PluginSlot::finishLoading(const std::function<bool()>& keepWaiting)
{
    // One block may collect what has been loaded and ask for more. Their number is fixed, so that renders repeat.
    for (int round = 0; round < 2; ++round)
    {
        awaitBackgroundWork(keepWaiting);
        const auto guard = parts->lock();
        if (parts->hosted != nullptr && parts->hosted->isReady())
            parts->hosted->warmUp();
    }
}

SlotStatus PluginSlot::status() const
{
    const auto guard = parts->lock();
    const bool loaded = parts->hosted != nullptr;
    return {loaded ? parts->hosted->name() : parts->saved.plugin, loaded, parts->problem, parts->edits};
}

} // namespace swarmline
