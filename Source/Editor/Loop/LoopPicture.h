// The lanes of a kept loop, on its bars and beats.
#pragma once

#include "Engine/KeptLane.h"
#include "View/Theme.h"

#include <memory>

namespace swarmline
{
/** It is painted only when what it shows changes, and otherwise copied from an image. */
class LoopPicture final : public juce::Component
{
public:
    struct Curve
    {
        int slot = 0;
        juce::Colour colour;

        bool operator==(const Curve&) const = default;
    };

    struct Content
    {
        std::shared_ptr<const Recording> loop;
        LaneSlots lanes{};
        Settings settings;         ///< Only those that KeptLane reads.
        std::vector<Curve> curves; ///< Back to front.
        int pickedSlot = -1;
        double beatsPerBar = 4.0;

        bool operator==(const Content&) const = default;
    };

    LoopPicture();

    void show(const Content& latest);

    /** Between a place in the picture, and a phase across and a value up, each from 0 to 1. */
    juce::Point<float> placeOf(double phase, double value) const noexcept;
    juce::Point<double> pointAt(juce::Point<float> place) const noexcept;

    void paint(juce::Graphics& g) override;

private:
    juce::Rectangle<float> plot() const noexcept;
    juce::Path pathOf(const KeptLane& lane) const;
    void paintRules(juce::Graphics& g) const;
    void paintCurve(juce::Graphics& g, const Curve& curve) const;

    Content content;
};
} // namespace swarmline
