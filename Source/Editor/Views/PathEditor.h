// Edits the preset's path, undoably, and keeps track of the selected keyframe.
#pragma once

#include "Session/Session.h"
#include "View/Paint/Frame.h"

namespace swarmline::view
{
class PathEditor
{
public:
    PathEditor(Session& sessionToEdit, Annotations& notesToKeep) : session(sessionToEdit), notes(notesToKeep) {}

    /** Opening it also makes the path steer the wasp. Closing it leaves the path in charge. */
    void setOpen(bool open);

    const Path& path() const noexcept { return notes.flight.steering.path; }

    /** Null if none is. */
    const Keyframe* selected() const noexcept;
    void step(int by) noexcept;

    /** After the selected keyframe. Leaves a notice if there is no room. */
    void add(float x, float y);

    /** Half way from the selected keyframe to the next. */
    void addBetween();

    // These act on the selected keyframe, if there is one.
    void remove();
    void moveTo(float x, float y);
    void nudge(float byX, float byY);
    void setBeat(double beat);

    void setLength(double beats);

private:
    void edit(const char* name, const std::function<void(Path&)>& change);

    Session& session;
    Annotations& notes;
};
} // namespace swarmline::view
