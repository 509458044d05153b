// Turns snapshots into pictures: it chooses the projection, works the camera and paints. It needs no window or session.
#pragma once

#include "View/Director.h"
#include "View/InsectFile.h"
#include "View/Paint/AgentPainter.h"
#include "View/Paint/Frame.h"
#include "View/Paint/Glow.h"
#include "View/Paint/Guides.h"
#include "View/Worlds/Backdrop.h"

#include <cstdint>

namespace swarmline::view
{
class Picture
{
public:
    // Change these freely: the next advance() takes them in.
    juce::Rectangle<int> area;
    Options options;
    Annotations notes;
    Insects insects = builtInInsects();

    /** Moves on by one frame. `snapshotTime` is when the snapshot was taken, and `handovers` is Status::handovers.
        Returns whether the picture has changed. */
    bool advance(const Snapshot& snapshot, double snapshotTime, std::uint32_t handovers, float seconds);

    void paint(juce::Graphics& g);

    /** Makes it the stage, for a screen of this size, and sets `area`. The stage is laid out alike at any size.
        Returns the screen's pixels for each of the area's. */
    float setStage(const StageLook& look, juce::Point<int> size);

    /** As paint(), for a stage with no window. Any one thread may call it, as the stage has no words. */
    Canvas& paintStage(juce::Point<int> size);

    void showClick(Vector at) { shown.motion.addRipple(Ripple::Cause::click, at); }

    /** What paint() draws. */
    const Frame& frame() const noexcept { return shown; }

    /** The words in the picture that was painted last. */
    const std::vector<Caption>& words() const noexcept { return captions.all(); }

private:
    /** Returns whether it has jumped. */
    bool chooseProjection(int dimensions, bool onGround, float seconds);
    void placeSteeringPlane(int dimensions);
    void render();

    Frame shown;
    Tour tour;
    bool touring = false;
    double tourSeconds = 0.0;
    Axes toured{};
    std::uint32_t handoversSeen = 0;

    Director director;
    bool started = false;

    Canvas canvas;
    World backdropWorld = World::studio;
    std::unique_ptr<Backdrop> backdrop = makeBackdrop(backdropWorld);
    Glow glow;
    AgentPainter painter;
    bool stale = true;
    Captions captions;
};
} // namespace swarmline::view
