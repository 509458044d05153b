#include "View/Posing.h"

namespace swarmline::view
{
namespace
{
constexpr std::array coordinates{&Vector::x, &Vector::y, &Vector::z};

int stepRound(int index, int by, std::ptrdiff_t count) noexcept
{
    return static_cast<int>((index + by + count) % count);
}
} // namespace

void Posing::chooseInsect(int index)
{
    chosen = index;
    part = frame = 0;
    playing.clear();
}

void Posing::restoreFrom(const Insects& others)
{
    all.*members[toSize(chosen)] = others.*members[toSize(chosen)];
    chooseInsect(chosen);
}

int Posing::child() const noexcept
{
    const auto& parts = insect().parts;
    const auto found = std::ranges::find(parts, part, &Insect::Part::parent);
    return found == parts.end() ? Insect::noPart : static_cast<int>(found - parts.begin());
}

int Posing::sibling(int by) const noexcept
{
    const auto& parts = insect().parts;
    for (int other = stepRound(part, by, std::ssize(parts)); other != part;
         other = stepRound(other, by, std::ssize(parts)))
        if (parts[toSize(other)].parent == parent())
            return other;
    return Insect::noPart;
}

void Posing::stepAnimation(int by)
{
    std::vector<std::string> names(1);
    for (const auto& [name, each] : insect().animations)
        names.push_back(name);
    const auto index = static_cast<int>(std::ranges::find(names, playing) - names.begin());
    playing = names[toSize(stepRound(index, by, std::ssize(names)))];
    frame = 0;
}

std::vector<float> Posing::keyframes() const
{
    if (playing.empty())
        return {};
    std::vector phases{0.0F};
    for (const auto& track : insect().animations.at(playing).tracks)
        for (const auto& key : track)
            phases.push_back(key.phase);
    std::ranges::sort(phases);
    phases.erase(std::unique(phases.begin(), phases.end()), phases.end());
    return phases;
}

void Posing::stepKeyframe(int by)
{
    if (!playing.empty())
        frame = stepRound(frame, by, std::ssize(keyframes()));
}

double Posing::seconds() const
{
    return playing.empty() ? 0.0 : keyframes()[toSize(frame)] * insect().animations.at(playing).seconds;
}

float Posing::angle() const
{
    const auto angles = playing.empty() ? insect().parts[toSize(part)].angles
                                        : Insect::anglesAt(insect().animations.at(playing).tracks[toSize(part)],
                                                           keyframes()[toSize(frame)]);
    return angles.*coordinates[toSize(turningAxis)];
}

Vector& Posing::anglesToTurn()
{
    auto& posed = all.*members[toSize(chosen)];
    if (playing.empty())
        return posed.parts[toSize(part)].angles;

    auto& track = posed.animations.at(playing).tracks[toSize(part)];

    // The joint is pinned at every keyframe, so that turning it at one leaves the others as they look.
    Insect::Track pinned;
    for (const float phase : keyframes())
        pinned.push_back({phase, Insect::anglesAt(track, phase)});
    track = std::move(pinned);
    return track[toSize(frame)].angles;
}

void Posing::turn(float degrees)
{
    // Keys are blended as numbers, so 190 is not the same as -170: a whole turn each way is allowed.
    auto& angle = anglesToTurn().*coordinates[toSize(turningAxis)];
    angle = std::clamp(angle + degrees, -360.0F, 360.0F);
}
} // namespace swarmline::view
