// What the user does with the captured sounds. Each act is one step to undo.
#pragma once

#include "Patch/KnobMapping.h"

#include <functional>

namespace swarmline
{

class Session;

/** For the message thread, in an instance that has sound. Captures are of the hosted plugin if there is one, unless
    the preset already has some of the built-in sound. */
class CaptureEditing
{
public:
    explicit CaptureEditing(Session& sessionToEdit) noexcept : session(sessionToEdit) {}

    KnobOwner owner() const;
    std::vector<KnobInfo> knobs() const;

    /** False while they are of a plugin that is not loaded. A new capture then takes the place of them all. */
    bool capturesApply() const;

    /** The knobs where their owner has left them. */
    void capture() const;
    void store(std::size_t index) const;

    /** The knobs where the flight has them. */
    void keep(const CaptureMix& mix) const;

    /** Adds a few sounds near the first, which is captured if there is none. */
    void vary(const Seed& seed) const;

    /** Puts the knobs at a sound, and stops the flight so that it can be heard and edited. */
    void recall(std::size_t index) const;

    /** A preset with one sound recalls it. Nothing unless the preset may hold the loaded plugin's knobs. */
    std::optional<bool> shouldCarryKnobs() const;
    void carryKnobs(bool carries) const;

    void rename(std::size_t index, const std::string& name) const;
    void remove(std::size_t index) const;
    void toggleLeftOut(const KnobInfo& knob) const;

private:
    void edit(const std::string& stepName, const std::function<void(Captures&)>& change,
              bool startsFlying = false) const;
    void add(const std::string& stepName, const std::vector<KnobPlaces>& sounds) const;

    Session& session;
};

} // namespace swarmline
