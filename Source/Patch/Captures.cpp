#include "Patch/Captures.h"

#include "Core/Text.h"

#include <algorithm>

namespace swarmline
{

namespace
{

constexpr double samePlace = 1.0e-5;

/** To what a file holds in a few digits. It is finer than any knob. */
double rounded(double place) noexcept
{
    constexpr double steps = 1.0e6;
    return std::round(std::clamp(place, 0.0, 1.0) * steps) / steps;
}

/** A plugin does not say what a knob does, so its name has to. */
bool isNamedFor(const KnobInfo& knob, std::initializer_list<std::string_view> words)
{
    const auto name = lowerCase(knob.name);
    return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

} // namespace

std::vector<std::optional<double>> placesOf(const KnobPlaces& places, std::span<const KnobInfo> knobs)
{
    std::set<std::string_view> ids;
    for (const auto& knob : knobs)
        ids.insert(knob.id);
    KnobPlaces byName;
    for (const auto& [key, place] : places)
        if (!ids.contains(key))
            byName.emplace(lowerCase(key), place);

    std::vector<std::optional<double>> found;
    for (const auto& knob : knobs)
    {
        auto& place = found.emplace_back();
        if (const auto byId = places.find(knob.id); byId != places.end())
            place = byId->second;
        else if (const auto named = byName.extract(lowerCase(knob.name)))
            place = named.mapped();
    }
    return found;
}

std::vector<KnobInFlight> differingKnobs(const Captures& captures, std::span<const KnobInfo> knobs)
{
    std::vector<std::vector<std::optional<double>>> sounds;
    for (const auto& sound : std::span(captures.sounds).first(toSize(captures.flownCount())))
        sounds.push_back(placesOf(sound.knobs, knobs));

    std::vector<KnobInFlight> differing;
    for (std::size_t index = 0; index < knobs.size(); ++index)
    {
        // A sound that says nothing of a knob has it as the first that does.
        const auto first = std::ranges::find_if(sounds, [&](const auto& places) { return places[index].has_value(); });
        if (first == sounds.end())
            continue;
        std::vector<float> captured(sounds.size());
        std::ranges::transform(sounds, captured.begin(), [&](const auto& places)
                               { return static_cast<float>(places[index].value_or(*(*first)[index])); });
        if (const FlownKnob flight(knobs[index].id, captured, knobs[index].isStepped); flight.span() > samePlace)
            differing.push_back({index, flight});
    }
    std::ranges::sort(differing, {},
                      [](const KnobInFlight& knob) { return std::pair(-knob.flight.span(), knob.index); });
    return differing;
}

std::vector<KnobInFlight> flownKnobs(const Captures& captures, std::span<const KnobInfo> knobs)
{
    std::vector<KnobInFlight> flown;
    int continuous = 0;
    int stepped = 0;
    for (const auto& knob : differingKnobs(captures, knobs))
        if (!captures.leavesOut(knobs[knob.index]) &&
            (knob.flight.isStepped() ? stepped : continuous)++ < Captures::maxFlown)
            flown.push_back(knob);
    return flown;
}

KnobPlaces capturePlaces(std::span<const KnobInfo> knobs)
{
    KnobPlaces places;
    for (const auto& knob : knobs.first(std::min(knobs.size(), toSize(Captures::maxKnobs))))
        places[knob.id] = rounded(knob.ownTravel());
    return places;
}

KnobPlaces capturePlaces(std::span<const KnobInfo> knobs, const Captures& captures, const CaptureMix& mix)
{
    auto places = capturePlaces(knobs);
    for (const auto& [index, flight] : flownKnobs(captures, knobs))
        if (const auto place = places.find(knobs[index].id); place != places.end())
            place->second = rounded(flight.at(mix, static_cast<float>(place->second)));
    return places;
}

void storeSharedKnobs(Captures& captures, std::span<const KnobInfo> knobs)
{
    const auto differing = differingKnobs(captures, knobs);
    for (auto& sound : captures.sounds)
    {
        const auto own = placesOf(sound.knobs, knobs);
        sound.knobs = capturePlaces(knobs);
        for (const auto& knob : differing)
        {
            if (const auto& place = own[knob.index])
                sound.knobs[knobs[knob.index].id] = *place;
            else
                sound.knobs.erase(knobs[knob.index].id);
        }
    }
}

KnobPlaces varied(const KnobPlaces& places, std::span<const KnobInfo> knobs, const Seed& seed)
{
    constexpr float reach = 0.2F;
    const auto given = placesOf(places, knobs);
    const Draws draws(seed, 0, 0);

    KnobPlaces nearby;
    for (std::size_t index = 0; index < knobs.size(); ++index)
    {
        if (!given[index])
            continue;
        const auto& knob = knobs[index];
        const double place = *given[index];
        const bool setsFilter = isNamedFor(knob, {"cutoff", "reso"}) && !isNamedFor(knob, {"lfo", "env", "mod"});
        // A depth is off in the middle, but a filter is not.
        const bool isOff = place <= samePlace || (std::abs(place - 0.5) <= samePlace && !setsFilter);
        const bool setsLevelOrPitch = isNamedFor(knob, {"vol", "gain", "level", "master", "output", "feedb", "tun",
                                                        "pitch", "oct", "semi", "transp", "coarse", "bend", "bpm"});
        const bool setsPlaying = isNamedFor(knob, {"key", "veloc", "pressure", "wheel"});
        const bool stays = knob.isStepped || isOff || setsLevelOrPitch || setsPlaying;

        // Near the bottom, a time or an amount changes a great deal in a little travel.
        const double room = std::min(1.0, 0.2 + 2.0 * place);
        const double moved = place + room * draws.between(-reach, reach, static_cast<int>(index));
        nearby[knob.id] = stays ? place : rounded(1.0 - std::abs(1.0 - moved));
    }
    return nearby;
}

} // namespace swarmline
