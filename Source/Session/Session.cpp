#include "Session/Session.h"

#include "Hosting/PluginHost.h"
#include "Io/OscOutput.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Session/Document.h"
#include "Session/HandFollower.h"
#include "Session/Heartbeat.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int notLearning = -1;

std::unique_ptr<PluginHost> makeHost(Variant variant)
{
    if (variant == Variant::midi)
        return nullptr;
    return std::make_unique<PluginHost>(variant == Variant::effect ? PluginKind::effect : PluginKind::synth);
}

void forget(Preset& preset, int index)
{
    std::erase_if(preset.learned, [index](const auto& learned) { return learned.parameter == index; });
}
} // namespace

struct Session::Parts
{
    Parts(juce::AudioProcessor& processor, Variant kind)
        : owner(processor), variant(kind), bank(processor, defaultPreset().patch.values), host(makeHost(kind))
    {
    }

    /** Brings OSC and the hosted plugin up to date. No lock is held, so it goes round again if it was overtaken. */
    void configureDestinations()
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

    void markProjectChanged()
    {
        owner.updateHostDisplay(juce::AudioProcessor::ChangeDetails().withNonParameterStateChanged(true));
    }

    /** Runs something that the user did to the document, and passes on whatever it changed. */
    void act(const std::function<void()>& action)
    {
        const auto revision = document.revision();
        action();
        if (document.revision() == revision)
            return;
        configureDestinations();
        bank.announce(true);
        markProjectChanged();
    }

    /** Returns whether the hosted plugin has been swapped or edited since this was last asked. */
    bool noteHostStatus()
    {
        const auto status = host->status();
        owner.setLatencySamples(host->latencySamples());

        const std::scoped_lock lock(mutex);
        if (std::exchange(hostStatus, status) == status)
            return false;
        ++ownRevisions;
        return true;
    }

    juce::AudioProcessor& owner;
    const Variant variant;
    ParameterBank bank;
    Player player{bank};
    Document document{bank, player};
    OscOutput osc;
    std::unique_ptr<PluginHost> host;

    std::atomic<int> learning{notLearning};
    std::atomic<int> projectsLoading{0};
    std::atomic<std::uint64_t> ownRevisions{0};
    HandFollower hands;

    mutable std::mutex mutex;
    std::string notice;
    HostStatus hostStatus;

    std::optional<Heartbeat> heartbeat;
};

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

double Session::value(int index) const noexcept
{
    return parts->bank.setting(index).get();
}

ParameterValues Session::values() const
{
    ParameterValues all;
    parts->bank.read(all);
    return all;
}

void Session::beginGesture(int index)
{
    beginStep(std::string(parameters()[toSize(index)].name));
    parts->bank.setting(index).beginGesture();
}

void Session::endGesture(int index)
{
    parts->bank.setting(index).endGesture();
    endStep();
}

void Session::setValue(int index, double newValue)
{
    if (!std::isfinite(newValue))
        return;
    parts->document.setValue(index, newValue);
    parts->bank.setting(index).announce(true);
}

juce::AudioProcessorParameter& Session::hostParameter(int index) const noexcept
{
    return parts->bank.setting(index);
}

std::uint64_t Session::revision() const noexcept
{
    return parts->document.revision() + parts->ownRevisions;
}

Preset Session::preset() const
{
    return parts->document.preset();
}

void Session::edit(const std::string& name, const std::function<void(Preset&)>& change)
{
    parts->act([&] { parts->document.edit(name, change); });
}

void Session::beginStep(const std::string& name)
{
    parts->document.beginStep(name);
}

void Session::endStep()
{
    parts->document.endStep();
}

void Session::loadPreset(const Preset& preset, bool saved)
{
    setSoloLane(-1);
    parts->act([&] { parts->document.loadPreset(preset, saved); });
}

bool Session::hasUnsavedChanges() const
{
    return project().presetEdited;
}

void Session::markSaved(const Preset& saved)
{
    parts->act([&] { parts->document.markSaved(saved); });
}

std::optional<std::string> Session::undoName() const
{
    return parts->document.undoName();
}

std::optional<std::string> Session::redoName() const
{
    return parts->document.redoName();
}

void Session::undo()
{
    parts->act([this] { parts->document.undo(); });
}

void Session::redo()
{
    parts->act([this] { parts->document.redo(); });
}

void Session::newSeed()
{
    edit("New Seed", [](Preset& preset) { preset.patch.structure.seed = freshSeed(); });
}

void Session::restart()
{
    parts->player.restart();
}

bool Session::keep()
{
    const auto heard = preset().patch;
    const auto loop = parts->player.keep(wholeLoopBars(heard.values.get("loopBars")), heard.structure.lanes);
    if (loop == nullptr)
    {
        setNotice("There is nothing to keep yet. Let the swarm play for the length of the loop first.");
        return false;
    }

    edit("Keep",
         [&](Preset& preset)
         {
             preset.patch.structure.keptLoop = loop;
             preset.patch.values.set("loopBars", loop->bars);
             preset.patch.values.set("clock", static_cast<double>(ClockMode::loop));
         });
    return true;
}

void Session::drop(const Place& place)
{
    parts->player.drop(place);
}

int Session::soloLane() const noexcept
{
    return parts->player.soloLane();
}

void Session::setSoloLane(int lane)
{
    parts->player.setSoloLane(lane >= 0 && lane < maxLanes ? lane : -1);
    ++parts->ownRevisions;
}

void Session::learnController(std::optional<int> index)
{
    parts->player.takeHeardController();
    parts->learning = index.value_or(notLearning);
    ++parts->ownRevisions;
}

std::optional<int> Session::learning() const
{
    const int index = parts->learning;
    return index == notLearning ? std::nullopt : std::optional(index);
}

std::optional<int> Session::learnedController(int index) const
{
    const auto learned = preset().learned;
    const auto found = std::ranges::find(learned, index, &LearnedController::parameter);
    return found == learned.end() ? std::nullopt : std::optional(found->controller);
}

void Session::forgetController(int index)
{
    edit("Forget Controller", [index](Preset& preset) { forget(preset, index); });
}

bool Session::isBypassed() const noexcept
{
    return parts->bank.bypass().get() != 0.0;
}

juce::AudioProcessorParameter& Session::bypassParameter() const noexcept
{
    return parts->bank.bypass();
}

ProjectSettings Session::project() const
{
    return parts->document.settings();
}

void Session::editProject(const std::function<void(ProjectSettings&)>& change)
{
    auto before = project();
    parts->document.editSettings(change);
    const auto after = project();

    // Resizing the window is worth saving, but not worth a host's question about saving.
    before.editorState = after.editorState;
    if (after == before)
        return;
    parts->configureDestinations();
    parts->markProjectChanged();
}

std::string Session::saveState() const
{
    auto project = parts->document.project();
    if (parts->host != nullptr)
        project.settings.hosted = parts->host->state();
    return writeProject(project);
}

bool Session::loadState(std::string_view state)
{
    const auto loaded = readProject(state);
    if (!loaded)
    {
        setNotice(loaded.error + " The current settings stay as they were.");
        return false;
    }

    ++parts->projectsLoading;
    setSoloLane(-1);
    parts->document.loadProject(*loaded.value);
    parts->bank.announce(false);
    parts->configureDestinations();
    if (parts->host != nullptr)
    {
        parts->host->restore(loaded.value->settings.hosted);
        parts->noteHostStatus();
    }
    setNotice(loaded.warnings.empty() ? std::string() : loaded.warnings.front());
    --parts->projectsLoading;
    return true;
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

    if (const auto index = learning())
    {
        if (const auto controller = parts->player.takeHeardController())
        {
            learnController(std::nullopt);
            edit("Learn Controller",
                 [&](Preset& preset)
                 {
                     forget(preset, *index);
                     preset.learned.push_back({*controller, *index});
                 });
        }
    }
    parts->bank.announce(true);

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
