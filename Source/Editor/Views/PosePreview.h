// One insect, large, with the joint that is being posed and its axis marked.
#pragma once

#include "Editor/Widgets/Polled.h"
#include "View/Posing.h"

namespace swarmline::view
{
/** A drag turns it round, and a click on a part goes to its joint. */
class PosePreview final : public juce::Component, public juce::SettableTooltipClient, public Polled
{
public:
    explicit PosePreview(Posing& posingToShow);

    std::function<void(int joint)> onJointClicked;

    /** Runs the animation, slowly enough to follow, in place of the keyframe. */
    void setPlaying(bool shouldPlay);
    bool isPlaying() const noexcept { return playing; }

    void poll() override;
    void paint(juce::Graphics& g) override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;

private:
    double seconds() const;
    Solid body() const noexcept;
    void paintHinge(const Insect::Hinges& hinges);

    Posing& posing;
    Orbit orbit{0.5F, 0.45F, 1.0F, {}};
    Point dragged;
    bool playing = false;
    Canvas canvas;
    std::vector<PosedPart> posed;
};
} // namespace swarmline::view
