#include "Session/Session.h"

#include "Preset/FactoryBank.h"
#include "Session/SessionParts.h"

#include <utility>

namespace swarmline
{
namespace
{
std::unique_ptr<PluginHost> makeHost(Variant variant)
{
    if (variant == Variant::midi)
        return nullptr;
    return std::make_unique<PluginHost>(variant == Variant::effect ? PluginKind::effect : PluginKind::synth);
}
} // namespace

Session::Parts::Parts(juce::AudioProcessor& processor, Variant kind)
    : owner(processor), variant(kind), bank(processor, defaultPreset().patch.values), host(makeHost(kind))
{
}

void Session::Parts::configureDestinations()
{
    std::uint64_t revision = 0;
    do
    {
        revision = document.revision();
        const auto project = document.project();
        osc.configure(project.settings.osc);
        if (host != nullptr)
            host->setMappings(mappingsOf(project.preset));
    } while (revision != document.revision());
}

void Session::Parts::markProjectChanged()
{
    owner.updateHostDisplay(juce::AudioProcessor::ChangeDetails().withNonParameterStateChanged(true));
}

void Session::Parts::act(const std::function<void()>& action)
{
    const auto revision = document.revision();
    action();
    if (document.revision() == revision)
        return;
    configureDestinations();
    bank.announce();
    markProjectChanged();
}

bool Session::Parts::noteHostStatus()
{
    const auto status = host->status();
    owner.setLatencySamples(host->latencySamples());

    const std::scoped_lock lock(mutex);
    if (std::exchange(hostStatus, status) == status)
        return false;
    ++ownRevisions;
    return true;
}

Session::Session(juce::AudioProcessor& owner, Variant variant) : parts(std::make_unique<Parts>(owner, variant))
{
    Project fresh{defaultPreset(), {}};
    fresh.preset.patch.structure.seed = freshSeed();
    parts->document.loadProject(fresh);
    parts->heartbeat.emplace([this] { poll(); });
}

Session::~Session()
{
    parts->heartbeat.reset();
}

Variant Session::variant() const noexcept
{
    return parts->variant;
}

std::string Session::notice() const
{
    const std::scoped_lock lock(parts->mutex);
    return parts->notice;
}

void Session::setNotice(const std::string& text)
{
    const std::scoped_lock lock(parts->mutex);
    if (std::exchange(parts->notice, text) != text)
        ++parts->ownRevisions;
}

void Session::poll()
{
    // What a project brings with it must not reach the host as the user's edits.
    if (parts->projectsLoading > 0)
        return;

    learnHeardController();
    parts->bank.announce();

    if (parts->host != nullptr)
    {
        if (parts->hands.follow(*parts->host, parts->document))
            parts->configureDestinations();
        if (parts->noteHostStatus())
            parts->markProjectChanged();
    }
}

Monitor& Session::monitor() noexcept
{
    return parts->player.monitor();
}

PluginHost* Session::host() const noexcept
{
    return parts->host.get();
}

OscOutput& Session::osc() const noexcept
{
    return parts->osc;
}

Player& Session::player() noexcept
{
    return parts->player;
}
} // namespace swarmline
