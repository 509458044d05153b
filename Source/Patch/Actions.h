// What a pad, a key or a button can do, in place of the mouse.
#pragma once

#include <compare>

namespace swarmline
{
enum class ActionKind
{
    keep,
    newSeed,
    restart,
    freeze,
    scene,
    mute,
    previousPreset,
    nextPreset
};

struct Action
{
    ActionKind kind = ActionKind::keep;
    int number = 0; ///< The scene, or the lane's slot. 0 for the others.

    auto operator<=>(const Action&) const = default;
};

/** A note, or a CC that goes to 64 or more. */
struct Trigger
{
    bool isNote = false;
    int channel = 1;
    int number = 0;

    bool operator==(const Trigger&) const = default;
};

struct LearnedAction
{
    Action action;
    Trigger trigger;

    bool operator==(const LearnedAction&) const = default;
};

/** There are fewer actions than this, and each has one trigger at most. */
inline constexpr int maxLearnedActions = 64;

/** The eight notes that choose the scenes. */
struct SceneKeys
{
    static constexpr int off = 0;

    int channel = off; ///< With one chosen, only its program changes choose scenes too.
    int lowestNote = 36;

    bool operator==(const SceneKeys&) const = default;
};
} // namespace swarmline
