// Which scenes are flown, and when one takes over from another.
#include "Engine/SceneScheduler.h"

#include <algorithm>
#include <utility>

namespace swarmline
{
SceneScheduler::SceneScheduler()
    : decks{Deck(timeline, {}), Deck(timeline, sceneAllowance.room), Deck(timeline, sceneAllowance.room)}
{
    lead->isFlown = true;
}

void SceneScheduler::setSampleRate(double rate) noexcept
{
    timeline.setSampleRate(rate);
    for (auto& deck : decks)
        deck.lines.followSampleRate();
}

void SceneScheduler::configure(const ParameterValues& newValues, const Overrides& newOverrides,
                               const Structure& newStructure, bool newPreset) noexcept
{
    values = newValues;
    overrides = newOverrides;
    structure = &newStructure;

    // A cue may have chosen another scene since, so only a change of the setting counts.
    const int sceneSetting = std::exchange(settings, values.toSettings().scenes).scene;
    if (newPreset || settings.scene != sceneSetting)
        isNewlyChosen = std::exchange(chosen, settings.scene) != settings.scene || isNewlyChosen;

    presetIsNew = presetIsNew || newPreset;
    followStoredScenes(std::exchange(stored, storedScenes(structure->scenes)),
                       newPreset || (presetIsNew && isNewlyChosen));
}

void SceneScheduler::followStoredScenes(SceneSet before, bool newPreset) noexcept
{
    const auto wanted = wantedScene();
    const auto isStored = [this](std::optional<int> scene) { return scene ? stored[toSize(*scene)] : stored.none(); };
    const auto soundOf = [this](int scene)
    {
        const auto& own = *structure->scenes[toSize(scene)];
        return std::tie(own.values, own.seed, own.lanes, own.path, own.keptLoop);
    };

    // What is heard flies on when it is first stored, when it is copied to a new scene, and when the last is cleared.
    const bool isCleared = !isStored(lead->scene);
    const bool isCopy = !isCleared && wanted && !before[toSize(*wanted)] && soundOf(*wanted) == soundOf(*lead->scene);
    const bool startsAnew = newPreset || (isCleared && lead->scene && wanted);
    if (newPreset || isCleared || isCopy)
        lead->scene = wanted;
    if (newPreset)
        followers = {};
    isNewlyChosen = isNewlyChosen || wanted != sceneStandingFor(chosen, before);

    for (auto& deck : decks)
    {
        if (&deck != lead && (newPreset || !isStored(deck.scene) || (deck.scene == lead->scene && stored.count() > 1)))
            deck.isFlown = false;
        if (deck.isFlown)
            deck.lines.configure(scoreOf(values, *structure, deck.scene, overrides), &deck == lead && startsAnew);
    }
}

std::optional<int> SceneScheduler::morphScene() const noexcept
{
    return stored[toSize(settings.morphTo)] && stored.count() > 1 ? std::optional(settings.morphTo) : std::nullopt;
}

std::optional<int> SceneScheduler::likelyNextScene() const noexcept
{
    if (!lead->scene)
        return std::nullopt;
    if (const auto follower = followers[toSize(*lead->scene)]; follower && stored[toSize(*follower)])
        return follower;
    for (int step = 1; step < maxScenes; ++step)
        if (const int next = (*lead->scene + step) % maxScenes; stored[toSize(next)])
            return next;
    return std::nullopt;
}

SceneScheduler::Deck* SceneScheduler::deckOf(std::optional<int> scene) noexcept
{
    for (auto& deck : std::span(decks).first(stored.count() > 1 ? decks.size() : 1))
        if (deck.isFlown && deck.scene == scene)
            return &deck;
    return nullptr;
}

void SceneScheduler::load(Deck& deck, std::optional<int> scene) noexcept
{
    if (&deck == partner)
        regroup(*lead);
    deck.isFlown = true;
    deck.scene = scene;
    deck.lines.setRole(Role::unheard);
    deck.lines.configure(scoreOf(values, *structure, scene, overrides), true);
    if (const auto& due = timer.dueBeats(); due && scene == wantedScene())
        deck.lines.startLate(std::max(timeline.song().beats - *due, 0.0));

    constexpr double soonSeconds = 0.25;
    const bool isDueSoon = scene == wantedScene() && timer.samplesUntilDue() < soonSeconds * timeline.sampleRate;
    if (isDueSoon || (scene == morphScene() && settings.morph > 0.0F))
        deck.lines.hurry();
}

void SceneScheduler::flyAhead(const Block& block) noexcept
{
    if (stored.count() <= 1)
    {
        for (auto& deck : std::span(decks).subspan(1))
            deck.isFlown = &deck == lead;
        if (deckOf(lead->scene) == nullptr)
            load(decks.front(), lead->scene);
        return;
    }

    // A guess makes a switch exact even if it is asked for on the bar line itself, where there is work to spare for it.
    const double work = lead->lines.workShare() + (partner != nullptr ? partner->lines.workShare() : 0.0);
    const bool guesses = !isOffline && work <= 1.0 - sceneAllowance.shareOfCap;
    const std::array byNeed{lead->scene,
                            isMorphing() ? partner->scene : std::nullopt,
                            block.cues.empty() ? std::nullopt : std::optional(block.cues.back().scene),
                            wantedScene(),
                            morphScene(),
                            guesses ? likelyNextScene() : std::nullopt};
    SceneSet needed;
    for (const auto& scene : byNeed)
        if (scene && stored[toSize(*scene)] && needed.count() < decks.size())
            needed.set(toSize(*scene));

    for (auto& deck : decks)
        deck.isFlown = deck.isFlown && deck.scene && needed[toSize(*deck.scene)];
    for (int scene = 0; scene < maxScenes; ++scene)
        if (needed[toSize(scene)] && deckOf(scene) == nullptr)
            load(*std::ranges::find(decks, false, &Deck::isFlown), scene);
}

void SceneScheduler::ask(double unseenSeconds) noexcept
{
    if (wantedScene() == lead->scene)
        timer.cancel();
    else
        timer.ask(unseenSeconds);
}

void SceneScheduler::cue(int scene) noexcept
{
    if (stored[toSize(scene)] && std::exchange(chosen, scene) != scene)
        ask(0.0);
}

bool SceneScheduler::beginBlock(const Block& block, const Players& players) noexcept
{
    auto needs = lead->lines.needs();
    forEachFlown([&](const LineScheduler& lines) { needs.seconds = needs.seconds || lines.needs().seconds; });
    needs.beats = needs.beats || stored.count() > 1;
    const auto change = timeline.transport.beginBlock(block, needs);
    const bool jumps = std::exchange(presetIsNew, false) || change != Transport::Change::none;

    isOffline = block.offline;
    bypassed = block.bypassed;
    startsExact = !hasSent || (jumps && isOffline &&
                               !(change == Transport::Change::jumped && timeline.transport.samplesUntilWrap()));
    if (startsExact)
        glide.cancel();

    timer.beginBlock(settings.switchOn);
    if (jumps)
        timer.noteJump();
    if (std::exchange(isNewlyChosen, false))
        ask(previousBlockSeconds);
    if (stored.count() <= 1 && lead != decks.data())
        timer.askForNow();
    if (block.samples > 0)
        previousBlockSeconds = block.samples / timeline.sampleRate;

    followMorph();
    flyAhead(block);
    forEachFlown([&](LineScheduler& lines) { lines.beginBlock(block, change, players); });
    regroup(*lead);
    return jumps;
}

void SceneScheduler::endBlock() noexcept
{
    forEachFlown([](LineScheduler& lines) { lines.endBlock(); });
}

bool SceneScheduler::switchIfDue() noexcept
{
    // A scene that is late leaves the old one playing meanwhile.
    auto* next = timer.samplesUntilDue() > 0.0 ? nullptr : deckOf(wantedScene());
    if (next == nullptr || next->lines.isCatchingUp())
        return false;

    const double dueBeats = *timer.dueBeats();
    timer.cancel();
    if (lead->scene && next->scene != lead->scene)
        followers[toSize(*lead->scene)] = next->scene;

    const bool wasHeard = next == lead || (next == partner && isMorphing());
    regroup(*next);
    if (!wasHeard)
        parts.takeUp(numberOf(*lead), dueBeats - 2.0 * sameBeats,
                     [&](int part) { return playsPart(*lead, part, dueBeats); });
    return true;
}

int SceneScheduler::samplesUntilDue(int most) const noexcept
{
    double samples =
        std::min<double>(std::min(most, timeline.transport.samplesUntilWrap().value_or(most)), samplesUntilGlideLine());
    if (const double untilSwitch = timer.samplesUntilDue(); untilSwitch > 0.0)
        samples = std::min(samples, untilSwitch);
    for (const auto& deck : decks)
        if (deck.isFlown)
            samples = std::min(samples, deck.lines.samplesUntilDue());
    return static_cast<int>(samples);
}

bool SceneScheduler::run(int samples) noexcept
{
    const bool wraps = timeline.run(samples);
    startsExact = !hasSent;
    if (wraps)
        timer.noteJump();
    forEachFlown([&](LineScheduler& lines) { lines.run(samples, wraps); });
    return wraps;
}

SceneStatus SceneScheduler::sceneStatus() const noexcept
{
    return {chosen, lead->scene, wantedScene() != lead->scene ? wantedScene() : std::nullopt};
}
} // namespace swarmline
