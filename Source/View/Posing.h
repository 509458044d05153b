// A place in the insects' joints and keyframes, and the edits that can be made there.
#pragma once

#include "View/Paint/Insects.h"

namespace swarmline::view
{
class Posing
{
public:
    static constexpr std::array<std::string_view, 3> insectNames{"Wasp", "Gnat", "Ant"};

    explicit Posing(Insects insectsToPose) : all(std::move(insectsToPose)) {}

    const Insects& insects() const noexcept { return all; }
    const Insect& insect() const noexcept { return all.*members[toSize(chosen)]; }
    int insectIndex() const noexcept { return chosen; }

    /** Each starts again at the first joint, at rest. */
    void chooseInsect(int index);
    void restoreFrom(const Insects& others);

    /** The joints in each direction, or Insect::noPart. Siblings go round. */
    int joint() const noexcept { return part; }
    int parent() const noexcept { return insect().parts[toSize(part)].parent; }
    int child() const noexcept;
    int sibling(int by) const noexcept;

    /** Ignores Insect::noPart. */
    void goTo(int newJoint) noexcept { part = newJoint == Insect::noPart ? part : newJoint; }

    /** 0, 1 or 2, for x, y or z. */
    int axis() const noexcept { return turningAxis; }
    void nextAxis() noexcept { turningAxis = (turningAxis + 1) % 3; }

    /** Empty for the pose at rest, which the keyframes are added to. Stepping goes round them all. */
    const std::string& animation() const noexcept { return playing; }
    void stepAnimation(int by);

    /** A keyframe is a phase at which any joint has a key. The pose at rest has none. */
    std::vector<float> keyframes() const;
    int keyframe() const noexcept { return frame; }
    void stepKeyframe(int by);

    /** Of the animation, at the keyframe. */
    double seconds() const;

    /** In degrees. Turning gives the joint a key at every keyframe. */
    float angle() const;
    void turn(float degrees);

private:
    static constexpr std::array members{&Insects::wasp, &Insects::gnat, &Insects::ant};

    Vector& anglesToTurn();

    Insects all;
    int chosen = 0;
    int part = 0;
    int turningAxis = 0;
    std::string playing;
    int frame = 0;
};
} // namespace swarmline::view
