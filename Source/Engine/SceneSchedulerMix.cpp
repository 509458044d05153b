// Which of the scenes in flight are heard, and the one line that they make.
#include "Engine/SceneScheduler.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace swarmline
{
void SceneScheduler::followMorph() noexcept
{
    // A build-up ends with Scene and Morph changing together, and Morph must not fall back before the bar line.
    const bool leadsIntoSwitch = timer.dueBeats() && isMorphing() && partner->scene == wantedScene();
    share = leadsIntoSwitch ? std::max(share, settings.morph) : settings.morph;
    castRoles();
}

void SceneScheduler::castRoles() noexcept
{
    for (auto& deck : decks)
    {
        const bool isBlended = &deck == partner && isMorphing();
        if (deck.isFlown)
            deck.lines.setRole(&deck == lead ? Role::playing : isBlended ? Role::blended : Role::unheard);
        if (&deck != lead && !isBlended)
            parts.endNotesOf(numberOf(deck));
    }
}

void SceneScheduler::regroup(Deck& newLead) noexcept
{
    // Until the scene that Morph To names is ready, the one that it named before stays.
    auto* newPartner = morphScene() ? deckOf(morphScene()) : nullptr;
    if (newPartner != partner && morphScene() && (newPartner == nullptr || newPartner->lines.isCatchingUp()))
        newPartner = partner;
    if (newPartner == &newLead || (newPartner != nullptr && !newPartner->isFlown))
        newPartner = nullptr;
    if (&newLead == lead && newPartner == partner)
        return;

    const bool isHeard = &newLead != lead || share > 0.0F;
    lead = &newLead;
    partner = newPartner;
    followMorph();
    if (!isHeard)
        return;

    const auto before = mixed.lanes;
    const double seconds = startsExact || bypassed ? 0.0 : lead->lines.settings().clock.jumpGlideSeconds;
    mix();
    glide.begin(before, mixed.lanes, timeline.realSeconds(), seconds);
    mixed.lanes = before;
    lineIsOwed = true;
    stepIsOwed = seconds <= 0.0;
}

bool SceneScheduler::playsPart(const Deck& deck, int part, double beats) const noexcept
{
    return &deck == (isMorphing() && PartChooser::goesToMorph(part, beats, share) ? partner : lead);
}

void SceneScheduler::followParts(const Deck& deck, const Line& line) noexcept
{
    const double beats = timeline.song().beats;
    parts.follow(numberOf(deck), line.lanes.parts, beats, [&](int part) { return playsPart(deck, part, beats); });
}

void SceneScheduler::mix() noexcept
{
    if (isMorphing() && share < 1.0F && !bypassed)
    {
        morph(lead->lines.maker(), partner->lines.maker(), share, mixed);
        return;
    }
    const auto& maker = front().lines.maker();
    mixed.lanes = maker.lanes(bypassed);
    mixed.width = maker.line().size();
    std::ranges::copy(maker.line(), mixed.values.begin());
}

double SceneScheduler::samplesUntilGlideLine() const noexcept
{
    if (!glide.activeAt(lastLineSeconds))
        return std::numeric_limits<double>::infinity();
    return timeline.samplesInSeconds(lastLineSeconds + touchUpSeconds - timeline.realSeconds());
}

std::optional<Line> SceneScheduler::takeLine(int sample) noexcept
{
    // The grid is that of the scene that is heard more, and the lines of the other are extra ones.
    auto& louder = front();
    const auto* quieter = isMorphing() ? (&louder == lead ? partner : lead) : nullptr;
    bool isWanted = std::exchange(lineIsOwed, false) || samplesUntilGlideLine() == 0.0;
    for (auto& deck : decks)
    {
        while (const auto line = deck.isFlown && &deck != &louder ? deck.lines.takeLine(sample) : std::nullopt)
        {
            followParts(deck, *line);
            isWanted = isWanted || (&deck == quieter && share < 1.0F);
        }
    }

    const auto line = louder.lines.takeLine(sample, isWanted || mixed.lanes.parts != parts.notes());
    if (!line)
        return std::nullopt;
    followParts(louder, *line);

    lastLineSeconds = timeline.realSeconds();
    hasSent = true;
    mix();
    if (!bypassed)
        glide.apply(mixed.lanes, lastLineSeconds);
    mixed.lanes.parts = parts.notes();

    double length = line->lengthSeconds;
    if (quieter != nullptr && share < 1.0F)
        length = std::min(length, quieter->lines.secondsUntilGrid());
    if (glide.activeAt(lastLineSeconds))
        length = std::min(length, touchUpSeconds);
    const bool afterJump = std::exchange(stepIsOwed, false) || (line->afterJump && !glide.activeAt(lastLineSeconds));
    return Line{sample,     line->number, line->seconds, line->beats,
                length,     line->onGrid, afterJump,     std::span(mixed.values).first(mixed.width),
                mixed.lanes};
}

Status SceneScheduler::status() const noexcept
{
    constexpr std::uint32_t handoversOfADeck = 1U << 24U;
    auto status = front().lines.status();
    status.handovers += handoversOfADeck * static_cast<std::uint32_t>(numberOf(front()));
    if (hasSent && stored.any())
        status.lanes = mixed.lanes;

    if (status.lock == Lock::locked && isMorphing() && share < 1.0F)
        status.lock = (&front() == lead ? partner : lead)->lines.status().lock;
    if (status.lock == Lock::locked && glide.activeAt(timeline.realSeconds()))
        status.lock = Lock::returning;
    return status;
}
} // namespace swarmline
