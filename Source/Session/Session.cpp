#include "Session/Session.h"

#include "Core/Update.h"
#include "Hosting/PluginSlot.h"
#include "Outputs/CvOutput.h"
#include "Outputs/OscOutput.h"
#include "Preset/FactoryBank.h"
#include "Session/PresetStepper.h"
#include "Session/PublishedLanes.h"
#include "Sound/Audition.h"
#include "Sound/BuiltInSound.h"

namespace swarmline
{
namespace
{
PluginSlot* addPluginSlot(SignalPath& path, const juce::AudioProcessor& owner, Variant variant)
{
    if (variant == Variant::midi)
        return nullptr;

    return &path.add<PluginSlot>(variant == Variant::effect ? PluginKind::effect : PluginKind::synth, &owner);
}
} // namespace

// The hosted plugin is the first output, so that all the others wait for its latency.
Session::Session(juce::AudioProcessor& processor, Variant kind)
    : variant(kind), bank(processor), document(bank, live,
                                               [this]
                                               {
                                                   aimOutputs();
                                                   bank.announce();
                                                   markProjectChanged();
                                               }),
      pluginSlot(addPluginSlot(live.path(), processor, kind)), osc(live.path().add<OscOutput>()),
      monitor(live.path().add<Monitor>()), owner(processor), slotStatus(std::make_unique<SlotStatus>())
{
    live.path().add<CvOutput>();
    live.path().add<PublishedLanes>(bank);
    if (variant == Variant::effect)
        live.path().add<BuiltInSound>();
    if (variant == Variant::instrument)
    {
        live.path().add<BuiltInSound>([slot = pluginSlot] { return !slot->holdsPlugin(); });
        live.path().add<Audition>();
    }

    Project fresh{defaultPreset(), {}};
    fresh.preset.patch.structure.seed = freshSeed();
    document.loadProject(fresh);
    heartbeat.emplace(
        [this]
        {
            poll();
            return paceNeeded();
        });
}

Session::~Session()
{
    heartbeat.reset();
    bank.endSweeps();
}

void Session::aimOutputs()
{
    std::uint64_t revision = 0;
    do
    {
        revision = document.revision();
        const auto project = document.project();
        osc.aim(project.settings.osc);
        if (pluginSlot != nullptr)
            pluginSlot->setMappings(mappingsOf(project.preset));
    } while (revision != document.revision());
}

void Session::markProjectChanged()
{
    owner.updateHostDisplay(juce::AudioProcessor::ChangeDetails().withNonParameterStateChanged(true));
}

bool Session::noteSlotStatus()
{
    const auto status = pluginSlot->status();
    owner.setLatencySamples(live.path().latencySamples());

    const std::scoped_lock lock(mutex);
    if (std::exchange(*slotStatus, status) == status)
        return false;

    ++ownRevisions;
    return true;
}

std::string Session::notice() const
{
    const std::scoped_lock lock(mutex);
    return latestNotice;
}

bool Session::noticeIsGoodNews() const
{
    const std::scoped_lock lock(mutex);
    return goodNews;
}

void Session::setNotice(const std::string& text, bool isGoodNews)
{
    const std::scoped_lock lock(mutex);
    goodNews = isGoodNews;
    if (std::exchange(latestNotice, text) != text)
        ++ownRevisions;
}

Heartbeat::Pace Session::paceNeeded()
{
    if (update(pacedRevision, revision()))
    {
        const auto [preset, settings] = document.project();
        const bool isLearning = learning() || learningTarget() || learningAction();
        const bool followsMidi = isLearning || !preset.learned.empty() || !settings.actions.empty();
        const bool isBusy = followsMidi || document.playingScene() || !loadedPlugin().id.empty();
        pace = isBusy ? Heartbeat::Pace::brisk : Heartbeat::Pace::slow;
    }
    return pace;
}

void Session::poll()
{
    // What a project brings with it must not reach the host as the user's edits.
    if (projectsLoading > 0)
        return;

    followScenes();
    followActions();
    learnTurnedKnob();
    yieldToPlayer();
    bank.followSweeps();
    bank.announce();

    if (pluginSlot != nullptr)
    {
        if (hands.follow(*pluginSlot, document))
            aimOutputs();

        if (noteSlotStatus())
            markProjectChanged();
    }
}
} // namespace swarmline
