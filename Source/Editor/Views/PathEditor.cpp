#include "Editor/Views/PathEditor.h"

namespace swarmline::view
{
void PathEditor::setOpen(bool open)
{
    notes.editingPath = open;
    if (!open)
        return;

    const auto steer = ParameterId::steer;
    session.document.beginStep("Steer by path");
    session.setValue(ParameterId::steerBy, static_cast<double>(SteerBy::path));
    if (session.document.value(steer) == 0.0)
        session.setValue(steer, 100.0);
    session.document.endStep();
}

const Keyframe* PathEditor::selected() const noexcept
{
    return notes.keyframe >= 0 && notes.keyframe < path().count ? &path().keyframes[toSize(notes.keyframe)] : nullptr;
}

void PathEditor::step(int by) noexcept
{
    const int count = path().count;
    const int from = selected() != nullptr ? notes.keyframe : (by > 0 ? -1 : 0);
    notes.keyframe = count == 0 ? noKeyframe : (from + by + count) % count;
}

void PathEditor::add(float x, float y)
{
    std::optional<int> added;
    edit("Add keyframe", [&](Path& edited) { added = addKeyframe(edited, notes.keyframe, x, y); });
    if (added)
        notes.keyframe = *added;
    else if (path().count == Path::maxKeyframes)
        session.setNotice("A path holds at most " + std::to_string(Path::maxKeyframes) + " keyframes.");
    else
        session.setNotice("There is no free beat after this keyframe. Lengthen the path, or select another keyframe.");
}

void PathEditor::addBetween()
{
    // The first three make a triangle, as two would have nothing but a line between them.
    constexpr std::array<Keyframe, 3> triangle{{{0.0, -0.6F, -0.5F}, {0.0, 0.0F, 0.6F}, {0.0, 0.6F, -0.5F}}};
    const int count = path().count;
    if (toSize(count) < triangle.size())
    {
        add(triangle[toSize(count)].x, triangle[toSize(count)].y);
        return;
    }
    const int after = selected() != nullptr ? notes.keyframe : count - 1;
    const auto& from = path().keyframes[toSize(after)];
    const auto& to = path().keyframes[toSize((after + 1) % count)];
    add(0.5F * (from.x + to.x), 0.5F * (from.y + to.y));
}

void PathEditor::remove()
{
    edit("Delete keyframe", [&](Path& edited) { removeKeyframe(edited, notes.keyframe); });
    notes.keyframe = std::min(notes.keyframe, path().count - 1);
}

void PathEditor::moveTo(float x, float y)
{
    edit("Move keyframe", [&](Path& edited) { moveKeyframe(edited, notes.keyframe, x, y); });
}

void PathEditor::nudge(float byX, float byY)
{
    if (const auto* keyframe = selected())
        moveTo(keyframe->x + byX, keyframe->y + byY);
}

void PathEditor::setBeat(double beat)
{
    edit("Set keyframe's beat", [&](Path& edited) { setKeyframeBeat(edited, notes.keyframe, beat); });
}

void PathEditor::setLength(double beats)
{
    edit("Set path's length", [&](Path& edited) { setPathLength(edited, beats); });
}

void PathEditor::edit(const char* name, const std::function<void(Path&)>& change)
{
    session.document.edit(name,
                          [&](Preset& preset)
                          {
                              change(preset.patch.structure.path);
                              notes.flight.steering.path = preset.patch.structure.path;
                          });
}
} // namespace swarmline::view
